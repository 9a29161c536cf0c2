// Moving packed vectors to and from LDS and global memory, in the widest accesses that fit.
#pragma once

#include "device/arch/target.hpp"
#include "device/convert.hpp"
#include "device/packed.hpp"

namespace tilework {

// How a vector is cut into accesses of at most 16 bytes.
template <class T, int N>
struct Access {
  static constexpr int kBytes = smaller(N * kSizeOf<T>, 16);
  static constexpr int kElements = kBytes / kSizeOf<T>;
  using Part = Packed<T, kElements>;
  using Chunk = Choose<kBytes == 16, FourWords, Choose<kBytes == 8, TwoWords, typename Part::Word>>;
};

// LDS, or global memory that needs no edge guard.
class RawMemory {
 public:
  TILEWORK_DEVICE explicit RawMemory(u8* base) : base_(base) {}

  template <class Chunk, class Offset>
  TILEWORK_DEVICE Chunk load(Offset offset) const {
    return *reinterpret_cast<const Chunk*>(base_ + offset);
  }

  template <class Chunk, class Offset>
  TILEWORK_DEVICE void store(Offset offset, Chunk chunk) const {
    *reinterpret_cast<Chunk*>(base_ + offset) = chunk;
  }

 protected:
  u8* base_;
};

// Marks an element outside the tensor. Adding a valid offset leaves the top bit set.
template <class Offset>
constexpr Offset kOutOfBounds = Offset{1} << (8 * sizeof(Offset) - 1);

// Global memory in which out-of-bounds loads give zero, and such stores are dropped.
template <class Offset>
class GuardedBuffer : protected RawMemory {
 public:
  TILEWORK_DEVICE explicit GuardedBuffer(u8* base) : RawMemory(base) {}

  // Offsets count from so much further on, which may differ from lane to lane.
  TILEWORK_DEVICE void advance(Offset bytes) { base_ += bytes; }

  static TILEWORK_DEVICE bool exists(Offset offset) { return offset < kOutOfBounds<Offset>; }

  template <class Chunk>
  TILEWORK_DEVICE Chunk load(Offset offset) const {
    Chunk chunk{};
    if (exists(offset)) chunk = RawMemory::load<Chunk>(offset);
    return chunk;
  }

  template <class Chunk>
  TILEWORK_DEVICE void store(Offset offset, Chunk chunk) const {
    if (exists(offset)) RawMemory::store(offset, chunk);
  }
};

template <class Offset>
using Buffer = Choose<kSame<Offset, u32>, SmallBuffer<GuardedBuffer<u32>>, GuardedBuffer<u64>>;

template <class T, int N, class Memory, class Offset>
TILEWORK_DEVICE Packed<T, N> load(const Memory& memory, Offset offset) {
  using Cut = Access<T, N>;
  Packed<T, N> vector{};
  TILEWORK_UNROLL
  for (int i = 0; i < N; i += Cut::kElements) {
    const auto chunk = memory.template load<typename Cut::Chunk>(offset + i * kSizeOf<T>);
    vector.fill(i, bit_cast<typename Cut::Part>(chunk));
  }
  return vector;
}

template <class T, int N, class Memory, class Offset>
TILEWORK_DEVICE void store(const Memory& memory, Offset offset, const Packed<T, N>& vector) {
  using Cut = Access<T, N>;
  TILEWORK_UNROLL
  for (int i = 0; i < N; i += Cut::kElements) {
    const auto part = vector.template slice<Cut::kElements>(i);
    memory.store(offset + i * kSizeOf<T>, bit_cast<typename Cut::Chunk>(part));
  }
}

// Adds one or two 16-bit floats within a word, which not every target has an atomic for.
template <class T, int N>
TILEWORK_DEVICE void add_within_word(u8* target, Packed<T, N> addend) {
  const u32 misalignment = N == 2 ? 0 : reinterpret_cast<u64>(target) & 2;
  u32* word = reinterpret_cast<u32*>(target - misalignment);
  // Outputs start cleared, so zero is a good first guess.
  for (u32 guess = 0;;) {
    u32 sum = guess;
    TILEWORK_UNROLL
    for (int i = 0; i < N; ++i) {
      const u32 shift = 8 * misalignment + 16 * i;
      const F32 value =
          convert<F32>(T{static_cast<u16>(guess >> shift)}) + convert<F32>(addend.get(i));
      sum = (sum & ~(0xffffu << shift)) | u32{convert<T>(value).bits} << shift;
    }
    const u32 found = compare_and_swap(word, guess, sum);
    if (found == guess) return;
    guess = found;
  }
}

template <class T, int N>
TILEWORK_DEVICE void add_atomically(u8* target, const Packed<T, N>& vector) {
  constexpr int kPerWord = smaller(N, larger(1, 4 / kSizeOf<T>));
  TILEWORK_UNROLL
  for (int i = 0; i < N; i += kPerWord) {
    if constexpr (kSizeOf<T> == 2) {
      add_within_word(target + 2 * i, vector.template slice<kPerWord>(i));
    } else {
      atomic_add(reinterpret_cast<T*>(target) + i, vector.get(i));
    }
  }
}

}  // namespace tilework
