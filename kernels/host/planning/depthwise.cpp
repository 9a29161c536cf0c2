#include "host/planning/depthwise.hpp"

#include <algorithm>
#include <limits>

#include "host/errors.hpp"
#include "host/planning/strips.hpp"

namespace tilework {
namespace {

constexpr int64_t kShortestBand = 4, kTallestBand = 64;

class DepthwisePlanner : StripPlanner {
 public:
  DepthwisePlanner(const Fields& instance, Lowering& lowering, const MatrixProduct& product)
      : StripPlanner(instance, lowering, product), halo_(instance.text("halo", "") == "true") {
    require(product.n[0] == 1 && (weight_gradient_ ? product.m : product.k)[0] == 1,
            "the depthwise pipeline needs c = k = 1");
    share_out_channels(product.batch[0]);
  }

  std::vector<Launch> plan(int compute_units) {
    const int64_t resident = resident_workgroups(compute_units);
    if (halo_) {
      cut_into_bands(resident / job_.channel_blocks.value);
    } else {
      cut_into_strips(instance_.number("tile_m"), 1);
    }
    if (weight_gradient_) return plan_weight_gradient(resident);
    require(job_.taps.value <= depthwise::kMostTaps, "the filter has ", job_.taps.value,
            " taps, and the depthwise pipeline takes ", depthwise::kMostTaps);
    return {filter_launch(compute_units)};
  }

 private:
  void share_out_channels(int64_t channels) {
    const int64_t vector = instance_.number("repeat_n");
    require(channels % vector == 0, "g=", channels, " is not a multiple of repeat_n=", vector);
    align_to_vectors(roles_.image);
    align_to_vectors(roles_.map);
    // Where a channel has a plane to itself, neighbouring threads take neighbouring strips.
    const bool channels_last = instance_.text("conv_layout") == "nhwgc";
    share_out_vectors(channels / vector, channels_last ? instance_.number("tile_n") / vector : 1);
  }

  // So many workgroups run at once on one block of channels.
  void cut_into_bands(int64_t resident) {
    const int64_t across = ceil_div(instance_.number("tile_m"), halo_stride());
    job_.height = roles_.pixels[1];
    job_.band_rows = band_rows(ceil_div(job_.width, across) * roles_.pixels[2],
                               std::max<int64_t>(resident, 1) * job_.slots);
    cut_into_strips(across, job_.band_rows);
  }

  int64_t halo_stride() const {
    const int64_t side = instance_.number("tile_k"), stride = job_.axes[0].pixel_step;
    for (size_t i : {0, 1}) {
      require(roles_.taps[1 + i] == side, "a halo needs a filter of ", side, "x", side,
              ", and backward data a stride of 1");
      require(job_.axes[i].tap_step == 1 && job_.axes[i].pixel_step == stride && stride <= 2,
              "a halo needs dilation 1, and a stride of 1 or 2 along both axes");
    }
    return stride;
  }

  // Short bands fill the card, and tall ones spend the least on the rows that neighbours share.
  int64_t band_rows(int64_t strips_per_row, int64_t at_once) const {
    const int64_t extra_steps = ceil_div(instance_.number("tile_k"), halo_stride());
    const auto steps = [&](int64_t rows) {
      return ceil_div(strips_per_row * ceil_div(job_.height, rows), at_once) * (rows + extra_steps);
    };
    int64_t best = kShortestBand;
    for (int64_t rows = best; rows <= std::min<int64_t>(job_.height, kTallestBand); ++rows) {
      if (steps(rows) < steps(best)) best = rows;
    }
    return best;
  }

  std::vector<Launch> plan_weight_gradient(int64_t resident) {
    const int64_t width = job_.axes[0].taps.value, taps = job_.taps.value;
    const int64_t per_row = ceil_div(width, instance_.number("tile_k"));
    const int64_t pieces = halo_ ? 1 : taps / width * per_row;
    const int64_t blocks = ceil_div(pieces, job_.slots);
    const int64_t together = ceil_div(pieces, blocks), weights = taps * job_.channels;
    require(weights <= std::numeric_limits<i32>::max(), "g x filter overflows an index");
    job_.pieces = pieces;
    job_.pieces_per_row = Divisor::of(per_row);
    job_.pieces_per_workgroup = Divisor::of(together);
    job_.piece_blocks = Divisor::of(blocks);
    const int64_t per_split = blocks * job_.channel_blocks.value;
    job_.splits = share_out_strips(resident / per_split, job_.slots / together);
    const size_t partials = lowering_.add(
        Tensor::workspace("partials", instance_.text("acc_type"), job_.splits * weights));
    return {
        launch(kMainKernel, job_.splits * per_split, block_size_, partials),
        launch("tilework_reduce", ceil_div(weights, kHelperBlockSize), kHelperBlockSize, partials)};
  }

  const bool halo_;
};

}  // namespace

std::vector<Launch> plan_depthwise(const Fields& instance, Lowering& lowering, int compute_units) {
  std::vector<Launch> launches;
  for (const MatrixProduct& product : lowering.products) {
    for (Launch& launch : DepthwisePlanner(instance, lowering, product).plan(compute_units)) {
      launches.push_back(std::move(launch));
    }
  }
  return launches;
}

}  // namespace tilework
