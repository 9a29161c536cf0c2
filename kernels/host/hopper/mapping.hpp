// From a view and the tilings of its axes to a tensor map and the coordinates of its boxes.
#pragma once

#include "host/hopper/tensor_map.hpp"
#include "host/hopper/tiling.hpp"

namespace tilework::hopper {

// One axis of a view. A copy takes `count` indices, and the kernel counts in units of `scale`.
struct AxisBox {
  Tiling tiling;
  int64_t count = 1;
  int64_t scale = 1;
};

struct ViewBoxes {
  AxisBox batch, rows, columns;
  bool rows_contiguous = false;
  // Where the batch continues the line, their joint length; TMA then clips the last of the batch.
  int64_t joint_length = 0;
};

struct Mapping {
  TensorMap map;
  size_t rank = 0;        // What the kernel's instruction says; zero for a matrix without a map.
  MappedMatrix matrix{};  // All but the map itself, which needs the address.
};

// The box is longer along the view's `halo_windows`.
Mapping map_tiled(const View& view, const ViewBoxes& boxes, int64_t element_bytes, size_t rank,
                  const std::set<size_t>& halo_windows = {}, int64_t halo_taps = 1);

// The contiguous axis is (channels, taps); the other, cut as one mode, has the modes `pixels`.
Mapping map_im2col(const View& view, const ViewBoxes& boxes, int64_t element_bytes,
                   const PerMode& pixels);

}  // namespace tilework::hopper
