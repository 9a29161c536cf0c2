// The launches that fill and empty a plan's repacked tensors.
#pragma once

#include <optional>

#include "host/lowering.hpp"
#include "host/plan.hpp"

namespace tilework {

// One launch for all tensors of that role, if there are any. Adds its table to the lowering.
std::optional<Launch> plan_repacking(const Fields& instance, Lowering& lowering, Role role,
                                     int compute_units);

}  // namespace tilework
