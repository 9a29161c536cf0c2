#include "host/hopper/canonical_form.hpp"

#include <algorithm>
#include <cstdlib>

#include "host/errors.hpp"
#include "host/families/families.hpp"

namespace tilework::hopper {
namespace {

// Backward data walks its filter against the image. Halos and im2col only go forwards.
void run_taps_forwards(MatrixProduct& product) {
  for (Window& window : product.a.windows) {
    if (window.column_step > 0) continue;
    const int64_t last = product.k[window.column_mode] - 1;
    window.origin += last * window.column_step;
    window.column_step = -window.column_step;
    for (View* view : {&product.a, &product.b}) {
      view->origin += last * view->columns[window.column_mode];
      view->columns[window.column_mode] *= -1;
    }
  }
}

// A window that hides nothing would only keep its modes from merging.
void drop_open_windows(View& view, const PerMode& rows, const PerMode& columns) {
  auto is_open = [&](const Window& window) {
    const int64_t by_row = (rows[window.row_mode] - 1) * window.row_step;
    const int64_t by_column = (columns[window.column_mode] - 1) * window.column_step;
    return window.origin + std::min<int64_t>(by_row, 0) + std::min<int64_t>(by_column, 0) >= 0 &&
           window.origin + std::max<int64_t>(by_row, 0) + std::max<int64_t>(by_column, 0) <
               window.size;
  };
  view.windows.erase(std::remove_if(view.windows.begin(), view.windows.end(), is_open),
                     view.windows.end());
}

void check_halo(const Tuning& tuning, const MatrixProduct& product) {
  const bool weight = tuning.is_weight_gradient();
  for (size_t index : tuning.halo_windows()) {
    const Window& window = (weight ? product.b : product.a).windows.at(index);
    const int64_t taps = weight ? product.n[window.row_mode] : product.k[window.column_mode];
    require(taps == tuning.halo_taps() && window.row_step == 1 && window.column_step == 1,
            "halo needs a filter of ", tuning.halo_taps(), index == 0 ? " columns" : " rows",
            ", with stride and dilation 1 ", index == 0 ? "across" : "down", " the image");
  }
}

void check_matrices(const Tuning& tuning, const MatrixProduct& product) {
  require(product.m.size() == 1 && product.n.size() == 1 && product.k.size() == 1,
          "fetch=shifted needs M, N and K to be one mode each");
  const auto has_lines = [&](const View& view, int64_t rows, bool k_major) {
    return k_major ? view.columns[0] == 1 || product.k[0] == 1 : view.rows[0] == 1 || rows == 1;
  };
  require(has_lines(product.a, product.m[0], tuning.a_k_major) &&
              has_lines(product.b, product.n[0], tuning.b_k_major),
          "fetch=shifted needs each input to be contiguous along its vector axis");
}

// The channels of neighbouring groups follow each other in a pixel, so they fill one line.
void pack_groups(const Tuning& tuning, MatrixProduct& product) {
  const bool weight = tuning.is_weight_gradient();
  const int64_t groups = tuning.packed_groups, channels = tuning.group_channels();
  int64_t& other_channels = weight ? product.m[0] : product.k[0];
  const int64_t joined = tuning.square_side() / channels;
  require(product.n[0] == channels && other_channels == channels && product.batch[0] % joined == 0,
          "packed_groups ", groups, " needs c = k = ", channels, " and g a multiple of ", joined);
  product.n[0] = other_channels = kAtom;
  product.batch[0] = ceil_div(product.batch[0], groups);
  product.a.batch[0] *= groups;
  (weight ? product.b : product.out).batch[0] *= groups;
  if (!tuning.widens_weights()) return;

  // The workspace has longer runs of c, and so many of the groups in each square.
  View& weights = product.b;
  weights.origin *= joined;
  weights.batch[0] *= joined * joined;
  for (PerMode* strides : {&weights.rows, &weights.columns}) {
    for (int64_t& stride : *strides) stride *= joined;
  }
  (tuning.b_k_major ? weights.columns : weights.rows)[0] = 1;
}

}  // namespace

MatrixProduct canonical_form(const Tuning& tuning, MatrixProduct product) {
  if (tuning.packed_groups > 1) pack_groups(tuning, product);
  if (length_of(product.k, "K") == 0) return product;
  if (tuning.fetch == "shifted") check_matrices(tuning, product);
  if (!tuning.fetches_with_tma()) return product;
  if (tuning.halo || tuning.fetch == "im2col") {
    run_taps_forwards(product);
    check_halo(tuning, product);
  } else {
    drop_open_windows(product.a, product.m, product.k);
    drop_open_windows(product.b, product.n, product.k);
  }
  return product;
}

MatrixProduct transposed(MatrixProduct product) {
  std::swap(product.a, product.b);
  std::swap(product.m, product.n);
  std::swap(product.scales.a, product.scales.b);
  for (View* view : output_views(product)) std::swap(view->rows, view->columns);
  return product;
}

}  // namespace tilework::hopper
