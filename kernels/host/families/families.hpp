// Each family's lowering, and what they share. Modes are ordered as kernels/device/operations
// expects them.
#pragma once

#include <string>
#include <vector>

#include "host/lowering.hpp"

namespace tilework {

Lowering lower_gemm(const Fields& instance, const Fields& problem, const RepackChoice& repack);
Lowering lower_grouped_gemm(const Fields& instance, const Fields& problem,
                            const RepackChoice& repack);
Lowering lower_epilogue(const Fields& instance, const Fields& problem);
Lowering lower_contraction(const Fields& instance, const Fields& problem,
                           const RepackChoice& repack);
Lowering lower_convolution(const Fields& instance, const Fields& problem,
                           const RepackChoice& repack);

// The tensors' labels that make up each axis, fastest first.
struct AxisLabels {
  std::string batch, m, n, k;
};

// The product of three of the lowering's tensors. Adds the further inputs that the instance's
// element-wise operations read.
MatrixProduct product_of(Lowering& lowering, const Fields& instance, size_t a, size_t b, size_t out,
                         const AxisLabels& labels);

// The scalars are fields of every family's problems.
void refuse_unknown_fields(const Fields& problem, std::vector<std::string> known);

// Whether the instance's accesses to "a" or "b" run along K.
inline bool loads_along_k(const Fields& instance, const std::string& side) {
  return instance.number(side + "_vector_axis") == 2;
}

// The views of a product that are indexed by M and N.
std::vector<View*> output_views(MatrixProduct& product);

}  // namespace tilework
