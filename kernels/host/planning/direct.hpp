// Launches for the direct pipeline.
#pragma once

#include <vector>

#include "host/lowering.hpp"
#include "host/plan.hpp"

namespace tilework {

std::vector<Launch> plan_direct(const Fields& instance, Lowering& lowering, int compute_units);

}  // namespace tilework
