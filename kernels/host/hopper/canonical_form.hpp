// The same product in the form that the kernel wants.
#pragma once

#include "host/hopper/tuning.hpp"
#include "host/lowering.hpp"

namespace tilework::hopper {

// Packs groups, makes taps run forwards and drops needless windows, as the tuning asks.
// With packed groups, weights that are B keep their squares: see `weight_boxes` in job.cpp.
MatrixProduct canonical_form(const Tuning& tuning, MatrixProduct product);

// B^T A^T, which gives the same output with its axes exchanged.
MatrixProduct transposed(MatrixProduct product);

}  // namespace tilework::hopper
