#include "host/families/convolution_fold.hpp"

#include <algorithm>

namespace tilework {
namespace {

constexpr SpatialAxis kNoAxis{1, 1, 1, 1, 0, 0, 1};

Repacking::Mode unchanged(const Tensor& given, const Tensor& packed, char label) {
  return {given.stride(label) == 0 ? 1 : given.extent(label), given.stride(label),
          packed.stride(label)};
}

}  // namespace

Fold::Fold(const ConvolutionShape& shape, const std::string& type)
    : shape_(shape),
      width_(shape.axes[0]),
      height_(shape.axes.size() > 1 ? shape.axes[1] : kNoAxis),
      // Dilated taps of neighbouring outputs do not coincide, so nothing is shared.
      taps_across_(width_.dilation > 1 ? width_.filter : std::min(width_.stride, width_.filter)),
      folded_(shape) {
  const int64_t taps = ceil_div(width_.filter, taps_across_);
  folded_.c = padded_length(checked_product(shape.c, taps_across_ * height_.filter, "c"), type);
  folded_.axes[0] = {width_.output + taps - 1, taps, 1, 1, 0, 0, width_.output};
  if (shape.axes.size() > 1) folded_.axes[1] = {height_.output, 1, 1, 1, 0, 0, height_.output};
}

Repacking Fold::of_image(const Tensor& given, const Tensor& packed) const {
  const int64_t across = given.stride('W'), down = given.stride('H'), c = shape_.c;
  Repacking copy{};
  copy.modes = {
      {c, given.stride('c'), 1},
      {taps_across_, across * width_.dilation, c, {width_.dilation, 0}},
      {height_.filter, down * height_.dilation, c * taps_across_, {0, height_.dilation}},
      {folded_.axes[0].input, across * width_.stride, packed.stride('W'), {width_.stride, 0}},
      {height_.output, down * height_.stride, packed.stride('H'), {0, height_.stride}}};
  for (char label : {'D', 'g', 'n'}) copy.modes.push_back(unchanged(given, packed, label));
  copy.line_modes = 3;
  copy.given_origin = -width_.pad * across - height_.pad * down;
  copy.windows = {{{width_.input, -width_.pad}, {height_.input, -height_.pad}}};
  return copy;
}

Repacking Fold::of_weight(const Tensor& given, const Tensor& packed) const {
  const int64_t across = given.stride('x'), c = shape_.c;
  Repacking copy{};
  copy.modes = {
      {c, given.stride('c'), 1},
      {taps_across_, across, c, {1, 0}},
      {height_.filter, given.stride('y'), c * taps_across_},
      {folded_.axes[0].filter, across * taps_across_, packed.stride('x'), {taps_across_, 0}}};
  for (char label : {'z', 'k', 'g'}) copy.modes.push_back(unchanged(given, packed, label));
  copy.line_modes = 3;
  copy.windows[0] = {width_.filter, 0};
  return copy;
}

}  // namespace tilework
