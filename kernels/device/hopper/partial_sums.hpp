// The split-K and stream-K workspace. A partial holds a cluster's accumulators in register order,
// so that stores and loads coalesce. Partials are added in a fixed order, for repeatable results.
#pragma once

#include "device/hopper/store.hpp"
#include "device/hopper/tile_scheduler.hpp"

namespace tilework::hopper {

template <class S>
class PartialSums {
  using Sum = typename S::Sum;
  struct alignas(16) Fragment {
    Sum sums[kSumsPerFragment];
  };
  static constexpr u32 kPerConsumer = S::kBlocks * S::kFragments * kWarpgroupSize;
  static constexpr u32 kPerPartial = S::kClusterSize * S::kTeamSize * kPerConsumer;

  // Lanes differ in their batch, so each needs a whole address.
  struct ReduceConfig : EpilogueConfig<S, typename S::OutType> {
    static constexpr bool kLargeTensor = true;
  };

 public:
  static TILEWORK_DEVICE void write(const Arguments& arguments, const typename S::Sums& sums,
                                    u32 partial, const ThreadCoord<S>& thread) {
    Fragment* target = partial_at(arguments, partial) +
                       (ClusterCoord<S>{}.rank * S::kTeamSize + thread.warpgroup) * kPerConsumer +
                       thread.warp * kWaveSize + thread.lane;
    TILEWORK_UNROLL
    for (int index = 0; index < S::kBlocks * S::kFragments; ++index) {
      const int block = index / S::kFragments, fragment = index % S::kFragments;
      const Sum* own = sums[block] + fragment * kSumsPerFragment;
      if (is_wanted(thread, fragment))
        target[index * kWarpgroupSize] = {own[0], own[1], own[2], own[3]};
    }
  }

  // A few lanes share each fragment's partials, spaced so that their loads still fill sectors.
  static TILEWORK_DEVICE void reduce(const Arguments& arguments) {
    if constexpr (S::kEarlyLaunch) launch_dependents();
    const u32 sharers = arguments.reduction_lanes, spacing = kWaveSize / sharers;
    const u32 lane = thread_index() % kWaveSize;
    const u64 warp = (u64{workgroup_index()} * kHelperBlockSize + thread_index()) / kWaveSize;
    const u64 index = warp * spacing + lane % spacing;
    const u32 in_partial = index % kPerPartial, consumer = in_partial / kPerConsumer;
    const ThreadCoord<S> thread{consumer % S::kTeamSize, in_partial % kWarpgroupSize / kWaveSize,
                                in_partial % kWaveSize};
    const u32 block = in_partial % kPerConsumer / kWarpgroupSize / S::kFragments;
    const u32 fragment = in_partial / kWarpgroupSize % S::kFragments;
    const Task task =
        ClusterCoord<S>{consumer / S::kTeamSize}.narrow(arguments.tasks[index / kPerPartial]);
    const Job& job = arguments.first_job;
    const u32 m = task.m + thread.warp_row(block) + thread.lane_row();
    const u32 rows[2] = {unbox<S, false>(job, m).plus(0), unbox<S, false>(job, m + 8).plus(0)};
    const Unboxed columns =
        unbox<S, true>(job, task.n + thread.first_column() + fragment * kFragmentColumns);
    const u32 column = columns.plus(thread.lane_column());
    if constexpr (S::kEarlyLaunch) wait_for_previous_kernel();
    if (!is_wanted(thread, fragment)) return;

    Fragment total{};
#pragma unroll 6
    for (u32 partial = lane / spacing; partial < task.partial_count; partial += sharers) {
      const Fragment part = partial_at(arguments, task.partial + partial)[in_partial];
      TILEWORK_UNROLL
      for (int i = 0; i < kSumsPerFragment; ++i) total.sums[i] += part.sums[i];
    }
    for (u32 distance = spacing; distance < kWaveSize; distance *= 2) {
      TILEWORK_UNROLL
      for (Sum& sum : total.sums) sum += __shfl_xor_sync(~0u, sum, distance);
    }
    if (lane >= spacing) return;
    TILEWORK_UNROLL
    for (int half = 0; half < 2; ++half) {
      const auto pair = pair_at(total.sums + 2 * half);
      if constexpr (S::kGroupChannels == 1 || S::kOutWidth == 1) {
        finish(job.product, task.batch, rows[half], column, pair.template slice<1>(0));
        finish(job.product, task.batch, rows[half], columns.plus(thread.lane_column() + 1),
               pair.template slice<1>(1));
      } else {
        finish(job.product, task.batch, rows[half], column, pair);
      }
    }
  }

 private:
  static TILEWORK_DEVICE Fragment* partial_at(const Arguments& arguments, u32 partial) {
    return static_cast<Fragment*>(arguments.partials) + u64{partial} * kPerPartial;
  }

  // With packed groups, only the fragments that touch a diagonal block hold results.
  static TILEWORK_DEVICE bool is_wanted(const ThreadCoord<S>& thread, u32 fragment) {
    constexpr u32 kSide = S::kSquareSide;
    return !S::kAlwaysReduces ||
           fragment * kFragmentColumns % kAtom / kSide == thread.warp * kWarpRows / kSide;
  }

  template <int N>
  static TILEWORK_DEVICE void finish(const Product& product, u32 batch, u32 m, u32 n,
                                     const Packed<Sum, N>& sums) {
    if constexpr (S::kAlwaysReduces) {
      if (n >= kNoIndex) return;
      constexpr u32 kChannels = S::kGroupChannels;
      const u32 group = m / kChannels;
      if (group != n % kAtom / kChannels) return;
      batch = batch * S::kPackedGroups + group;
      m %= kChannels;
      n = n / kAtom * kChannels + n % kChannels;
    }
    Output<ReduceConfig, typename S::Operation>(product, batch).write(m, n, sums);
  }
};

}  // namespace tilework::hopper
