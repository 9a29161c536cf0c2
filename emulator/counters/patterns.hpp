// How well one wave's addresses suit the memory behind them.
#pragma once

#include "machine/access.hpp"
#include "support/target.hpp"

namespace tilework::emulator {

// Passes through the LDS beyond the one that each group of lanes needs anyway.
int bank_conflicts(const Access& access, u64 lanes, bool writes, Isa isa);

constexpr int kSegmentBytes = 64;

// Aligned segments of global memory that the lanes touch.
int segments_touched(const Access& access, u64 lanes);

}  // namespace tilework::emulator
