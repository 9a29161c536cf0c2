#include "gtest/reference.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "gtest/elements.hpp"
#include "gtest/formula.hpp"

namespace tilework::test {
namespace {

bool has(const Array& array, char label) {
  return array.layout.labels.find(label) != std::string::npos;
}

// Where `array` holds each combination of the labels, whose extents `sized` gives.
std::vector<int64_t> offsets_along(const std::string& labels, const Array& sized,
                                   const Array& array) {
  std::vector<int64_t> shape, strides;
  for (char label : labels) {
    shape.push_back(sized.layout.extent(label));
    strides.push_back(array.layout.stride(label));
  }
  return offsets_of(shape, strides);
}

// The same values, stored so that the terms of a sum over `labels` are contiguous.
Array with_last(const std::string& labels, const Array& array) {
  const Tensor& old = array.layout;
  std::string order;
  for (char label : old.labels) {
    if (labels.find(label) == std::string::npos) order += label;
  }
  Array moved{Tensor::dense(old.name, old.role, old.type, old.labels, old.shape, order + labels),
              {}};
  for (int64_t offset : offsets_along(order + labels, array, array))
    moved.values.push_back(array.values[offset]);
  return moved;
}

void contract(const Array& a, const Array& b, Array& out) {
  std::string summed;
  for (char label : a.layout.labels) {
    if (!has(out, label)) summed += label;
  }
  const Array left = with_last(summed, a), right = with_last(summed, b);
  const auto a_starts = offsets_along(out.layout.labels, out, left),
             b_starts = offsets_along(out.layout.labels, out, right);
  const size_t depth = offsets_along(summed, a, a).size();
  for (size_t i = 0; i < out.values.size(); ++i) {
    const double *x = left.values.data() + a_starts[i], *y = right.values.data() + b_starts[i];
    out.values[i] = std::transform_reduce(x, x + depth, y, 0.0);
  }
}

struct Meeting {
  int64_t input_pixel, tap, output_pixel;
};

// Every pair of an output pixel and a tap that falls on the input rather than on its padding.
std::vector<Meeting> meetings_of(const Fields& problem, const Tensor& input, const Tensor& weight,
                                 const Tensor& output) {
  constexpr size_t kFirstSpatial = 3;
  const size_t rank = input.shape.size() - kFirstSpatial;
  const auto field = [&](const char* key, size_t axis, int64_t least) {
    return problem.has(key) ? problem.broadcast(key, 'x', rank, least)[axis] : least;
  };
  std::vector<Meeting> meetings{{0, 0, 0}};
  for (size_t axis = 0; axis < rank; ++axis) {
    const int64_t stride = field("stride", axis, 1), dilation = field("dilation", axis, 1),
                  pad = field("pad", axis, 0);
    const size_t d = kFirstSpatial + axis;
    std::vector<Meeting> finer;
    for (const Meeting& outer : meetings) {
      for (int64_t o = 0; o < output.shape[d]; ++o) {
        for (int64_t tap = 0; tap < weight.shape[d]; ++tap) {
          const int64_t i = o * stride + tap * dilation - pad;
          if (i < 0 || i >= input.shape[d]) continue;
          finer.push_back({outer.input_pixel + i * input.strides[d],
                           outer.tap + tap * weight.strides[d],
                           outer.output_pixel + o * output.strides[d]});
        }
      }
    }
    meetings = std::move(finer);
  }
  return meetings;
}

// The three directions have the same terms, and differ in which tensor receives them.
template <class Term>
void convolve(const Fields& problem, Array& input, Array& weight, Array& output, Term add_term) {
  const auto meetings = meetings_of(problem, input.layout, weight.layout, output.layout);
  const auto in_input = offsets_along("gkc", weight, input),
             in_weight = offsets_along("gkc", weight, weight),
             in_output = offsets_along("gkc", weight, output);
  for (int64_t n = 0; n < input.layout.extent('n'); ++n) {
    for (size_t channels = 0; channels < in_weight.size(); ++channels) {
      double* x = &input.values[n * input.layout.stride('n') + in_input[channels]];
      double* w = &weight.values[in_weight[channels]];
      double* y = &output.values[n * output.layout.stride('n') + in_output[channels]];
      for (const Meeting& at : meetings) add_term(x[at.input_pixel], w[at.tap], y[at.output_pixel]);
    }
  }
}

// A capital letter of the scales counts blocks of the operand's small one.
void multiply_by_scales(Array& operand, const Array& scales) {
  const Tensor& layout = operand.layout;
  const int block = scales.layout.type == "e8m0" ? 32 : 128;
  for (size_t i = 0; i < operand.values.size(); ++i) {
    int64_t place = 0;
    for (size_t d = 0; scales.values.size() > 1 && d < layout.labels.size(); ++d) {
      const int64_t index = i / layout.strides[d] % layout.shape[d];
      place += index * scales.layout.stride(layout.labels[d]) +
               index / block * scales.layout.stride(std::toupper(layout.labels[d]));
    }
    operand.values[i] *= scales.values[place];
  }
}

Array after_input_op(const Fields& instance, const Fields& problem, const Arrays& inputs,
                     const std::string& side, const std::string& suffix) {
  Array array = inputs.at(side + suffix);
  const std::string& op = instance.text(side + "_op");
  const double scale = problem.real(side + "_scale", 1);
  const ElementType compute = ElementType::named(instance.text("compute_type"));
  for (size_t i = 0; op != "identity" && i < array.values.size(); ++i) {
    double& value = array.values[i];
    if (op == "scale") value *= scale;
    if (op == "scale_add") value = scale * value + inputs.at(side + "_second").values[i];
    if (op == "relu") value = std::max(value, 0.0);
    if (op == "square") value *= value;
    value = compute.round(value);
  }
  if (const auto scales = inputs.find(side + "_scales" + suffix); scales != inputs.end())
    multiply_by_scales(array, scales->second);
  return array;
}

// "[2]" for the third output of a grouped GEMM; else empty.
std::string group_of(const Tensor& out) { return out.name.substr(std::string("out").size()); }

Array sums_of(const Fields& instance, const Fields& problem, const Arrays& inputs,
              const Tensor& out_tensor) {
  const std::string& family = instance.text("family");
  if (family == "epilogue") return inputs.at("accumulator");

  const std::string group = group_of(out_tensor);
  Array a = after_input_op(instance, problem, inputs, "a", group);
  Array b = after_input_op(instance, problem, inputs, "b", group);
  Array out = Array::zeros_like(out_tensor);
  if (family == "conv_fwd") {
    convolve(problem, a, b, out, [](double x, double w, double& y) { y += x * w; });
  } else if (family == "conv_bwd_data") {
    convolve(problem, out, b, a, [](double& x, double w, double y) { x += y * w; });
  } else if (family == "conv_bwd_weight") {
    convolve(problem, b, out, a, [](double x, double& w, double y) { w += y * x; });
  } else {
    contract(a, b, out);
  }
  return out;
}

// The epilogue of tilework's own engines up to its activation, in which every rounding is known.
std::vector<double> add_terms(const Fields& instance, const Fields& problem, const Arrays& inputs,
                              const Tensor& out, Array sums) {
  const auto scalar = [&](const char* key) {
    const double value = problem.real(key, 1);
    return instance.text("epilogue_type") == "s32" ? std::trunc(value) : value;
  };
  const auto add = [&](const std::string& name, double factor) {
    if (factor == 0 || inputs.count(name) == 0) return;
    const Array& term = inputs.at(name);
    const auto offsets = offsets_along(out.labels, sums, term);
    for (size_t i = 0; i < offsets.size(); ++i) sums.values[i] += factor * term.values[offsets[i]];
  };

  const std::string& op = instance.text("out_op");
  const ElementType shuffle = ElementType::named(instance.text("shuffle_type"));
  const double alpha = scalar("alpha");
  for (double& value : sums.values) value = alpha * shuffle.round(value);
  add("bias", 1);
  add("residual", op == "bilinear" ? scalar("beta") : 1);
  return sums.values;
}

// Takes each element's range through the activation, an fp8 output's scale and the last rounding.
void activate(const Fields& instance, const Fields& problem, const Arrays& inputs,
              const Tensor& out, Expected& expected) {
  const std::string& op = instance.text("out_op");
  const auto has_word = [&](const char* word) { return op.find(word) != std::string::npos; };
  std::string function;
  for (const char* name : {"gelu", "fast_gelu", "silu"})
    function = has_word(name) ? name : function;
  const double least = has_word("relu") ? 0 : problem.real("clamp_min", -INFINITY);
  const double most = problem.real("clamp_max", INFINITY);
  const auto multiplier = inputs.find("multiplier"),
             scale = inputs.find("out_scale" + group_of(out));
  const ElementType math = ElementType::named(instance.text("epilogue_type"));
  const ElementType result = ElementType::named(out.type);
  const double largest = scale == inputs.end() ? INFINITY : result.largest();

  for (size_t i = 0; i < expected.low.size(); ++i) {
    double &low = expected.low[i], &high = expected.high[i];
    if (!function.empty()) {
      const Estimate y = apply(function, {(low + high) / 2, std::abs(high - low) / 2}, math);
      low = y.value - y.error, high = y.value + y.error;
    }
    for (double* end : {&low, &high}) {
      *end = std::clamp(*end, least, most);
      if (multiplier != inputs.end()) *end *= multiplier->second.values[i];
      if (scale != inputs.end()) *end *= scale->second.values[0];
      *end = result.round(std::clamp(*end, -largest, largest));
    }
    if (low > high) std::swap(low, high);
  }
}

Expected apply_formula(const Fields& instance, const Fields& problem, const Arrays& inputs,
                       const Tensor& out, const Array& sums) {
  const std::string& epilogue_type = instance.text("epilogue_type");
  const auto as = [&](const std::string& type, const Estimates& numbers) {
    return type == epilogue_type ? numbers : convert(numbers, ElementType::named(type));
  };
  const auto estimates = [](const std::vector<double>& values, double error) {
    Estimates numbers;
    for (double value : values) numbers.push_back({value, error});
    return numbers;
  };
  const auto operand = [&](const std::string& name) {
    if (name == "c")
      return as(instance.text("shuffle_type"),
                estimates(sums.values, instance.real("sum_error", 0)));
    if (name[0] == 'd') return estimates(inputs.at(name + group_of(out)).values, 0);
    const double scalar = name == "alpha" || name == "beta" ? problem.real(name, 1) : stod(name);
    return Estimates(sums.values.size(), {scalar, 0});
  };
  const Estimates results =
      evaluate(instance.text("formula"), ElementType::named(epilogue_type), operand);
  Expected expected;
  for (const auto [value, error] : as(out.type, results)) {
    expected.low.push_back(value - error);
    expected.high.push_back(value + error);
  }
  return expected;
}

}  // namespace

Array Array::zeros_like(const Tensor& tensor) {
  const Tensor layout = Tensor::dense(tensor.name, tensor.role, tensor.type, tensor.labels,
                                      tensor.shape, tensor.labels);
  return {layout, std::vector<double>(layout.span())};
}

Expected expected_output(const Fields& instance, const Fields& problem, const Arrays& inputs,
                         const Tensor& out) {
  const Array sums = sums_of(instance, problem, inputs, out);
  if (instance.has("formula")) return apply_formula(instance, problem, inputs, out, sums);

  const auto with_sums_off_by = [&](double error) {
    Array shifted = sums;
    for (double& value : shifted.values) value += error;
    return add_terms(instance, problem, inputs, out, std::move(shifted));
  };
  const double error = instance.real("sum_error", 0);
  Expected expected{with_sums_off_by(-error), {}};
  expected.high = error == 0 ? expected.low : with_sums_off_by(error);
  activate(instance, problem, inputs, out, expected);
  return expected;
}

}  // namespace tilework::test
