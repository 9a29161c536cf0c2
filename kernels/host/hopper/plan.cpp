#include "host/hopper/plan.hpp"

#include <algorithm>
#include <limits>
#include <memory>

#include "host/errors.hpp"
#include "host/hopper/estimate.hpp"
#include "host/hopper/job.hpp"
#include "host/planning/limits.hpp"

namespace tilework {
namespace hopper {
namespace {

// What both launches need once the buffers are known. The last four are indices of workspaces.
struct Prepared {
  std::vector<JobPlan> jobs;
  Schedule schedule;
  std::vector<Tensor> tensors;
  Scalars scalars;
  u32 reduction_shift;
  size_t job_table, task_table, reduction_table, partials;
};

template <class T>
size_t add_table(Lowering& lowering, const char* name, size_t entries) {
  return lowering.add(Tensor::table(name, std::max<size_t>(entries, 1) * sizeof(T)));
}

Bytes make_arguments(const Prepared& prepared, bool for_reduction, const Device& device,
                     const Addresses& addresses) {
  std::vector<Job> jobs;
  for (const JobPlan& job : prepared.jobs) {
    jobs.push_back(job.encode(device, prepared.tensors, prepared.scalars, addresses));
  }
  Arguments arguments{nullptr, nullptr, nullptr, prepared.reduction_shift, jobs[0], {}};
  std::copy_n(prepared.schedule.tasks.begin(),
              std::min<int64_t>(prepared.schedule.clusters, kFirstTasks), arguments.first_tasks);
  if (jobs.size() > 1 || for_reduction) {
    arguments.jobs = upload_table(device, addresses[prepared.job_table], jobs);
  }
  arguments.tasks =
      for_reduction
          ? upload_table(device, addresses[prepared.reduction_table], prepared.schedule.reductions)
          : upload_table(device, addresses[prepared.task_table], prepared.schedule.tasks);
  arguments.partials = reinterpret_cast<void*>(addresses[prepared.partials]);
  return bytes_of(arguments);
}

// Sends the products to a workspace for their weights, and returns the launch that fills it.
Launch widen_weights(const Tuning& tuning, Lowering& lowering) {
  const size_t source = lowering.products[0].b.tensor;
  const Tensor weights = lowering.tensors[source];
  const int64_t lines = weights.span() / weights.extent('c');
  const int64_t elements = checked_product(lines, kNarrowestGroup, "the widened weights");
  require(elements <= std::numeric_limits<i32>::max(), "the widened weights overflow an index");
  const size_t target = lowering.add(Tensor::workspace("wide_weights", weights.type, elements));
  for (MatrixProduct& product : lowering.products) product.b.tensor = target;
  const u32 taps = weights.stride('k') / weights.extent('c');
  auto arguments = [=](const Device&, const Addresses& addresses) {
    return bytes_of(Widening{reinterpret_cast<const void*>(addresses[source]),
                             reinterpret_cast<void*>(addresses[target]), taps,
                             static_cast<u32>(elements)});
  };
  return {"tilework_widen_weights", ceil_div(elements, kHelperBlockSize), kHelperBlockSize,
          arguments, tuning.early_launch};
}

// Few tiles with many partials would leave most of the card idle at one lane per element.
u32 reduction_shift(const Schedule& schedule) {
  constexpr size_t kMostShift = 3;
  const size_t partial_count = schedule.partial_count, tiles = schedule.reductions.size();
  u32 shift = 0;
  while (shift < kMostShift && (tiles << shift) * kSlotsPerLane < partial_count) ++shift;
  return shift;
}

// TMA stores the last 16 bytes of a line whole. Along N, `out_width` has seen to that.
void check_whole_stores(const Tuning& tuning, const MatrixProduct& product, const Tensor& out) {
  if (!tuning.swap_operands || !tuning.stores_with_tma() || out.tail > 0) return;
  const int64_t m = length_of(product.m, "M");
  require(m == padded_length(m, out.type), "m=", m, " does not fill a multiple of 16 bytes");
}

// A repacked line's zeros are read like the rest of it, so that it ends where a sector does.
void include_padding(TensorMap& map, const Lowering& lowering) {
  const Repacking* copy = lowering.repacking_of(map.tensor);
  if (!copy || map.dimensions.empty()) return;
  TensorMap::Dimension& line = map.dimensions[0];
  if (line.stride == 1 && line.extent + copy->zeros == copy->modes[0].extent) {
    line.extent += copy->zeros;
  }
}

}  // namespace
}  // namespace hopper

std::vector<Launch> plan_warp_specialized(const Fields& instance, Lowering& lowering,
                                          int compute_units) {
  using namespace hopper;
  const Tuning tuning(instance);
  std::vector<Launch> launches;
  if (tuning.widens_weights()) launches.push_back(widen_weights(tuning, lowering));
  const auto prepared = std::make_shared<Prepared>();
  std::vector<Workload> workloads;
  for (const MatrixProduct& product : lowering.products) {
    if (length_of(product.m, "M") == 0 || length_of(product.n, "N") == 0) continue;
    check_whole_stores(tuning, product, lowering.tensors[product.out.tensor]);
    JobPlan& job = prepared->jobs.emplace_back(plan_job(tuning, product));
    for (Mapping* operand : {&job.a, &job.b}) include_padding(operand->map, lowering);
    workloads.push_back(job.workload);
  }
  if (workloads.empty()) return {};

  const Schedule& schedule = prepared->schedule = make_schedule(tuning, workloads, compute_units);
  const int64_t slot_elements = tuning.cluster_size() * tuning.sums_per_tile();
  prepared->job_table = add_table<Job>(lowering, "jobs", workloads.size());
  prepared->task_table = add_table<Task>(lowering, "tasks", schedule.tasks.size());
  prepared->reduction_table = add_table<Task>(lowering, "reductions", schedule.reductions.size());
  prepared->partials =
      lowering.add(Tensor::workspace("partials", instance.text("acc_type"),
                                     std::max<int64_t>(schedule.partial_count * slot_elements, 1)));
  prepared->tensors = lowering.tensors;
  prepared->scalars = lowering.scalars;
  prepared->reduction_shift = reduction_shift(schedule);

  auto add_launch = [&](const char* kernel, int64_t workgroups, int64_t block, bool reduction) {
    check_grid(workgroups, block);
    auto arguments = [prepared, reduction](const Device& device, const Addresses& addresses) {
      return make_arguments(*prepared, reduction, device, addresses);
    };
    launches.push_back({kernel, workgroups, block, arguments, tuning.early_launch});
  };
  add_launch(kMainKernel, schedule.clusters * tuning.cluster_size(), instance.number("block_size"),
             false);
  describe_work(tuning, prepared->jobs, schedule, launches.back());
  if (!schedule.reductions.empty()) {
    const int64_t sums_per_lane =
        kSumsPerFragment * reduced_fragments(size_of(instance.text("acc_type")), tuning.is_gemm());
    const int64_t threads = schedule.reductions.size() * slot_elements / sums_per_lane
                            << prepared->reduction_shift;
    add_launch("tilework_reduce_partials", threads / kWarpgroupSize, kWarpgroupSize, true);
  }
  return launches;
}

}  // namespace tilework
