#include "host/planning/encoding.hpp"

#include <algorithm>

namespace tilework {
namespace {

void* pointer(Address address) { return reinterpret_cast<void*>(address); }

// Modes that the problem does not have are of extent one.
Axis encode_axis(const PerMode& extents) {
  Axis axis{};
  axis.length = length_of(extents, "an axis");
  for (size_t mode = 0; mode < kMaxModes; ++mode) {
    const bool present = mode < extents.size() && axis.length > 0;
    axis.modes[mode] = Divisor::of(present ? extents[mode] : 1);
  }
  return axis;
}

Matrix encode_view(const View& view, const std::vector<Tensor>& tensors,
                   const Addresses& addresses) {
  // Unsigned, since the stride of a mode of extent one may be anything and is never used.
  const uint64_t size = size_of(tensors[view.tensor].type);
  const auto in_bytes = [&](const PerMode& strides, i64* bytes) {
    std::transform(strides.begin(), strides.end(), bytes,
                   [&](int64_t stride) { return stride * size; });
  };
  Matrix matrix{};
  matrix.data = pointer(addresses[view.tensor]);
  if (view.second) matrix.second = pointer(addresses[*view.second]);
  matrix.origin_bytes = view.origin * size;
  in_bytes(view.batch, matrix.batch_bytes);
  in_bytes(view.rows, matrix.rows.bytes);
  in_bytes(view.columns, matrix.columns.bytes);
  for (size_t w = 0; w < view.windows.size(); ++w) {
    matrix.window_size[w] = view.windows[w].size;
    matrix.window_origin[w] = view.windows[w].origin;
    matrix.rows.window[w] = view.windows[w].row_step;
    matrix.columns.window[w] = view.windows[w].column_step;
  }
  return matrix;
}

}  // namespace

Scales encode_scales(const MatrixProduct& product, const Addresses& addresses) {
  const auto of = [&](std::optional<size_t> tensor) {
    return tensor ? static_cast<const float*>(pointer(addresses[*tensor])) : nullptr;
  };
  return {of(product.scales.a), of(product.scales.b), of(product.scales.out)};
}

Product encode(const MatrixProduct& product, const std::vector<Tensor>& tensors,
               const Scalars& scalars, const Addresses& addresses) {
  Product encoded{};
  encoded.batch = encode_axis(product.batch);
  encoded.m = encode_axis(product.m);
  encoded.n = encode_axis(product.n);
  encoded.k = encode_axis(product.k);
  encoded.a = encode_view(product.a, tensors, addresses);
  encoded.b = encode_view(product.b, tensors, addresses);
  encoded.out = encode_view(product.out, tensors, addresses);
  if (product.bias) encoded.bias = encode_view(*product.bias, tensors, addresses);
  if (product.residual) encoded.residual = encode_view(*product.residual, tensors, addresses);
  encoded.scalars = scalars;
  encoded.scales = encode_scales(product, addresses);
  return encoded;
}

Group encode_group(const Fields& instance, const MatrixProduct& product,
                   const Addresses& addresses) {
  const auto leading = [&](const View& view, const char* column, const char* columns_contiguous) {
    return static_cast<u32>(instance.text(column) == columns_contiguous ? view.rows[0]
                                                                        : view.columns[0]);
  };
  Group group{};
  group.a = pointer(addresses[product.a.tensor]);
  group.b = pointer(addresses[product.b.tensor]);
  group.out = pointer(addresses[product.out.tensor]);
  group.m = product.m[0];
  group.n = product.n[0];
  group.k = product.k[0];
  group.lda = leading(product.a, "a_layout", "row");
  group.ldb = leading(product.b, "b_layout", "col");
  group.ldo = leading(product.out, "out_layout", "row");
  return group;
}

}  // namespace tilework
