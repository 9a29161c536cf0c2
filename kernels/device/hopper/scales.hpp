// fp8's scales in LDS, and as a consumer applies them to its own sums.
#pragma once

#include "device/hopper/ptx/copy.hpp"
#include "device/hopper/thread_coord.hpp"
#include "device/memory.hpp"

namespace tilework::hopper {

// The scales of a tile's rows, in the pairs that one lane needs, and then those of its columns.
// With block scales the rows come once for each run of columns, already multiplied by its scale:
// while wgmma runs LDS answers slowly, and any arithmetic on a load would hold up the next wgmma.
template <class S>
class ScaleSet {
  using Pair = Packed<F32, 2>;
  static constexpr u32 kHalfRows = kWarpRows / 2;

 public:
  TILEWORK_DEVICE explicit ScaleSet(u32 address) : lds_(lds_pointer(address)) {}

  static TILEWORK_DEVICE u32 row_of(u32 pair, int half) {
    return pair / kHalfRows * kWarpRows + pair % kHalfRows + half * kHalfRows;
  }

  TILEWORK_DEVICE void put_rows(int run, u32 pair, F32 upper, F32 lower) const {
    store(lds_, offset(run, 2 * pair), Pair{{bit_cast<u32>(upper), bit_cast<u32>(lower)}});
  }
  TILEWORK_DEVICE void put_column(u32 column, F32 scale) const {
    lds_.store(offset(1, column), scale);
  }

  // Columns count from the consumer's first.
  TILEWORK_DEVICE Pair of_rows(const ThreadCoord<S>& thread, int block, int column) const {
    const u32 run = S::kByBlock ? (thread.first_column() + column) / S::kRunColumns : 0;
    return load<F32, 2>(lds_, offset(run, thread.warp_row(block) + 2 * thread.lane_row()));
  }
  TILEWORK_DEVICE Pair of_columns(const ThreadCoord<S>& thread, int column) const {
    return load<F32, 2>(lds_, offset(1, thread.first_column() + column + thread.lane_column()));
  }

 private:
  static TILEWORK_DEVICE u32 offset(u32 run, u32 index) {
    return (run * S::kTileM + index) * kSizeOf<F32>;
  }

  const RawMemory lds_;
};

// Those of whole tensors, or of rows and columns.
template <class S>
TILEWORK_DEVICE void scale_sums(typename S::Sums& sums, const Scales& of_tensors,
                                const ScaleSet<S>& set, const ThreadCoord<S>& thread) {
  TILEWORK_UNROLL
  for (int block = 0; block < S::kBlocks; ++block) {
    TILEWORK_UNROLL
    for (int i = 0; i < S::kFragments * kSumsPerFragment; ++i) {
      if constexpr (S::kScaling == Scaling::kTensor) {
        sums[block][i] *= *of_tensors.a * *of_tensors.b;
      } else if constexpr (S::kScaling == Scaling::kRow) {
        const int column = i / kSumsPerFragment * kFragmentColumns;
        sums[block][i] *= set.of_rows(thread, block, column).get(i / 2 % 2) *
                          set.of_columns(thread, column).get(i % 2);
      }
    }
  }
}

}  // namespace tilework::hopper
