// The weight gradient of a depthwise convolution. Each workgroup sums over its own strips, and a
// second kernel adds these sums, [split][tap][channel], in a fixed order.
#pragma once

#include "device/depthwise/band.hpp"

namespace tilework::depthwise {

template <class C>
struct WeightGradient {
  using Own = Strip<C>;
  using Sum = typename C::AccType;
  using Sums = typename Own::Channels[Own::kTaps];
  static constexpr int kVectorBytes = Own::kChannels * kSizeOf<Sum>;
  static constexpr int kLdsBytes = Own::kTaps * C::kBlockSize * kVectorBytes;

  // With a halo a piece is the whole filter.
  static constexpr int kPieceRows = C::kHalo ? Own::kTaps : 1;

  static TILEWORK_DEVICE void run(const Arguments& job, u8* lds_base) {
    const Share share(job);
    Sums sums[kPieceRows] = {};
    const u32 first = share.split * job.strips_per_workgroup;
    const u32 end = share.has_work ? smaller(first + job.strips_per_workgroup, job.strips) : 0;
#pragma unroll 1
    for (u32 index = first + share.team; index < end; index += share.teams) {
      if constexpr (!C::kHalo) {
        u32 z = share.row;
        const u32 y = take_digit(z, job.axes[1].taps);
        accumulate(sums[0], Own(job, index, share.channel), share.x, y, z);
      } else if (job.axes[0].pixel_step == 1) {
        accumulate(sums, Band<C, 1>(job, index, share.channel));
      } else {
        accumulate(sums, Band<C, 2>(job, index, share.channel));
      }
    }
    TILEWORK_UNROLL
    for (int row = 0; row < kPieceRows; ++row) {
      if (row > 0) lds_barrier();
      add_up(reloaded_argument(job), share, share.row + row, sums[row], RawMemory(lds_base));
    }
  }

  static TILEWORK_DEVICE void reduce(const Arguments& job) {
    const u32 index = workgroup_index() * kHelperBlockSize + thread_index();
    const u32 count = job.taps.value * job.channels;
    if (index >= count) return;
    Sum total = 0;
#pragma unroll 32
    for (u32 split = 0; split < job.splits; ++split) {
      total += static_cast<const Sum*>(job.partials)[u64{split} * count + index];
    }
    using Out = typename C::OutType;
    const u32 tap = index / job.channels, channel = index % job.channels;
    static_cast<Out*>(job.weights)[channel * job.taps.value + tap] = convert<Out>(total);
  }

 private:
  // The slots of one team share a strip, so the cache serves all their filter rows.
  struct Share : ThreadCoord<C> {
    u32 teams, team = this->slot, split = this->workgroup;
    u32 row, x;  // Where its piece starts in the filter.
    bool has_work;

    TILEWORK_DEVICE explicit Share(const Arguments& job)
        : ThreadCoord<C>(job), teams(divide(job.slots, job.pieces_per_workgroup)) {
      row = take_digit(split, job.piece_blocks) * job.pieces_per_workgroup.value +
            take_digit(team, job.pieces_per_workgroup);
      has_work = team < teams && row < job.pieces && this->channel < job.channels;
      x = take_digit(row, job.pieces_per_row) * Own::kTaps;
    }
  };

  // The teams share out the taps, and each adds up what all have found for its own.
  static TILEWORK_DEVICE void add_up(const Arguments& job, const Share& share, u32 row,
                                     const Sums& sums, const RawMemory& lds) {
    const auto place = [](u32 tap, u32 thread) TILEWORK_INLINED {
      return (tap * C::kBlockSize + thread) * kVectorBytes;
    };
    TILEWORK_UNROLL
    for (int tap = 0; tap < Own::kTaps; ++tap) {
      store(lds, place(tap, thread_index()), packed_as<Sum>(sums[tap]));
    }
    lds_barrier();

    const u32 width = job.axes[0].taps.value;
    const u32 taps = share.has_work ? smaller<u32>(Own::kTaps, width - share.x) : 0;
    const u32 team_threads = job.pieces_per_workgroup.value * job.lanes.value;
    for (u32 tap = share.team; tap < taps; tap += share.teams) {
      typename Own::Channels total = {};
      for (u32 other = 0; other < share.teams; ++other) {
        const u32 twin = thread_index() + (other - share.team) * team_threads;
        const auto part = load<Sum, Own::kChannels>(lds, place(tap, twin));
        TILEWORK_UNROLL
        for (int i = 0; i < Own::kChannels; ++i) total[i] += part.get(i);
      }
      const u64 line = u64{share.split} * job.taps.value + row * width + share.x + tap;
      store(RawMemory(static_cast<u8*>(job.partials)),
            (line * job.channels + share.channel) * kSizeOf<Sum>, packed_as<Sum>(total));
    }
  }

  template <int Stride>
  static TILEWORK_DEVICE void accumulate(Sums (&sums)[kPieceRows], Band<C, Stride> band) {
    using Offset = typename Own::Offset;
    constexpr int kPixels = Band<C, Stride>::kPixels;
    const Buffer<Offset> map(static_cast<u8*>(band.top.job.map));
    Packed<typename Own::In, Own::kChannels> fetched[kPixels];
    const auto fetch = [&](u32 row) TILEWORK_INLINED {
      TILEWORK_UNROLL
      for (int pixel = 0; pixel < kPixels; ++pixel) {
        fetched[pixel] = load<typename Own::In, Own::kChannels>(
            map, row < band.rows ? band.top.map_offset(pixel, row) : kOutOfBounds<Offset>);
      }
    };
    fetch(0);
    typename Band<C, Stride>::LiveRows gradients = {};
#pragma unroll 1
    for (u32 step = 0; step < band.steps(); ++step) {
      band.age(gradients);
      TILEWORK_UNROLL
      for (int pixel = 0; pixel < kPixels; ++pixel) Own::widen(gradients[0][pixel], fetched[pixel]);
      fetch(step + 1);
      band.descend(step, [&](int row, int pixel, int y, int x, const auto& image) TILEWORK_INLINED {
        TILEWORK_UNROLL
        for (int i = 0; i < Own::kChannels; ++i) {
          sums[y][x][i] += image[i] * gradients[row][pixel][i];
        }
      });
    }
  }

  static TILEWORK_DEVICE void accumulate(Sums& sums, const Own& strip, u32 x, u32 y, u32 z) {
    using In = typename Own::In;
    const Buffer<typename Own::Offset> map(static_cast<u8*>(strip.job.map));
    typename Own::Channels gradients[Own::kPixels];
    TILEWORK_UNROLL
    for (int pixel = 0; pixel < Own::kPixels; ++pixel) {
      Own::widen(gradients[pixel], load<In, Own::kChannels>(map, strip.map_offset(pixel)));
    }
    strip.slide(x, y, z, [&](int pixel, int tap, const auto& image) TILEWORK_INLINED {
      TILEWORK_UNROLL
      for (int i = 0; i < Own::kChannels; ++i) sums[tap][i] += image[i] * gradients[pixel][i];
    });
  }
};

}  // namespace tilework::depthwise

TILEWORK_RESERVE_LDS(tilework::depthwise::WeightGradient<tilework::Config>::kLdsBytes);

TILEWORK_KERNEL(tilework::Config::kBlockSize, 1)
tilework_main(TILEWORK_ARGUMENT tilework::depthwise::Arguments job) {
  tilework::depthwise::WeightGradient<tilework::Config>::run(job, tilework_lds);
}

TILEWORK_KERNEL(tilework::kHelperBlockSize, 1)
tilework_reduce(TILEWORK_ARGUMENT tilework::depthwise::Arguments job) {
  tilework::depthwise::WeightGradient<tilework::Config>::reduce(job);
}
