#include "host/backends/products.hpp"

#include <algorithm>
#include <limits>

#include "host/errors.hpp"
#include "host/planning/limits.hpp"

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

}  // namespace

Plan plan_products(const Fields& instance, const Fields& problem, int compute_units,
                   LaunchPlanner plan_launches) {
  Lowering lowering = lower(instance, problem);
  for (const MatrixProduct& product : lowering.products)
    check_product(instance, product, lowering.tensors);
  set_alignments(instance, lowering);

  std::vector<Launch> launches = plan_launches(instance, lowering, compute_units);
  for (const LayoutChange& change : lowering.layout_changes) {
    launches.insert(change.operand == "out" ? launches.end() : launches.begin(),
                    plan_layout_change(instance, change, lowering.tensors[change.source]));
  }
  for (const Launch& launch : launches) check_grid(launch.workgroups, launch.block_size);
  for (const Tensor& tensor : lowering.tensors) tensor.bytes();  // Refuses an overflow.
  return {problem, std::move(lowering.tensors), std::move(launches)};
}

}  // namespace tilework
