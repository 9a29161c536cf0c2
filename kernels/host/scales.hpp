// The scales of fp8 tensors: f32 inputs that multiply A, B and an fp8 output.
#pragma once

#include "host/lowering.hpp"

namespace tilework {

// Adds to each product the scales that the instance reads, and gives fp8 tensors its encoding.
void add_scales(Lowering& lowering, const Fields& instance, const Fields& problem);

}  // namespace tilework
