// The planning that tilework's engines share: lowering, limits, repacking and layout changes.
#pragma once

#include <vector>

#include "host/lowering.hpp"
#include "host/plan.hpp"

namespace tilework {

// An engine's launches for the lowering's products. It may add workspaces to the lowering.
using LaunchPlanner = std::vector<Launch> (*)(const Fields& instance, Lowering& lowering,
                                              int compute_units);

// Where the instance may repack tensors, takes the plan that should be quickest. Throws Refusal
// with the reason why the tensors cannot stay in place.
Plan plan_products(const Fields& instance, const Fields& problem, int compute_units,
                   LaunchPlanner plan_launches);

}  // namespace tilework
