// How an axis of several modes is cut into boxes that TMA can copy.
//
// A box spans a few modes, such as 2x2 pixels of 16 images. An index along the tiled axis runs
// through one box and then from box to box, so a tile is a run of indices whatever the modes are.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "device/hopper/arguments.hpp"
#include "host/lowering.hpp"

namespace tilework::hopper {

struct Mode {
  size_t source;  // The first of the product's modes that were merged into this one.
  int64_t extent;
  int64_t weight;  // What one step adds to the product's own index.
  int64_t box = 1;
};

struct Digit {
  size_t mode;
  int64_t radix;
  int64_t step;  // In elements of the mode.
};

// The coordinate that a mode moves, and by how much.
struct CoordStep {
  size_t coordinate = 0;
  int64_t step = 0;
};

struct Tiling {
  std::vector<Mode> modes;
  // Indices into `modes`, fastest first: inside a box, and from box to box.
  std::vector<size_t> inner_order, outer_order;

  // Merges the modes that continue each other under all `strides`, except the `pinned` ones.
  static Tiling of(const PerMode& extents, const std::vector<PerMode>& strides,
                   const std::set<size_t>& pinned);

  size_t find(size_t source) const;
  std::vector<Digit> digits() const;
  int64_t length() const;
  // How far, in each mode, an aligned run of `count` indices reaches.
  std::vector<int64_t> reach(int64_t count) const;
  // Every way to spread `elements` over the modes in powers of two, the least wasteful first.
  std::vector<Tiling> boxings(int64_t elements) const;

  template <class AnyCoordMap>
  AnyCoordMap coord_map(const std::vector<CoordStep>& coord_steps, int64_t scale = 1) const {
    AnyCoordMap result{static_cast<u32>(scale), 0, {}};
    for (const Digit& digit : digits()) {
      const CoordStep& coord_step = coord_steps[digit.mode];
      result.digits[result.count++] = {Divisor::of(digit.radix),
                                       static_cast<u32>(coord_step.coordinate),
                                       static_cast<i32>(coord_step.step * digit.step)};
    }
    // No index reaches this radix, so the last digit takes all that is left.
    result.digits[result.count - 1].radix = Divisor::of(1u << 31);
    return result;
  }

  Unboxing unboxing() const;
};

}  // namespace tilework::hopper
