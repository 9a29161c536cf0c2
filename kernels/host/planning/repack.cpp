#include "host/planning/repack.hpp"

#include <algorithm>
#include <limits>

#include "host/errors.hpp"
#include "host/planning/limits.hpp"

namespace tilework {
namespace {

using Mode = Repacking::Mode;
using Modes = std::vector<Mode>;

constexpr int64_t kMostLanes = 32;
// Of a tile that is turned, along its lines.
constexpr int64_t kMostRuns = 4;
// More passes share the work of locating a thread's columns, but leave fewer workgroups.
constexpr int64_t kMostPasses = 8 * kRepackLines, kWorkgroupsPerUnit = 8;
constexpr int64_t kLongestAxis = std::numeric_limits<i32>::max() - (1 << 20);

struct ModeMatrix {
  Modes line, lines;
};

// Whether the given tensor's neighbours lie in different lines.
bool is_crosswise(const ModeMatrix& matrix) {
  return !matrix.line.empty() && !matrix.lines.empty() &&
         matrix.lines[0].given_stride < matrix.line[0].given_stride;
}

bool moves_a_window(const Mode& mode) {
  return mode.window_steps != decltype(Mode::window_steps){};
}

bool continues(const Mode& mode, const Mode& next) {
  return next.given_stride == mode.given_stride * mode.extent &&
         next.packed_stride == mode.packed_stride * mode.extent && !moves_a_window(mode) &&
         !moves_a_window(next);
}

Modes joined(const Modes& modes) {
  Modes result;
  for (const Mode& mode : modes) {
    if (mode.extent == 1) continue;
    if (!result.empty() && continues(result.back(), mode)) {
      result.back().extent *= mode.extent;
    } else {
      result.push_back(mode);
    }
  }
  return result;
}

Modes sorted(Modes modes, int64_t Mode::* stride) {
  std::stable_sort(modes.begin(), modes.end(),
                   [&](const Mode& a, const Mode& b) { return a.*stride < b.*stride; });
  return modes;
}

bool has_windows(const Repacking& repacking) {
  return std::any_of(repacking.modes.begin(), repacking.modes.end(), moves_a_window);
}

// The size of the fewest equal parts that are at most `most` long.
int64_t even_share(int64_t length, int64_t most) {
  return ceil_div(length, ceil_div(length, most));
}

class JobPlanner {
 public:
  JobPlanner(const Repacking& repacking, const Tensor& given)
      : repacking_(repacking),
        packs_(given.role == Role::kInput),
        size_(size_of(given.type)),
        columns_(kRepackBytes / size_) {}

  // All but the addresses and the first workgroup.
  RepackJob plan(int compute_units) const {
    const ModeMatrix as_packed = as_matrix(/*by_given=*/false);
    const bool turns = is_worth_turning(as_packed);
    const ModeMatrix matrix = turns || packs_ ? as_packed : as_matrix(/*by_given=*/true);
    RepackJob job{};
    job.turns = turns;
    job.origin_bytes = repacking_.given_origin * size_;
    job.line = encode(matrix.line);
    job.given_columns = job.line.length - repacking_.zeros;
    job.lines = encode(matrix.lines);
    for (int w = 0; w < kRepackWindows; ++w) {
      job.windows.origin[w] = repacking_.windows[w].origin;
      job.windows.size[w] = repacking_.windows[w].size;
    }
    turns ? cut_into_tiles(job) : cut_into_bands(job, is_crosswise(matrix), compute_units);
    return job;
  }

  static int64_t workgroups(const RepackJob& job) {
    return ceil_div(job.lines.length, job.lines_per_pass * job.passes) *
           job.workgroups_per_line.value;
  }

 private:
  int64_t source(const Mode& mode) const { return packs_ ? mode.given_stride : mode.packed_stride; }
  int64_t target(const Mode& mode) const { return packs_ ? mode.packed_stride : mode.given_stride; }

  // Lines run along the fastest modes of one tensor, and follow each other as the other's do.
  // A line may end early, where its vectors are whole, and leave the rest to the other axis.
  ModeMatrix as_matrix(bool by_given) const {
    const auto own = by_given ? &Mode::given_stride : &Mode::packed_stride;
    const auto other = by_given ? &Mode::packed_stride : &Mode::given_stride;
    Modes modes = by_given ? sorted(repacking_.modes, own) : repacking_.modes;
    const size_t most = by_given ? modes.size() : repacking_.line_modes;
    size_t count = 0;
    for (int64_t length = 1; count < most; length *= modes[count++].extent) {
      const bool is_whole = length > 1 && (by_given || length % columns_ == 0);
      if (is_whole && (length >= kMostLanes * columns_ || modes[count].*other == 1)) break;
    }
    return {joined({modes.begin(), modes.begin() + count}),
            joined(sorted({modes.begin() + count, modes.end()}, other))};
  }

  // A turn knows no windows. Where either side's runs fit a sector, the cache serves as well.
  bool is_worth_turning(const ModeMatrix& matrix) const {
    return !has_windows(repacking_) && is_crosswise(matrix) &&
           encode(matrix.line).length * size_ > kSectorBytes &&
           matrix.line[0].given_stride * size_ > kSectorBytes;
  }

  void cut_into_tiles(RepackJob& job) const {
    const int64_t runs = even_share(ceil_div(job.line.length, kTurnVectors * columns_), kMostRuns);
    job.lanes = Divisor::of(runs * kTurnVectors);
    const int64_t sector = kSectorBytes / size_;
    job.lines_per_pass = kHelperBlockSize / runs / sector * sector;
    job.workgroups_per_line = Divisor::of(ceil_div(job.line.length, job.lanes.value * columns_));
    job.passes = 1;
  }

  void cut_into_bands(RepackJob& job, bool crosswise, int compute_units) const {
    const int64_t usual = crosswise ? 2 * kSectorBytes / kRepackBytes : kMostLanes;
    // With few lines, the threads that would go without spread along them.
    const int64_t spare = kHelperBlockSize / ceil_div(job.lines.length, kRepackLines);
    const int64_t vectors = ceil_div(job.line.length, columns_);
    const int64_t lanes =
        even_share(packs_ ? vectors : job.line.length, std::max(usual, std::min(spare, vectors)));
    job.lanes = Divisor::of(lanes);
    job.lines_per_pass = kHelperBlockSize / lanes;
    job.workgroups_per_line = Divisor::of(ceil_div(job.line.length, lanes * columns_));
    job.passes = kMostPasses;
    while (job.passes > kRepackLines && workgroups(job) < kWorkgroupsPerUnit * compute_units) {
      job.passes /= 2;
    }
  }

  RepackAxis encode(const Modes& modes) const {
    require(modes.size() <= kRepackModes, "repacking needs ", modes.size(),
            " modes in an axis, and the limit is ", kRepackModes);
    RepackAxis axis{};
    int64_t length = 1;
    for (const Mode& mode : modes) {
      length = checked_product(length, mode.extent, "a repacked tensor");
      require(length <= kLongestAxis, "a repacked tensor overflows an index");
      RepackMode& encoded = axis.modes[axis.count++];
      encoded = {source(mode) * size_, target(mode) * size_, Divisor::of(mode.extent), {}};
      std::copy(mode.window_steps.begin(), mode.window_steps.end(), encoded.window);
    }
    axis.length = length;
    return axis;
  }

  const Repacking& repacking_;
  const bool packs_;
  const int64_t size_, columns_;
};

}  // namespace

std::optional<Launch> plan_repacking(const Fields& instance, Lowering& lowering, Role role,
                                     int compute_units) {
  const bool packs = role == Role::kInput;
  const int64_t size = size_of(instance.text(packs ? "a_type" : "out_type"));
  std::vector<Repacking> repackings;
  std::vector<RepackJob> jobs;
  int64_t workgroups = 0;
  for (const Repacking& repacking : lowering.repackings) {
    Tensor& given = lowering.tensors[repacking.given];
    if (given.role != role) continue;
    require(size_of(given.type) == size, "repacking needs a_type and b_type of one size");
    check_bytes(instance, given.name, given.bytes());
    given.alignment = size;
    repackings.push_back(repacking);
    jobs.push_back(JobPlanner(repacking, given).plan(compute_units));
    jobs.back().first_workgroup = workgroups;
    workgroups += JobPlanner::workgroups(jobs.back());
  }
  if (jobs.empty()) return std::nullopt;

  const size_t table = lowering.add(
      Tensor::table(packs ? "pack_jobs" : "unpack_jobs", jobs.size() * sizeof jobs[0]));
  const auto arguments = [=](const Device& device, const Addresses& addresses) {
    std::vector<RepackJob> bound = jobs;
    for (size_t i = 0; i < bound.size(); ++i) {
      const Repacking& own = repackings[i];
      (packs ? bound[i].source : bound[i].target) = reinterpret_cast<void*>(addresses[own.given]);
      (packs ? bound[i].target : bound[i].source) = reinterpret_cast<void*>(addresses[own.packed]);
    }
    return bytes_of(
        RepackJobs{upload_table(device, addresses[table], bound), static_cast<u32>(bound.size())});
  };
  return Launch{packs ? "tilework_pack" : "tilework_unpack", workgroups, kHelperBlockSize,
                arguments, instance.text("early_launch", "") == "true"};
}

}  // namespace tilework
