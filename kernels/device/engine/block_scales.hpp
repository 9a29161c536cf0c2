// fp8's block scales change along K, so each slab is summed apart and scaled as it joins the rest.
#pragma once

#include "device/engine/mx_scales.hpp"
#include "device/engine/wave_tile.hpp"
#include "device/tile.hpp"

namespace tilework {

// `multiply(sums)` adds the product of the slab at `k` to `sums`.
template <class C, class Multiply>
TILEWORK_DEVICE void add_slab(WaveTile<C>& wave, const Product& product, const Tile& tile, u32 k,
                              Multiply multiply) {
  if constexpr (C::kScaling == Scaling::kMx) {
    if (k >= tile.k_end) return;
    MxSlab<C> scaled(wave, product, tile, k);
    multiply(scaled);
  } else if constexpr (C::kScaling != Scaling::kBlock) {
    multiply(wave);
  } else {
    static_assert(kScaleBlock % C::kTileK == 0, "a slab lies in one block");
    using Wave = WaveTile<C>;
    if (k >= tile.k_end) return;
    Wave slab;
    multiply(slab);

    const u32 rows = product.m.length, k_blocks = steps_to_cover(product.k.length, kScaleBlock);
    const u32 n_blocks = steps_to_cover(product.n.length, kScaleBlock);
    const F32* a = product.scales.a + (u64{tile.batch} * k_blocks + k / kScaleBlock) * rows;
    const F32* b = product.scales.b + u64{tile.batch} * n_blocks * k_blocks + k / kScaleBlock;
    TILEWORK_UNROLL
    for (int j = 0; j < C::kRepeatN; ++j) {
      // Rows and columns past the edge are never stored, so any scale will do for them.
      const u32 n_block = smaller((tile.n + Wave::first_column(j)) / kScaleBlock, n_blocks - 1);
      const F32 b_scale = b[u64{n_block} * k_blocks];
      TILEWORK_UNROLL
      for (int i = 0; i < C::kRepeatM; ++i) {
        TILEWORK_UNROLL
        for (int r = 0; r < Wave::Instruction::kResults; ++r) {
          const u32 row = smaller(tile.m + Wave::own_row() + Wave::row_distance(i, r), rows - 1);
          wave.sums[i][j][r] += slab.sums[i][j][r] * (a[row] * b_scale);
        }
      }
    }
  }
}

}  // namespace tilework
