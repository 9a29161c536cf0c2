// A producer warp that brings fp8's scales with the stages, so that no consumer waits for memory:
// block scales with each slice, and those of rows and columns with a task's last step.
#pragma once

#include "device/hopper/pipeline.hpp"
#include "device/hopper/ptx/copy.hpp"
#include "device/hopper/tile_scheduler.hpp"

namespace tilework::hopper {

// Rows and columns past the edge are never stored, so the last scale will do for them.
template <int Count, class Source>
TILEWORK_DEVICE void copy_scales(u32 target, u32 lane, Source source) {
  TILEWORK_UNROLL
  for (int first = 0; first < Count; first += kWaveSize) {
    const u32 index = first + lane;
    if (index < Count) copy_to_lds<sizeof(F32)>(target + index * sizeof(F32), source(index), true);
  }
}

// One set of scales: a tile's rows, then its columns. Row scales have one set for the whole of K.
template <class S>
TILEWORK_DEVICE void copy_scale_set(u32 target, const Product& product, const Task& task, u32 slice,
                                    u32 lane) {
  constexpr u32 kBlockColumns = S::kByBlock ? kScaleBlock : 1;
  const u32 rows = product.m.length, n_blocks = steps_to_cover(product.n.length, kBlockColumns);
  const u32 k_blocks = S::kByBlock ? steps_to_cover(product.k.length, kScaleBlock) : 1;
  // Slices past the end of K hold zeros.
  const u32 k_block = smaller(slice, k_blocks - 1);
  const F32* a = product.scales.a + (u64{task.batch} * k_blocks + k_block) * rows;
  const F32* b = product.scales.b + u64{task.batch} * n_blocks * k_blocks + k_block;
  copy_scales<S::kTileM>(
      target, lane, [&](u32 row) TILEWORK_INLINED { return a + smaller(task.m + row, rows - 1); });
  copy_scales<S::kTileN / S::kColumnsPerScale>(
      target + S::kTileM * sizeof(F32), lane, [&](u32 index) TILEWORK_INLINED {
        const u32 n_block = (task.n + index * S::kColumnsPerScale) / kBlockColumns;
        return b + u64{smaller(n_block, n_blocks - 1)} * k_blocks;
      });
}

template <class S>
TILEWORK_DEVICE void fetch_scales(TileScheduler<S>& scheduler, StagePipeline<S>& pipeline,
                                  u32 lane) {
  static_assert(S::kSliceDepth == kScaleBlock, "a slice lies in one block");
  if constexpr (S::kEarlyLaunch) wait_for_previous_kernel();
  scheduler.for_each([&](const Job& job, const Task& task) TILEWORK_INLINED {
#pragma unroll 1
    for (u32 step = 0; step < task.steps; ++step, pipeline.advance()) {
      pipeline.producer_acquire();
      if (S::kByBlock || step + 1 == task.steps) {
        TILEWORK_UNROLL
        for (int set = 0; set < S::kScaleSets; ++set) {
          copy_scale_set<S>(pipeline.scales(pipeline.stage(), set), job.product, task,
                            (task.first_step + step) * S::kSlices + set, lane);
        }
        pipeline.full().expect_copies();
      }
      __syncwarp();
      if (lane == 0) pipeline.full().arrive();
    }
  });
}

}  // namespace tilework::hopper
