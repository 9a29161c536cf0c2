// The main loop for fp8. wgmma keeps only some 14 bits of its sums, so each slice is summed apart
// and then promoted: added in f32, with its block scales. Meanwhile the tensor cores serve the
// other consumers.
#pragma once

#include "device/hopper/multiply.hpp"
#include "device/hopper/pipeline.hpp"
#include "device/hopper/scales.hpp"

namespace tilework::hopper {

// What the short sums of one block and slice are multiplied by.
template <class S>
class Factors {
  static constexpr int kRunColumns = S::kByBlock ? S::kColumnsPerScale : S::kColumns;

 public:
  TILEWORK_DEVICE Factors(const ScaleSet<S>& set, int block) {
    if constexpr (S::kByBlock) {
      TILEWORK_UNROLL
      for (int i = 0; i < 2 * S::kColumns / kRunColumns; ++i) {
        const F32 b_scale = set.template of_columns<1>(i / 2 * kRunColumns).get(0);
        pin(values_[i / 2][i % 2] = set.of_row(block, i % 2) * b_scale);
      }
    }
  }

  TILEWORK_DEVICE F32 of_sum(int index) const {
    const int column = index / kSumsPerFragment * kFragmentColumns;
    return S::kByBlock ? values_[column / kRunColumns][index / 2 % 2] : 1;
  }

 private:
  F32 values_[S::kColumns / kRunColumns][2] = {};
};

// Returns the last stage, which is not released: it holds the scales of rows and columns.
template <class S>
TILEWORK_DEVICE u32 multiply_and_promote(typename S::Sums& sums, StagePipeline<S>& pipeline,
                                         const Task& task, const ThreadCoord<S>& thread) {
  constexpr int kSums = S::kFragments * kSumsPerFragment;
  F32 short_sums[kSums] = {};
  u32 stage = 0;
#pragma unroll 1
  for (u32 left = task.steps; left > 0; --left, pipeline.advance()) {
    pipeline.consumer_wait();
    stage = pipeline.stage();
    TILEWORK_UNROLL
    for (int index = 0; index < S::kSlices * S::kBlocks; ++index) {
      const int slice = index / S::kBlocks, block = index % S::kBlocks;
      WarpgroupMultiply<S>::start_slice(short_sums, pipeline.address(), thread, slice, block);
      const Factors<S> factors({pipeline.scales(stage, slice), thread}, block);
      WarpgroupMultiply<S>::finish_slice(short_sums);
      if (index + 1 == S::kSlices * S::kBlocks && left > 1) {
        pipeline.consumer_release(stage, thread.lane);
      }
      TILEWORK_UNROLL
      for (int i = 0; i < kSums; ++i) sums[block][i] += short_sums[i] * factors.of_sum(i);
    }
  }
  return stage;
}

}  // namespace tilework::hopper
