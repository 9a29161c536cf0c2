// Stores for outputs that TMA cannot describe. A warp copies a staged box element by element,
// through the output's index map, with its lanes along whichever axis is contiguous.
#pragma once

#include "device/hopper/coordinates.hpp"
#include "device/hopper/traits.hpp"

namespace tilework::hopper {

// For the boxes of one warp's rows, each `Columns` wide.
template <class S, int Columns>
class Scatter {
  using Out = typename S::OutType;
  using Offset = OffsetOf<S>;
  using Word = Choose<kSizeOf<Out> == 8, u64, typename Packed<Out, 1>::Word>;
  static constexpr int kLine = Columns * kSizeOf<Out>;
  static constexpr int kLanes = smaller(Columns, kWaveSize);
  static constexpr int kParts = Columns / kLanes;

 public:
  TILEWORK_DEVICE Scatter(const Job& job, u32 batch, u32 first_row, u32 lane)
      : product_(job.product),
        view_(product_.out, product_.m, product_.n,
              batch_offset<S::Operation::kBatchModes>(product_.batch, product_.out, batch)),
        lane_(lane) {
    const u32 row = unbox<S, false>(job, first_row + lane % kWarpRows).plus(0);
    own_row_ = row < product_.m.length ? view_.row(row).bytes : kOutOfBounds<Offset>;
  }

  TILEWORK_DEVICE void copy(u32 buffer, const Unboxed& columns) const {
    if (columns.room == 0) return;
    Offset own_columns[kParts];
    TILEWORK_UNROLL
    for (int part = 0; part < kParts; ++part) {
      const u32 column = columns.plus(part * kLanes + lane_ % kLanes);
      own_columns[part] =
          column < product_.n.length ? view_.column(column, true).bytes : kOutOfBounds<Offset>;
    }
    const RawMemory staged(lds_pointer(buffer)), out(view_.base());
    const auto move = [&](u32 row, u32 column, Offset by_row, Offset by_column) TILEWORK_INLINED {
      const Word value = staged.load<Word>(swizzled<kLine>(row * kLine + column * kSizeOf<Out>));
      if ((by_row | by_column) < kOutOfBounds<Offset>) out.store(by_row + by_column, value);
    };

    if (product_.out.rows.bytes[0] == kSizeOf<Out>) {
#pragma unroll 4
      for (u32 first = 0; first < kLanes; first += kWaveSize / kWarpRows) {
        const u32 column = first + lane_ / kWarpRows;
        TILEWORK_UNROLL
        for (int part = 0; part < kParts; ++part) {
          move(lane_ % kWarpRows, part * kLanes + column, own_row_,
               __shfl_sync(~0u, own_columns[part], column));
        }
      }
    } else {
#pragma unroll 4
      for (u32 first = 0; first < kWarpRows; first += kWaveSize / kLanes) {
        const u32 row = first + lane_ / kLanes;
        const Offset by_row = __shfl_sync(~0u, own_row_, row);
        TILEWORK_UNROLL
        for (int part = 0; part < kParts; ++part) {
          move(row, part * kLanes + lane_ % kLanes, by_row, own_columns[part]);
        }
      }
    }
  }

 private:
  const Product& product_;
  View<typename S::Operation::Out, Offset> view_;
  u32 lane_;
  Offset own_row_;
};

}  // namespace tilework::hopper
