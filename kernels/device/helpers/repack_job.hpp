// Which copy a workgroup takes part in, and where that copy's elements lie.
#pragma once

#include "device/view.hpp"

namespace tilework {

// Offsets wrap round, so that a window may start before its tensor.
using RepackOffset = OffsetOf<Config>;

struct RepackPosition {
  RepackOffset source, target;
  u32 window[kRepackWindows];
};

template <int Count>
TILEWORK_DEVICE void locate_along(const RepackAxis& axis, u32 first, u32 spacing,
                                  RepackPosition (&positions)[Count]) {
  u32 rests[Count];
  TILEWORK_UNROLL
  for (int i = 0; i < Count; ++i) rests[i] = first + i * spacing, positions[i] = {};
#pragma unroll 1
  for (u32 index = 0; index < axis.count; ++index) {
    const RepackMode mode = axis.modes[index];
    TILEWORK_UNROLL
    for (int i = 0; i < Count; ++i) {
      const u32 whole = rests[i];
      rests[i] = divide(whole, mode.extent);
      const u32 digit = whole - rests[i] * mode.extent.value;
      positions[i].source += digit * RepackOffset(mode.source_bytes);
      positions[i].target += digit * RepackOffset(mode.target_bytes);
      TILEWORK_UNROLL
      for (int w = 0; w < kRepackWindows; ++w) positions[i].window[w] += digit * mode.window[w];
    }
  }
}

// The last job that starts at or before this workgroup.
TILEWORK_DEVICE const RepackJob& own_job(const RepackJobs& table) {
  u32 low = 0;
  for (u32 high = table.count; high - low > 1;) {
    const u32 middle = (low + high) / 2;
    (table.jobs[middle].first_workgroup <= workgroup_index() ? low : high) = middle;
  }
  return table.jobs[low];
}

}  // namespace tilework
