// Groups narrower than one wgmma are joined: their weights go on the diagonal of a square of zeros.
#pragma once

#include "device/hopper/ptx/sync.hpp"
#include "device/hopper/traits.hpp"

namespace tilework::hopper {

template <class S>
TILEWORK_DEVICE void widen_weights(const Widening& job) {
  using In = typename S::In;
  constexpr u32 kChannels = S::kGroupChannels;
  if constexpr (S::kEarlyLaunch) {
    launch_dependents();
    wait_for_previous_kernel();
  }
  const u32 index = workgroup_index() * kHelperBlockSize + thread_index();
  if (index >= job.elements) return;
  const u32 line = index / kNarrowestGroup, c = index % kNarrowestGroup;
  const u32 k = line / job.taps % kNarrowestGroup;
  In weight{};
  if (c / kChannels == k / kChannels) {
    weight = static_cast<const In*>(job.source)[line * kChannels + c % kChannels];
  }
  static_cast<In*>(job.target)[index] = weight;
}

}  // namespace tilework::hopper
