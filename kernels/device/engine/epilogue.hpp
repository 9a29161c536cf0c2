// Accumulators are scattered over the lanes in a pattern that stores badly. They pass through LDS
// in rounds, and leave as wide runs along N.
#pragma once

#include "device/engine/wave_tile.hpp"
#include "device/memory.hpp"
#include "device/tile.hpp"

namespace tilework {

template <class C>
class Epilogue {
  using Wave = WaveTile<C>;
  using Staged = typename C::ShuffleType;

  static constexpr int kRoundRows = C::kShuffleRepeatM * Wave::kWavesM * C::kInstrM;
  static constexpr int kRoundColumns = C::kShuffleRepeatN * Wave::kWavesN * C::kInstrN;
  static constexpr int kClusterRows = C::OutCluster::at(0);
  static constexpr int kClusterColumns = C::OutCluster::at(1);
  static constexpr int kThreads = kClusterRows * kClusterColumns;
  static constexpr int kColumnsPerPass = kClusterColumns * C::kOutWidth;
  static_assert(kRoundRows % kClusterRows == 0 && kRoundColumns % kColumnsPerPass == 0,
                "the output cluster and width must divide a round");

 public:
  static constexpr int kLdsBytes = kRoundRows * kRoundColumns * kSizeOf<Staged>;

  template <class Destination>
  static TILEWORK_DEVICE void run(const Wave& wave, const Tile& tile,
                                  const Destination& destination, u8* lds) {
    TILEWORK_UNROLL
    for (int i = 0; i < C::kTileM / kRoundRows; ++i) {
      TILEWORK_UNROLL
      for (int j = 0; j < C::kTileN / kRoundColumns; ++j) {
        if (i + j > 0) lds_barrier();
        stage(wave, i * C::kShuffleRepeatM, j * C::kShuffleRepeatN, lds);
        lds_barrier();
        drain(destination, tile.m + i * kRoundRows, tile.n + j * kRoundColumns, lds);
      }
    }
  }

 private:
  static TILEWORK_DEVICE u32 offset(u32 row, u32 column) {
    return (row * kRoundColumns + column) * kSizeOf<Staged>;
  }

  static TILEWORK_DEVICE void stage(const Wave& wave, int repeat_m, int repeat_n, u8* lds) {
    u8* first = lds + offset(Wave::own_row(), Wave::own_column());
    TILEWORK_UNROLL
    for (int i = 0; i < C::kShuffleRepeatM; ++i) {
      TILEWORK_UNROLL
      for (int j = 0; j < C::kShuffleRepeatN; ++j) {
        TILEWORK_UNROLL
        for (int r = 0; r < Wave::Instruction::kResults; ++r) {
          const u32 distance = offset(Wave::row_distance(i, r), Wave::column_distance(j, r));
          const typename C::AccType sum = wave.sums[repeat_m + i][repeat_n + j][r];
          RawMemory(first).store(distance, convert<Staged>(sum));
        }
      }
    }
  }

  template <class Destination>
  static TILEWORK_DEVICE void drain(const Destination& destination, u32 m, u32 n, u8* lds) {
    if (kThreads < C::kBlockSize && thread_index() >= kThreads) return;
    const u32 own_row = thread_index() / kClusterColumns;
    const u32 own_column = thread_index() % kClusterColumns * C::kOutWidth;
    TILEWORK_UNROLL
    for (int row = 0; row < kRoundRows; row += kClusterRows) {
      TILEWORK_UNROLL
      for (int column = 0; column < kRoundColumns; column += kColumnsPerPass) {
        const auto sums = load<Staged, C::kOutWidth>(RawMemory(lds + offset(own_row, own_column)),
                                                     offset(row, column));
        destination.write(m + own_row + row, n + own_column + column, sums);
      }
    }
  }
};

}  // namespace tilework
