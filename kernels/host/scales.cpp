#include "host/scales.hpp"

#include "host/errors.hpp"

namespace tilework {
namespace {

bool is_fp8(const std::string& type) { return type == "f8" || type == "bf8"; }

// Dense. A capital letter counts blocks.
Tensor scales(const std::string& name, const std::string& labels, const MatrixProduct& product) {
  std::vector<int64_t> shape;
  for (char label : labels) {
    const char axis = std::tolower(label);
    const PerMode& modes = axis == 'g'   ? product.batch
                           : axis == 'm' ? product.m
                           : axis == 'n' ? product.n
                           : axis == 'k' ? product.k
                                         : PerMode();
    shape.push_back(ceil_div(length_of(modes, name), label == axis ? 1 : kScaleBlock));
  }
  return Tensor::dense(name, Role::kInput, "f32", labels, shape, labels);
}

}  // namespace

void add_scales(Lowering& lowering, const Fields& instance, const Fields& problem) {
  const std::string scaling = instance.text("scaling", "none");
  require(problem.text("scaling", scaling) == scaling, "scaling=", problem.text("scaling", ""),
          ", but the instance has scaling=", scaling);
  const bool is_grouped = instance.text("family") == "grouped_gemm";
  for (size_t i = 0; i < lowering.products.size(); ++i) {
    MatrixProduct& product = lowering.products[i];
    const auto add = [&](const std::string& name, const std::string& labels) {
      return lowering.add(scales(is_grouped ? join(name, "[", i, "]") : name, labels, product));
    };
    if (i > 0 && !is_grouped) {
      product.scales = lowering.products[0].scales;
      continue;
    }
    if (scaling != "none") {
      product.scales.a = add("a_scales", scaling == "block" ? "gKm"
                                         : scaling == "row" ? "gm"
                                                            : "i");
      product.scales.b = add("b_scales", scaling == "block" ? "gNK"
                                         : scaling == "row" ? "gn"
                                                            : "i");
    }
    if (is_fp8(instance.text("out_type")) && instance.has("fp8"))
      product.scales.out = add("out_scale", "i");
  }
  for (Tensor& tensor : lowering.tensors) {
    if (is_fp8(tensor.type) && instance.text("fp8", "") == "fnuz") tensor.type += "_fnuz";
  }
}

}  // namespace tilework
