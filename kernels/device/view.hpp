// From (row, column) of a matrix to an address in the tensor that it stands for.
#pragma once

#include "device/memory.hpp"

namespace tilework {

// The shape of that mapping, fixed at build time; its numbers come with the arguments.
// One mode means a plain stride. Window w moves with row mode RowWindowMode + w and with column
// mode ColumnWindowMode + w.
template <int RowModes, int ColumnModes, int Windows = 0, int RowWindowMode = 0,
          int ColumnWindowMode = 0>
struct IndexMap {
  static constexpr int kRowModes = RowModes;
  static constexpr int kColumnModes = ColumnModes;
  static constexpr int kWindows = Windows;
  static constexpr int kRowWindowMode = RowWindowMode;
  static constexpr int kColumnWindowMode = ColumnWindowMode;
};

using Strided = IndexMap<1, 1>;

TILEWORK_DEVICE u32 divide(u32 value, const Divisor& divisor) {
  return static_cast<u32>(u64{2 * value} * divisor.multiplier >> 32) >> divisor.shift;
}

// Splits off the index within `mode`, and leaves in `rest` the index over the slower modes.
template <int Modes>
TILEWORK_DEVICE u32 take_mode(u32& rest, const Axis& axis, int mode) {
  if (mode == Modes - 1) return rest;
  const u32 whole = rest;
  rest = divide(whole, axis.modes[mode]);
  return whole - rest * axis.modes[mode].value;
}

template <int BatchModes>
TILEWORK_DEVICE i64 batch_offset(const Axis& axis, const Matrix& matrix, u32 batch) {
  i64 bytes = 0;
  TILEWORK_UNROLL
  for (int mode = 0; mode < BatchModes; ++mode) {
    bytes += take_mode<BatchModes>(batch, axis, mode) * matrix.batch_bytes[mode];
  }
  return bytes;
}

template <class C>
using OffsetOf = Choose<C::kLargeTensor, u64, u32>;

// A row's part of an address is independent of the column's, so each is worked out once and shared
// by all the accesses along it.
template <class Map, class Offset>
class View {
 public:
  struct Position {
    Offset bytes;
    u32 window[larger(Map::kWindows, 1)];
    bool inside;
  };

  TILEWORK_DEVICE View(const Matrix& matrix, const Axis& rows, const Axis& columns, i64 batch_bytes)
      : matrix_(matrix), rows_(rows), columns_(columns), batch_bytes_(batch_bytes) {}

  TILEWORK_DEVICE u8* base() const { return static_cast<u8*>(matrix_.data) + batch_bytes_; }
  TILEWORK_DEVICE Buffer<Offset> buffer() const { return Buffer<Offset>(base()); }
  TILEWORK_DEVICE Buffer<Offset> second_buffer() const {
    return Buffer<Offset>(static_cast<u8*>(matrix_.second) + batch_bytes_);
  }

  TILEWORK_DEVICE Position row(u32 index, bool inside = true) const {
    Position position =
        position_along<Map::kRowModes, Map::kRowWindowMode>(index, rows_, matrix_.rows);
    position.bytes += matrix_.origin_bytes;
    TILEWORK_UNROLL
    for (int w = 0; w < Map::kWindows; ++w) position.window[w] += matrix_.window_origin[w];
    position.inside = inside;
    return position;
  }

  TILEWORK_DEVICE Position column(u32 index, bool inside) const {
    Position position =
        position_along<Map::kColumnModes, Map::kColumnWindowMode>(index, columns_, matrix_.columns);
    position.inside = inside;
    return position;
  }

  TILEWORK_DEVICE Offset locate(const Position& row, const Position& column) const {
    if constexpr (Map::kWindows == 0) {
      // Guarding the column alone costs one select for all the rows that share it.
      const Offset bytes = row.bytes + (column.inside ? column.bytes : kOutOfBounds<Offset>);
      return row.inside ? bytes : kOutOfBounds<Offset>;
    } else {
      bool inside = row.inside & column.inside;
      TILEWORK_UNROLL
      for (int w = 0; w < Map::kWindows; ++w) {
        // A negative coordinate wraps round to a large one.
        inside &= row.window[w] + column.window[w] < matrix_.window_size[w];
      }
      return inside ? row.bytes + column.bytes : kOutOfBounds<Offset>;
    }
  }

 private:
  template <int Modes, int WindowMode>
  static TILEWORK_DEVICE Position position_along(u32 index, const Axis& axis,
                                                 const AxisSteps& steps) {
    Position position{};
    Offset counted = 0;
    TILEWORK_UNROLL
    for (int mode = 0; mode < Modes; ++mode) {
      // `index` is the quotient by all faster modes. Scaling it by the difference of strides gives
      // the same address as digit x stride would, without computing remainders.
      const Offset stride = steps.bytes[mode];
      position.bytes += index * (stride - counted);
      counted = stride * axis.modes[mode].value;
      const u32 digit = take_mode<Modes>(index, axis, mode);
      const int w = mode - WindowMode;
      if (w >= 0 && w < Map::kWindows) position.window[w] = digit * steps.window[w];
    }
    return position;
  }

  const Matrix& matrix_;
  const Axis& rows_;
  const Axis& columns_;
  i64 batch_bytes_;
};

}  // namespace tilework
