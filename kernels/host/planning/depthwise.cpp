#include "host/planning/depthwise.hpp"

#include <algorithm>
#include <limits>

#include "device/depthwise/arguments.hpp"
#include "host/errors.hpp"

namespace tilework {
namespace {

using depthwise::Arguments;

// The threads that a compute unit holds at once, given the registers that they take.
constexpr int64_t kResidentThreads = 512;
// Several waves of workgroups even out their ends; more would only stage the weights more often.
constexpr int64_t kFilterWaves = 6;
constexpr int64_t kShortestBand = 4, kTallestBand = 64;

// A product's views and axes by the parts that they play here.
struct Roles {
  const View &image, &map, &weights;
  const PerMode &pixels, &taps;  // (pixels, n) and (channel, taps)
  const PerMode &image_pixels, &map_pixels, &weight_taps;
};

Roles roles_of(const MatrixProduct& p, bool weight_gradient) {
  if (weight_gradient) return {p.b, p.a, p.out, p.k, p.n, p.b.columns, p.a.columns, p.out.columns};
  return {p.a, p.out, p.b, p.m, p.k, p.a.rows, p.out.rows, p.b.columns};
}

class DepthwisePlanner {
 public:
  DepthwisePlanner(const Fields& instance, Lowering& lowering, const MatrixProduct& product)
      : instance_(instance),
        lowering_(lowering),
        weight_gradient_(instance.text("family") == "conv_bwd_weight"),
        halo_(instance.text("halo", "") == "true"),
        roles_(roles_of(product, weight_gradient_)),
        block_size_(instance.number("block_size")),
        weight_origin_(roles_.weights.origin) {
    require(product.n[0] == 1 && (weight_gradient_ ? product.m : product.k)[0] == 1,
            "the depthwise pipeline needs c = k = 1");
    share_out_channels(product.batch[0]);
    describe_axes();
  }

  std::vector<Launch> plan(int compute_units) {
    const int64_t resident = compute_units * std::max<int64_t>(kResidentThreads / block_size_, 1);
    cut_into_strips(resident / job_.channel_blocks.value);
    if (weight_gradient_) return plan_weight_gradient(resident);
    require(job_.taps.value <= depthwise::kMostTaps, "the filter has ", job_.taps.value,
            " taps, and the depthwise pipeline takes ", depthwise::kMostTaps);
    const int64_t blocks = job_.channel_blocks.value;
    const int64_t splits = share_out_strips(kFilterWaves * resident / blocks, job_.slots);
    return {launch(kMainKernel, splits * blocks, block_size_, {})};
  }

 private:
  int64_t size_in(const View& view) const { return size_of(lowering_.tensors[view.tensor].type); }

  void share_out_channels(int64_t channels) {
    const int64_t vector = instance_.number("repeat_n");
    // Where a channel has a plane to itself, neighbouring threads take neighbouring strips.
    const bool channels_last = instance_.text("conv_layout") == "nhwgc";
    const int64_t most = channels_last ? instance_.number("tile_n") / vector : 1;
    require(channels % vector == 0, "g=", channels, " is not a multiple of repeat_n=", vector);
    for (const View* view : {&roles_.image, &roles_.map}) {
      lowering_.tensors[view->tensor].alignment = std::min<int64_t>(vector * size_in(*view), 16);
    }
    // Blocks of equal size leave the fewest lanes idle, as long as they end with a sector.
    const int64_t vectors = channels / vector, blocks = ceil_div(vectors, most);
    const int64_t sector = ceil_div(kSectorBytes, vector * size_in(roles_.image));
    const int64_t lanes =
        std::min({ceil_div(ceil_div(vectors, blocks), sector) * sector, most, vectors});
    job_.channels = channels;
    job_.lanes = Divisor::of(lanes);
    job_.channel_blocks = Divisor::of(ceil_div(vectors, lanes));
    job_.slots = block_size_ / lanes;
  }

  void describe_axes() {
    const size_t rank = roles_.image.windows.size();
    for (size_t i = 0; i < kMaxWindows; ++i) job_.axes[i].taps = Divisor::of(1);
    for (size_t i = 0; i < rank; ++i) describe_axis(i);
    const int64_t taps = length_of(roles_.taps, "the filter");
    // A phase of backward data may have no taps, and then nothing is divided.
    job_.taps = taps ? Divisor::of(taps) : Divisor{};
    job_.width = roles_.pixels[0];
    job_.image_batch_bytes = roles_.image_pixels[rank] * size_in(roles_.image);
    job_.map_batch_bytes = roles_.map_pixels[rank] * size_in(roles_.map);
    job_.image_channel_bytes = roles_.image.batch[0] * size_in(roles_.image);
    job_.map_channel_bytes = roles_.map.batch[0] * size_in(roles_.map);
    job_.weight_channel_bytes = roles_.weights.batch[0] * size_in(roles_.weights);
  }

  void describe_axis(size_t i) {
    const Window& window = roles_.image.windows[i];
    const int64_t pixel_step = weight_gradient_ ? window.column_step : window.row_step;
    int64_t tap_step = weight_gradient_ ? window.row_step : window.column_step;
    int64_t origin = window.origin, weight_step = roles_.weight_taps[1 + i];
    const int64_t taps = std::max<int64_t>(roles_.taps[1 + i], 1);
    if (tap_step < 0) {
      // Backward data walks its filter against the image, and the kernel only goes forwards.
      origin += (taps - 1) * tap_step;
      weight_origin_ += (taps - 1) * weight_step;
      tap_step = -tap_step;
      weight_step = -weight_step;
    }
    depthwise::SlidingAxis& axis = job_.axes[i];
    axis.size = window.size;
    axis.origin = origin;
    axis.pixel_step = pixel_step;
    axis.tap_step = tap_step;
    axis.taps = Divisor::of(taps);
    axis.image_bytes = roles_.image_pixels[i] / pixel_step * size_in(roles_.image);
    axis.map_bytes = roles_.map_pixels[i] * size_in(roles_.map);
    axis.weight_bytes = weight_step * size_in(roles_.weights);
  }

  // So many workgroups run at once on one block of channels.
  void cut_into_strips(int64_t resident) {
    int64_t lengths[kMaxWindows] = {instance_.number("tile_m"), 1, 1};
    if (halo_) {
      lengths[0] = ceil_div(lengths[0], halo_stride());
      job_.height = roles_.pixels[1];
      job_.band_rows = lengths[1] = band_rows(ceil_div(job_.width, lengths[0]) * roles_.pixels[2],
                                              std::max<int64_t>(resident, 1) * job_.slots);
    }
    const size_t rank = roles_.image.windows.size();
    job_.strips = roles_.pixels[rank];
    for (size_t i = 0; i < rank; ++i) {
      job_.strips_along[i] = Divisor::of(ceil_div(roles_.pixels[i], lengths[i]));
      job_.strips *= job_.strips_along[i].value;
    }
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

  // Among at most `most` workgroups, each of which takes `at_once` strips. Returns how many.
  int64_t share_out_strips(int64_t most, int64_t at_once) {
    const int64_t rounds = ceil_div(job_.strips, std::max<int64_t>(most, 1) * at_once);
    job_.strips_per_workgroup = rounds * at_once;
    return ceil_div(job_.strips, job_.strips_per_workgroup);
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

  Launch launch(const char* kernel, int64_t workgroups, int64_t block_size,
                std::optional<size_t> partials) const {
    const size_t image = roles_.image.tensor, map = roles_.map.tensor;
    const size_t weights = roles_.weights.tensor;
    const int64_t map_bytes = roles_.map.origin * size_in(roles_.map);
    const int64_t weight_bytes = weight_origin_ * size_in(roles_.weights);
    const auto arguments = [=, unbound = job_](const Device&, const Addresses& addresses) {
      Arguments job = unbound;
      job.image = reinterpret_cast<void*>(addresses[image]);
      job.map = reinterpret_cast<void*>(addresses[map] + map_bytes);
      job.weights = reinterpret_cast<void*>(addresses[weights] + weight_bytes);
      if (partials) job.partials = reinterpret_cast<void*>(addresses[*partials]);
      return bytes_of(job);
    };
    return {kernel, workgroups, block_size, arguments};
  }

  const Fields& instance_;
  Lowering& lowering_;
  const bool weight_gradient_, halo_;
  const Roles roles_;
  const int64_t block_size_;
  int64_t weight_origin_;
  Arguments job_{};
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
