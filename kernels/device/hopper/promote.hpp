// The main loop for fp8. wgmma keeps only some 14 bits of its sums, so each slice is summed apart
// and then promoted: added in f32, with its block scales. Meanwhile the tensor cores serve the
// other consumers.
#pragma once

#include "device/hopper/multiply.hpp"
#include "device/hopper/pipeline.hpp"
#include "device/hopper/scales.hpp"

namespace tilework::hopper {

template <class S>
class PromotingLoop {
  using Multiply = WarpgroupMultiply<S>;
  static constexpr int kSums = S::kFragments * kSumsPerFragment;
  static constexpr int kRuns = S::kColumns / S::kRunColumns;
  static constexpr int kProductsPerStep = S::kSlices * S::kBlocks;
  // Two consumers of one block each leave gaps. With registers for a second set of short sums,
  // each starts its next product before it promotes the last.
  static constexpr bool kOverlaps = S::kConsumers == 2 && S::kBlocks == 1 && S::kColumns == 128;
  // ptxas lets no product run on across a loop's back edge, so several steps are unrolled.
  static constexpr int kUnrolledSteps = kOverlaps ? 4 / S::kSlices : 1;

 public:
  TILEWORK_DEVICE PromotingLoop(StagePipeline<S>& pipeline, const ThreadCoord<S>& thread)
      : pipeline_(pipeline), thread_(thread) {}

  // Returns the last stage, which is not released: it holds the scales of rows and columns.
  TILEWORK_DEVICE u32 run(typename S::Sums& sums, u32 steps) {
#pragma unroll 1
    while (steps >= kUnrolledSteps) take_steps<kUnrolledSteps>(sums, steps -= kUnrolledSteps);
#pragma unroll 1
    while (kUnrolledSteps > 1 && steps > 0) take_steps<1>(sums, --steps);
    return stage_;
  }

 private:
  template <int Steps>
  TILEWORK_DEVICE void take_steps(typename S::Sums& sums, u32 steps_after) {
    constexpr int kProducts = Steps * kProductsPerStep;
    if (kOverlaps) start(0);
    TILEWORK_UNROLL
    for (int index = 0; index < kProducts; ++index) {
      const int slice = index / S::kBlocks % S::kSlices, block = index % S::kBlocks;
      const bool has_next = index + 1 < kProducts;
      if (!kOverlaps) start(index);
      const u32 stage = stage_;
      if (kOverlaps && has_next) start(index + 1);
      Packed<F32, 2> scales[kRuns];
      TILEWORK_UNROLL
      for (int run = 0; S::kByBlock && run < kRuns; ++run) {
        const ScaleSet<S> set(pipeline_.scales(stage, slice));
        scales[run] = set.of_rows(thread_, block, run * S::kRunColumns);
      }
      auto& own = short_sums(index);
      Multiply::finish_slice(own, kOverlaps && has_next);
      if ((index + 1) % kProductsPerStep == 0 && (has_next || steps_after > 0)) {
        pipeline_.consumer_release(stage, thread_.lane);
      }
      TILEWORK_UNROLL
      for (int i = 0; i < kSums; ++i) {
        sums[block][i] += own[i] * (S::kByBlock ? scales[i * kRuns / kSums].get(i / 2 % 2) : 1);
      }
    }
  }

  TILEWORK_DEVICE void start(int index) {
    if (index % kProductsPerStep == 0) {
      pipeline_.consumer_wait();
      stage_ = pipeline_.stage();
      pipeline_.advance();
    }
    Multiply::start_slice(short_sums(index), pipeline_.address(stage_), thread_,
                          index / S::kBlocks % S::kSlices, index % S::kBlocks);
  }

  TILEWORK_DEVICE auto& short_sums(int index) { return short_sums_[kOverlaps ? index % 2 : 0]; }

  StagePipeline<S>& pipeline_;
  const ThreadCoord<S>& thread_;
  F32 short_sums_[1 + kOverlaps][kSums] = {};
  u32 stage_ = 0;
};

}  // namespace tilework::hopper
