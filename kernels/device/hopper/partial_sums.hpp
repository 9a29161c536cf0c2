// The split-K and stream-K workspace. A partial holds a cluster's accumulators in register order,
// so that stores and loads coalesce. Partials are added in a fixed order, for repeatable results.
#pragma once

#include "device/hopper/output_patch.hpp"
#include "device/hopper/tile_scheduler.hpp"

namespace tilework::hopper {

template <class S>
class PartialSums {
  using Sum = typename S::Sum;
  // Neighbouring lanes' chunks follow each other, so a fragment of f64 lies in two places.
  static constexpr int kChunkSums = kChunkBytes / kSizeOf<Sum>;
  static constexpr int kFragmentChunks = kSumsPerFragment / kChunkSums;
  struct alignas(kChunkBytes) Chunk {
    Sum sums[kChunkSums];
  };
  static constexpr u32 kPerFragment = kFragmentChunks * kWarpgroupSize;
  static constexpr u32 kPerConsumer = S::kBlocks * S::kFragments * kPerFragment;
  static constexpr u32 kPerPartial = S::kClusterSize * S::kTeamSize * kPerConsumer;
  static constexpr int kRun = reduced_fragments(kSizeOf<Sum>, S::kPlain);
  static constexpr u32 kRunsPerPartial = kPerPartial / kPerFragment / kRun;

 public:
  static TILEWORK_DEVICE void write(const Arguments& arguments, const typename S::Sums& sums,
                                    u32 partial, const ThreadCoord<S>& thread) {
    Chunk* target = partial_at(arguments, partial) +
                    (ClusterCoord<S>{}.rank * S::kTeamSize + thread.warpgroup) * kPerConsumer +
                    thread.warp * kWaveSize + thread.lane;
    TILEWORK_UNROLL
    for (int index = 0; index < kPerConsumer / kWarpgroupSize; ++index) {
      const int block = index / kFragmentChunks / S::kFragments;
      const int in_block = index - block * S::kFragments * kFragmentChunks;
      Chunk chunk;
      TILEWORK_UNROLL
      for (int i = 0; i < kChunkSums; ++i) chunk.sums[i] = sums[block][in_block * kChunkSums + i];
      target[index * kWarpgroupSize] = chunk;
    }
  }

  // A workgroup stands for one consumer's run of fragments, or for a share of its lanes. Then a few
  // lanes share the partials, spaced so that their loads still fill sectors.
  static TILEWORK_DEVICE void reduce(const Arguments& arguments) {
    if constexpr (S::kEarlyLaunch) launch_dependents();
    const u32 shift = arguments.reduction_shift, sharers = 1 << shift, spacing = kWaveSize >> shift;
    const u32 lane = thread_index() % kWaveSize, run = workgroup_index() >> shift;
    const u32 warp =
        (workgroup_index() & (sharers - 1)) * S::kWarpsPerGroup + thread_index() / kWaveSize;
    const u32 in_group = warp * spacing + (lane & (spacing - 1));
    const u32 first = run % kRunsPerPartial * kRun, consumer = first / (S::kBlocks * S::kFragments);
    const u32 block = first / S::kFragments % S::kBlocks, fragment = first % S::kFragments;
    const ThreadCoord<S> thread{consumer % S::kTeamSize, in_group / kWaveSize,
                                in_group % kWaveSize};
    const Task task =
        ClusterCoord<S>{consumer / S::kTeamSize}.narrow(arguments.tasks[run / kRunsPerPartial]);
    // The warps' squares of a packed weight gradient lie all across their atom.
    __shared__ OutputPatch<S, S::kAlwaysReduces ? kAtom : kRun * kFragmentColumns> patch;
    const u32 column = fragment * kFragmentColumns;
    const u32 corner = S::kAlwaysReduces ? column / S::kSquareSide * kAtom : column;
    const u32 in_patch = S::kAlwaysReduces ? thread.square_column() + column % S::kSquareSide : 0;
    const Job& job = arguments.jobs[S::kManyJobs ? task.job : 0];
    patch.locate(job, task.batch, task.m + thread.first_row() + block * kAtom,
                 task.n + thread.first_column() + corner);
    if constexpr (S::kEarlyLaunch) wait_for_previous_kernel();

    Sum totals[kRun * kSumsPerFragment] = {};
#pragma unroll 1
    for (u32 partial = lane / spacing; partial < task.partial_count;) {
      // All loads go ahead of the sums, so that their waits overlap.
      Chunk chunks[kSlotsPerLane][kRun * kFragmentChunks] = {};
      TILEWORK_UNROLL
      for (int slot = 0; slot < kSlotsPerLane; ++slot, partial += sharers) {
        const Chunk* own =
            partial_at(arguments, task.partial + partial) + first * kPerFragment + in_group;
        TILEWORK_UNROLL
        for (int index = 0; index < kRun * kFragmentChunks; ++index) {
          if (partial < task.partial_count) chunks[slot][index] = own[index * kWarpgroupSize];
        }
      }
      TILEWORK_UNROLL
      for (const auto& slot : chunks) {
        TILEWORK_UNROLL
        for (int i = 0; i < kRun * kSumsPerFragment; ++i)
          totals[i] += slot[i / kChunkSums].sums[i % kChunkSums];
      }
    }
    for (u32 distance = spacing; distance < kWaveSize; distance *= 2) {
      TILEWORK_UNROLL
      for (Sum& sum : totals) sum += __shfl_xor_sync(~0u, sum, distance);
    }
    lds_barrier();
    if (lane >= spacing) return;
    TILEWORK_UNROLL
    for (int index = 0; index < 2 * kRun; ++index) {
      const int f = index / 2, half = index % 2;
      patch.write(job, task.batch, thread.warp * kWarpRows + thread.lane_row() + 8 * half,
                  in_patch + f * kFragmentColumns + thread.lane_column(),
                  pair_at(totals + 2 * index));
    }
  }

 private:
  static TILEWORK_DEVICE Chunk* partial_at(const Arguments& arguments, u32 partial) {
    return static_cast<Chunk*>(arguments.partials) + u64{partial} * kPerPartial;
  }
};

}  // namespace tilework::hopper
