// A consumer thread's position in the tile, which decides the accumulators that it holds.
#pragma once

#include "device/hopper/traits.hpp"

namespace tilework::hopper {

template <class S>
struct ThreadCoord {
  u32 warpgroup;  // Counted among the consumers of one tile.
  u32 warp, lane;

  TILEWORK_DEVICE u32 first_row() const { return warpgroup % S::kConsumersM * S::kBlocks * kAtom; }
  TILEWORK_DEVICE u32 first_column() const { return warpgroup / S::kConsumersM * S::kColumns; }
  TILEWORK_DEVICE u32 warp_row(u32 block) const {
    return first_row() + block * kAtom + warp * kWarpRows;
  }
  // Where, in each atom, the warp's square of a packed weight gradient starts.
  TILEWORK_DEVICE u32 square_column() const {
    return warp * kWarpRows / S::kSquareSide * S::kSquareSide;
  }
  // In a fragment a lane has two neighbouring sums of this row, and two of the row 8 below.
  TILEWORK_DEVICE u32 lane_row() const { return lane / 4; }
  TILEWORK_DEVICE u32 lane_column() const { return lane % 4 * 2; }
};

}  // namespace tilework::hopper
