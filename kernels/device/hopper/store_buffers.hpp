// A consumer warp's buffers in LDS, through which its results pass a box at a time.
#pragma once

#include "device/hopper/ptx/copy.hpp"
#include "device/hopper/ptx/matrix.hpp"
#include "device/hopper/scatter.hpp"
#include "device/hopper/thread_coord.hpp"

namespace tilework::hopper {

template <class S, int kBoxColumns>
class StoreBuffers {
  using Out = typename S::OutType;
  // 16-bit results are rounded two at a time, on their way to LDS.
  static constexpr bool kNarrow = kSizeOf<Out> == 2;
  using Staged = Choose<kNarrow, u32, Packed<Out, 2>>;
  static constexpr int kBoxLine = kBoxColumns * kSizeOf<Out>;

 public:
  using Result = Choose<kNarrow, F32, Out>;
  static constexpr int kBoxFragments = kBoxColumns / kFragmentColumns;
  // The lane has a pair in the upper and in the lower half of each fragment.
  using Pairs = Staged[kBoxFragments][2];

  TILEWORK_DEVICE StoreBuffers(u32 lds, u32 consumer, const ThreadCoord<S>& thread)
      : thread_(thread),
        first_(lds + S::kStoreOffset +
               (consumer * S::kWarpsPerGroup + thread.warp) * S::kStoreBuffers *
                   S::kStoreBufferBytes) {}

  static TILEWORK_CONSTEXPR bool holds(int boxes) {
    return boxes * kBoxLine <= S::kStoreBuffers * kLineBytes;
  }

  static TILEWORK_DEVICE Staged staged(const Packed<Result, 2>& pair) {
    if constexpr (kNarrow) {
      return round_pair<Out>(pair.get(0), pair.get(1));
    } else {
      return pair;
    }
  }

  TILEWORK_DEVICE u32 take() {
    const u32 buffer = first_ + next_ * S::kStoreBufferBytes;
    next_ = (next_ + 1) % S::kStoreBuffers;
    if constexpr (!S::kDirectStore || S::kShiftedStore) {
      wait_for_store_sources<S::kStoreBuffers - 1>();
    }
    __syncwarp();
    return buffer;
  }

  TILEWORK_DEVICE void stage(u32 buffer, int width, bool by_columns, const Pairs& pairs) const {
    if constexpr (kNarrow) {
      const u32 lane = thread_.lane;
      TILEWORK_UNROLL
      for (int column = 0; column < kBoxColumns; column += 2 * kFragmentColumns) {
        if (column >= width) continue;
        const u32 in_row = lane % kWarpRows * kBoxLine + lane / kWarpRows * 16 + column * 2;
        const u32 in_column =
            (column + lane / 16 * kFragmentColumns + lane % 8) * kColumnBytes + lane / 8 % 2 * 16;
        const u32 own = by_columns ? swizzled<kColumnBytes>(in_column) : swizzled<kBoxLine>(in_row);
        const auto* two = pairs + column / kFragmentColumns;
        store_matrices(buffer + own, {{two[0][0], two[0][1], two[1][0], two[1][1]}}, by_columns);
      }
    } else {
      TILEWORK_UNROLL
      for (int index = 0; index < 2 * kBoxFragments; ++index) {
        const int column = index / 2 * kFragmentColumns, half = index % 2;
        if (column >= width) continue;
        const u32 offset = (thread_.lane_row() + 8 * half) * kBoxLine +
                           (column + thread_.lane_column()) * kSizeOf<Out>;
        store(RawMemory(lds_pointer(buffer)), swizzled<kBoxLine>(offset), pairs[index / 2][half]);
      }
    }
  }

 private:
  ThreadCoord<S> thread_;
  u32 first_;
  u32 next_ = 0;
};

}  // namespace tilework::hopper
