// Producer warps that bring fp8's scales with the stages, so that no consumer waits for memory:
// block scales with each slice, and those of rows and columns with a task's last step.
#pragma once

#include "device/hopper/pipeline.hpp"
#include "device/hopper/scales.hpp"
#include "device/hopper/tile_scheduler.hpp"

namespace tilework::hopper {

// Goes through a task's sets of scales, from a step on. Those past the edge count as zeros.
template <class S>
class ScaleReader {
  static constexpr int kPairs = S::kTileM / kAtom;
  static constexpr int kColumns = S::kByBlock ? 1 : steps_to_cover(S::kTileN, kWaveSize);

 public:
  // A lane's part of a set. Of block scales, it has the column scale of the run with its number.
  struct Part {
    F32 rows[kPairs][2], columns[kColumns];
  };

  TILEWORK_DEVICE ScaleReader(const Product& product, const Task& task, u32 step, u32 lane)
      : rows_(product.m.length), lane_(lane) {
    constexpr u32 kBlockColumns = S::kByBlock ? kScaleBlock : 1;
    const u32 k_blocks = S::kByBlock ? steps_to_cover(product.k.length, kScaleBlock) : 1;
    const u32 k_block = S::kByBlock ? (task.first_step + step) * S::kSlices : 0;
    const u32 n_blocks = steps_to_cover(product.n.length, kBlockColumns);
    const u32 own_column = S::kByBlock ? lane % S::kScaleRuns * S::kRunColumns : lane;
    const u32 n_block = (task.n + own_column) / kBlockColumns;
    const u32 row = task.m + ScaleSet<S>::row_of(lane, 0);
    a_ = product.scales.a + (u64{task.batch} * k_blocks + k_block) * rows_ + row;
    b_ = product.scales.b + (u64{task.batch} * n_blocks + n_block) * k_blocks + k_block;
    rows_left_ = rows_ - row, columns_left_ = n_blocks - n_block, sets_left_ = k_blocks - k_block;
  }

  TILEWORK_DEVICE void read_next(Part& part) {
    if (sets_left_-- == 0) rows_left_ = columns_left_ = 0;
    TILEWORK_UNROLL
    for (int i = 0; i < 2 * kPairs; ++i) {
      const int row = ScaleSet<S>::row_of(i / 2 * kWaveSize, i % 2);
      part.rows[i / 2][i % 2] = row < rows_left_ ? a_[row] : 0;
    }
    TILEWORK_UNROLL
    for (int i = 0; i < kColumns; ++i) {
      part.columns[i] = i * kWaveSize < columns_left_ ? b_[i * kWaveSize] : 0;
    }
    a_ += rows_, ++b_;
  }

  TILEWORK_DEVICE void put(const Part& part, const ScaleSet<S>& set) const {
    TILEWORK_UNROLL
    for (int run = 0; run < S::kScaleRuns; ++run) {
      const F32 b = S::kByBlock ? __shfl_sync(~0u, part.columns[0], run) : 1;
      TILEWORK_UNROLL
      for (int i = 0; i < kPairs; ++i) {
        set.put_rows(run, i * kWaveSize + lane_, part.rows[i][0] * b, part.rows[i][1] * b);
      }
    }
    TILEWORK_UNROLL
    for (int i = 0; i < kColumns; ++i) {
      const u32 column = i * kWaveSize + lane_;
      if (!S::kByBlock && column < S::kTileN) set.put_column(column, part.columns[i]);
    }
  }

 private:
  const F32 *a_, *b_;
  u32 rows_, lane_, sets_left_;
  i32 rows_left_, columns_left_;
};

// A load takes longer than a step. So two warps take turns, each with the loads of several steps.
template <class S>
TILEWORK_DEVICE void fetch_scales(TileScheduler<S>& scheduler, StagePipeline<S>& pipeline,
                                  bool has_turn, u32 lane) {
  static_assert(S::kSliceDepth == kScaleBlock, "a slice lies in one block");
  using Part = typename ScaleReader<S>::Part;
  constexpr int kSpareBytes = (S::kConsumers < 3 ? 24 : 14) * kSizeOf<u32>;
  constexpr int kFit = S::kByBlock ? kSpareBytes / (S::kSlices * kSizeOf<Part>) : 1;
  // A warp that skipped a whole round of the stages would mistake their phase.
  constexpr int kTurnSteps = larger(1, smaller(kFit, smaller(4, S::kLdsStages - 1)));
  if constexpr (S::kEarlyLaunch) wait_for_previous_kernel();
  scheduler.for_each([&](const Job& job, const Task& task) TILEWORK_INLINED {
#pragma unroll 1
    for (u32 first = 0; first < task.steps; first += kTurnSteps, has_turn = !has_turn) {
      const u32 steps = smaller<u32>(kTurnSteps, task.steps - first);
      if (!has_turn) {
        pipeline.skip(steps);
        continue;
      }
      const bool has_scales = S::kByBlock || first + 1 == task.steps;
      ScaleReader<S> reader(job.product, task, first, lane);
      Part parts[kTurnSteps * S::kScaleSets] = {};
      TILEWORK_UNROLL
      for (Part& part : parts) {
        if (has_scales) reader.read_next(part);
      }
      TILEWORK_UNROLL
      for (int step = 0; step < kTurnSteps; ++step) {
        if (step >= steps) break;
        pipeline.producer_acquire();
        TILEWORK_UNROLL
        for (int set = 0; set < S::kScaleSets; ++set) {
          const ScaleSet<S> target(pipeline.scales(pipeline.stage(), set));
          if (has_scales) reader.put(parts[step * S::kScaleSets + set], target);
        }
        __syncwarp();
        if (lane == 0) pipeline.full().arrive();
        pipeline.advance();
      }
    }
  });
}

}  // namespace tilework::hopper
