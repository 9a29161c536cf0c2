// Which cluster computes which tiles, and in what order. The kernel only follows the list.
#pragma once

#include <cstdint>
#include <vector>

#include "device/hopper/arguments.hpp"
#include "host/hopper/tuning.hpp"

namespace tilework::hopper {

// The size of one job: its batches, boxed rows and columns, and main loop steps.
struct Workload {
  int64_t batches, m, n, steps;
};

struct Schedule {
  int64_t clusters = 0;
  int64_t partial_count = 0;
  std::vector<Task> tasks;  // As Arguments::tasks describes them.
  std::vector<Task> reductions;
};

Schedule make_schedule(const Tuning& tuning, const std::vector<Workload>& workloads,
                       int compute_units);

}  // namespace tilework::hopper
