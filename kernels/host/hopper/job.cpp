#include "host/hopper/job.hpp"

#include <algorithm>

#include "host/errors.hpp"
#include "host/hopper/canonical_form.hpp"
#include "host/planning/encoding.hpp"

namespace tilework::hopper {
namespace {

constexpr int64_t kMaxLength = (int64_t{1} << 31) - 4096;
constexpr int64_t kFewReaders = 4;

// What the tensors that TMA copies in boxes ask of one axis.
struct AxisDemands {
  std::vector<PerMode> strides;
  std::set<size_t> pinned;
};

class JobPlanner {
 public:
  JobPlanner(const Tuning& tuning, const MatrixProduct& product)
      : tuning_(tuning),
        product_(canonical_form(tuning, product)),
        weight_(tuning.is_weight_gradient()),
        has_depth_(length_of(product.k, "K") > 0),
        maps_operands_(tuning.fetches_with_tma() && has_depth_),
        rank_(tuning.is_gemm() ? 3 : kMaxRank),
        packed_channels_(tuning.packed_groups > 1 ? product.batch[0] * tuning.group_channels()
                                                  : 0) {
    job_.product = product;
  }

  JobPlan plan() {
    merge_modes();
    n_.modes[0].box = kAtom;
    if (!tuning_.a_k_major) m_.modes[0].box = kAtom;
    const bool k_is_contiguous = tuning_.a_k_major || tuning_.b_k_major || !maps_operands_;
    if (k_is_contiguous) k_.modes[0].box = tuning_.slice();
    if (tuning_.reads_weights() && maps_operands_) take_taps_before_channels();

    // At most one axis is contiguous in no tensor, and its box can take any shape.
    Tiling* free_axis = tuning_.a_k_major ? &m_ : k_is_contiguous ? nullptr : &k_;
    std::string reason = free_axis ? search_boxes(*free_axis) : map_tensors();
    require(reason.empty(), reason);

    for (const Tiling* axis : {&m_, &n_, &k_}) {
      require(axis->length() <= kMaxLength, "an axis of ", axis->length(), " is too long");
    }
    job_.a.map.is_reused = n_.length() > kFewReaders * tuning_.tile_n * tuning_.cluster_n;
    job_.b.map.is_reused = m_.length() > kFewReaders * tuning_.tile_m * tuning_.cluster_m;
    job_.m = m_.unboxing();
    job_.n = n_.unboxing();
    job_.slices = has_depth_ ? ceil_div(k_.length(), tuning_.slice()) : 0;
    job_.workload = {batch_.length(), m_.length(), n_.length(),
                     ceil_div(job_.slices, tuning_.tile_k / tuning_.slice())};
    return job_;
  }

 private:
  bool is_im2col(const View& view) const { return tuning_.fetch == "im2col" && &view == &image(); }
  const View& image() const { return weight_ ? product_.b : product_.a; }

  void merge_modes() {
    AxisDemands batch, m, n, k;
    auto add = [&](const View& view, AxisDemands& rows, AxisDemands& columns) {
      if (!view.batch.empty()) batch.strides.push_back(view.batch);
      // im2col walks its pixels by itself, whatever their modes.
      const bool rows_boxed = !is_im2col(view) || weight_;
      const bool columns_boxed = !is_im2col(view) || !weight_;
      if (rows_boxed) rows.strides.push_back(view.rows);
      if (columns_boxed) columns.strides.push_back(view.columns);
      for (const Window& window : view.windows) {
        if (rows_boxed) rows.pinned.insert(window.row_mode);
        if (columns_boxed) columns.pinned.insert(window.column_mode);
      }
    };
    if (maps_operands_) {
      add(product_.a, m, k);
      add(product_.b, n, k);
    }
    if (!tuning_.direct_store) add(product_.out, m, n);
    // Packed channels stay a mode of their own.
    if (tuning_.packed_groups > 1) (weight_ ? n : k).pinned.insert(0);
    batch_ = Tiling::of(product_.batch, batch.strides, {});
    m_ = Tiling::of(product_.m, m.strides, m.pinned);
    n_ = Tiling::of(product_.n, n.strides, n.pinned);
    k_ = Tiling::of(has_depth_ ? product_.k : PerMode{1}, k.strides, k.pinned);
  }

  // Neighbouring taps then meet their pixels again while those are in the cache. With few taps,
  // reading a pixel's channels in one run is worth more.
  void take_taps_before_channels() {
    constexpr int64_t kFewTaps = 4;
    if (k_.modes[0].source != 0 || length_of(product_.k, "K") / product_.k[0] <= kFewTaps) return;
    std::rotate(k_.outer_order.begin(), k_.outer_order.begin() + 1, k_.outer_order.end());
  }

  // A halo serves taps that follow each other, those down the image first. Its image rows are the
  // box's slowest mode.
  void arrange_for_halo(Tiling& pixels, const Window& window, bool is_height) {
    Tiling& taps = weight_ ? n_ : k_;
    std::vector<size_t>& order = taps.outer_order;
    const auto tap = std::find(order.begin(), order.end(),
                               taps.find(weight_ ? window.row_mode : window.column_mode));
    std::rotate(order.begin(), tap, tap + 1);
    const size_t pixel = pixels.find(weight_ ? window.column_mode : window.row_mode);
    const auto inner = pixels.inner_order.begin();
    if (is_height) std::rotate(inner + pixel, inner + pixel + 1, pixels.inner_order.end());
    pixels.modes[pixel].box = tuning_.halo_side();
  }

  std::string search_boxes(Tiling& axis) {
    int64_t elements = &axis == &k_ ? tuning_.slice() : kAtom;
    if (maps_operands_) {
      for (size_t window : tuning_.halo_windows()) {
        arrange_for_halo(axis, image().windows[window], window == 1);
        elements /= tuning_.halo_side();
      }
    }
    std::string reason;
    for (const Tiling& candidate : axis.boxings(elements)) {
      axis = candidate;
      reason = map_tensors();
      if (reason.empty()) break;
    }
    return reason;
  }

  std::string map_tensors() {
    if (maps_operands_) {
      job_.a = map_operand(product_.a,
                           operand_cuts(m_, tuning_.tile_m, tuning_.cluster_n, tuning_.a_k_major));
      job_.b = map_operand(
          product_.b, tuning_.packed_groups > 1 && !weight_
                          ? weight_boxes()
                          : operand_cuts(n_, tuning_.tile_n, tuning_.cluster_m, tuning_.b_k_major));
    }
    if (tuning_.stores_with_tma()) {
      const ViewBoxes boxes{
          {batch_}, {m_, kWarpRows}, {n_, tuning_.store_columns()}, false, packed_channels_};
      job_.out = map_tiled(product_.out, boxes, tuning_.out_bytes, rank_);
    }
    for (const auto& [name, mapping] :
         {std::pair{"A", &job_.a}, {"B", &job_.b}, {"the output", &job_.out}}) {
      const std::string reason = mapping->rank ? mapping->map.why_unencodable(mapping->rank) : "";
      if (!reason.empty()) return join("TMA cannot describe ", name, ": ", reason);
    }
    return "";
  }

  ViewBoxes operand_cuts(const Tiling& rows, int64_t tile, int64_t sharers, bool k_major) const {
    const int64_t piece = !k_major            ? tuning_.line()
                          : tuning_.is_gemm() ? plain_piece_rows(tile, sharers)
                                              : boxed_piece_rows(tile);
    return {{batch_},
            {rows, piece},
            {k_, tuning_.slice(), tuning_.slice()},
            !k_major,
            packed_channels_};
  }

  // Each packed group brings a small square of weights, and the squares follow each other in LDS.
  ViewBoxes weight_boxes() const {
    const int64_t channels = tuning_.square_side(), groups = kAtom / channels;
    ViewBoxes boxes{
        {batch_, groups, groups}, {n_, channels}, {k_, channels, channels}, !tuning_.b_k_major};
    for (AxisBox* cut : {&boxes.rows, &boxes.columns}) {
      cut->tiling.modes[0].extent = cut->tiling.modes[0].box = channels;
    }
    boxes.batch.tiling.modes[0].extent = packed_channels_ / channels;
    boxes.batch.tiling.modes[0].box = groups;
    return boxes;
  }

  Mapping map_operand(const View& view, const ViewBoxes& boxes) const {
    if (is_im2col(view)) {
      return map_im2col(view, boxes, tuning_.in_bytes, weight_ ? product_.k : product_.m);
    }
    if (&view != &image()) return map_tiled(view, boxes, tuning_.in_bytes, rank_);
    return map_tiled(view, boxes, tuning_.in_bytes, rank_, tuning_.halo_windows(),
                     tuning_.halo_taps());
  }

  const Tuning& tuning_;
  const MatrixProduct product_;
  const bool weight_, has_depth_, maps_operands_;
  const size_t rank_;
  const int64_t packed_channels_;  // Of all groups together.
  Tiling batch_, m_, n_, k_;
  JobPlan job_{};
};

}  // namespace

Job JobPlan::encode(const Device& device, const std::vector<Tensor>& tensors,
                    const Scalars& scalars, const Addresses& addresses) const {
  auto with_map = [&](const Mapping& mapping) {
    MappedMatrix matrix = mapping.matrix;
    if (mapping.rank != 0) mapping.map.encode(device, addresses, mapping.rank, matrix.map);
    return matrix;
  };
  return {with_map(a),
          with_map(b),
          with_map(out),
          static_cast<u32>(slices),
          m,
          n,
          tilework::encode(product, tensors, scalars, addresses)};
}

JobPlan plan_job(const Tuning& tuning, const MatrixProduct& product) {
  return JobPlanner(tuning, tuning.swap_operands ? transposed(product) : product).plan();
}

}  // namespace tilework::hopper
