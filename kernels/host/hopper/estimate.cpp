#include "host/hopper/estimate.hpp"

#include <algorithm>

#include "host/errors.hpp"

namespace tilework::hopper {
namespace {

// The rates are an H100's.
constexpr double kLinesPerUs = 6.6e4, kScatteredPerUs = 5e4;
// What a line costs that starts or ends within a sector, and one that all processors ask for.
constexpr double kRaggedCost = 1.5, kSharedRaggedCost = 3;
constexpr int64_t kSharedBytes = 1 << 20;

double cost_per_line(const TensorMap& map) {
  if (map.dimensions.empty()) return 1;
  const auto is_ragged = [&](int64_t elements) {
    return elements * map.element_bytes % kSectorBytes != 0;
  };
  const TensorMap::Dimension& line = map.dimensions[0];
  double ragged_share = is_ragged(line.extent) ? 1.0 / ceil_div(line.extent, line.box) : 0;
  double bytes = line.extent * map.element_bytes;
  for (size_t index = 1; index < map.dimensions.size(); ++index) {
    const TensorMap::Dimension& dimension = map.dimensions[index];
    if (dimension.extent > 1 && is_ragged(dimension.stride)) ragged_share = 1;
    bytes *= dimension.extent;
  }
  return 1 + ragged_share * ((bytes <= kSharedBytes ? kSharedRaggedCost : kRaggedCost) - 1);
}

double share_that_fetches_b(const Schedule& schedule) {
  double all = 0, kept = 0;
  for (const Task& task : schedule.tasks) {
    all += task.steps;
    kept += task.keeps_b ? task.steps : 0;
  }
  return 1 - kept / std::max(all, 1.0);
}

// The longer of a step's products and its lines.
double step_us(const Tuning& tuning, const JobPlan& job, const Schedule& schedule) {
  const double products_per_us = tuning.in_bytes > 2 ? 3e7 : 6e8 / tuning.in_bytes;
  const double rows =
      tuning.tile_m / tuning.cluster_n * cost_per_line(job.a.map) +
      tuning.tile_n / tuning.cluster_m * cost_per_line(job.b.map) * share_that_fetches_b(schedule);
  const double lines = rows * (tuning.halo ? tuning.slice() : tuning.tile_k) / tuning.line();
  return std::max(tuning.tile_m * tuning.tile_n * tuning.tile_k / products_per_us,
                  lines / kLinesPerUs);
}

}  // namespace

void describe_work(const Tuning& tuning, const std::vector<JobPlan>& jobs, const Schedule& schedule,
                   Launch& main) {
  const View& out = jobs[0].product.out;
  main.scatters = out.rows[0] != 1 && out.columns[0] != 1;
  int64_t results = 0;
  for (const JobPlan& job : jobs) {
    const Workload& work = job.workload;
    const int64_t clusters = work.batches * ceil_div(work.m, tuning.tile_m * tuning.cluster_m) *
                             ceil_div(work.n, tuning.tile_n * tuning.cluster_n);
    main.tiles += clusters * tuning.cluster_size();
    main.steps += clusters * tuning.cluster_size() * work.steps;
    results += work.batches * length_of(job.product.m, "M") * length_of(job.product.n, "N");
  }
  // A tile's stores count as one more step.
  main.estimate_us = (main.steps + main.tiles) * step_us(tuning, jobs[0], schedule) +
                     (main.scatters ? results / kScatteredPerUs : 0);
}

}  // namespace tilework::hopper
