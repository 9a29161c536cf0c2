// A wave's accumulators, and where they lie in the workgroup's tile.
#pragma once

#include "device/arch/target.hpp"

namespace tilework {

// Waves are interleaved by instruction tile along both axes, so that the same repeat of all the
// waves covers one unbroken block of the output.
template <class C>
struct WaveTile {
  using Instruction = InstructionFor<typename C::ComputeType, C::kInstrM, C::kTileK>;
  static constexpr int kWavesM = C::kTileM / (C::kInstrM * C::kRepeatM);
  static constexpr int kWavesN = C::kTileN / (C::kInstrN * C::kRepeatN);
  static_assert(kWavesM * kWavesN * kWaveSize == C::kBlockSize, "the waves must cover the tile");

  typename Instruction::Accumulator sums[C::kRepeatM][C::kRepeatN] = {};

  template <class Operand>
  TILEWORK_DEVICE void add_product(int /*step*/, int i, int j, Operand a, Operand b) {
    Instruction::multiply(a, b, sums[i][j]);
  }

  static TILEWORK_DEVICE u32 lane() { return thread_index() % kWaveSize; }
  static TILEWORK_DEVICE u32 first_row(int repeat) {
    return (repeat * kWavesM + thread_index() / kWaveSize / kWavesN) * C::kInstrM;
  }
  static TILEWORK_DEVICE u32 first_column(int repeat) {
    return (repeat * kWavesN + thread_index() / kWaveSize % kWavesN) * C::kInstrN;
  }

  // A lane's first result, and how far each of its others lies from that one.
  static TILEWORK_DEVICE u32 own_row() { return first_row(0) + Instruction::result_row(lane(), 0); }
  static TILEWORK_DEVICE u32 own_column() {
    return first_column(0) + Instruction::result_column(lane(), 0);
  }
  static TILEWORK_DEVICE u32 row_distance(int repeat, int result) {
    return repeat * kWavesM * C::kInstrM + Instruction::result_row(0, result);
  }
  static TILEWORK_DEVICE u32 column_distance(int repeat, int result) {
    return repeat * kWavesN * C::kInstrN + Instruction::result_column(0, result);
  }
};

}  // namespace tilework
