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
        next_(arguments.first_wave.batches ? arguments.first_wave.tile(index_, S::kSpatialDims > 0)
                                           : read()) {}

  template <class Work>
  TILEWORK_DEVICE void for_each(Work work) {
    while (next_.job != kNoJob) {
      const Task task = ClusterCoord<S>{}.narrow(next_);
      index_ += gridDim.x / S::kClusterSize;
      next_ = read();
      work(S::kManyJobs && task.job != 0 ? arguments_.jobs[task.job] : arguments_.first_job, task);
    }
  }

 private:
  TILEWORK_DEVICE Task read() const {
    const uint4* source = reinterpret_cast<const uint4*>(arguments_.tasks + index_);
    const uint4 place = __ldg(source), depth = __ldg(source + 1);
    return {place.x, place.y, place.z, place.w, depth.x, depth.y, depth.z, depth.w};
  }

  const Arguments& arguments_;
  u32 index_;
  Task next_;
};

}  // namespace tilework::hopper
