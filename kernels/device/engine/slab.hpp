// A slab is tile_k of A or B: its layout in LDS, and its window in global memory.
#pragma once

#include "device/tile.hpp"
#include "device/view.hpp"

namespace tilework {

// `Side` is Config::A or Config::B.
template <class C, class Side>
struct Slab {
  using Element = typename C::ComputeType;
  static constexpr bool kIsA = kSame<Side, typename C::A>;
  static constexpr int kRows = kIsA ? C::kTileM : C::kTileN;
  static constexpr int kK1 = Side::kK1;
  static constexpr int kK0 = C::kTileK / kK1;
  static constexpr int kPaddedRows = kRows + Side::kLdsPadding;
  static constexpr int kBytes = steps_to_cover(C::kTileK * kPaddedRows * kSizeOf<Element>, 16) * 16;

  // [K0][rows][K1], but [rows][K] under direct loads, which place a wave's words side by side.
  static TILEWORK_DEVICE u32 offset(u32 k0, u32 row, u32 k1) {
    const u32 packet = C::kDirectLoad ? row * kK0 + k0 : k0 * kPaddedRows + swizzled_row(k0, row);
    return (packet * kK1 + k1) * kSizeOf<Element>;
  }

 private:
  // An XOR swizzle within each 8 rows, whose 16-byte packets span the LDS banks once. It spreads
  // the lanes of one store over the banks, and keeps the reads free of conflicts.
  static TILEWORK_DEVICE u32 swizzled_row(u32 k0, u32 row) {
    if constexpr (!Side::kLdsSwizzle) return row;
    const u32 mask = Side::kVectorAxis == kAxisRows ? row / larger(8, Side::kLoadWidth)
                                                    : k0 * larger(1, 8 / kK0);
    return row / 8 * 8 + (row ^ mask) % 8;
  }
};

// A's slab and then B's.
template <class C>
struct Slabs {
  using A = Slab<C, typename C::A>;
  using B = Slab<C, typename C::B>;
  static constexpr int kBytes = A::kBytes + B::kBytes;
};

// The rows of A or B that one tile reads.
template <class C, class Operation, class Side>
class TileWindow {
  static constexpr bool kIsA = Slab<C, Side>::kIsA;
  using Map = Choose<kIsA, typename Operation::A, typename Operation::B>;

 public:
  using Tensor = View<Map, OffsetOf<C>>;
  using Position = typename Tensor::Position;

  TILEWORK_DEVICE TileWindow(const Product& product, const Tile& tile)
      : product_(product),
        tile_(tile),
        tensor_(matrix(), kIsA ? product.m : product.n, product.k,
                batch_offset<Operation::kBatchModes>(product.batch, matrix(), tile.batch)) {}

  TILEWORK_DEVICE const Tensor& tensor() const { return tensor_; }
  TILEWORK_DEVICE double scale() const {
    return kIsA ? product_.scalars.a_scale : product_.scalars.b_scale;
  }

  // A row past the edge only feeds results that are never stored. Reading row 0 in its place
  // keeps the test out of the main loop.
  TILEWORK_DEVICE Position row(u32 row_in_tile) const {
    const u32 index = (kIsA ? tile_.m : tile_.n) + row_in_tile;
    const bool inside = kIsA ? has_row<C>(product_, index) : has_column<C>(product_, index);
    return computed_once(tensor_.row(inside ? index : 0));
  }

  // Past its end K reads as zero, so a pipeline may fetch ahead whatever its trip count.
  TILEWORK_DEVICE Position column(u32 slab_k, u32 k_in_slab) const {
    const u32 k = slab_k + k_in_slab;
    const Position position = tensor_.column(k, (C::kPadK ? k : slab_k) < tile_.k_end);
    // Along a plain stride the compiler does better still, with one addition a slab.
    return Map::kColumnModes == 1 ? position : computed_once(position);
  }

 private:
  static TILEWORK_DEVICE Position computed_once(Position position) {
    compute_once(position.bytes);
    TILEWORK_UNROLL
    for (int w = 0; w < Map::kWindows; ++w) compute_once(position.window[w]);
    return position;
  }

  TILEWORK_DEVICE const Matrix& matrix() const { return kIsA ? product_.a : product_.b; }

  const Product& product_;
  const Tile& tile_;
  Tensor tensor_;
};

}  // namespace tilework
