// The warp-specialized kernel, for the `Config` and `Operation` defined before this file.
// The first warpgroup fetches and the others multiply; they meet only at the pipeline's barriers.
#pragma once

#include "device/hopper/consume.hpp"
#include "device/hopper/fetch_gather.hpp"
#include "device/hopper/fetch_scales.hpp"
#include "device/hopper/fetch_shifted.hpp"
#include "device/hopper/fetch_tma.hpp"
#include "device/hopper/widen.hpp"

namespace tilework::hopper {

using Traits = KernelTraits<Config, Operation>;

template <class S>
TILEWORK_DEVICE void run(const Arguments& arguments, u32 lds) {
  // The shuffle tells the compiler that the roles below do not split a warp.
  const u32 warp = __shfl_sync(~0u, thread_index() / kWaveSize, 0);
  const u32 lane = thread_index() % kWaveSize;
  TileScheduler<S> scheduler(arguments);
  StagePipeline<S> pipeline(lds);

  // Warps 0 and 1 fetch, and go straight to their coordinates while the next two set things up.
  if (thread_index() == 2 * kWaveSize) pipeline.initialize();
  if (const Job& job = arguments.first_job; thread_index() == 3 * kWaveSize) {
    // A job without depth has no maps for its operands.
    const bool has_maps =
        S::kFetchesWithTma && scheduler.next().job == 0 && scheduler.next().steps > 0;
    if (has_maps) prefetch_map(job.a.map), prefetch_map(job.b.map);
    if (!S::kAlwaysReduces && !S::kDirectStore) prefetch_map(job.out.map);
  }
  __syncwarp();
  if constexpr (S::kClusterSize > 1) arrive_in_cluster();
  if constexpr (S::kEarlyLaunch) launch_dependents();

  if (warp < S::kWarpsPerGroup) {
    if constexpr (S::kMovesRegisters) keep_registers<S::kProducerRegisters>();
    if constexpr (S::kGathers) {
      pipeline.wait_until_initialized();
      fetch_by_gathering(scheduler, pipeline, lds);
    } else if constexpr (S::kShifts) {
      pipeline.wait_until_initialized();
      fetch_by_shifting(scheduler, pipeline);
    } else if (warp == 0) {
      fetch_with_tma<S, typename S::SlabA>(scheduler, pipeline, lane);
    } else if (warp == 1) {
      fetch_with_tma<S, typename S::SlabB>(scheduler, pipeline, lane);
    } else {
      pipeline.wait_until_initialized();
      if constexpr (S::kScaleSets > 0) fetch_scales(scheduler, pipeline, warp == 2, lane);
    }
  } else {
    pipeline.wait_until_initialized();
    if constexpr (S::kMovesRegisters) claim_registers<S::kConsumerRegisters>();
    consume(arguments, scheduler, pipeline, lds, warp / S::kWarpsPerGroup - 1,
            warp % S::kWarpsPerGroup, lane);
  }
}

// The helper kernels are empty for rows that never launch them.
template <class S>
TILEWORK_DEVICE void widen(const Widening& job) {
  if constexpr (S::kWidensWeights) widen_weights<S>(job);
}

template <class S>
TILEWORK_DEVICE void reduce_partials(const Arguments& arguments) {
  if constexpr (S::kMayReduce) PartialSums<S>::reduce(arguments);
}

}  // namespace tilework::hopper

TILEWORK_RESERVE_LDS(tilework::hopper::Traits::kLdsBytes);

extern "C" __global__ void __launch_bounds__(tilework::Config::kBlockSize, 1)
    __cluster_dims__(tilework::hopper::Traits::kClusterSize, 1, 1)
        tilework_main(TILEWORK_ARGUMENT tilework::hopper::Arguments arguments) {
  tilework::hopper::run<tilework::hopper::Traits>(arguments,
                                                  __cvta_generic_to_shared(tilework_lds));
}

// Left to itself, ptxas would save registers by waiting for one partial after another.
extern "C" __global__ void __launch_bounds__(tilework::hopper::kWarpgroupSize, 6)
    tilework_reduce_partials(TILEWORK_ARGUMENT tilework::hopper::Arguments arguments) {
  tilework::hopper::reduce_partials<tilework::hopper::Traits>(arguments);
}

TILEWORK_KERNEL(tilework::kHelperBlockSize, 1)
tilework_widen_weights(TILEWORK_ARGUMENT tilework::hopper::Widening job) {
  tilework::hopper::widen<tilework::hopper::Traits>(job);
}
