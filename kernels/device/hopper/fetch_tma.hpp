// A producer warp that keeps one operand's slabs coming through TMA.
#pragma once

#include "device/hopper/coordinates.hpp"
#include "device/hopper/pipeline.hpp"
#include "device/hopper/tile_scheduler.hpp"

namespace tilework::hopper {

template <class S>
TILEWORK_DEVICE void pass_stages(StagePipeline<S>& pipeline, u32 steps, u32 lane) {
#pragma unroll 1
  for (u32 step = 0; step < steps; ++step, pipeline.advance()) {
    pipeline.producer_acquire();
    if (lane == 0) pipeline.full().arrive();
    __syncwarp();
  }
}

// Each lane looks after one piece of one of the next few steps, so their coordinates are worked
// out side by side and a step itself costs little more than its wait.
template <class S, class Slab>
TILEWORK_DEVICE void fetch_with_tma(TileScheduler<S>& scheduler, StagePipeline<S>& pipeline,
                                    u32 lane) {
  constexpr u32 kLoads = Slab::kStoredSlices * Slab::kPieces;
  constexpr u32 kStepsAhead = kWaveSize / kLoads;
  constexpr int kRank = Slab::kIm2col ? S::kSpatialDims + 2 : S::kRank;
  static_assert(kStepsAhead >= 1, "a warp has a lane for each piece of a slab");
  const u32 load = lane % kLoads, own_step = lane / kLoads;
  const u32 slice = load / Slab::kPieces, row = load % Slab::kPieces * Slab::kPieceRows;
  const u32 offset = (Slab::kIsB ? S::SlabA::kBytes : 0) + load * Slab::kPieceBytes;

  // The workgroups that want the same slab take its pieces in turn and send each to all.
  const ClusterCoord<S> place;
  const bool is_mine = load % Slab::kMulticast == (Slab::kIsB ? place.row() : place.column());
  u16 receivers = 0;
  TILEWORK_UNROLL
  for (u32 sharer = 0; sharer < Slab::kMulticast; ++sharer) {
    receivers |= 1 << (Slab::kIsB ? place.column() * S::kClusterM + sharer
                                  : sharer * S::kClusterM + place.row());
  }

  u32 acquired = 0;
  scheduler.for_each([&](const Job& job, const Task& task) TILEWORK_INLINED {
    const MappedMatrix& matrix = Slab::kIsB ? job.b : job.a;
    if (S::kManyJobs && task.job != 0 && task.job != acquired) acquire_map(matrix.map);
    acquired = task.job;
    if (task.steps == 0) return;
    constexpr bool kIsWeights = Slab::kIsB && S::kSpatialDims > 0 && !S::kWeightGradient;
    if (kIsWeights && task.keeps_b) return pass_stages(pipeline, task.steps, lane);
    const u32 own_row = (Slab::kIsB ? task.n : task.m) + row;
    const Coordinates start =
        row_coordinates<S, Slab::kIsB ? S::kDigitsN : S::kDigitsM>(matrix, task.batch, own_row);
    const auto corner_of = [&](u32 own_slice) TILEWORK_INLINED {
      const u32 k = own_slice * S::kSliceDepth;
      if constexpr (S::kPlain) {
        return plain_coordinates(Slab::kKMajor ? k : own_row, Slab::kKMajor ? own_row : k,
                                 task.batch);
      }
      Coordinates corner = offset_by<S, S::kDigitsK>(start, matrix.columns, own_slice);
      if (S::kSlices > 1 && own_slice >= job.slices) corner.at[0] = matrix.outside;
      return corner;
    };
    for (u32 done = 0; done < task.steps; done += kStepsAhead) {
      const Coordinates corner =
          corner_of((task.first_step + done + own_step) * S::kSlices + slice);
      const u32 steps = smaller(kStepsAhead, task.steps - done);
      // Only now, so that the first coordinates are worked out meanwhile.
      pipeline.wait_until_initialized();
      if constexpr (S::kEarlyLaunch) wait_for_previous_kernel();
#pragma unroll 1
      for (u32 step = 0; step < steps; ++step, pipeline.advance()) {
        pipeline.producer_acquire();
        if (lane == 0) pipeline.full().arrive_and_expect(kLoads * Slab::kLoadBytes);
        if (is_mine && step == own_step) {
          load_box<kRank, Slab::kIm2col, (Slab::kMulticast > 1)>(
              pipeline.address() + offset, matrix.map, corner, pipeline.full(), receivers);
        }
        __syncwarp();
      }
    }
  });
  pipeline.wait_until_initialized();
  if constexpr (S::kClusterSize > 1) pipeline.producer_tail();
}

}  // namespace tilework::hopper
