// fp8's scales, as a consumer thread needs them for its own sums.
#pragma once

#include "device/hopper/ptx/copy.hpp"
#include "device/hopper/thread_coord.hpp"
#include "device/memory.hpp"

namespace tilework::hopper {

// A set of scales in LDS, as fetch_scales.hpp leaves it.
template <class S>
class ScaleSet {
 public:
  TILEWORK_DEVICE ScaleSet(u32 address, const ThreadCoord<S>& thread)
      : lds_(lds_pointer(address)), thread_(thread) {}

  // For the upper or the lower half of a block's fragments.
  TILEWORK_DEVICE F32 of_row(int block, int half) const {
    const u32 row = thread_.warp_row(block) + thread_.lane_row() + half * kWarpRows / 2;
    return lds_.load<F32>(row * kSizeOf<F32>);
  }

  // From one of the consumer's columns on.
  template <int Count>
  TILEWORK_DEVICE Packed<F32, Count> of_columns(u32 column) const {
    const u32 index = (thread_.first_column() + column) / S::kColumnsPerScale;
    return load<F32, Count>(lds_, (S::kTileM + index) * kSizeOf<F32>);
  }

 private:
  const RawMemory lds_;
  const ThreadCoord<S>& thread_;
};

// Those of whole tensors, or of rows and columns.
template <class S>
TILEWORK_DEVICE void scale_sums(typename S::Sums& sums, const Scales& tensor_scales,
                                const ScaleSet<S>& set, u32 lane_column) {
  if constexpr (S::kScaling == Scaling::kTensor || S::kScaling == Scaling::kRow) {
    constexpr bool kByRow = S::kScaling == Scaling::kRow;
    TILEWORK_UNROLL
    for (int i = 0; i < S::kFragments * kSumsPerFragment; ++i) {
      const u32 column = i / kSumsPerFragment * kFragmentColumns + lane_column;
      const F32 b_scale = kByRow ? set.template of_columns<2>(column).get(i % 2) : *tensor_scales.b;
      TILEWORK_UNROLL
      for (int block = 0; block < S::kBlocks; ++block) {
        sums[block][i] *= (kByRow ? set.of_row(block, i / 2 % 2) : *tensor_scales.a) * b_scale;
      }
    }
  }
}

}  // namespace tilework::hopper
