#include "host/backends/ck_call.hpp"

#include <algorithm>
#include <limits>

#include "host/errors.hpp"
#include "host/families/convolution_shape.hpp"

namespace tilework {
namespace {

constexpr Address kStandInAddress = 4096;

int32_t index_of(int64_t number, const std::string& what) {
  require(number <= std::numeric_limits<int32_t>::max(), what, " overflows CK's 32-bit index");
  return number;
}

// The instance as the families' lowering should see it: a bare product that takes any size.
Fields bare(const Fields& instance) {
  std::string words =
      "a_op=identity b_op=identity out_op=identity specialization=default merged_groups=1 "
      "a_load_width=1 b_load_width=1 out_width=1";
  words += join(" a_vector_axis=", instance.text("a_layout") == "row" ? 2 : 1,
                " b_vector_axis=", instance.text("b_layout") == "col" ? 2 : 1);
  for (const std::string side : {"a", "b", "out"})
    words += join(" ", side, "_type=", instance.text(side + "_stored"));
  return instance.with(words);
}

float scalar(const Fields& problem, const std::string& key, bool used, double neutral) {
  const double value = problem.real(key, used ? 1 : neutral);
  require(used || value == neutral, key, "=", value, " has no effect on this instance");
  return value;
}

adapters::Scalars scalars_of(const Fields& instance, const Fields& problem) {
  const auto has = [&](const char* key, const char* word) {
    return instance.text(key).find(word) != std::string::npos;
  };
  return {scalar(problem, "alpha", has("formula", "alpha"), 1),
          scalar(problem, "beta", has("formula", "beta"), 0),
          scalar(problem, "a_scale", has("a_op", "scale"), 1),
          scalar(problem, "b_scale", has("b_op", "scale"), 1)};
}

// Slowest first, and led by ones up to `rank`.
PerMode in_ck_order(const PerMode& modes, int64_t rank, int64_t filler) {
  PerMode ordered(rank, filler);
  std::copy(modes.begin(), modes.end(), ordered.rbegin());
  return ordered;
}

}  // namespace

CkCall::CkCall(const Fields& instance, const Fields& problem, const Addresses& addresses)
    : instance_(instance), addresses_(addresses) {
  const Fields sizes = problem.without({"alpha", "beta", "a_scale", "b_scale", "split_k"});
  const std::string& family = instance.text("family");
  if (family == "contraction") {
    add_contraction(sizes);
  } else if (family.rfind("conv_", 0) == 0) {
    add_convolution(sizes);
  } else {
    require(problem.text("ldd", "0") == "0", "ldd can only be 0, for vectors");
    add_matrices(sizes.without({"ldd"}), problem.has("ldd"));
  }
  call_.products = products_.data();
  call_.product_count = products_.size();
  call_.split_k = index_of(problem.number_or("split_k", instance.number("split_k")), "split_k");
  call_.scalars = scalars_of(instance, problem);
}

adapters::Operand CkCall::add(const Tensor& tensor, const PerMode& lengths,
                              const PerMode& strides) {
  index_of(tensor.span(), "the size of " + tensor.name);
  const Address address = addresses_.empty() ? kStandInAddress : addresses_.at(tensors_.size());
  tensors_.push_back(tensor);
  adapters::Operand operand{
      reinterpret_cast<void*>(address), tensor.bytes(), int32_t(lengths.size()), {}, {}};
  require(operand.rank <= adapters::kMaxRank, tensor.name, " has too many modes");
  for (int i = 0; i < operand.rank; ++i) {
    operand.lengths[i] = index_of(lengths[i], "a length of " + tensor.name);
    operand.strides[i] = index_of(strides[i], "a stride of " + tensor.name);
  }
  return operand;
}

adapters::Operand CkCall::add(const Tensor& tensor, const std::string& labels) {
  PerMode lengths, strides;
  for (char label : labels) {
    lengths.push_back(tensor.extent(label));
    strides.push_back(tensor.stride(label));
  }
  return add(tensor, lengths, strides);
}

std::vector<Tensor> CkCall::ds_like(const Tensor& out) const {
  std::vector<Tensor> ds;
  for (int i = 0; instance_.has(join("d", i, "_stored")); ++i) {
    require(i < adapters::kMaxDs, "the epilogue has too many inputs");
    Tensor& d = ds.emplace_back(out);
    d.name.replace(0, std::string("out").size(), join("d", i));
    d.role = Role::kInput;
    d.type = instance_.text(join("d", i, "_stored"));
  }
  return ds;
}

void CkCall::add_matrices(const Fields& sizes, bool broadcast_ds) {
  const Lowering lowering = lower(bare(instance_), sizes);
  for (const MatrixProduct& lowered : lowering.products) {
    const Tensor& out = lowering.tensors[lowered.out.tensor];
    adapters::Product& product = products_.emplace_back();
    product.a = add(lowering.tensors[lowered.a.tensor], "gmk");
    product.b = add(lowering.tensors[lowered.b.tensor], "gkn");
    product.out = add(out, "gmn");
    int i = 0;
    for (const Tensor& like : ds_like(out)) {
      const bool row_major = instance_.text(join("d", i, "_order")) == "row";
      std::string order = row_major ? "gmn" : "gnm";
      if (broadcast_ds) order.erase(1, 1);
      product.ds[i++] = add(
          Tensor::dense(like.name, like.role, like.type, like.labels, like.shape, order), "gmn");
    }
  }
}

void CkCall::add_contraction(const Fields& sizes) {
  const Lowering lowering = lower(bare(instance_), sizes);
  const MatrixProduct& lowered = lowering.products.front();
  require(length_of(lowered.batch, "the batch") == 1, "its interface takes no batch");
  const auto add_view = [&](const Tensor& tensor, const View& view, const std::string& axes) {
    PerMode lengths, strides;
    for (char axis : axes) {
      const int64_t rank = instance_.number(join("modes_", axis));
      const PerMode& extents = axis == 'm' ? lowered.m : axis == 'n' ? lowered.n : lowered.k;
      for (int64_t length : in_ck_order(extents, rank, 1)) lengths.push_back(length);
      for (int64_t stride : in_ck_order(axis == axes[0] ? view.rows : view.columns, rank, 0))
        strides.push_back(stride);
    }
    return add(tensor, lengths, strides);
  };
  const Tensor& out = lowering.tensors[lowered.out.tensor];
  adapters::Product& product = products_.emplace_back();
  product.a = add_view(lowering.tensors[lowered.a.tensor], lowered.a, "mk");
  product.b = add_view(lowering.tensors[lowered.b.tensor], lowered.b, "nk");
  product.out = add_view(out, lowered.out, "mn");
  int i = 0;
  for (const Tensor& d : ds_like(out)) product.ds[i++] = add_view(d, lowered.out, "mn");
}

void CkCall::add_convolution(const Fields& sizes) {
  const ConvolutionShape shape = read_convolution(bare(instance_), sizes);
  const size_t rank = shape.axes.size();
  require(rank <= adapters::kMaxSpatialDims, "input has too many dimensions");
  adapters::Window& window = call_.window;
  for (size_t i = 0; i < rank; ++i) {
    const SpatialAxis& axis = shape.axes[rank - 1 - i];
    window.stride[i] = axis.stride, window.dilation[i] = axis.dilation;
    window.pad[i] = axis.pad, window.pad_end[i] = axis.pad_end;
  }

  // The letters of a tensor's memory order tell which of the three it is.
  const auto tensor = [&](const std::string& name, const std::string& order) {
    const std::string described = name.substr(0, name.find('_'));
    const auto with_axes = [&](const std::string& leading, std::vector<int64_t> extents,
                               const std::string& axes, int64_t SpatialAxis::* size) {
      for (size_t i = rank; i-- > 0;) extents.push_back(shape.axes[i].*size);
      return Tensor::dense(name, name == "out" ? Role::kOutput : Role::kInput,
                           instance_.text(described + "_stored"), leading + axes.substr(3 - rank),
                           extents, instance_.text(described + "_order"));
    };
    if (order.find('W') != std::string::npos)
      return with_axes("ngc", {shape.n, shape.g, shape.c}, "DHW", &SpatialAxis::input);
    if (order.find('w') != std::string::npos)
      return with_axes("ngk", {shape.n, shape.g, shape.k}, "dhw", &SpatialAxis::output);
    return with_axes("gkc", {shape.g, shape.k, shape.c}, "zyx", &SpatialAxis::filter);
  };
  const auto add_like = [&](const std::string& name, const std::string& side) {
    const Tensor made = tensor(name, instance_.text(side + "_order"));
    return add(made, made.labels[0] == 'n' ? "gn" + made.labels.substr(2) : made.labels);
  };
  const auto add_second = [&](const std::string& side) {
    return instance_.text(side + "_op") == "scale_add" ? add_like(side + "_second", side).data
                                                       : nullptr;
  };
  adapters::Product& product = products_.emplace_back();
  product.a = add_like("a", "a");
  product.b = add_like("b", "b");
  product.out = add_like("out", "out");
  const size_t d_count = ds_like(tensors_.back()).size();
  for (size_t i = 0; i < d_count; ++i) product.ds[i] = add_like(join("d", i), "out");
  product.a_second = add_second("a");
  product.b_second = add_second("b");
}

}  // namespace tilework
