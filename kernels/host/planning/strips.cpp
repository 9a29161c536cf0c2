#include "host/planning/strips.hpp"

#include <algorithm>

#include "host/errors.hpp"

namespace tilework {

StripPlanner::StripPlanner(const Fields& instance, Lowering& lowering, const MatrixProduct& product)
    : instance_(instance),
      lowering_(lowering),
      weight_gradient_(instance.text("family") == "conv_bwd_weight"),
      roles_(roles_of(product)),
      block_size_(instance.number("block_size")),
      weight_origin_(roles_.weights.origin) {
  const size_t rank = roles_.image.windows.size();
  for (size_t i = 0; i < kMaxWindows; ++i) job_.axes[i].taps = Divisor::of(1);
  for (size_t i = 0; i < rank; ++i) describe_axis(i);
  const int64_t taps = length_of({roles_.taps.begin() + 1, roles_.taps.end()}, "the filter");
  // A phase of backward data may have no taps, and then nothing is divided.
  job_.taps = taps ? Divisor::of(taps) : Divisor{};
  job_.width = roles_.pixels[product_axis(0)];
  job_.image_batch_bytes = roles_.image_pixels[rank] * size_in(roles_.image);
  job_.map_batch_bytes = roles_.map_pixels[rank] * size_in(roles_.map);
  job_.image_group_bytes = roles_.image.batch[0] * size_in(roles_.image);
  job_.map_group_bytes = roles_.map.batch[0] * size_in(roles_.map);
  job_.weight_group_bytes = roles_.weights.batch[0] * size_in(roles_.weights);
}

StripPlanner::Roles StripPlanner::roles_of(const MatrixProduct& p) const {
  if (weight_gradient_) return {p.b, p.a, p.out, p.k, p.n, p.b.columns, p.a.columns, p.out.columns};
  return {p.a, p.out, p.b, p.m, p.k, p.a.rows, p.out.rows, p.b.columns};
}

size_t StripPlanner::product_axis(size_t axis) const {
  const bool runs_down = instance_.text("pipeline") == "direct" && roles_.image.windows.size() > 1;
  return runs_down && axis < 2 ? 1 - axis : axis;
}

void StripPlanner::describe_axis(size_t index) {
  const size_t i = product_axis(index);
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
  depthwise::SlidingAxis& axis = job_.axes[index];
  axis.size = window.size;
  axis.origin = origin;
  axis.pixel_step = pixel_step;
  axis.tap_step = tap_step;
  axis.taps = Divisor::of(taps);
  axis.image_bytes = roles_.image_pixels[i] / pixel_step * size_in(roles_.image);
  axis.map_bytes = roles_.map_pixels[i] * size_in(roles_.map);
  axis.weight_bytes = weight_step * size_in(roles_.weights);
}

int64_t StripPlanner::resident_workgroups(int compute_units) const {
  // What a compute unit holds, given the registers that a thread takes.
  constexpr int64_t kResidentThreads = 512;
  return compute_units * std::max<int64_t>(kResidentThreads / block_size_, 1);
}

void StripPlanner::align_to_vectors(const View& view) {
  lowering_.tensors[view.tensor].alignment =
      std::min<int64_t>(instance_.number("repeat_n") * size_in(view), 16);
}

void StripPlanner::share_out_vectors(int64_t vectors, int64_t most) {
  const int64_t vector = instance_.number("repeat_n");
  // Blocks of equal size leave the fewest lanes idle, as long as they end with a sector.
  const int64_t blocks = ceil_div(vectors, most);
  const int64_t sector = ceil_div(kSectorBytes, vector * size_in(roles_.image));
  const int64_t lanes =
      std::min({ceil_div(ceil_div(vectors, blocks), sector) * sector, most, vectors});
  job_.channels = vectors * vector;
  job_.lanes = Divisor::of(lanes);
  job_.channel_blocks = Divisor::of(ceil_div(vectors, lanes));
  job_.slots = block_size_ / lanes;
}

void StripPlanner::cut_into_strips(int64_t across, int64_t down) {
  const int64_t lengths[kMaxWindows] = {across, down, 1};
  const size_t rank = roles_.image.windows.size();
  job_.strips = roles_.pixels[rank];
  for (size_t i = 0; i < rank; ++i) {
    job_.strips_along[i] = Divisor::of(ceil_div(roles_.pixels[product_axis(i)], lengths[i]));
    job_.strips *= job_.strips_along[i].value;
  }
}

int64_t StripPlanner::share_out_strips(int64_t most, int64_t at_once) {
  const int64_t rounds = ceil_div(job_.strips, std::max<int64_t>(most, 1) * at_once);
  job_.strips_per_workgroup = rounds * at_once;
  return ceil_div(job_.strips, job_.strips_per_workgroup);
}

Launch StripPlanner::filter_launch(int compute_units) {
  // Several waves of workgroups even out their ends; more would only stage the weights more often.
  constexpr int64_t kWaves = 6;
  const int64_t blocks = job_.channel_blocks.value;
  const int64_t splits =
      share_out_strips(kWaves * resident_workgroups(compute_units) / blocks, job_.slots);
  return launch(kMainKernel, splits * blocks, block_size_, {});
}

Launch StripPlanner::launch(const char* kernel, int64_t workgroups, int64_t block_size,
                            std::optional<size_t> partials) const {
  const size_t image = roles_.image.tensor, map = roles_.map.tensor;
  const size_t weights = roles_.weights.tensor;
  const int64_t map_bytes = roles_.map.origin * size_in(roles_.map);
  const int64_t weight_bytes = weight_origin_ * size_in(roles_.weights);
  const auto arguments = [=, unbound = job_](const Device&, const Addresses& addresses) {
    depthwise::Arguments job = unbound;
    job.image = reinterpret_cast<void*>(addresses[image]);
    job.map = reinterpret_cast<void*>(addresses[map] + map_bytes);
    job.weights = reinterpret_cast<void*>(addresses[weights] + weight_bytes);
    if (partials) job.partials = reinterpret_cast<void*>(addresses[*partials]);
    return bytes_of(job);
  };
  return {kernel, workgroups, block_size, arguments};
}

}  // namespace tilework
