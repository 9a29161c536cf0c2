#include "host/backends/products.hpp"

#include <algorithm>
#include <exception>
#include <limits>

#include "host/errors.hpp"
#include "host/planning/limits.hpp"
#include "host/planning/repack.hpp"

namespace tilework {
namespace {

Launch plan_layout_change(const Fields& instance, const LayoutChange& change,
                          const Tensor& source) {
  const auto width = [&](const char* column, const char* axis, int64_t length) {
    const int64_t elements = std::min(instance.number(column), 16 / size_of(source.type));
    require(length <= std::numeric_limits<i32>::max(), axis, " of ", change.operand,
            " overflows an index");
    require(length % elements == 0, axis, " of ", change.operand, " is ", length,
            ", which is not a multiple of ", column, "=", elements);
    return elements;
  };
  const int64_t per_thread = width("transpose_load_width", "the pixel count", change.pixels) *
                             width("transpose_store_width", "the channel count", change.channels);
  const auto arguments = [=](const Device&, const Addresses& addresses) {
    const bool to_channels_first = change.operand == "out";
    return bytes_of(Transposition{
        reinterpret_cast<const void*>(addresses[change.source]),
        reinterpret_cast<void*>(addresses[change.target]), static_cast<u32>(change.batches),
        static_cast<u32>(to_channels_first ? change.pixels : change.channels),
        static_cast<u32>(to_channels_first ? change.channels : change.pixels)});
  };
  return {"tilework_transpose_" + change.operand,
          ceil_div(source.span() / per_thread, kHelperBlockSize), kHelperBlockSize, arguments};
}

// A launch, and a copy's loads and stores at the speed of memory.
double copy_us(const Tensor& tensor) { return 2 + 2 * tensor.bytes() / 2.5e6; }

double copies_us(const Lowering& lowering) {
  double sum = 0;
  for (const Repacking& copy : lowering.repackings) sum += copy_us(lowering.tensors[copy.packed]);
  // A transposition's stores fill only part of a sector, which halves its speed.
  for (const LayoutChange& change : lowering.layout_changes) {
    sum += 2 * copy_us(lowering.tensors[change.target]);
  }
  return sum;
}

// Each subset of the tensors, the empty one first.
std::vector<RepackChoice> repack_choices(const Fields& instance) {
  if (!instance.has("repack")) return {{}};
  const std::string& family = instance.text("family");
  // Packed groups take their weights as they are, so only the two images can be turned.
  if (instance.number_or("packed_groups", 1) > 1) {
    return {{}, {true, family == "conv_bwd_weight", family != "conv_bwd_weight"}};
  }
  std::vector<RepackChoice> choices;
  for (int set = 0; set < 8; ++set) choices.push_back({(set & 1) > 0, (set & 2) > 0, set >= 4});
  if (family == "contraction") {
    for (int set = 0; set < 8; ++set)
      choices.emplace_back(RepackChoice(choices[set])).exchange = true;
  } else if (family.rfind("conv_", 0) == 0) {
    // A fold takes the image and the weights, which leaves one tensor to choose for.
    const bool forward = family == "conv_fwd";
    for (bool third : {false, true}) {
      choices.push_back({third && !forward, false, third && forward, true});
      if (family == "conv_bwd_data") choices.push_back({false, false, third, false, true});
    }
  }
  return choices;
}

std::vector<Launch> plan_lowered(const Fields& instance, Lowering& lowering, int compute_units,
                                 LaunchPlanner plan_launches) {
  for (const MatrixProduct& product : lowering.products)
    check_product(instance, product, lowering.tensors);
  set_alignments(instance, lowering);

  std::vector<Launch> launches = plan_launches(instance, lowering, compute_units);
  for (const LayoutChange& change : lowering.layout_changes) {
    launches.insert(change.operand == "out" ? launches.end() : launches.begin(),
                    plan_layout_change(instance, change, lowering.tensors[change.source]));
  }
  for (Role role : {Role::kInput, Role::kOutput}) {
    if (const auto launch = plan_repacking(instance, lowering, role, compute_units)) {
      launches.insert(role == Role::kOutput ? launches.end() : launches.begin(), *launch);
    }
  }
  for (const Launch& launch : launches) check_grid(launch.workgroups, launch.block_size);
  for (Tensor& tensor : lowering.tensors) {
    const int64_t elements = tensor.bytes() / size_of(tensor.type);  // Refuses an overflow.
    // A caller may use the gaps in a tensor, and this padding is written.
    if (tensor.tail > 0) tensor = Tensor::workspace(tensor.name, tensor.type, elements);
  }
  return launches;
}

}  // namespace

Plan plan_products(const Fields& instance, const Fields& problem, int compute_units,
                   LaunchPlanner plan_launches) {
  std::optional<Plan> best;
  double best_us = std::numeric_limits<double>::infinity();
  std::exception_ptr first_refusal;
  for (const RepackChoice& choice : repack_choices(instance)) {
    try {
      Lowering lowering = lower(instance, problem, choice);
      double estimate_us = copies_us(lowering);
      if (estimate_us >= best_us) continue;
      std::vector<Launch> launches = plan_lowered(instance, lowering, compute_units, plan_launches);
      for (const Launch& launch : launches) estimate_us += launch.estimate_us;
      if (estimate_us >= best_us) continue;
      best_us = estimate_us;
      best = {problem, std::move(lowering.tensors), std::move(launches)};
    } catch (const Refusal&) {
      if (!first_refusal) first_refusal = std::current_exception();
    }
  }
  if (!best) std::rethrow_exception(first_refusal);
  return std::move(*best);
}

}  // namespace tilework
