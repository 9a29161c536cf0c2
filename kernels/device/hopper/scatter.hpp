// Stores for outputs that TMA cannot describe. A warp copies a staged box through the output's
// index map, with its lanes along whichever axis is contiguous.
#pragma once

#include "device/hopper/coordinates.hpp"
#include "device/hopper/traits.hpp"

namespace tilework::hopper {

// A box that is staged by columns has lines of this length.
constexpr int kColumnBytes = kWarpRows * 2;

// For the boxes of one warp's rows, each `Columns` wide.
template <class S, int Columns>
class Scatter {
  using Out = typename S::OutType;
  using Offset = OffsetOf<S>;
  using Word = WordOf<Out>;
  static constexpr int kLine = Columns * kSizeOf<Out>;
  static constexpr int kLanes = smaller(Columns, kWaveSize);
  static constexpr int kParts = Columns / kLanes;
  // A quad is four rows of 16 bits that follow each other in memory, and go in one store.
  static constexpr u32 kQuadRows = 4, kQuadBytes = 8;

 public:
  TILEWORK_DEVICE Scatter(const Job& job, u32 batch, u32 first_row, u32 lane)
      : product_(job.product),
        view_(product_.out, product_.m, product_.n,
              batch_offset<S::Operation::kBatchModes>(product_.batch, product_.out, batch)),
        lane_(lane) {
    const u32 row = unbox<S, false>(job, first_row + lane % kWarpRows).plus(0);
    own_row_ = row < product_.m.length ? view_.row(row).bytes : kOutOfBounds<Offset>;
    const Offset first = __shfl_sync(~0u, own_row_, lane / kQuadRows * kQuadRows);
    const Offset expected = first < kOutOfBounds<Offset> ? first + lane % kQuadRows * 2 : first;
    row_in_quad_ = kSizeOf<Out> == 2 && own_row_ == expected &&
                   (first | reinterpret_cast<u64>(view_.base())) % kQuadBytes == 0;
  }

  // Turns to the next box. Says whether that goes in quads, and so is to be staged by columns.
  TILEWORK_DEVICE bool locate(const Unboxed& columns) {
    bool aligned = row_in_quad_;
    TILEWORK_UNROLL
    for (int part = 0; part < kParts; ++part) {
      const u32 column = columns.plus(part * kLanes + lane_ % kLanes);
      own_columns_[part] =
          column < product_.n.length ? view_.column(column, true).bytes : kOutOfBounds<Offset>;
      aligned &= own_columns_[part] % kQuadBytes == 0;
    }
    return in_quads_ = kSizeOf<Out> == 2 && __all_sync(~0u, aligned);
  }

  TILEWORK_DEVICE void copy(u32 buffer) const {
    if (in_quads_) {
      constexpr u32 kQuads = kWarpRows / kQuadRows, kStep = kWaveSize / kQuads;
      const Offset by_row = __shfl_sync(~0u, own_row_, lane_ % kQuads * kQuadRows);
      move<u64, Columns / kStep>(buffer, [&](u32 index, int part) TILEWORK_INLINED {
        const u32 column = index * kStep + lane_ / kQuads;
        const u32 staged = (part * kLanes + column) * kColumnBytes + lane_ % kQuads * kQuadBytes;
        return Element{swizzled<kColumnBytes>(staged), by_row,
                       __shfl_sync(~0u, own_columns_[part], column)};
      });
    } else if (product_.out.rows.bytes[0] == kSizeOf<Out>) {
      move<Word, Columns / 2>(buffer, [&](u32 index, int part) TILEWORK_INLINED {
        const u32 column = index * 2 + lane_ / kWarpRows;
        return Element{staged_at(lane_ % kWarpRows, part * kLanes + column), own_row_,
                       __shfl_sync(~0u, own_columns_[part], column)};
      });
    } else {
      move<Word, Columns / 2>(buffer, [&](u32 index, int part) TILEWORK_INLINED {
        const u32 row = index * (kWaveSize / kLanes) + lane_ / kLanes;
        return Element{staged_at(row, part * kLanes + lane_ % kLanes),
                       __shfl_sync(~0u, own_row_, row), own_columns_[part]};
      });
    }
  }

 private:
  struct Element {
    u32 staged;
    Offset by_row, by_column;
  };

  static TILEWORK_DEVICE u32 staged_at(u32 row, u32 column) {
    return swizzled<kLine>(row * kLine + column * kSizeOf<Out>);
  }

  // A lane's `Count` words. Several loads go ahead of their stores, so that their waits overlap.
  template <class T, int Count, class Locate>
  TILEWORK_DEVICE void move(u32 buffer, Locate element) const {
    constexpr int kTogether = smaller(Count, 4);
    const RawMemory staged(lds_pointer(buffer)), out(view_.base());
#pragma unroll 1
    for (u32 first = 0; first < Count / kParts; first += kTogether / kParts) {
      Element elements[kTogether];
      T values[kTogether];
      TILEWORK_UNROLL
      for (int i = 0; i < kTogether; ++i) {
        elements[i] = element(first + i / kParts, i % kParts);
        values[i] = staged.load<T>(elements[i].staged);
      }
      TILEWORK_UNROLL
      for (int i = 0; i < kTogether; ++i) {
        const Offset by_row = elements[i].by_row, by_column = elements[i].by_column;
        if ((by_row | by_column) < kOutOfBounds<Offset>) out.store(by_row + by_column, values[i]);
      }
    }
  }

  const Product& product_;
  View<typename S::Operation::Out, Offset> view_;
  u32 lane_;
  Offset own_row_, own_columns_[kParts];
  bool row_in_quad_, in_quads_;
};

}  // namespace tilework::hopper
