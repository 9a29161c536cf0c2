// The stages in LDS, which producers fill and consumers empty in the same circular order.
#pragma once

#include "device/hopper/ptx/sync.hpp"
#include "device/hopper/traits.hpp"

namespace tilework::hopper {

// Each warp tracks its own stage and phase.
template <class S>
class StagePipeline {
 public:
  TILEWORK_DEVICE explicit StagePipeline(u32 lds) : lds_(lds) {}

  // Called by one thread.
  TILEWORK_DEVICE void initialize() const {
    constexpr u32 kTeamWarps = S::kTeamSize * S::kWarpsPerGroup;
    TILEWORK_UNROLL
    for (u32 stage = 0; stage < S::kLdsStages; ++stage) {
      full(stage).initialize(!S::kFetchesWithTma ? kWarpgroupSize : S::kScaleSets > 0 ? 3 : 2);
      // A load may land in any workgroup of the cluster, so all must have finished with the stage.
      empty(stage).initialize(kTeamWarps * S::kClusterSize);
    }
    if constexpr (S::kPingPong) {
      order_barrier(0).initialize(kTeamWarps);
      order_barrier(1).initialize(kTeamWarps);
    }
    publish_barriers();
  }

  // Every warp calls this before it uses a barrier, and as late as it can.
  TILEWORK_DEVICE void wait_until_initialized() {
    if (initialized_) return;
    S::kClusterSize > 1 ? wait_for_cluster() : synchronize_workgroup();
    initialized_ = true;
  }

  TILEWORK_DEVICE u32 stage() const { return stage_; }
  TILEWORK_DEVICE u32 address() const { return address(stage_); }
  TILEWORK_DEVICE u32 address(u32 stage) const { return lds_ + stage * S::kStageBytes; }
  TILEWORK_DEVICE u32 tails() const { return lds_ + S::kTailOffset + stage_ * S::kStageTailBytes; }
  TILEWORK_DEVICE u32 scales(u32 stage, int set) const {
    return lds_ + S::kScaleOffset + (stage * S::kScaleSets + set) * S::kScaleSetBytes;
  }
  TILEWORK_DEVICE Barrier full() const { return full(stage_); }
  TILEWORK_DEVICE Barrier order_barrier(u32 team) const {
    return barrier(2 * S::kLdsStages + team);
  }

  TILEWORK_DEVICE void producer_acquire() const { empty(stage_).wait(phase_ ^ 1); }
  TILEWORK_DEVICE void consumer_wait() const { full().wait(phase_); }

  TILEWORK_DEVICE void consumer_release(u32 stage, u32 lane) const {
    if constexpr (S::kClusterSize == 1) {
      if (lane == 0) empty(stage).arrive();
    } else {
      if (lane < S::kClusterSize) empty(stage).arrive_at(lane);
    }
  }

  TILEWORK_DEVICE void advance() {
    if (++stage_ < S::kLdsStages) return;
    stage_ = 0;
    phase_ ^= 1;
  }

  TILEWORK_DEVICE void skip(u32 steps) {
    phase_ ^= (stage_ + steps) / S::kLdsStages & 1;
    stage_ = (stage_ + steps) % S::kLdsStages;
  }

  // A workgroup must not end while others of its cluster may still signal its barriers.
  TILEWORK_DEVICE void producer_tail() {
    for (int stage = 0; stage < S::kLdsStages; ++stage, advance()) producer_acquire();
  }

 private:
  TILEWORK_DEVICE Barrier barrier(u32 index) const {
    return {lds_ + S::kBarrierOffset + 8 * index};
  }
  TILEWORK_DEVICE Barrier full(u32 stage) const { return barrier(stage); }
  TILEWORK_DEVICE Barrier empty(u32 stage) const { return barrier(S::kLdsStages + stage); }

  u32 lds_;
  u32 stage_ = 0;
  u32 phase_ = 0;
  bool initialized_ = false;
};

}  // namespace tilework::hopper
