// The columns of a warp-specialized instance that decide how a problem is planned.
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>

#include "device/hopper/arguments.hpp"
#include "host/fields.hpp"
#include "host/tensor.hpp"

namespace tilework::hopper {

struct Tuning {
  explicit Tuning(const Fields& instance)
      : family(instance.text("family")),
        fetch(instance.text("fetch")),
        direct_store(instance.has("direct_store")),
        swap_operands(instance.has("swap_operands")),
        wide_halo(instance.has("wide_halo")),
        a_k_major(instance.number(swap_operands ? "b_vector_axis" : "a_vector_axis") == 2),
        b_k_major(instance.number(swap_operands ? "a_vector_axis" : "b_vector_axis") == 2),
        halo(instance.flag("halo")),
        stream_k(instance.flag("stream_k")),
        persistent(instance.flag("persistent")),
        early_launch(instance.flag("early_launch")),
        one_dimensional(instance.text("spatial_dims") == "1"),
        in_bytes(size_of(instance.text("a_type"))),
        out_bytes(size_of(instance.text("out_type"))),
        tile_m(instance.number("tile_m")),
        tile_n(instance.number("tile_n")),
        tile_k(instance.number("tile_k")),
        lds_stages(instance.number("lds_stages")),
        consumers_n(instance.number("consumers_n")),
        cluster_m(instance.number("cluster_m")),
        cluster_n(instance.number("cluster_n")),
        packed_groups(instance.number("packed_groups")),
        split_k(instance.number("split_k")),
        raster_band(instance.number("raster_band")) {}

  bool is_gemm() const { return family == "gemm" || family == "grouped_gemm"; }
  bool is_convolution() const { return family.rfind("conv_", 0) == 0; }
  // The image is B and its pixels are K; in the other two directions they are A and M.
  bool is_weight_gradient() const { return family == "conv_bwd_weight"; }
  bool reads_weights() const { return is_convolution() && !is_weight_gradient(); }
  // Packed groups leave only the squares on an atom's diagonal, which the reduction puts in place.
  bool always_reduces() const { return packed_groups > 1 && is_weight_gradient(); }
  bool fetches_with_tma() const { return fetch == "tma" || fetch == "im2col"; }
  bool stores_with_tma() const { return !always_reduces() && !direct_store; }
  // The channels of one group, and of the squares of weights that packed groups multiply.
  int64_t group_channels() const { return kAtom / packed_groups; }
  int64_t square_side() const { return std::max<int64_t>(group_channels(), kNarrowestGroup); }
  bool widens_weights() const { return square_side() > group_channels() && !is_weight_gradient(); }
  int64_t sums_per_tile() const {
    return tile_m * (always_reduces() ? tile_n / kAtom * square_side() : tile_n);
  }
  // Of the image's windows, across and down, those that a halo lengthens.
  std::set<size_t> halo_windows() const {
    if (!halo) return {};
    return wide_halo ? std::set<size_t>{0, 1} : std::set<size_t>{one_dimensional ? 0u : 1u};
  }
  int64_t halo_side() const { return one_dimensional ? kAtom : kHaloSide; }
  int64_t line() const { return kLineBytes / in_bytes; }
  int64_t slice() const { return slice_depth(tile_k, in_bytes); }
  int64_t halo_taps() const {
    return hopper::halo_taps(tile_k / slice(), wide_halo, is_weight_gradient());
  }
  int64_t store_columns() const {
    const bool n_is_one_mode = is_gemm() || reads_weights();
    return hopper::store_columns(tile_n / consumers_n, out_bytes, n_is_one_mode);
  }
  int64_t cluster_size() const { return cluster_m * cluster_n; }

  std::string family, fetch;
  bool direct_store, swap_operands, wide_halo;  // A spec has these words only where they are true.
  bool a_k_major, b_k_major, halo, stream_k, persistent, early_launch, one_dimensional;
  int64_t in_bytes, out_bytes;
  int64_t tile_m, tile_n, tile_k, lds_stages, consumers_n, cluster_m, cluster_n;
  int64_t packed_groups, split_k, raster_band;
};

}  // namespace tilework::hopper
