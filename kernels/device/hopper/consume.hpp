// The main loop: a consumer warpgroup multiplies the stages as they fill, tile after tile.
#pragma once

#include "device/hopper/partial_sums.hpp"
#include "device/hopper/pipeline.hpp"
#include "device/hopper/promote.hpp"

namespace tilework::hopper {

// One stage stays in flight, so that the tensor cores never wait for this loop. Returns the last.
template <class S>
TILEWORK_DEVICE u32 start_all_steps(typename S::Sums& sums, StagePipeline<S>& pipeline,
                                    TileStore<S>& store, const Task& task,
                                    const ThreadCoord<S>& thread) {
  Multiply<S>::fence_accumulators(sums);
  u32 previous = 0, step = 0;
  const auto run_until = [&](u32 part, u32 parts) TILEWORK_INLINED {
#pragma unroll 1
    for (const u32 end = task.steps * part / parts; step < end; ++step, pipeline.advance()) {
      pipeline.consumer_wait();
      Multiply<S>::start(sums, pipeline.address(), thread, [&]() TILEWORK_INLINED {
        if (step > 0) pipeline.consumer_release(previous, thread.lane);
      });
      previous = pipeline.stage();
    }
  };
  // The previous tile's boxes leave between copies of the loop. Choosing a box within one loop
  // slowed every step, or crashed nvcc 13.0.
  store.send_deferred(run_until);
  run_until(1, 1);
  return previous;
}

template <class S>
TILEWORK_DEVICE void consume(const Arguments& arguments, TileScheduler<S>& scheduler,
                             StagePipeline<S>& pipeline, u32 lds, u32 consumer, u32 warp,
                             u32 lane) {
  const u32 team = S::kPingPong ? consumer / S::kTeamSize : 0;
  const ThreadCoord<S> thread{consumer % S::kTeamSize, warp, lane};
  TileStore<S> store(lds, consumer, thread);
  u32 round = 0;
  bool is_first = true;
  if constexpr (S::kEarlyLaunch) wait_for_previous_kernel();

  scheduler.for_each([&](const Job& job, const Task& task) TILEWORK_INLINED {
    if constexpr (S::kPingPong) {
      const u32 own_round = round++;
      if (own_round % 2 != team) return pipeline.skip(task.steps);
      // One team multiplies while the other stores. The first team's first wait passes at once.
      pipeline.order_barrier(team).wait((own_round / 2 + team + 1) % 2);
    }

    // The first tile's boxes are located while its operands arrive, and later ones' beside their
    // last multiplications.
    const bool is_partial = S::kAlwaysReduces || (S::kMayReduce && task.partial != kNoPartial);
    if (!is_partial && is_first) store.locate_boxes(job, task);

    typename S::Sums sums = {};
    u32 last_stage = 0;
    if constexpr (S::kPromotes) {
      last_stage = PromotingLoop<S>(pipeline, thread).run(sums, task.steps);
    } else {
      last_stage = start_all_steps(sums, pipeline, store, task, thread);
    }
    if (S::kPingPong && lane == 0) pipeline.order_barrier(1 - team).arrive();

    if (!is_partial && !is_first) store.locate_boxes(job, task);
    is_first = false;
    if constexpr (S::kPromotes) {
      const ScaleSet<S> scales(pipeline.scales(last_stage, 0));
      if (task.steps > 0) scale_sums(sums, job.product.scales, scales, thread);
      __syncwarp();
    } else {
      Multiply<S>::finish(sums);
    }
    if (task.steps > 0) pipeline.consumer_release(last_stage, lane);
    if (is_partial) {
      PartialSums<S>::write(arguments, sums, task.partial, thread);
    } else if constexpr (!S::kAlwaysReduces) {
      store.write(sums, job, task);
    }
  });
  store.drain();
}

}  // namespace tilework::hopper
