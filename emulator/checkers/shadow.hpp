// What is remembered of each 4-byte word of global memory: one write, and one read or sum.
#pragma once

#include "checkers/findings.hpp"
#include "machine/heap.hpp"

namespace tilework::emulator {

struct Mark {
  // A sum is an atomic addition whose result is unused. kCoherent stands for the other atomics, and
  // for volatile accesses and flags, none of which race.
  enum Use { kRead, kWrite, kSum, kCoherent };

  // Stamps rise for the life of the process. Each stands for a copy, or a stretch of one wave.
  u64 stamp() const { return bits >> (kSiteBits + 6); }
  u32 site() const { return field(bits, 6, kSiteBits); }
  Use use() const { return static_cast<Use>(field(bits, 4, 2)); }
  u32 bytes() const { return field(bits, 0, 4); }

  static Mark of(u64 stamp, u32 site, Use use) {
    return {(stamp << kSiteBits | site) << 6 | use << 4};
  }
  Mark with(u32 bytes) const { return {bits | bytes}; }
  Mark as_coherent() const { return {bits | kCoherent << 4}; }

  const char* verb() const {
    return use() == kRead ? "reads" : use() == kWrite ? "writes" : "updates";
  }
  const char* past() const {
    return use() == kRead ? "read" : use() == kWrite ? "wrote" : "updated";
  }

  u64 bits;
};

// Threads share the marks without a lock. A mark that is lost to another can only hide a race.
inline Mark get(const u64& cell) { return {__atomic_load_n(&cell, __ATOMIC_ACQUIRE)}; }
inline void set(u64& cell, Mark mark) { __atomic_store_n(&cell, mark.bits, __ATOMIC_RELEASE); }

// Calls `visit(word, bytes)` with each word's index in the shadow and a bit for each byte in range.
template <class Visit>
[[gnu::always_inline]] inline void for_each_word(const Allocation& allocation, u64 address,
                                                 u64 size, Visit visit) {
  u64 word = address / 4 - allocation.base / 4;
  u32 bytes = 0xf << address % 4 & 0xf;
  for (size += address % 4; size > 4; size -= 4, bytes = 0xf) visit(word++, bytes);
  visit(word, bytes & ((1u << size) - 1));
}

}  // namespace tilework::emulator
