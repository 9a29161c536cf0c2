// With a halo, a thread takes its strip down a band of rows. Each image row is loaded once and
// serves all the rows of the map that the filter reaches from it, which stay in registers.
#pragma once

#include "device/depthwise/strip.hpp"

namespace tilework::depthwise {

template <class C, int Stride>
class Band {
 public:
  // Fewer pixels at a longer stride keep the loads, and so the registers, about the same.
  using Top = Strip<C, steps_to_cover(C::kTileM, Stride)>;
  static constexpr int kPixels = Top::kPixels, kSide = Top::kTaps;
  static constexpr int kLiveRows = steps_to_cover(kSide, Stride);
  // The newest row of the map comes first.
  using LiveRows = typename Top::Channels[kLiveRows][kPixels];

  const Top top;
  const u32 rows;

  TILEWORK_DEVICE Band(const Arguments& job, u32 index, u32 channel)
      : top(job, index, channel),
        rows(smaller(job.band_rows, job.height - top.at[1])),
        y_(top.meets(1, 0)) {
    TILEWORK_UNROLL
    for (int i = 0; i < kLoads; ++i) {
      const u32 x = top.meets(0, 0) + i;
      const Offset bytes = top.image_offset() + x * Offset(job.axes[0].image_bytes);
      columns_[i] = x < job.axes[0].size ? bytes : kOutOfBounds<Offset>;
    }
    fetch(true);
  }

  TILEWORK_DEVICE u32 steps() const { return rows + kLiveRows - 1; }

  // Makes room for a new row, which starts as zeros.
  static TILEWORK_DEVICE void age(LiveRows& live) {
    TILEWORK_UNROLL
    for (int row = kLiveRows - 1; row >= 0; --row) {
      TILEWORK_UNROLL
      for (int i = 0; i < kPixels * kChannels; ++i) {
        const int pixel = i / kChannels, channel = i % kChannels;
        live[row][pixel][channel] = row > 0 ? live[row - 1][pixel][channel] : 0;
      }
    }
  }

  // Calls `use(live row, pixel, tap down, tap across, image)` while the next step's rows load.
  template <class Use>
  TILEWORK_DEVICE void descend(u32 step, Use use) {
    typename Top::Channels values[Stride][kLoads];
    TILEWORK_UNROLL
    for (int i = 0; i < Stride * kLoads; ++i) {
      Top::widen(values[i / kLoads][i % kLoads], fetched_[i / kLoads][i % kLoads]);
    }
    fetch(step + 1 < steps());
    // From the oldest row on, so that ageing the sums costs no moves.
    TILEWORK_UNROLL
    for (int down = kSide - 1; down >= 0; --down) {
      TILEWORK_UNROLL
      for (int i = 0; i < kSide * kPixels; ++i) {
        const int across = i / kPixels, pixel = i % kPixels;
        use(down / Stride, pixel, down, across, values[down % Stride][pixel * Stride + across]);
      }
    }
  }

 private:
  using Offset = typename Top::Offset;
  static constexpr int kChannels = Top::kChannels, kLoads = (kPixels - 1) * Stride + kSide;

  TILEWORK_DEVICE void fetch(bool wanted) {
    const SlidingAxis& down = top.job.axes[1];
    const Buffer<Offset> image(static_cast<u8*>(top.job.image));
    TILEWORK_UNROLL
    for (int row = 0; row < Stride; ++row, ++y_) {
      const bool inside = wanted && y_ < down.size;
      TILEWORK_UNROLL
      for (int i = 0; i < kLoads; ++i) {
        const Offset bytes = columns_[i] + y_ * Offset(down.image_bytes);
        fetched_[row][i] =
            load<typename Top::In, kChannels>(image, inside ? bytes : kOutOfBounds<Offset>);
      }
    }
  }

  u32 y_;
  Offset columns_[kLoads];
  Packed<typename Top::In, kChannels> fetched_[Stride][kLoads];
};

}  // namespace tilework::depthwise
