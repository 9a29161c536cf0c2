// From the host's description of a product to the arguments that kernels read.
#pragma once

#include <vector>

#include "device/arguments.hpp"
#include "host/lowering.hpp"
#include "host/plan.hpp"

namespace tilework {

Scales encode_scales(const MatrixProduct& product, const Addresses& addresses);

Product encode(const MatrixProduct& product, const std::vector<Tensor>& tensors,
               const Scalars& scalars, const Addresses& addresses);

// `first_tile` is left at zero.
Group encode_group(const Fields& instance, const MatrixProduct& product,
                   const Addresses& addresses);

}  // namespace tilework
