// The persistent tile scheduler: it follows the task list that the host made for its cluster.
#pragma once

#include "device/hopper/traits.hpp"

namespace tilework::hopper {

// Workgroups are numbered down a cluster's column of tiles first.
template <class S>
struct ClusterCoord {
  u32 rank = blockIdx.x % S::kClusterSize;

  TILEWORK_DEVICE u32 row() const { return rank % S::kClusterM; }
  TILEWORK_DEVICE u32 column() const { return rank / S::kClusterM; }

  // From the cluster's tiles to this workgroup's one.
  TILEWORK_DEVICE Task narrow(Task task) const {
    task.m += row() * S::kTileM;
    task.n += column() * S::kTileN;
    return task;
  }
};

template <class S>
class TileScheduler {
 public:
  // No kernel writes the list, so reading may begin before the previous kernel has ended.
  TILEWORK_DEVICE explicit TileScheduler(const Arguments& arguments)
      : arguments_(arguments),
        index_(blockIdx.x / S::kClusterSize),
        next_(S::kPersistent || index_ < kFirstTasks ? arguments.first_tasks[index_]
                                                     : gather(own_word())) {}

  TILEWORK_DEVICE const Task& next() const { return next_; }

  template <class Work>
  TILEWORK_DEVICE void for_each(Work work) {
    while (next_.job != kNoJob) {
      const Task task = ClusterCoord<S>{}.narrow(next_);
      index_ += gridDim.x / S::kClusterSize;
      const u32 word = own_word();
      work(S::kManyJobs && task.job != 0 ? arguments_.jobs[task.job] : arguments_.first_job, task);
      next_ = gather(word);
    }
  }

 private:
  // A lane loads one word. Of a wider load the compiler would reuse the registers that a role does
  // not need, and the work would have to wait for that load.
  TILEWORK_DEVICE u32 own_word() const {
    constexpr u32 kWords = sizeof(Task) / sizeof(u32);
    return __ldg(reinterpret_cast<const u32*>(arguments_.tasks + index_) + thread_index() % kWords);
  }

  static TILEWORK_DEVICE Task gather(u32 word) {
    const auto of = [&](int lane) TILEWORK_INLINED { return __shfl_sync(~0u, word, lane); };
    return {of(0), of(1), of(2), of(3), of(4), of(5), of(6), {of(7)}};
  }

  const Arguments& arguments_;
  u32 index_;
  Task next_;
};

}  // namespace tilework::hopper
