// A tensor as TMA is told of it, and the driver calls that encode it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "device/hopper/arguments.hpp"
#include "host/plan.hpp"

namespace tilework::hopper {

struct TensorMap {
  struct Dimension {
    int64_t extent;
    int64_t stride;       // In elements.
    int64_t box = 1;      // How many elements one copy takes,
    int64_t spacing = 1;  // and how far apart they are.
  };

  size_t tensor = 0;
  int64_t element_bytes = 0;
  int64_t origin = 0;  // In elements.
  std::vector<Dimension> dimensions;
  bool is_reused = false;  // Whether many clusters read each line.

  // Set for im2col alone: pixels per copy, and the region in which a filter's first tap moves,
  // measured from the image's first and last pixel.
  int64_t pixels = 0;
  std::vector<int> lower_corner, upper_corner;

  // Why TMA cannot take this map; empty if it can.
  std::string why_unencodable(size_t rank) const;
  void encode(const Device& device, const Addresses& addresses, size_t rank, u8* target) const;
};

}  // namespace tilework::hopper
