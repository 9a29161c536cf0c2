// What a product must satisfy before an instance may run it. Each check throws Refusal.
#pragma once

#include <string>
#include <vector>

#include "host/lowering.hpp"

namespace tilework {

void check_bytes(const Fields& instance, const std::string& name, int64_t bytes);

// Index ranges, padding, vector widths and 32-bit offsets, all as the instance states them.
void check_product(const Fields& instance, const MatrixProduct& product,
                   const std::vector<Tensor>& tensors);

// Relaxes each tensor's alignment to what the instance's widest access to it needs.
void set_alignments(const Fields& instance, Lowering& lowering);

void check_grid(int64_t workgroups, int64_t block_size);

}  // namespace tilework
