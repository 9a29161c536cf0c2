// Runs the warp-specialized planner's tensor maps, walks and schedule on a model of TMA, and
// compares the sums with the product's definition. It leaves out packed groups and gathers.
//
// tma_model INSTANCE COMPUTE_UNITS PROBLEM... prints a line for each problem.
#include <array>
#include <cstdio>
#include <map>

#include "host/errors.hpp"
#include "host/hopper/job.hpp"

using namespace tilework;
using namespace tilework::hopper;

namespace {

using Place = std::array<int64_t, kCoordinates>;
using Sums = std::map<int64_t, int64_t>;  // By the output's offset.
constexpr int64_t kOutside = -1;

int64_t value_at(int64_t offset, int64_t salt) {
  return offset == kOutside ? 0 : (offset * 2654435761 + salt) % 1009 + 1;
}

int64_t offset_in(const View& view, const PerMode& batch, const PerMode& rows,
                  const PerMode& columns, int64_t b, int64_t row, int64_t column) {
  int64_t offset = view.origin;
  auto add = [&](const PerMode& extents, const PerMode& strides, int64_t index) {
    std::array<int64_t, kMaxModes> digits{};
    for (size_t mode = 0; mode < extents.size(); index /= extents[mode++]) {
      digits[mode] = index % extents[mode];
      offset += digits[mode] * strides[mode];
    }
    return digits;
  };
  add(batch, view.batch, b);
  const auto r = add(rows, view.rows, row), c = add(columns, view.columns, column);
  for (const Window& w : view.windows) {
    const int64_t at = w.origin + r[w.row_mode] * w.row_step + c[w.column_mode] * w.column_step;
    if (at < 0 || at >= w.size) return kOutside;
  }
  return offset;
}

void add_by_definition(const MatrixProduct& p, Sums& sums) {
  const int64_t depth = length_of(p.k, "k");
  for (int64_t b = 0; b < length_of(p.batch, "batch"); ++b) {
    for (int64_t m = 0; m < length_of(p.m, "m"); ++m) {
      for (int64_t n = 0; n < length_of(p.n, "n"); ++n) {
        int64_t& sum = sums[offset_in(p.out, p.batch, p.m, p.n, b, m, n)];
        for (int64_t k = 0; k < depth; ++k) {
          sum += value_at(offset_in(p.a, p.batch, p.m, p.k, b, m, k), 1) *
                 value_at(offset_in(p.b, p.batch, p.n, p.k, b, n, k), 2);
        }
      }
    }
  }
}

template <class AnyCoordMap>
void move(Place& place, const AnyCoordMap& coord_map, int64_t index) {
  index *= coord_map.scale;
  for (u32 i = 0; i < coord_map.count; index /= coord_map.digits[i++].radix.value) {
    place[coord_map.digits[i].coordinate] +=
        index % coord_map.digits[i].radix.value * coord_map.digits[i].step;
  }
}

Place corner_of(const MappedMatrix& matrix, int64_t batch, int64_t row, int64_t column) {
  Place place;
  std::copy_n(matrix.origin, kCoordinates, place.begin());
  move(place, matrix.batch, batch);
  move(place, matrix.rows, row);
  move(place, matrix.columns, column);
  return place;
}

// Where the box's element number `index` lies in the tensor.
int64_t offset_in_box(const TensorMap& map, Place place, int64_t index) {
  const auto& dimensions = map.dimensions;
  for (size_t d = 0; d < dimensions.size(); index /= dimensions[d++].box) {
    place[d] += index % dimensions[d].box * dimensions[d].spacing;
  }
  // im2col has a box of channels only. The rest of the index counts pixels within the corners.
  for (size_t s = 0; s < map.lower_corner.size(); ++s) {
    const int64_t step = dimensions[s + 1].spacing, lower = map.lower_corner[s];
    const int64_t last = dimensions[s + 1].extent - 1 + map.upper_corner[s];
    if (place[s + 1] > last) throw std::logic_error("im2col starts outside its corners");
    const int64_t count = (last - lower) / step + 1;
    index += (place[s + 1] - lower) / step;
    place[s + 1] = lower + index % count * step + place[kMaxRank + s];
    index /= count;
  }
  if (map.pixels != 0) place[dimensions.size() - 1] += index;
  int64_t offset = map.origin;
  for (size_t d = 0; d < dimensions.size(); ++d) {
    if (place[d] < 0 || place[d] >= dimensions[d].extent) return kOutside;
    offset += place[d] * dimensions[d].stride;
  }
  return offset;
}

// What the main loop finds in LDS for one row of an operand, over a task's steps.
std::vector<int64_t> fetch_row(const Tuning& t, const JobPlan& job, const Task& task, bool is_b,
                               int64_t row) {
  const Mapping& mapping = is_b ? job.b : job.a;
  const bool k_major = is_b ? t.b_k_major : t.a_k_major;
  const bool halo = t.halo && is_b == t.is_weight_gradient();
  const int64_t depth = t.slice(), slices = t.tile_k / depth;
  int64_t piece = k_major ? kAtom : t.line();
  if (t.is_gemm() && k_major) {
    piece =
        is_b ? plain_piece_rows(t.tile_n, t.cluster_m) : plain_piece_rows(t.tile_m, t.cluster_n);
  }
  const int64_t taps = t.halo_taps(), taps_across = halo && t.wide_halo ? taps : 1;
  // In the box, where a tap finds the pixel that is the tile's `own`.
  const auto line_of = [&](int64_t own, int64_t tap) {
    if (t.one_dimensional) return own + tap;
    return (own / kHaloSide + tap % taps) * (kHaloSide + taps_across - 1) + own % kHaloSide +
           tap / taps;
  };
  std::vector<int64_t> values;
  for (int64_t s = task.first_step * slices; s < (task.first_step + task.steps) * slices; ++s) {
    const int64_t tap = !halo ? 0 : (is_b ? row / kAtom : s) % (taps * taps_across);
    const int64_t first_row = row - row % piece - (is_b ? tap * kAtom : 0);
    Place corner = corner_of(mapping.matrix, task.batch, first_row, is_b ? s : s - tap);
    if (s >= job.slices) corner[0] = mapping.matrix.outside;
    for (int64_t k = 0; k < depth; ++k) {
      const int64_t index =
          k_major ? line_of(row % piece, tap) * depth + k : line_of(k, tap) * piece + row % piece;
      const int64_t offset = offset_in_box(mapping.map, corner, index);
      values.push_back(value_at(offset, is_b ? 2 : 1));
    }
  }
  return values;
}

void add_as_planned(const Tuning& t, const JobPlan& job, const Task& task, Sums& sums) {
  const int64_t box = t.store_columns();
  const int64_t m_end = std::min<int64_t>(task.m + t.tile_m * t.cluster_m, job.m.length);
  const int64_t n_end = std::min<int64_t>(task.n + t.tile_n * t.cluster_n, job.n.length);
  std::map<int64_t, std::vector<int64_t>> b_rows;
  for (int64_t m = task.m; m < m_end; ++m) {
    std::vector<int64_t> a;
    for (int64_t n = task.n; n < n_end; ++n) {
      const Place corner = corner_of(job.out.matrix, task.batch, m - m % kWarpRows, n - n % box);
      const int64_t offset = offset_in_box(job.out.map, corner, m % kWarpRows * box + n % box);
      if (offset == kOutside) continue;
      if (a.empty()) a = fetch_row(t, job, task, false, m);
      std::vector<int64_t>& b = b_rows[n];
      if (b.empty()) b = fetch_row(t, job, task, true, n);
      int64_t& sum = sums[offset];
      for (size_t k = 0; k < a.size(); ++k) sum += a[k] * b[k];
    }
  }
}

// The parts of each split tile must lie in the slots that its reduction adds up.
bool slots_agree(const Schedule& schedule) {
  int64_t found = 0;
  for (const Task& sum : schedule.reductions) {
    for (const Task& part : schedule.tasks) {
      if (part.partial == kNoPartial || part.partial < sum.partial ||
          part.partial >= sum.partial + sum.partial_count)
        continue;
      found += part.job == sum.job && part.batch == sum.batch && part.m == sum.m && part.n == sum.n;
    }
  }
  return found == schedule.partial_count;
}

// Follows each cluster's ring. A task that fetches no B must find its own slabs there.
bool finds_kept_slabs(const Tuning& t, const Schedule& schedule) {
  using Slab = std::array<u32, 4>;
  for (int64_t cluster = 0; cluster < schedule.clusters; ++cluster) {
    std::vector<Slab> ring(t.lds_stages, Slab{kNoJob});
    size_t turn = 0;
    for (size_t index = cluster; schedule.tasks[index].job != kNoJob; index += schedule.clusters) {
      const Task& task = schedule.tasks[index];
      for (u32 step = 0; step < task.steps; ++step) {
        const Slab wanted{task.job, task.batch, task.n, task.first_step + step};
        Slab& stage = ring[turn++ % ring.size()];
        if (task.keeps_b && stage != wanted) return false;
        stage = wanted;
      }
    }
  }
  return true;
}

bool planned_right(const Fields& instance, const Fields& problem, int compute_units) {
  const Tuning tuning(instance);
  const Lowering lowering = lower(instance, problem);
  std::vector<JobPlan> jobs;
  std::vector<Workload> workloads;
  std::map<size_t, Sums> expected, found;
  for (const MatrixProduct& product : lowering.products) {
    jobs.push_back(plan_job(tuning, product));
    workloads.push_back(jobs.back().workload);
    add_by_definition(product, expected[product.out.tensor]);
  }
  const Schedule schedule = make_schedule(tuning, workloads, compute_units);
  for (const Task& task : schedule.tasks) {
    if (task.job == kNoJob) continue;
    add_as_planned(tuning, jobs[task.job], task, found[jobs[task.job].out.map.tensor]);
  }
  return found == expected && slots_agree(schedule) && finds_kept_slabs(tuning, schedule);
}

}  // namespace

int main(int count, char** arguments) {
  for (int index = 3; index < count; ++index) {
    const bool right =
        planned_right(Fields(arguments[1]), Fields(arguments[index]), std::stoi(arguments[2]));
    std::printf("%s: %s\n", right ? "right" : "WRONG", arguments[index]);
  }
}
