#include "host/planning/limits.hpp"

#include <algorithm>

#include "host/errors.hpp"

namespace tilework {
namespace {

// Kernels index in 31 bits, and run up to a few tiles past the end of an axis.
constexpr int64_t kLongestAxis = (int64_t{1} << 31) - (int64_t{1} << 20);
constexpr int64_t kSmallTensorBytes = int64_t{1} << 31;

// How an instance accesses one view.
struct Access {
  const View& view;
  const PerMode& rows;
  const PerMode& columns;
  bool along_rows;
  std::string axis;
  std::string width_column;
};

std::vector<Access> accesses_of(const Fields& instance, const MatrixProduct& product) {
  std::vector<Access> accesses;
  if (length_of(product.k, "k") > 0) {
    const bool a_rows = instance.number("a_vector_axis") == 1,
               b_rows = instance.number("b_vector_axis") == 1;
    accesses.push_back(
        {product.a, product.m, product.k, a_rows, a_rows ? "m" : "k", "a_load_width"});
    accesses.push_back(
        {product.b, product.n, product.k, b_rows, b_rows ? "n" : "k", "b_load_width"});
  }
  const auto add_output = [&](const View& view) {
    accesses.push_back({view, product.m, product.n, false, "n", "out_width"});
  };
  add_output(product.out);
  if (product.bias) add_output(*product.bias);
  if (product.residual) add_output(*product.residual);
  return accesses;
}

void check_axis(const Fields& instance, const std::string& axis, const PerMode& extents) {
  const int64_t length = length_of(extents, axis), tile = instance.number("tile_" + axis);
  require(length <= kLongestAxis, axis, "=", length, " overflows an index: the limit is ",
          kLongestAxis);
  const std::string& padding = instance.text("padding");
  const bool padded = padding != "none" && padding.find(axis) != std::string::npos;
  require(padded || length % tile == 0, axis, "=", length, " is not a multiple of tile_", axis, "=",
          tile, ", and padding=", padding);
}

bool moves_a_window(const Access& access, size_t mode) {
  return std::any_of(access.view.windows.begin(), access.view.windows.end(),
                     [&](const Window& window) {
                       return mode == (access.along_rows ? window.row_mode : window.column_mode);
                     });
}

// A vector has to lie in one run of memory, wholly inside or outside every edge, and aligned.
// It may also reach into a repacked line's padding, unless the next mode's index starts there.
void check_vectors(const Access& access, int64_t width, const PerMode& batch, const Tensor& tensor,
                   bool pads_modes) {
  const View& view = access.view;
  const PerMode& extents = access.along_rows ? access.rows : access.columns;
  const PerMode& strides = access.along_rows ? view.rows : view.columns;
  int64_t run = 1;
  size_t mode = 0;
  for (; mode < extents.size(); ++mode) {
    if (extents[mode] == 1) continue;
    if (strides[mode] != run || moves_a_window(access, mode)) break;
    run *= extents[mode];
  }
  const bool fits_padding = tensor.tail > 0 && width * size_of(tensor.type) <= kRepackBytes;
  const bool ends_in_padding = fits_padding && (pads_modes || mode == extents.size());
  require(run % width == 0 || ends_in_padding, tensor.name, " is contiguous for ", run, " along ",
          access.axis, ", which is not a multiple of ", access.width_column, "=", width);

  const auto check_strides = [&](const PerMode& sizes, const PerMode& steps, size_t first) {
    for (size_t i = first; i < sizes.size(); ++i) {
      require(sizes[i] == 1 || steps[i] % width == 0, tensor.name,
              " has a stride or leading dimension of ", steps[i], ", which is not a multiple of ",
              access.width_column, "=", width);
    }
  };
  check_strides(extents, strides, mode);
  check_strides(access.along_rows ? access.columns : access.rows,
                access.along_rows ? view.columns : view.rows, 0);
  check_strides(batch, view.batch, 0);
  require(view.origin % width == 0, tensor.name, " starts at an element that is not a multiple of ",
          access.width_column, "=", width);
}

}  // namespace

void check_bytes(const Fields& instance, const std::string& name, int64_t bytes) {
  require(bytes <= kSmallTensorBytes || instance.flag("large_tensor"), name, " takes ", bytes,
          " bytes: past 2 GiB an instance needs large_tensor=true");
}

void check_product(const Fields& instance, const MatrixProduct& product,
                   const std::vector<Tensor>& tensors) {
  check_axis(instance, "m", product.m);
  check_axis(instance, "n", product.n);
  check_axis(instance, "k", product.k);
  const int64_t outputs = length_of(product.m, "m") * length_of(product.n, "n");
  if (outputs == 0) return;
  require(length_of(product.batch, "batch") <= kLongestAxis, "the batch, or g, overflows an index");

  // The warp-specialized kernel cuts each mode into boxes by itself, except where it gathers.
  const bool has_boxes = instance.has("fetch");
  for (const Access& access : accesses_of(instance, product)) {
    const Tensor& tensor = tensors[access.view.tensor];
    check_bytes(instance, tensor.name, tensor.bytes());
    check_vectors(
        access, instance.number(access.width_column), product.batch, tensor,
        has_boxes && (instance.text("fetch") != "gather" || access.width_column == "out_width"));
  }
  // The helpers that clear or add up splits take the output's lines to be whole vectors.
  const bool has_helper = instance.number("split_k") > 1 || instance.flag("two_stage");
  require(has_boxes || !has_helper || tensors[product.out.tensor].tail == 0,
          "split_k or two_stage needs n to be a multiple of 16 bytes where the output is repacked");
  if (instance.text("family") == "epilogue")
    check_bytes(instance, "accumulator", tensors[product.a.tensor].bytes());
  if (instance.flag("two_stage")) {
    check_bytes(instance, "a split's partial sums",
                checked_product(outputs, size_of(instance.text("acc_type")), "m x n"));
  }
}

void set_alignments(const Fields& instance, Lowering& lowering) {
  for (const MatrixProduct& product : lowering.products) {
    for (const Access& access : accesses_of(instance, product)) {
      for (size_t index : {access.view.tensor, access.view.second.value_or(access.view.tensor)}) {
        Tensor& tensor = lowering.tensors[index];
        if (tensor.role == Role::kWorkspace) continue;
        tensor.alignment =
            std::min(tensor.alignment, instance.number(access.width_column) * size_of(tensor.type));
      }
    }
  }
}

void check_grid(int64_t workgroups, int64_t block_size) {
  // HIP counts a grid in threads, in 32 bits.
  const int64_t most = ((int64_t{1} << 32) - 1) / block_size;
  require(workgroups <= most, "m x n x batch needs ", workgroups,
          " workgroups, which overflows an index: the limit is ", most);
}

}  // namespace tilework
