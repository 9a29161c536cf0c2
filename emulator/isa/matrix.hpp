// The matrix instructions, D = A B + C: MFMA on CDNA and WMMA on RDNA.
#pragma once

#include "machine/wave.hpp"
#include "support/target.hpp"

namespace tilework::emulator {

struct MatrixOp {
  const char* names;
  int n, k, blocks;  // Each block is an independent n x n x k product.
  Element a, b, d;
  int cycles, newer_cycles;  // The second are those from CDNA3 and from RDNA4 on.
};

constexpr int bits_of(Element element) {
  constexpr int kBits[] = {64, 32, 32, 16, 16, 8, 8, 6, 6, 4, 8, 8, 4, 4, 32};
  return kBits[static_cast<int>(element)];
}

// The values of A or B. A lane holds some values of K, its slots, for one row or column.
template <class T>
using Slots = T[32][64];

// Unpacks A (`which` is 0) or B, with their modifiers and scales applied.
void load_factor(const Wave& wave, const Instruction& in, int which, int count, Slots<f32>& slots);
void load_factor(const Wave& wave, const Instruction& in, int which, int count, Slots<f64>& slots);

Handler handler_for(const Instruction& in, const Target& target);

}  // namespace tilework::emulator
