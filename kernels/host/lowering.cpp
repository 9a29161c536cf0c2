#include "host/lowering.hpp"

#include <algorithm>
#include <limits>

#include "host/errors.hpp"
#include "host/families/families.hpp"
#include "host/scales.hpp"

namespace tilework {
namespace {

PerMode strides_along(const Tensor& tensor, const std::string& labels) {
  PerMode strides;
  for (char label : labels) strides.push_back(tensor.stride(label));
  return strides;
}

PerMode extents_along(const Tensor& tensor, const std::string& labels) {
  PerMode extents;
  for (char label : labels) extents.push_back(tensor.extent(label));
  return extents;
}

View view_of(const Lowering& lowering, size_t index, const std::string& batch,
             const std::string& rows, const std::string& columns) {
  const Tensor& tensor = lowering.tensors[index];
  View view;
  view.tensor = index;
  view.batch = strides_along(tensor, batch);
  view.rows = strides_along(tensor, rows);
  view.columns = strides_along(tensor, columns);
  return view;
}

Tensor input_like(Tensor tensor, const std::string& name, const std::string& type) {
  tensor.name = name;
  tensor.role = Role::kInput;
  tensor.type = type;
  return tensor;
}

// The output without its M modes, densely in the output's own order.
Tensor bias_for(const Tensor& out, const std::string& m_labels, const std::string& type) {
  std::string labels;
  for (char label : out.labels) {
    if (m_labels.find(label) == std::string::npos) labels += label;
  }
  std::string order = labels;
  std::stable_sort(order.begin(), order.end(),
                   [&](char left, char right) { return out.stride(left) > out.stride(right); });
  return Tensor::dense("bias", Role::kInput, type, labels, extents_along(out, labels), order);
}

Lowering lower_family(const Fields& instance, const Fields& problem, const RepackChoice& repack) {
  const std::string& family = instance.text("family");
  if (family == "gemm") return lower_gemm(instance, problem, repack);
  if (family == "grouped_gemm") return lower_grouped_gemm(instance, problem, repack);
  if (family == "epilogue") return lower_epilogue(instance, problem);
  if (family == "contraction") return lower_contraction(instance, problem, repack);
  require(family.rfind("conv_", 0) == 0, "there is no family ", family);
  return lower_convolution(instance, problem, repack);
}

}  // namespace

int64_t line_unit_bytes(const Fields& instance, const Tensor& given) {
  const std::string fetch = instance.text("fetch", "");
  const bool is_read_by_tma = given.role == Role::kInput && (fetch == "tma" || fetch == "im2col");
  return is_read_by_tma ? kSectorBytes : kRepackBytes;
}

size_t Lowering::add_repacked(const Fields& instance, size_t given, const std::string& line,
                              const std::string& rest) {
  const int64_t unit = line.size() == 1 ? line_unit_bytes(instance, tensors[given]) : kRepackBytes;
  Repacking copy{given, add(packed_like(tensors[given], line, rest, unit)), {}, line.size()};
  for (char label : line + rest) {
    const Tensor& source = tensors[given];
    copy.modes.push_back(
        {source.extent(label), source.stride(label), tensors[copy.packed].stride(label)});
  }
  if (unit > kRepackBytes) {
    copy.zeros = tensors[copy.packed].tail;
    copy.modes[0].extent += copy.zeros;
  }
  repackings.push_back(copy);
  return copy.packed;
}

const Repacking* Lowering::repacking_of(size_t workspace) const {
  const auto found =
      std::partition_point(repackings.begin(), repackings.end(),
                           [&](const Repacking& copy) { return copy.packed < workspace; });
  return found != repackings.end() && found->packed == workspace ? &*found : nullptr;
}

const Tensor& Lowering::given(size_t index) const {
  const Repacking* copy = repacking_of(index);
  return tensors[copy ? copy->given : index];
}

int64_t length_of(const PerMode& extents, const std::string& axis) {
  int64_t length = 1;
  for (int64_t extent : extents) length = checked_product(length, extent, axis);
  return length;
}

MatrixProduct product_of(Lowering& lowering, const Fields& instance, size_t a, size_t b, size_t out,
                         const AxisLabels& labels) {
  // Copies, since adding a tensor moves the others.
  const Tensor a_tensor = lowering.tensors[a], b_tensor = lowering.tensors[b];
  const Tensor out_tensor = lowering.tensors[out];

  MatrixProduct product;
  product.batch = extents_along(out_tensor, labels.batch);
  product.m = extents_along(out_tensor, labels.m);
  product.n = extents_along(out_tensor, labels.n);
  for (char label : labels.k) {
    const bool in_a = a_tensor.labels.find(label) != std::string::npos;
    product.k.push_back((in_a ? a_tensor : b_tensor).extent(label));
  }
  const auto output_view = [&](size_t tensor) {
    return view_of(lowering, tensor, labels.batch, labels.m, labels.n);
  };
  product.a = view_of(lowering, a, labels.batch, labels.m, labels.k);
  product.b = view_of(lowering, b, labels.batch, labels.n, labels.k);
  product.out = output_view(out);

  if (instance.text("a_op") == "scale_add") {
    product.a.second = lowering.add(input_like(a_tensor, "a_second", a_tensor.type));
  }
  if (instance.text("b_op") == "scale_add") {
    product.b.second = lowering.add(input_like(b_tensor, "b_second", b_tensor.type));
  }
  const std::string& op = instance.text("out_op");
  const std::string& d_type = instance.text("d_type");
  // These lie as the caller's output does, also where that is repacked.
  const Tensor given_out = lowering.given(out);
  if (op.find("bias") != std::string::npos) {
    product.bias = output_view(lowering.add(bias_for(given_out, labels.m, d_type)));
  }
  if (op.find("residual") != std::string::npos || op == "bilinear") {
    product.residual = output_view(lowering.add(input_like(given_out, "residual", d_type)));
  }
  if (op.find("multiply") != std::string::npos) {
    const size_t multiplier = lowering.add(input_like(given_out, "multiplier", d_type));
    if (!product.residual) product.residual = output_view(multiplier);
    product.residual->second = multiplier;
  }
  return product;
}

void refuse_unknown_fields(const Fields& problem, std::vector<std::string> known) {
  known.insert(known.end(),
               {"alpha", "beta", "a_scale", "b_scale", "clamp_min", "clamp_max", "scaling"});
  problem.refuse_keys_outside(known);
}

std::vector<View*> output_views(MatrixProduct& product) {
  std::vector<View*> views{&product.out};
  if (product.bias) views.push_back(&*product.bias);
  if (product.residual) views.push_back(&*product.residual);
  return views;
}

Lowering lower(const Fields& instance, const Fields& problem, const RepackChoice& repack) {
  Lowering lowering = lower_family(instance, problem, repack);
  const std::string& out_op = instance.text("out_op");

  // A scalar that the kernel would pass over is refused rather than ignored.
  const auto scalar = [&](const std::string& key, double neutral, const std::string& column,
                          bool used) {
    const double value = problem.real(key, used ? 1.0 : neutral);
    require(used || value == neutral, key, "=", value, " has no effect under ", column, "=",
            instance.text(column));
    return value;
  };
  const auto input_scale = [&](const std::string& side) {
    return scalar(side + "_scale", 1, side + "_op",
                  instance.text(side + "_op").rfind("scale", 0) == 0);
  };
  const auto limit = [&](const std::string& key, double unlimited) {
    require(!problem.has(key) || out_op.find("clamp") != std::string::npos, key,
            " has no effect under out_op=", out_op);
    return problem.real(key, unlimited);
  };
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  lowering.scalars = {scalar("alpha", 1, "out_op", out_op == "scale" || out_op == "bilinear"),
                      scalar("beta", 0, "out_op", out_op == "bilinear"),
                      input_scale("a"),
                      input_scale("b"),
                      limit("clamp_min", -kInfinity),
                      limit("clamp_max", kInfinity)};
  require(lowering.scalars.clamp_min <= lowering.scalars.clamp_max, "clamp_min is above clamp_max");
  add_scales(lowering, instance, problem);
  return lowering;
}

}  // namespace tilework
