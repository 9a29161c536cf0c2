// The weight gradient of packed groups, whose results are the squares on each atom's diagonal.
// wgmma would multiply whole atoms, so here each warp multiplies its own group with mma.sync.
#pragma once

#include "device/hopper/ptx/copy.hpp"
#include "device/hopper/ptx/matrix.hpp"
#include "device/hopper/thread_coord.hpp"

namespace tilework::hopper {

template <class S>
struct DiagonalMultiply {
  using In = typename S::In;
  using A = typename S::SlabA;
  using B = typename S::SlabB;
  // A slice is 8 rows of 8 pixels. An instruction takes two rows, half a slice apart, so that the
  // taps down a halo meet the same pairs and share their loads.
  static constexpr int kRowPairs = 4;
  static constexpr int kSharingTaps = B::kHalo ? S::kHaloTaps : 1;

  static TILEWORK_DEVICE void multiply(typename S::Sums& sums, u32 stage,
                                       const ThreadCoord<S>& thread) {
    const u32 a = corner<A>(thread.warp_row(0), thread.lane / 16, thread.lane / 8 % 2, thread.lane);
    const u32 b =
        A::kBytes + B::offset(0, thread.first_column()) +
        corner<B>(thread.square_column(), thread.lane / 8 % 2, thread.lane / 16, thread.lane);
    TILEWORK_UNROLL
    for (int slice = 0; slice < S::kSlices; ++slice) {
      Matrices gradients[kRowPairs];
      TILEWORK_UNROLL
      for (int pair = 0; pair < kRowPairs; ++pair) {
        gradients[pair] = read<A>(stage, a + A::offset(slice, 0), pair);
      }
      TILEWORK_UNROLL
      for (int atom = 0; atom < S::kColumns / kAtom; atom += kSharingTaps) {
        TILEWORK_UNROLL
        for (int column = 0; column < S::kSquareSide; column += 2 * kFragmentColumns) {
          const int fragment = (atom * S::kSquareSide + column) / kFragmentColumns;
          multiply_taps(sums[0] + fragment * kSumsPerFragment, gradients, stage,
                        b + B::offset(slice, atom * kAtom) + column * kSizeOf<In>);
        }
      }
    }
  }

 private:
  // 16 channels of the image, for the taps that share them.
  static TILEWORK_DEVICE void multiply_taps(F32* sums, const Matrices (&gradients)[kRowPairs],
                                            u32 stage, u32 offset) {
    constexpr int kSumsPerTap = S::kSquareSide / kFragmentColumns * kSumsPerFragment;
    TILEWORK_UNROLL
    for (int pair = 0; pair < kRowPairs + kSharingTaps - 1; ++pair) {
      const Matrices image = read<B>(stage, offset, pair);
      TILEWORK_UNROLL
      for (int tap = 0; tap < kSharingTaps; ++tap) {
        if (pair < tap || pair - tap >= kRowPairs) continue;
        F32* own = sums + tap * kSumsPerTap;
        const u32* gradient = gradients[pair - tap].pairs;
        mma_16_bit<In>(own, gradient, image.pairs);
        mma_16_bit<In>(own + kSumsPerFragment, gradient, image.pairs + 2);
      }
    }
  }

  // A lane names one pixel of either row of a pair, and either half of 16 channels.
  template <class Slab>
  static TILEWORK_DEVICE u32 corner(u32 channel, u32 row, u32 half, u32 lane) {
    return row * kRowPairs * Slab::kGroupBytes + lane % 8 * kLineBytes + channel * kSizeOf<In> +
           half * kChunkBytes;
  }

  template <class Slab>
  static TILEWORK_DEVICE Matrices read(u32 stage, u32 offset, int pair) {
    return load_transposed_matrices(stage + swizzled(offset + pair * Slab::kGroupBytes));
  }
};

}  // namespace tilework::hopper
