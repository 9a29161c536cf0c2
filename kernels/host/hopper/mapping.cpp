#include "host/hopper/mapping.hpp"

#include <numeric>

#include "host/errors.hpp"

namespace tilework::hopper {
namespace {

// An axis of the view while its modes are being given coordinates.
struct Side {
  Side(const AxisBox& cut, const PerMode& strides)
      : cut(cut),
        strides(strides),
        reach(cut.tiling.reach(cut.count)),
        coord_steps(cut.tiling.modes.size()),
        placed(cut.tiling.modes.size()) {}

  const Mode& mode(size_t index) const { return cut.tiling.modes[index]; }
  int64_t stride(size_t index) const { return strides.empty() ? 0 : strides[mode(index).source]; }

  void place(size_t index, size_t coordinate, int64_t step) {
    coord_steps[index] = {coordinate, step};
    placed[index] = true;
  }

  template <class AnyCoordMap>
  void write(AnyCoordMap& coord_map) const {
    coord_map = cut.tiling.coord_map<AnyCoordMap>(coord_steps, cut.scale);
  }

  const AxisBox& cut;
  const PerMode& strides;
  std::vector<int64_t> reach;
  std::vector<CoordStep> coord_steps;
  std::vector<bool> placed;
};

class Mapper {
 public:
  Mapper(const View& view, const ViewBoxes& boxes, int64_t element_bytes)
      : batch(boxes.batch, view.batch),
        rows(boxes.rows, view.rows),
        columns(boxes.columns, view.columns),
        line(boxes.rows_contiguous ? rows : columns),
        across(boxes.rows_contiguous ? columns : rows) {
    result_.map.tensor = view.tensor;
    result_.map.element_bytes = element_bytes;
    result_.map.origin = view.origin;
  }

  TensorMap& map() { return result_.map; }

  // `first` is the coordinate of the view's first element.
  size_t add(TensorMap::Dimension dimension, int64_t first = 0) {
    const size_t coordinate = map().dimensions.size();
    map().dimensions.push_back(dimension);
    map().origin -= first * dimension.stride;
    if (coordinate < kMaxRank) result_.matrix.origin[coordinate] = first;
    return coordinate;
  }

  void add_mode(Side& side, size_t index) {
    side.place(index, add({side.mode(index).extent, side.stride(index), side.reach[index]}), 1);
  }

  // The image's own dimension, so that TMA supplies the zero border.
  void add_window(const Window& window, int64_t halo) {
    const size_t row = rows.cut.tiling.find(window.row_mode);
    const size_t column = columns.cut.tiling.find(window.column_mode);
    const int64_t box = rows.reach[row] * columns.reach[column];
    const int64_t step = rows.reach[row] > 1 ? window.row_step : window.column_step;
    const size_t coordinate =
        add({window.size, rows.stride(row) / window.row_step, box + halo, box > 1 ? step : 1},
            window.origin);
    rows.place(row, coordinate, window.row_step);
    columns.place(column, coordinate, window.column_step);
  }

  // Modes without a box need no clipping, so one dimension serves them all.
  void add_the_rest() {
    int64_t unit = 0, lowest = 0, highest = 0;
    for_each_unplaced([&](Side& side, size_t index) {
      const int64_t span = (side.mode(index).extent - 1) * side.stride(index);
      if (span != 0) unit = std::gcd(unit, side.stride(index));
      (span < 0 ? lowest : highest) += span;
    });
    if (unit == 0) return;
    const size_t coordinate = add({(highest - lowest) / unit + 1, unit}, -lowest / unit);
    for_each_unplaced([&](Side& side, size_t index) {
      side.place(index, coordinate, side.stride(index) / unit);
    });
  }

  Mapping finish(size_t rank) {
    result_.rank = rank;
    result_.matrix.outside = ceil_div(map().dimensions[0].extent, kLineBytes) * kLineBytes;
    batch.write(result_.matrix.batch);
    rows.write(result_.matrix.rows);
    columns.write(result_.matrix.columns);
    return result_;
  }

  Side batch, rows, columns;
  Side &line, &across;

 private:
  template <class Visit>
  void for_each_unplaced(Visit visit) {
    for (Side* side : {&batch, &rows, &columns}) {
      for (size_t index = 0; index < side->placed.size(); ++index) {
        if (!side->placed[index]) visit(*side, index);
      }
    }
  }

  Mapping result_;
};

}  // namespace

Mapping map_tiled(const View& view, const ViewBoxes& boxes, int64_t element_bytes, size_t rank,
                  const std::set<size_t>& halo_windows, int64_t halo_taps) {
  Mapper mapper(view, boxes, element_bytes);
  auto add_window = [&](size_t window) {
    mapper.add_window(view.windows[window], halo_windows.count(window) ? halo_taps - 1 : 0);
  };
  auto window_over = [&](const Side& side, size_t index) {
    size_t window = 0;
    for (; window < view.windows.size(); ++window) {
      const Window& candidate = view.windows[window];
      if (&side == &mapper.rows && candidate.row_mode == side.mode(index).source) break;
      if (&side == &mapper.columns && candidate.column_mode == side.mode(index).source) break;
    }
    return window;
  };
  // The order of the boxed dimensions is the order of the elements in LDS.
  for (Side* side : {&mapper.line, &mapper.across, &mapper.batch}) {
    for (size_t index : side->cut.tiling.inner_order) {
      if (side->mode(index).box == 1) continue;
      const size_t window = window_over(*side, index);
      window < view.windows.size() ? add_window(window) : mapper.add_mode(*side, index);
    }
  }
  for (size_t window = 0; window < view.windows.size(); ++window) {
    if (!mapper.rows.placed[boxes.rows.tiling.find(view.windows[window].row_mode)])
      add_window(window);
  }
  if (boxes.joint_length > 0) {
    mapper.map().dimensions[0].extent = boxes.joint_length;
    mapper.batch.place(0, 0, mapper.batch.stride(0));
  }
  mapper.add_the_rest();
  return mapper.finish(rank);
}

Mapping map_im2col(const View& view, const ViewBoxes& boxes, int64_t element_bytes,
                   const PerMode& pixels) {
  ViewBoxes unmerged = boxes;
  AxisBox& pixel_cut = boxes.rows_contiguous ? unmerged.columns : unmerged.rows;
  require(pixel_cut.tiling.modes.size() == 1,
          "fetch=im2col needs the other tensor's pixels evenly spaced; fetch=tma does not");
  std::set<size_t> all_modes;
  for (size_t mode = 0; mode < pixels.size(); ++mode) all_modes.insert(mode);
  // Past the last pixel im2col must reach a further image, which reads as zeros, even where there
  // is one image only: a start outside the image's bounds is an illegal instruction.
  PerMode walked = pixels;
  ++walked.back();
  pixel_cut.tiling = Tiling::of(walked, {}, all_modes);

  Mapper mapper(view, unmerged, element_bytes);
  TensorMap& map = mapper.map();
  map.pixels = pixel_cut.count;
  const int64_t channels = mapper.line.mode(0).extent;
  const int64_t groups = boxes.batch.tiling.length(), box = mapper.line.cut.count;
  require(groups == 1 || (mapper.batch.stride(0) == channels && channels % box == 0),
          "fetch=im2col takes groups only in nhwgc with a multiple of ", box, " channels each");
  mapper.line.place(0, mapper.add({channels * groups, 1, box}), 1);
  mapper.batch.place(0, 0, channels);

  // The instruction has 16 bits for all spatial dimensions, both for corners and for offsets.
  const int64_t range = int64_t{1} << (16 / view.windows.size());
  for (size_t index = 0; index < view.windows.size(); ++index) {
    const Window& window = view.windows[index];
    const bool swapped = boxes.rows_contiguous;
    const size_t pixel = swapped ? window.column_mode : window.row_mode;
    const size_t tap = mapper.line.cut.tiling.find(swapped ? window.row_mode : window.column_mode);
    const int64_t stride = swapped ? window.column_step : window.row_step;
    const int64_t dilation = swapped ? window.row_step : window.column_step;
    const int64_t upper = window.origin + (pixels[pixel] - 1) * stride + 1 - window.size;
    require(std::min(window.origin, upper) >= -range / 2 &&
                std::max(window.origin, upper) < range / 2 &&
                (mapper.line.mode(tap).extent - 1) * dilation < range,
            "fetch=im2col takes padding below ", range / 2, " and filters spanning ", range);
    map.lower_corner.push_back(window.origin);
    map.upper_corner.push_back(upper);
    const size_t coordinate =
        mapper.add({window.size, mapper.across.stride(pixel) / stride, 1, stride}, window.origin);
    mapper.across.place(pixel, coordinate, stride);
    mapper.line.place(tap, kMaxRank + index, dilation);
  }
  const size_t image = pixels.size() - 1;
  const size_t image_coordinate = mapper.add({pixels[image], mapper.across.stride(image)});
  mapper.across.place(image, image_coordinate, 1);
  return mapper.finish(map.dimensions.size());
}

}  // namespace tilework::hopper
