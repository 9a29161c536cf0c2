// The main loop for fp8. wgmma keeps only some 14 bits of its sums, so each slice is summed apart
// and then promoted: added in f32, with its block scales. Meanwhile the tensor cores serve the
// other consumers.
#pragma once

#include "device/hopper/multiply.hpp"
#include "device/hopper/pipeline.hpp"
#include "device/hopper/scales.hpp"

namespace tilework::hopper {

template <class S>
TILEWORK_DEVICE void multiply_and_promote(typename S::Sums& sums, StagePipeline<S>& pipeline,
                                          const Product& product, const Task& task,
                                          const ThreadCoord<S>& thread) {
  using Scales = Choose<S::kScaling == Scaling::kBlock, BlockScales<S>, NoBlockScales<S>>;
  if (task.steps == 0) return;
  Scales scales(product, task, thread);
  F32 short_sums[S::kFragments * kSumsPerFragment] = {};
#pragma unroll 1
  for (u32 step = 0; step < task.steps; ++step, pipeline.advance()) {
    pipeline.consumer_wait();
    TILEWORK_UNROLL
    for (int slice = 0; slice < S::kSlices; ++slice) {
      typename Scales::Factors factors;
      scales.take_next(factors);
      TILEWORK_UNROLL
      for (int block = 0; block < S::kBlocks; ++block) {
        WarpgroupMultiply<S>::one_slice(short_sums, pipeline.address(), thread, slice, block);
        if (slice + 1 == S::kSlices && block + 1 == S::kBlocks) {
          pipeline.consumer_release(pipeline.stage(), thread.lane);
        }
        TILEWORK_UNROLL
        for (int i = 0; i < S::kFragments * kSumsPerFragment; ++i) {
          sums[block][i] += short_sums[i] * factors[block][i / 2 % 2];
        }
      }
    }
  }
}

}  // namespace tilework::hopper
