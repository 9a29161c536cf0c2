// Launches for the depthwise pipeline.
#pragma once

#include <vector>

#include "host/lowering.hpp"
#include "host/plan.hpp"

namespace tilework {

// May add a workspace to the lowering.
std::vector<Launch> plan_depthwise(const Fields& instance, Lowering& lowering, int compute_units);

}  // namespace tilework
