#include "host/scales.hpp"

#include "host/errors.hpp"

namespace tilework {
namespace {

bool is_fp8(const std::string& type) { return type == "f8" || type == "bf8"; }

// Scales are dense. A capital letter counts blocks.
struct ScaleLayout {
  const char *a_labels, *b_labels, *type;
  int block;
};

ScaleLayout layout_of(const std::string& scaling) {
  if (scaling == "mx") return {"gmK", "gnK", "e8m0", kMxBlock};
  if (scaling == "block") return {"gKm", "gNK", "f32", kScaleBlock};
  if (scaling == "row") return {"gm", "gn", "f32", 1};
  return {"i", "i", "f32", 1};
}

Tensor scales(const std::string& name, const std::string& labels, const ScaleLayout& layout,
              const MatrixProduct& product) {
  std::vector<int64_t> shape;
  for (char label : labels) {
    const char axis = std::tolower(label);
    const PerMode& modes = axis == 'g'   ? product.batch
                           : axis == 'm' ? product.m
                           : axis == 'n' ? product.n
                           : axis == 'k' ? product.k
                                         : PerMode();
    shape.push_back(ceil_div(length_of(modes, name), label == axis ? 1 : layout.block));
  }
  return Tensor::dense(name, Role::kInput, layout.type, labels, shape, labels);
}

}  // namespace

void add_scales(Lowering& lowering, const Fields& instance, const Fields& problem) {
  const std::string scaling = instance.text("scaling", "none");
  require(problem.text("scaling", scaling) == scaling, "scaling=", problem.text("scaling", ""),
          ", but the instance has scaling=", scaling);
  const bool is_grouped = instance.text("family") == "grouped_gemm";
  for (size_t i = 0; i < lowering.products.size(); ++i) {
    MatrixProduct& product = lowering.products[i];
    const auto add = [&](const std::string& name, const std::string& labels,
                         const ScaleLayout& layout) {
      const std::string own_name = is_grouped ? join(name, "[", i, "]") : name;
      return lowering.add(scales(own_name, labels, layout, product));
    };
    if (i > 0 && !is_grouped) {
      product.scales = lowering.products[0].scales;
      continue;
    }
    if (scaling != "none") {
      const ScaleLayout layout = layout_of(scaling);
      product.scales.a = add("a_scales", layout.a_labels, layout);
      product.scales.b = add("b_scales", layout.b_labels, layout);
    }
    if (is_fp8(instance.text("out_type")) && instance.has("fp8"))
      product.scales.out = add("out_scale", "i", layout_of("tensor"));
  }
  for (Tensor& tensor : lowering.tensors) {
    if (is_fp8(tensor.type) && instance.text("fp8", "") == "fnuz") tensor.type += "_fnuz";
  }
}

}  // namespace tilework
