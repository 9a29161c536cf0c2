// From indices along the boxed axes to TMA coordinates, and back to the product's own indices.
#pragma once

#include "device/hopper/ptx/copy.hpp"
#include "device/view.hpp"

namespace tilework::hopper {

// `Digits` is the most that the axis can have. Without a branch between digits their numbers load
// together; only contractions, which have room for many and use few, stop early.
template <class S, int Digits, int kCapacity>
TILEWORK_DEVICE Coordinates offset_by(Coordinates place, const CoordMap<kCapacity>& coord_map,
                                      u32 index) {
  u32 rest = index * coord_map.scale;
  TILEWORK_UNROLL
  for (int position = 0; position < Digits; ++position) {
    if (S::kContraction && position == coord_map.count) break;
    const auto& digit = coord_map.digits[position];
    const u32 whole = rest;
    rest = position + 1 < Digits ? divide(whole, digit.radix) : 0;
    const i32 distance = (whole - rest * digit.radix.value) * digit.step;
    TILEWORK_UNROLL
    for (u32 coordinate = 0; coordinate < kCoordinates; ++coordinate) {
      // An `if` here would become an indexed access, and put the coordinates in local memory.
      place.at[coordinate] += digit.coordinate == coordinate ? distance : 0;
    }
  }
  return place;
}

template <class S, int RowDigits>
TILEWORK_DEVICE Coordinates row_coordinates(const MappedMatrix& matrix, u32 batch, u32 row) {
  Coordinates place;
  TILEWORK_UNROLL
  for (int i = 0; i < kCoordinates; ++i) place.at[i] = matrix.origin[i];
  place = offset_by<S, S::kBatchDigits>(place, matrix.batch, batch);
  return offset_by<S, RowDigits>(place, matrix.rows, row);
}

// A plain matrix has its lines, then its other axis, then its batch. Knowing that spares the kernel
// reading the maps as it starts.
TILEWORK_DEVICE Coordinates plain_coordinates(u32 along_line, u32 across, u32 batch) {
  return {{i32(along_line), i32(across), i32(batch)}};
}

// Past the end of every axis.
constexpr u32 kNoIndex = ~0u >> 1;

// The product's own index, and how many elements follow it in the first mode; none in padding.
struct Unboxed {
  u32 index;
  u32 room;

  TILEWORK_DEVICE u32 plus(u32 distance) const {
    return distance < room ? index + distance : kNoIndex;
  }
};

template <class S, bool IsColumn>
TILEWORK_DEVICE Unboxed unbox(const Job& job, u32 boxed) {
  const Unboxing& axis = IsColumn ? job.n : job.m;
  if constexpr (S::kPlain) return {boxed, axis.length - smaller(boxed, axis.length)};
  const Coordinates modes =
      offset_by<S, IsColumn ? S::kDigitsN : S::kDigitsM>({}, axis.coord_map, boxed);
  bool exists = boxed < axis.length;
  u32 index = 0;
  TILEWORK_UNROLL
  for (int mode = 0; mode < kMaxModes; ++mode) {
    exists &= static_cast<u32>(modes.at[mode]) < axis.extents[mode];
    index += modes.at[mode] * axis.weights[mode];
  }
  return {index, exists ? axis.extents[0] - modes.at[0] : 0};
}

}  // namespace tilework::hopper
