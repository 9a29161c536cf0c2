#include "host/hopper/schedule.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

#include "host/errors.hpp"

namespace tilework::hopper {
namespace {

// Keeps the list, at 32 bytes a task, to a size that is quick to make.
constexpr int64_t kMaxTasks = int64_t{1} << 22;
// What storing a tile costs, and the least work that is worth a partial tile, both in steps.
constexpr int64_t kEpilogueSteps = 2;
constexpr int64_t kMinStreamedSteps = 4;

using Lists = std::vector<std::vector<Task>>;

// Tiles are counted in clusters. They go down a band of rows before they move along it, and bands
// alternate in direction, so that tiles that run together share operands in L2.
void append_tiles(const Tuning& tuning, const Workload& work, u32 job, std::vector<Task>& tiles) {
  const u32 height = tuning.tile_m * tuning.cluster_m, width = tuning.tile_n * tuning.cluster_n;
  const int64_t rows = ceil_div(work.m, height), columns = ceil_div(work.n, width);
  const int64_t count = checked_product(rows * columns, work.batches, "the number of tiles");
  require(count <= kMaxTasks / tuning.split_k - static_cast<int64_t>(tiles.size()),
          "the problem has more than ", kMaxTasks, " tiles");
  // A convolution's groups lie side by side in every pixel, so they run together.
  const bool batch_first = tuning.is_convolution();
  const u32 batches = work.batches, per_batch = rows * columns, steps = work.steps;
  const u32 band_rows = tuning.raster_band, per_band = band_rows * columns;
  for (u32 index = 0; index < count; ++index) {
    const u32 batch = batch_first ? index % batches : index / per_batch;
    const u32 tile = batch_first ? index / batches : index % per_batch;
    const u32 band = tile / per_band, in_band = tile % per_band;
    const u32 depth = std::min<u32>(rows - band * band_rows, band_rows);
    const u32 row = band * band_rows + in_band % depth;
    const u32 column = band % 2 == 0 ? in_band / depth : columns - 1 - in_band / depth;
    tiles.push_back({job, batch, row * height, column * width, 0, steps, kNoPartial, {}});
  }
}

std::vector<Task> list_tiles(const Tuning& tuning, const std::vector<Workload>& workloads) {
  std::vector<Task> tiles;
  for (size_t job = 0; job < workloads.size(); ++job) {
    append_tiles(tuning, workloads[job], job, tiles);
  }
  if (workloads.size() == 1) return tiles;
  // The stride phases of one convolution read the same pixels. The GEMMs of a group share
  // nothing, and balance best with the longest first.
  std::stable_sort(tiles.begin(), tiles.end(), [&](const Task& a, const Task& b) {
    return tuning.is_convolution() ? a.m < b.m : a.steps > b.steps;
  });
  return tiles;
}

// The steps [first, end) of a tile. The parts of one tile must be asked for in order.
Task part_of(const Task& tile, int64_t first, int64_t end, Schedule& schedule) {
  Task part = tile;
  part.first_step = first;
  part.steps = end - first;
  part.partial = schedule.partial_count++;
  if (first == 0) schedule.reductions.push_back(part);
  ++schedule.reductions.back().partial_count;
  return part;
}

std::vector<Task> split_evenly(const std::vector<Task>& tiles, int64_t most, Schedule& schedule) {
  std::vector<Task> tasks;
  for (const Task& tile : tiles) {
    const int64_t steps = tile.steps, parts = std::clamp<int64_t>(steps, 1, most);
    for (int64_t part = 0; part < parts; ++part) {
      tasks.push_back(part_of(tile, steps * part / parts, steps * (part + 1) / parts, schedule));
    }
  }
  return tasks;
}

// Each task goes to the cluster that will be free first.
void deal(const std::vector<Task>& tasks, Lists& lists) {
  using Load = std::pair<int64_t, size_t>;
  std::priority_queue<Load, std::vector<Load>, std::greater<>> loads;
  for (size_t cluster = 0; cluster < lists.size(); ++cluster) loads.push({0, cluster});
  for (const Task& task : tasks) {
    const auto [load, cluster] = loads.top();
    loads.pop();
    lists[cluster].push_back(task);
    loads.push({load + task.steps + kEpilogueSteps, cluster});
  }
}

// Shares out the steps of fewer tiles than there are clusters.
void stream(const Tuning& tuning, const std::vector<Task>& tiles, Lists& lists,
            Schedule& schedule) {
  const int64_t count = tiles.size(), steps = tiles[0].steps, total = count * steps;
  int64_t clusters = std::clamp<int64_t>(total / kMinStreamedSteps, count, lists.size());
  // Equal parts make fewer partial tiles and read K in step, which is worth a few idle clusters.
  if (clusters % count <= clusters / 8) clusters -= clusters % count;
  for (int64_t cluster = 0; cluster < clusters; ++cluster) {
    const int64_t end = total * (cluster + 1) / clusters;
    for (int64_t next = total * cluster / clusters; next < end;) {
      const int64_t first = next % steps, length = std::min(steps - first, end - next);
      const Task& tile = tiles[next / steps];
      const bool whole = length == steps && !tuning.always_reduces();
      lists[cluster].push_back(whole ? tile : part_of(tile, first, first + length, schedule));
      next += length;
    }
  }
}

// Where a tile's steps divide the ring, each stage meets the same step again. Tiles of one column
// then find their slabs of the weights still there.
void mark_kept_slabs(const Tuning& tuning, std::vector<Task>& list) {
  const auto slabs_of = [](const Task& task) {
    return std::tie(task.job, task.batch, task.n, task.first_step, task.steps);
  };
  int64_t repeated_steps = 0;
  for (size_t index = 1; index < list.size(); ++index) {
    Task& task = list[index];
    repeated_steps = slabs_of(task) == slabs_of(list[index - 1]) ? repeated_steps + task.steps : 0;
    task.keeps_b = repeated_steps >= tuning.lds_stages && tuning.lds_stages % task.steps == 0;
  }
}

// A few clusters fewer let each keep to one group's weights, and may need no more rounds.
int64_t clusters_for(const Tuning& tuning, const Workload& work, int64_t tiles, int64_t most) {
  const bool may_keep = tuning.reads_weights() && work.n <= tuning.tile_n * tuning.cluster_n &&
                        work.steps > 0 && tuning.lds_stages % work.steps == 0;
  const int64_t even = most - most % work.batches;
  return may_keep && even > 0 && ceil_div(tiles, even) == ceil_div(tiles, most) ? even : most;
}

void interleave(const Lists& lists, Schedule& schedule) {
  size_t rounds = 0;
  for (const std::vector<Task>& list : lists) {
    rounds = std::max(rounds, list.size());
    schedule.clusters += !list.empty();
  }
  // The kernel reads one task ahead, hence a second round of ends.
  schedule.tasks.assign((rounds + 2) * schedule.clusters,
                        Task{kNoJob, 0, 0, 0, 0, 0, kNoPartial, {}});
  for (int64_t cluster = 0; cluster < schedule.clusters; ++cluster) {
    for (size_t round = 0; round < lists[cluster].size(); ++round) {
      schedule.tasks[round * schedule.clusters + cluster] = lists[cluster][round];
    }
  }
}

}  // namespace

Schedule make_schedule(const Tuning& tuning, const std::vector<Workload>& workloads,
                       int compute_units) {
  Schedule schedule;
  std::vector<Task> tasks = list_tiles(tuning, workloads);
  const size_t resident =
      clusters_for(tuning, workloads[0], tasks.size(),
                   std::clamp<int64_t>(compute_units / tuning.cluster_size(), 1, kFirstTasks));

  std::vector<Task> last_wave;
  // Tiles of unequal depth make no waves; dealing balances those.
  const auto is_as_deep = [&](const Task& task) { return task.steps == tasks[0].steps; };
  if (tuning.stream_k && !tasks.empty() && tasks[0].steps > 0 &&
      std::all_of(tasks.begin(), tasks.end(), is_as_deep)) {
    last_wave.assign(tasks.end() - tasks.size() % resident, tasks.end());
    tasks.resize(tasks.size() - last_wave.size());
  }
  if (tuning.split_k > 1 || tuning.always_reduces()) {
    tasks = split_evenly(tasks, tuning.split_k, schedule);
  }
  Lists lists(tuning.persistent ? resident : tasks.size());
  deal(tasks, lists);
  if (!last_wave.empty()) stream(tuning, last_wave, lists, schedule);
  if (tuning.reads_weights()) {
    for (std::vector<Task>& list : lists) mark_kept_slabs(tuning, list);
  }
  interleave(lists, schedule);
  return schedule;
}

}  // namespace tilework::hopper
