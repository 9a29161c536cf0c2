#include "host/planning/tiled.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <optional>

#include "host/errors.hpp"
#include "host/planning/encoding.hpp"

namespace tilework {
namespace {

// Two hide each other's prologues and epilogues; few instances leave room for more.
constexpr int kPersistentWorkgroupsPerUnit = 2;

int64_t count_tiles(const Fields& instance, const MatrixProduct& product) {
  const int64_t tiles = ceil_div(length_of(product.m, "m"), instance.number("tile_m")) *
                        ceil_div(length_of(product.n, "n"), instance.number("tile_n"));
  return checked_product(tiles, length_of(product.batch, "batch"), "m x n x batch");
}

int64_t count_outputs(const MatrixProduct& product) {
  return checked_product(length_of(product.m, "m") * length_of(product.n, "n"),
                         length_of(product.batch, "batch"), "m x n x batch");
}

std::vector<Launch> plan_groups(const Fields& instance, Lowering& lowering, int compute_units) {
  std::vector<int64_t> first_tiles{0};
  for (const MatrixProduct& product : lowering.products) {
    first_tiles.push_back(checked_sum(first_tiles.back(), count_tiles(instance, product), "m x n"));
    for (const View* view : {&product.a, &product.b, &product.out}) {
      require(std::max(view->rows[0], view->columns[0]) <= std::numeric_limits<u32>::max(),
              "the leading dimension of ", lowering.tensors[view->tensor].name,
              " overflows an index");
    }
  }
  require(first_tiles.back() <= std::numeric_limits<i32>::max(),
          "the groups' m x n overflows an index");
  // fp8's scales follow the groups.
  const bool has_scales = instance.has("fp8");
  const size_t group_bytes = lowering.products.size() * sizeof(Group);
  const size_t scale_bytes = has_scales ? lowering.products.size() * sizeof(Scales) : 0;
  const size_t table = lowering.add(Tensor::table("groups", group_bytes + scale_bytes));
  const int64_t workgroups = instance.flag("persistent")
                                 ? compute_units * kPersistentWorkgroupsPerUnit
                                 : first_tiles.back();
  if (workgroups == 0) return {};

  const auto arguments = [=, products = lowering.products](const Device& device,
                                                           const Addresses& addresses) {
    std::vector<Group> groups;
    std::vector<Scales> scales;
    for (size_t i = 0; i < products.size(); ++i) {
      groups.push_back(encode_group(instance, products[i], addresses));
      groups.back().first_tile = first_tiles[i];
      scales.push_back(encode_scales(products[i], addresses));
    }
    upload_table(device, addresses[table], groups);
    if (has_scales) upload_table(device, addresses[table] + group_bytes, scales);
    return bytes_of(Groups{reinterpret_cast<const Group*>(addresses[table]),
                           reinterpret_cast<const Scales*>(addresses[table] + group_bytes),
                           static_cast<u32>(groups.size())});
  };
  return {{kMainKernel, workgroups, instance.number("block_size"), arguments}};
}

// Products run one after another, so the largest one's workspace serves them all.
std::optional<size_t> add_partials(const Fields& instance, Lowering& lowering) {
  if (!instance.flag("two_stage")) return std::nullopt;
  int64_t outputs = 0;
  for (const MatrixProduct& product : lowering.products)
    outputs = std::max(outputs, count_outputs(product));
  const int64_t sums = checked_product(outputs, instance.number("split_k"), "m x n x split_k");
  return lowering.add(Tensor::workspace("partials", instance.text("acc_type"), sums));
}

}  // namespace

std::vector<Launch> plan_tiled(const Fields& instance, Lowering& lowering, int compute_units) {
  if (instance.text("family") == "grouped_gemm")
    return plan_groups(instance, lowering, compute_units);

  const int64_t splits = instance.number("split_k");
  const std::optional<size_t> partials = add_partials(instance, lowering);
  const auto shared = std::make_shared<const Lowering>(lowering);
  std::vector<Launch> launches;
  for (size_t i = 0; i < lowering.products.size(); ++i) {
    const auto arguments = [=](const Device&, const Addresses& addresses) {
      Product encoded = encode(shared->products[i], shared->tensors, shared->scalars, addresses);
      if (partials) encoded.partials = reinterpret_cast<void*>(addresses[*partials]);
      return bytes_of(encoded);
    };
    const MatrixProduct& product = lowering.products[i];
    const auto over_outputs = [&](const char* kernel) {
      const int64_t runs = count_outputs(product) / instance.number("out_width");
      return Launch{kernel, ceil_div(runs, kHelperBlockSize), kHelperBlockSize, arguments};
    };
    if (splits > 1 && !partials) launches.push_back(over_outputs("tilework_clear"));
    const int64_t workgroups =
        checked_product(count_tiles(instance, product), splits, "m x n x split_k");
    launches.push_back({kMainKernel, workgroups, instance.number("block_size"), arguments});
    if (partials) launches.push_back(over_outputs("tilework_reduce"));
  }
  return launches;
}

}  // namespace tilework
