// Depthwise convolution, forward or one stride phase of backward data. A channel meets only its
// own weights, so matrix instructions would multiply mostly zeros.
#pragma once

#include "device/depthwise/band.hpp"

namespace tilework::depthwise {

template <class C>
struct Filter {
  using Own = Strip<C>;
  using Sum = typename C::AccType;
  using Out = typename C::OutType;
  // The padding spreads the taps of one channel over the banks.
  static constexpr int kTapBytes = (C::kTileN + Own::kChannels) * kSizeOf<Sum>;
  static constexpr int kLdsBytes = (C::kHalo ? Own::kTaps * Own::kTaps : kMostTaps) * kTapBytes;

  static TILEWORK_DEVICE void run(const Arguments& job, u8* lds_base) {
    const RawMemory lds(lds_base);
    const ThreadCoord<C> thread(job);
    stage_weights(job, thread.first_channel, lds);
    lds_barrier();
    if (thread.slot >= job.slots || thread.channel >= job.channels) return;

    const u32 first = thread.workgroup * job.strips_per_workgroup;
    const u32 end = smaller(first + job.strips_per_workgroup, job.strips);
    for (u32 index = first + thread.slot; index < end; index += job.slots) {
      if constexpr (!C::kHalo) {
        filter(Own(job, index, thread.channel), lds, thread.lane);
      } else if (job.axes[0].pixel_step == 1) {
        filter(Band<C, 1>(job, index, thread.channel), lds, thread.lane);
      } else {
        filter(Band<C, 2>(job, index, thread.channel), lds, thread.lane);
      }
    }
  }

 private:
  static TILEWORK_DEVICE void stage_weights(const Arguments& job, u32 first, const RawMemory& lds) {
    const RawMemory weights(static_cast<u8*>(job.weights));
    const u32 channels = smaller(job.lanes.value * Own::kChannels, job.channels - first);
#pragma unroll 4
    for (u32 index = thread_index(); index < channels * job.taps.value; index += C::kBlockSize) {
      u32 channel = index;
      const u32 tap = take_digit(channel, job.taps);
      const i64 bytes = (first + channel) * job.weight_group_bytes + tap_offset<C>(job, tap);
      const Sum weight = convert<Sum>(load<typename Own::In, 1>(weights, bytes).get(0));
      lds.store(tap * kTapBytes + channel * kSizeOf<Sum>, weight);
    }
  }

  static TILEWORK_DEVICE void filter(const Own& strip, const RawMemory& lds, u32 lane) {
    const Arguments& job = strip.job;
    const u32 width = job.axes[0].taps.value;
    typename Own::Channels sums[Own::kPixels] = {};
#pragma unroll 1
    for (u32 first_tap = 0, row = 0; first_tap < job.taps.value; first_tap += width, ++row) {
      u32 z = row;
      const u32 y = C::kSpatialDims > 2 ? take_digit(z, job.axes[1].taps) : row;
#pragma unroll 1
      for (u32 x = 0; x < width; x += Own::kTaps) {
        const u32 own = weight_offset(first_tap + x, lane);
        strip.slide(x, y, z, [&](int pixel, int tap, const auto& image) TILEWORK_INLINED {
          const auto weights = load<Sum, Own::kChannels>(lds, own + tap * kTapBytes);
          TILEWORK_UNROLL
          for (int i = 0; i < Own::kChannels; ++i) sums[pixel][i] += image[i] * weights.get(i);
        });
      }
    }
    write(strip, 0, sums);
  }

  template <int Stride>
  static TILEWORK_DEVICE void filter(Band<C, Stride> band, const RawMemory& lds, u32 lane) {
    constexpr int kOldest = Band<C, Stride>::kLiveRows - 1;
    Packed<Sum, Own::kChannels> weights[Own::kTaps * Own::kTaps];
    TILEWORK_UNROLL
    for (int tap = 0; tap < Own::kTaps * Own::kTaps; ++tap) {
      weights[tap] = load<Sum, Own::kChannels>(lds, weight_offset(tap, lane));
    }
    typename Band<C, Stride>::LiveRows sums = {};
#pragma unroll 1
    for (u32 step = 0; step < band.steps(); ++step) {
      band.age(sums);
      band.descend(step, [&](int row, int pixel, int y, int x, const auto& image) TILEWORK_INLINED {
        TILEWORK_UNROLL
        for (int i = 0; i < Own::kChannels; ++i) {
          sums[row][pixel][i] += image[i] * weights[y * Own::kTaps + x].get(i);
        }
      });
      if (step + 1 > kOldest) write(band.top, step - kOldest, sums[kOldest]);
    }
  }

  static TILEWORK_DEVICE u32 weight_offset(u32 tap, u32 lane) {
    return tap * kTapBytes + lane * Own::kChannels * kSizeOf<Sum>;
  }

  template <int Pixels>
  static TILEWORK_DEVICE void write(const Strip<C, Pixels>& strip, u32 rows_down,
                                    const typename Own::Channels (&sums)[Pixels]) {
    const Buffer<typename Own::Offset> map(static_cast<u8*>(strip.job.map));
    TILEWORK_UNROLL
    for (int pixel = 0; pixel < Pixels; ++pixel) {
      store(map, strip.map_offset(pixel, rows_down), packed_as<Out>(sums[pixel]));
    }
  }
};

}  // namespace tilework::depthwise

TILEWORK_RESERVE_LDS(tilework::depthwise::Filter<tilework::Config>::kLdsBytes);

TILEWORK_KERNEL(tilework::Config::kBlockSize, 1)
tilework_main(TILEWORK_ARGUMENT tilework::depthwise::Arguments job) {
  tilework::depthwise::Filter<tilework::Config>::run(job, tilework_lds);
}
