#include "host/families/convolution_fold.hpp"

#include <algorithm>

#include "host/errors.hpp"

namespace tilework {
namespace {

constexpr SpatialAxis kNoAxis{1, 1, 1, 1, 0, 0, 1};

Repacking::Mode unchanged(const Tensor& given, const Tensor& packed, char label) {
  return {given.stride(label) == 0 ? 1 : given.extent(label), given.stride(label),
          packed.stride(label)};
}

// For an image that is read. A pixel of the folded image holds a whole column of the filter's
// reach, and the pixels up to the next stride across. The filter is then one row at stride 1, over
// pixels that follow each other in memory. That copies far less than im2col.
class ColumnFold final : public Fold {
 public:
  ColumnFold(const ConvolutionShape& shape, const std::string& type)
      : Fold(shape),
        // Dilated taps of neighbouring outputs do not coincide, so nothing is shared.
        taps_across_(width_.dilation > 1 ? width_.filter : std::min(width_.stride, width_.filter)) {
    const int64_t taps = ceil_div(width_.filter, taps_across_);
    folded_.c = padded_length(checked_product(shape.c, taps_across_ * height_.filter, "c"), type);
    folded_.axes[0] = {width_.output + taps - 1, taps, 1, 1, 0, 0, width_.output};
    if (shape.axes.size() > 1) folded_.axes[1] = {height_.output, 1, 1, 1, 0, 0, height_.output};
  }

  Repacking of_image(const Tensor& given, const Tensor& packed) const override {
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

  Repacking of_weight(const Tensor& given, const Tensor& packed) const override {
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

 private:
  const int64_t taps_across_;  // In one folded pixel.
};

// For the image that backward data writes. A pixel of the folded image is a patch that fills a
// tile's columns. It is the forward convolution of the output's gradient with a filter as wide as
// the patch's reach, whose weights are zero where a pixel and a gradient do not meet.
class PatchFold final : public Fold {
 public:
  PatchFold(const ConvolutionShape& shape, const std::string& type, int64_t columns) : Fold(shape) {
    require(width_.dilation == 1 && height_.dilation == 1, "dilated taps cannot be folded");
    int64_t sides[kFoldedAxes] = {width_.stride, height_.stride};
    const size_t axes = std::min(shape.axes.size(), kFoldedAxes);
    const auto channels = [&] { return checked_product(shape.c, sides[0] * sides[1], "c"); };
    for (size_t turn = 0; turn < axes * (kMostStrides - 1); ++turn) {
      const size_t i = turn % axes;
      if (channels() / sides[i] * (sides[i] + shape.axes[i].stride) > columns) continue;
      sides[i] += shape.axes[i].stride;
    }
    across_ = patches_along(width_, sides[0]);
    down_ = patches_along(height_, sides[1]);
    folded_.c = padded_length(channels(), type);
    folded_.axes[0] = across_.folded;
    if (axes > 1) folded_.axes[1] = down_.folded;
  }

  Repacking of_image(const Tensor& given, const Tensor& packed) const override {
    const int64_t across = given.stride('W'), down = given.stride('H');
    Repacking copy = of_patch(given.stride('c'), across, down);
    copy.modes.push_back(
        {across_.folded.input, across * across_.side, packed.stride('W'), {across_.side, 0}});
    copy.modes.push_back(
        {down_.folded.input, down * down_.side, packed.stride('H'), {0, down_.side}});
    for (char label : {'D', 'g', 'n'}) copy.modes.push_back(unchanged(given, packed, label));
    copy.windows = {{{width_.input, 0}, {height_.input, 0}}};
    return copy;
  }

  Repacking of_weight(const Tensor& given, const Tensor& packed) const override {
    const int64_t across = given.stride('x'), down = given.stride('y');
    Repacking copy = of_patch(given.stride('c'), across, down);
    copy.modes.push_back(
        {across_.folded.filter, -across * width_.stride, packed.stride('x'), {-width_.stride, 0}});
    copy.modes.push_back(
        {down_.folded.filter, -down * height_.stride, packed.stride('y'), {0, -height_.stride}});
    for (char label : {'z', 'k', 'g'}) copy.modes.push_back(unchanged(given, packed, label));
    copy.given_origin = across_.first_tap * across + down_.first_tap * down;
    copy.windows = {{{width_.filter, across_.first_tap}, {height_.filter, down_.first_tap}}};
    return copy;
  }

 private:
  // The longest stride that TMA takes.
  static constexpr int64_t kMostStrides = 8;

  struct Patches {
    int64_t side;
    int64_t first_tap;  // Between a patch's first pixel and the first gradient that it reads.
    SpatialAxis folded;
  };

  static Patches patches_along(const SpatialAxis& axis, int64_t side) {
    const int64_t before = std::max<int64_t>(axis.filter - 1 - axis.pad, 0) / axis.stride;
    const int64_t taps = before + (side - 1 + axis.pad) / axis.stride + 1;
    return {side,
            axis.pad + before * axis.stride,
            {ceil_div(axis.input, side), taps, side / axis.stride, 1, before, 0, axis.output}};
  }

  Repacking of_patch(int64_t channel, int64_t across, int64_t down) const {
    Repacking copy{};
    copy.modes = {{shape_.c, channel, 1},
                  {across_.side, across, shape_.c, {1, 0}},
                  {down_.side, down, shape_.c * across_.side, {0, 1}}};
    copy.line_modes = copy.modes.size();
    return copy;
  }

  Patches across_, down_;
};

// For the gradient that backward data reads. A folded pixel holds those that one column of the
// filter meets, or its only row.
class GradientFold final : public Fold {
 public:
  explicit GradientFold(const ConvolutionShape& shape)
      : Fold(shape),
        index_(std::min(shape.axes.size(), kFoldedAxes) - 1),
        axis_(shape.axes[index_]) {
    require(axis_.stride == 1, "a gradient is folded only at stride 1");
    folded_.k = checked_product(shape.k, axis_.filter, "k");
    folded_.axes[index_] = {axis_.input, 1, 1, 1, 0, 0, axis_.input};
  }

  Repacking of_image(const Tensor& given, const Tensor& packed) const override {
    const char folded = "wh"[index_];
    const int64_t step = given.stride(folded);
    Repacking copy{};
    copy.modes = {{shape_.k, given.stride('k'), 1},
                  {axis_.filter, -step * axis_.dilation, shape_.k, {-axis_.dilation, 0}}};
    copy.line_modes = 2;
    for (char label : {'w', 'h', 'd', 'g', 'n'}) {
      copy.modes.push_back(label == folded
                               ? Repacking::Mode{axis_.input, step, packed.stride(label), {1, 0}}
                               : unchanged(given, packed, label));
    }
    copy.given_origin = axis_.pad * step;
    copy.windows[0] = {axis_.output, axis_.pad};
    return copy;
  }

  Repacking of_weight(const Tensor& given, const Tensor& packed) const override {
    Repacking copy{};
    for (char label : {'c', 'x', 'y', 'z', 'k', 'g'}) {
      copy.modes.push_back(unchanged(given, packed, label));
      if (label == "xy"[index_]) copy.modes.back().packed_stride = packed.stride('k') * shape_.k;
    }
    copy.line_modes = 1;
    return copy;
  }

 private:
  const size_t index_;
  const SpatialAxis axis_;
};

}  // namespace

Fold::Fold(const ConvolutionShape& shape)
    : shape_(shape),
      width_(shape.axes[0]),
      height_(shape.axes.size() > 1 ? shape.axes[1] : kNoAxis),
      folded_(shape) {}

std::unique_ptr<Fold> fold_for(const Fields& instance, const ConvolutionShape& shape,
                               const RepackChoice& repack) {
  if (!repack.fold && !repack.fold_gradient) return nullptr;
  const std::string& type = instance.text("a_type");
  if (instance.text("family") != "conv_bwd_data") return std::make_unique<ColumnFold>(shape, type);
  require(instance.text("specialization") == "default", "a specialized filter cannot be folded");
  if (repack.fold_gradient) return std::make_unique<GradientFold>(shape);
  // A bias or a residual lies as the given image does.
  const std::string& op = instance.text("out_op");
  require(op == "identity" || op == "scale" || op == "relu", "out_op ", op, " cannot be folded");
  return std::make_unique<PatchFold>(shape, type, instance.number("tile_n"));
}

}  // namespace tilework
