#include "host/planning/repack.hpp"

#include <algorithm>
#include <limits>

#include "host/errors.hpp"
#include "host/planning/limits.hpp"

namespace tilework {
namespace {

using Mode = Repacking::Mode;
using Modes = std::vector<Mode>;

constexpr int64_t kSectorBytes = 32, kMostLanes = 32;
// More passes share the work of locating a thread's columns, but leave fewer workgroups.
constexpr int64_t kMostPasses = 8 * kRepackLines, kWorkgroupsPerUnit = 8;
constexpr int64_t kLongestAxis = std::numeric_limits<i32>::max() - (1 << 20);

bool continues(const Mode& mode, const Mode& next) {
  const decltype(Mode::window_steps) none{};
  return next.given_stride == mode.given_stride * mode.extent &&
         next.packed_stride == mode.packed_stride * mode.extent && mode.window_steps == none &&
         next.window_steps == none;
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

// Lanes run along the target's fastest modes, and the lines of a workgroup along the source's.
class JobPlanner {
 public:
  JobPlanner(const Repacking& repacking, const Tensor& given)
      : repacking_(repacking),
        packs_(given.role == Role::kInput),
        size_(size_of(given.type)),
        columns_(kRepackBytes / size_) {}

  // All but the addresses and the first workgroup.
  RepackJob plan(int compute_units) const {
    auto [line, lines] = split_modes();
    std::stable_sort(lines.begin(), lines.end(),
                     [&](const Mode& a, const Mode& b) { return source(a) < source(b); });
    lines = joined(lines);
    RepackJob job{};
    job.origin_bytes = repacking_.given_origin * size_;
    job.line = encode(line);
    job.lines = encode(lines);
    for (int w = 0; w < kRepackWindows; ++w) {
      job.windows.origin[w] = repacking_.windows[w].origin;
      job.windows.size[w] = repacking_.windows[w].size;
    }

    const bool turns = !line.empty() && !lines.empty() && source(lines[0]) < source(line[0]);
    const int64_t wanted = packs_ ? ceil_div(job.line.length, columns_) : job.line.length;
    const int64_t most = !turns   ? kMostLanes
                         : packs_ ? 2 * kSectorBytes / kRepackBytes
                                  : kSectorBytes / size_;
    const int64_t lanes = ceil_div(wanted, ceil_div(wanted, most));
    job.lanes = Divisor::of(lanes);
    job.lines_per_pass = kHelperBlockSize / lanes;
    job.workgroups_per_line = Divisor::of(ceil_div(job.line.length, lanes * columns_));
    job.passes = kMostPasses;
    while (job.passes > kRepackLines && workgroups(job) < kWorkgroupsPerUnit * compute_units) {
      job.passes /= 2;
    }
    return job;
  }

  static int64_t workgroups(const RepackJob& job) {
    return ceil_div(job.lines.length, job.lines_per_pass * job.passes) *
           job.workgroups_per_line.value;
  }

 private:
  int64_t source(const Mode& mode) const { return packs_ ? mode.given_stride : mode.packed_stride; }
  int64_t target(const Mode& mode) const { return packs_ ? mode.packed_stride : mode.given_stride; }

  // The line may end early, where its stores are whole, and leave the rest to the other axis.
  std::pair<Modes, Modes> split_modes() const {
    Modes modes = repacking_.modes;
    size_t most = repacking_.line_modes;
    if (!packs_) {
      std::stable_sort(modes.begin(), modes.end(),
                       [&](const Mode& a, const Mode& b) { return target(a) < target(b); });
      most = modes.size();
    }
    size_t count = 0;
    for (int64_t length = 1; count < most; length *= modes[count++].extent) {
      const bool is_whole = length > 1 && (!packs_ || length % columns_ == 0);
      if (is_whole && (length >= kMostLanes * columns_ || source(modes[count]) == 1)) break;
    }
    return {joined({modes.begin(), modes.begin() + count}), {modes.begin() + count, modes.end()}};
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
