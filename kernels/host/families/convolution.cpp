// The three directions of grouped convolution as implicit GEMM.
//
// Labels: n, g, c and k; D, H, W for the input's pixels; d, h, w for the output's; z, y, x for
// taps.
#include <algorithm>
#include <numeric>

#include "host/errors.hpp"
#include "host/families/convolution_fold.hpp"
#include "host/families/families.hpp"

namespace tilework {
namespace {

constexpr int64_t kMostPhases = 4096;

std::string reversed(const std::string& labels) { return {labels.rbegin(), labels.rend()}; }

void insert_mode(PerMode& modes, size_t place, int64_t value) {
  modes.insert(modes.begin() + place, value);
}

class ConvolutionLowering {
 public:
  ConvolutionLowering(const Fields& instance, const Fields& problem, const RepackChoice& repack)
      : instance_(instance),
        repack_(repack),
        layout_(instance.text("conv_layout")),
        given_shape_(read_convolution(instance, problem)),
        fold_(fold_for(instance, given_shape_, repack)),
        shape_(fold_ ? fold_->shape() : given_shape_),
        input_pixels_("WHD", shape_.axes.size()),
        output_pixels_("whd", shape_.axes.size()),
        taps_("xyz", shape_.axes.size()) {}

  Lowering forward() {
    const size_t a = add_input("a"), b = add_weight("b"), out = add_output("out");
    MatrixProduct product =
        product_of(lowering_, instance_, a, b, out, {"g", output_pixels_ + "n", "k", "c" + taps_});
    slide_filter(product.a, /*pixels_are_rows=*/true);
    merge_groups(product, 0);
    lowering_.products.push_back(product);
    return lowering_;
  }

  Lowering backward_weight() {
    const size_t a = add_output("a"), b = add_input("b"), out = add_weight("out");
    MatrixProduct product =
        product_of(lowering_, instance_, a, b, out, {"g", "k", "c" + taps_, output_pixels_ + "n"});
    slide_filter(product.b, /*pixels_are_rows=*/false);
    merge_groups(product, 1);
    lowering_.products.push_back(product);
    return lowering_;
  }

  // Input pixels that are equal modulo the stride meet the same taps. Each such phase is a product
  // of its own, so that no zeros are multiplied.
  Lowering backward_data() {
    const size_t a = add_output("a"), b = add_weight("b"), out = add_input("out");
    std::vector<MatrixProduct> products{
        product_of(lowering_, instance_, a, b, out, {"g", input_pixels_ + "n", "c", "k" + taps_})};
    for (size_t i = 0; i < shape_.axes.size(); ++i) {
      if (repack_.fold && i < kFoldedAxes) {
        slide_patches(products[0].a, i);
        continue;
      }
      const int64_t phases = std::min(shape_.axes[i].stride, shape_.axes[i].input);
      require(phases * products.size() <= kMostPhases, "stride makes more than ", kMostPhases,
              " phases");
      std::vector<MatrixProduct> refined;
      for (const MatrixProduct& product : products) {
        for (int64_t phase = 0; phase < phases; ++phase)
          refined.push_back(in_phase(product, i, phase));
      }
      products = std::move(refined);
    }
    lowering_.products = std::move(products);
    return lowering_;
  }

 private:
  static std::vector<int64_t> shape_of(const ConvolutionShape& shape, std::vector<int64_t> leading,
                                       int64_t SpatialAxis::* size) {
    for (size_t i = shape.axes.size(); i-- > 0;) leading.push_back(shape.axes[i].*size);
    return leading;
  }

  Tensor operand(const std::string& side, const std::string& labels,
                 const std::vector<int64_t>& shape, const std::string& order) const {
    const Role role = side == "out" ? Role::kOutput : Role::kInput;
    return Tensor::dense(side, role, instance_.text(side + "_type"), labels, shape, order);
  }

  Tensor weight(const std::string& side, const ConvolutionShape& shape) const {
    const std::string taps = reversed(taps_);
    return operand(side, "gkc" + taps,
                   shape_of(shape, {shape.g, shape.k, shape.c}, &SpatialAxis::filter),
                   "gk" + taps + "c");
  }

  // `pixels` lists the fastest first.
  Tensor image(const std::string& side, const std::string& channel, const std::string& pixels,
               const std::vector<int64_t>& shape, const std::string& layout) const {
    const std::string labels = "ng" + channel + reversed(pixels);
    return operand(side, labels, shape,
                   layout == "ngchw" ? labels : reversed(channel + after_channel(pixels, layout)));
  }

  static std::string after_channel(const std::string& pixels, const std::string& layout) {
    return layout == "gnhwc" ? pixels + "ng" : "g" + pixels + "n";
  }

  size_t add_folded(const Tensor& given, Tensor packed, Repacking copy) {
    packed.name = "packed_" + given.name;
    packed.role = Role::kWorkspace;
    copy.given = lowering_.add(given);
    copy.packed = lowering_.add(packed);
    lowering_.repackings.push_back(copy);
    return copy.packed;
  }

  size_t add_weight(const std::string& side) {
    const Tensor given = weight(side, given_shape_);
    if (fold_) {
      Tensor packed = weight(side, shape_);
      if (repack_.fold_gradient) packed = packed_like(packed, "c", taps_ + "kg");
      return add_folded(given, packed, fold_->of_weight(given, packed));
    }
    const size_t index = lowering_.add(given);
    return repack_.has(side) ? lowering_.add_repacked(instance_, index, "c", taps_ + "kg") : index;
  }

  size_t add_input(const std::string& side) {
    const auto sizes = [&](const ConvolutionShape& shape) {
      return shape_of(shape, {shape.n, shape.g, shape.c}, &SpatialAxis::input);
    };
    if (!repack_.fold) return add_image(side, "c", input_pixels_, sizes(shape_));
    const Tensor given = image(side, "c", input_pixels_, sizes(given_shape_), layout_);
    // With the groups outermost, a filter row is one run of memory.
    const Tensor packed = image(side, "c", input_pixels_, sizes(shape_), "gnhwc");
    return add_folded(given, packed, fold_->of_image(given, packed));
  }

  size_t add_output(const std::string& side) {
    const auto sizes = [&](const ConvolutionShape& shape) {
      return shape_of(shape, {shape.n, shape.g, shape.k}, &SpatialAxis::output);
    };
    if (!repack_.fold_gradient) return add_image(side, "k", output_pixels_, sizes(shape_));
    const Tensor given = image(side, "k", output_pixels_, sizes(given_shape_), layout_);
    const Tensor packed = packed_like(image(side, "k", output_pixels_, sizes(shape_), "gnhwc"), "k",
                                      after_channel(output_pixels_, "gnhwc"));
    return add_folded(given, packed, fold_->of_image(given, packed));
  }

  // Returns the tensor that the product uses, which is channels-last unless the kernel takes any.
  size_t add_image(const std::string& side, const std::string& channel, const std::string& pixels,
                   const std::vector<int64_t>& shape) {
    const size_t given = lowering_.add(image(side, channel, pixels, shape, layout_));
    if (repack_.has(side)) {
      // No padding may come between packed groups.
      return instance_.number_or("packed_groups", 1) > 1
                 ? lowering_.add_repacked(instance_, given, channel + "g", pixels + "n")
                 : lowering_.add_repacked(instance_, given, channel,
                                          after_channel(pixels, layout_));
    }
    const std::string& pipeline = instance_.text("pipeline");
    const bool in_place = pipeline == "depthwise" || pipeline == "direct" ||
                          (side == "out" && instance_.has("direct_store"));
    if (layout_ != "ngchw" || in_place) return given;

    Tensor channels_last = image(side, channel, pixels, shape, "nhwgc");
    channels_last.name += "_channels_last";
    channels_last.role = Role::kWorkspace;
    const size_t workspace = lowering_.add(channels_last);
    const bool is_result = side == "out";
    lowering_.layout_changes.push_back(
        {side, is_result ? workspace : given, is_result ? given : workspace, shape[0],
         shape[1] * shape[2], lowering_.tensors[given].stride(channel[0])});
    return workspace;
  }

  // The input's pixel is output pixel x stride + tap x dilation - pad.
  void slide_filter(View& input, bool pixels_are_rows) const {
    PerMode& pixel_strides = pixels_are_rows ? input.rows : input.columns;
    PerMode& tap_strides = pixels_are_rows ? input.columns : input.rows;
    for (size_t i = 0; i < shape_.axes.size(); ++i) {
      const SpatialAxis& axis = shape_.axes[i];
      const int64_t step = lowering_.tensors[input.tensor].stride(input_pixels_[i]);
      pixel_strides[i] = checked_product(step, axis.stride, "stride");
      tap_strides[1 + i] = checked_product(step, axis.dilation, "dilation");
      input.origin = -checked_sum(-input.origin, checked_product(step, axis.pad, "pad"), "pad");
      input.windows.push_back(
          pixels_are_rows ? Window{axis.input, -axis.pad, i, 1 + i, axis.stride, axis.dilation}
                          : Window{axis.input, -axis.pad, 1 + i, i, axis.dilation, axis.stride});
    }
  }

  // The gradient's pixel is patch x stride + tap - pad.
  void slide_patches(View& gradient, size_t i) const {
    const SpatialAxis& axis = shape_.axes[i];
    const int64_t step = lowering_.tensors[gradient.tensor].stride(output_pixels_[i]);
    gradient.rows[i] = checked_product(step, axis.stride, "stride");
    gradient.columns[1 + i] = step;
    gradient.origin -= checked_product(step, axis.pad, "pad");
    gradient.windows.push_back({axis.output, -axis.pad, i, 1 + i, axis.stride, 1});
  }

  // Moves part of the batch into M, at `m_mode`, and into N after its channels.
  void merge_groups(MatrixProduct& product, size_t m_mode) const {
    const int64_t merged = instance_.number("merged_groups");
    if (merged == 1) return;
    constexpr size_t kNMode = 1;
    const auto take_groups = [&](View& view, size_t mode) {
      insert_mode(view.rows, mode, view.batch[0]);
      view.batch[0] *= merged;
      for (Window& window : view.windows) ++window.row_mode;
    };
    product.batch[0] /= merged;
    insert_mode(product.m, m_mode, merged);
    insert_mode(product.n, kNMode, merged);
    take_groups(product.a, m_mode);
    take_groups(product.b, kNMode);
    take_groups(product.out, m_mode);
    insert_mode(product.out.columns, kNMode, 0);
    product.out.windows.push_back({1, 0, m_mode, kNMode, 1, -1});
  }

  // Keeps, along one axis, input pixels phase + j x stride and the taps that reach them.
  MatrixProduct in_phase(MatrixProduct product, size_t i, int64_t phase) const {
    const SpatialAxis& axis = shape_.axes[i];
    const int64_t common = std::gcd(axis.stride, axis.dilation);
    const int64_t tap_step = axis.stride / common, output_step = axis.dilation / common;
    const auto distance = [&](int64_t tap) { return phase + axis.pad - tap * axis.dilation; };
    int64_t first_tap = 0;
    const int64_t candidates = std::min(axis.filter, tap_step);
    while (first_tap < candidates && distance(first_tap) % axis.stride != 0) ++first_tap;
    const bool has_taps = first_tap < candidates;

    product.m[i] = ceil_div(axis.input - phase, axis.stride);
    for (View* view : output_views(product)) {
      view->origin += phase * view->rows[i];
      view->rows[i] = checked_product(view->rows[i], axis.stride, "stride");
    }

    product.k[1 + i] = has_taps ? ceil_div(axis.filter - first_tap, tap_step) : 0;
    if (has_taps) product.b.origin += first_tap * product.b.columns[1 + i];
    product.b.columns[1 + i] = checked_product(product.b.columns[1 + i], tap_step, "stride");

    const int64_t first_output = has_taps ? distance(first_tap) / axis.stride : 0;
    const int64_t step = lowering_.tensors[product.a.tensor].stride(output_pixels_[i]);
    product.a.origin =
        checked_sum(product.a.origin, checked_product(first_output, step, "pad"), "pad");
    product.a.rows[i] = step;
    product.a.columns[1 + i] = -checked_product(output_step, step, "dilation");
    product.a.windows.push_back({axis.output, first_output, i, 1 + i, 1, -output_step});
    return product;
  }

  const Fields& instance_;
  const RepackChoice repack_;
  const std::string layout_;
  const ConvolutionShape given_shape_;
  const std::unique_ptr<Fold> fold_;
  const ConvolutionShape shape_;                           // What the product computes.
  const std::string input_pixels_, output_pixels_, taps_;  // Fastest first.
  Lowering lowering_;
};

}  // namespace

Lowering lower_convolution(const Fields& instance, const Fields& problem,
                           const RepackChoice& repack) {
  ConvolutionLowering convolution(instance, problem, repack);
  const std::string& family = instance.text("family");
  if (family == "conv_fwd") return convolution.forward();
  return family == "conv_bwd_data" ? convolution.backward_data() : convolution.backward_weight();
}

}  // namespace tilework
