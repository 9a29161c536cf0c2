// A slab copied straight into LDS, with no registers in between: 4 or 16 bytes a thread and load.
#pragma once

#include "device/engine/slab.hpp"

namespace tilework {

template <class C, class Operation, class Side>
class DirectLoad {
  static constexpr int kThreadsPerRow = C::kTileK / Side::kLoadWidth;
  static constexpr int kRowsPerLoad = C::kBlockSize / kThreadsPerRow;
  static constexpr int kLoads = Slab<C, Side>::kRows / kRowsPerLoad;
  static constexpr int kBytes = Side::kLoadWidth * kSizeOf<typename Side::Type>;
  static_assert(kLoads * C::kBlockSize == Slab<C, Side>::kRows * kThreadsPerRow,
                "every thread takes part in every direct load");

 public:
  TILEWORK_DEVICE DirectLoad(const Product& product, const Tile& tile) : window_(product, tile) {
    TILEWORK_UNROLL
    for (int i = 0; i < kLoads; ++i) {
      rows_[i] = window_.row(i * kRowsPerLoad + thread_index() / kThreadsPerRow);
    }
  }

  TILEWORK_DEVICE void start(u32 slab_k, u8* slab) const {
    const auto& tensor = window_.tensor();
    const auto column = window_.column(slab_k, thread_index() % kThreadsPerRow * Side::kLoadWidth);
    const u32 first_in_wave = wave_uniform(thread_index() / kWaveSize) * kWaveSize;
    TILEWORK_UNROLL
    for (int i = 0; i < kLoads; ++i) {
      tensor.buffer().template load_to_lds<kBytes>(
          tensor.locate(rows_[i], column), slab + kBytes * (i * C::kBlockSize + first_in_wave));
    }
  }

 private:
  TileWindow<C, Operation, Side> window_;
  typename TileWindow<C, Operation, Side>::Position rows_[kLoads];
};

}  // namespace tilework
