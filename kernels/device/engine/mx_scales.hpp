// MX scales: a power of two for each row and 32 of K, which the matrix instruction applies itself.
#pragma once

#include "device/engine/wave_tile.hpp"
#include "device/tile.hpp"

namespace tilework {

// Stands for a wave's sums while one slab is multiplied.
template <class C>
class MxSlab {
  using Wave = WaveTile<C>;
  using Instruction = typename Wave::Instruction;
  static_assert(Instruction::kPerLane == kMxBlock, "each lane group supplies one block's scale");
  static constexpr int kSteps = C::kTileK / (kMxBlock * Instruction::kLaneGroups);

 public:
  TILEWORK_DEVICE MxSlab(Wave& wave, const Product& product, const Tile& tile, u32 k)
      : wave_(wave) {
    const u32 blocks = steps_to_cover(product.k.length, kMxBlock);
    TILEWORK_UNROLL
    for (int step = 0; step < kSteps; ++step) {
      const u32 block =
          k / kMxBlock + step * Instruction::kLaneGroups + Instruction::lane_group(Wave::lane());
      // Past an edge the operands are zero or the results unused, so the last scale will do.
      const auto scale = [&](const void* scales, u32 rows, u32 first_row) TILEWORK_INLINED {
        const u32 row = smaller(first_row + Instruction::operand_row(Wave::lane(), 0), rows - 1);
        const u64 first_block = (u64{tile.batch} * rows + row) * blocks;
        return static_cast<const u8*>(scales)[first_block + smaller(block, blocks - 1)];
      };
      TILEWORK_UNROLL
      for (int i = 0; i < C::kRepeatM; ++i) {
        a_[step][i] = scale(product.scales.a, product.m.length, tile.m + Wave::first_row(i));
      }
      TILEWORK_UNROLL
      for (int j = 0; j < C::kRepeatN; ++j) {
        b_[step][j] = scale(product.scales.b, product.n.length, tile.n + Wave::first_column(j));
      }
    }
  }

  template <class Operand>
  TILEWORK_DEVICE void add_product(int step, int i, int j, Operand a, Operand b) {
    Instruction::multiply(a, b, wave_.sums[i][j], a_[step][i], b_[step][j]);
  }

 private:
  Wave& wave_;
  u32 a_[kSteps][C::kRepeatM], b_[kSteps][C::kRepeatN];
};

}  // namespace tilework
