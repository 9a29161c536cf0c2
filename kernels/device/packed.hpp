// A short vector held in whole registers, so that moving narrow elements costs no repacking.
#pragma once

#include "device/config.hpp"

namespace tilework {

// Indices have to be constants after unrolling, or the vector falls into scratch memory.
template <class T, int N>
struct Packed {
  static constexpr int kBytes = N * kSizeOf<T>;
  static constexpr int kWords = (kBytes + 3) / 4;
  using Word = Choose<kBytes == 1, u8, Choose<kBytes == 2, u16, u32>>;

  Word words[kWords];

  template <int Count>
  TILEWORK_DEVICE Packed<T, Count> slice(int first) const {
    using Part = Packed<T, Count>;
    const int byte = first * kSizeOf<T>;
    Part part;
    TILEWORK_UNROLL
    for (int i = 0; i < Part::kWords; ++i) {
      part.words[i] = static_cast<typename Part::Word>(words[byte / 4 + i] >> (byte % 4 * 8));
    }
    return part;
  }

  // The vector starts as zeros and each place is filled once.
  template <int Count>
  TILEWORK_DEVICE void fill(int first, const Packed<T, Count>& part) {
    const int byte = first * kSizeOf<T>;
    TILEWORK_UNROLL
    for (int i = 0; i < Packed<T, Count>::kWords; ++i) {
      words[byte / 4 + i] |= u32{part.words[i]} << (byte % 4 * 8);
    }
  }

  TILEWORK_DEVICE T get(int index) const { return bit_cast<T>(slice<1>(index)); }
  TILEWORK_DEVICE void fill(int index, T value) { fill(index, bit_cast<Packed<T, 1>>(value)); }
};

// The unsigned integer that moves one element.
template <class T>
using WordOf = Choose<kSizeOf<T> == 8, u64, typename Packed<T, 1>::Word>;

}  // namespace tilework
