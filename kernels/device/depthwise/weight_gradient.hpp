// The weight gradient of a depthwise convolution. Each workgroup sums over its own strips, and a
// second kernel adds these sums, [split][tap][channel], in a fixed order.
#pragma once

#include "device/depthwise/strip.hpp"

namespace tilework::depthwise {

template <class C>
struct WeightGradient {
  using Own = Strip<C>;
  using Sum = typename C::AccType;
  using Sums = typename Own::Channels[Own::kTaps];
  static constexpr int kVectorBytes = Own::kChannels * kSizeOf<Sum>;
  static constexpr int kLdsBytes = Own::kTaps * C::kBlockSize * kVectorBytes;

  static TILEWORK_DEVICE void run(const Arguments& job, u8* lds_base) {
    const ThreadCoord<C> thread(job);
    // The slots of one team share a strip, so the cache serves all their filter rows.
    const u32 teams = divide(job.slots, job.pieces_per_workgroup);
    u32 split = thread.workgroup, team = thread.slot;
    const u32 piece = take_digit(split, job.piece_blocks) * job.pieces_per_workgroup.value +
                      take_digit(team, job.pieces_per_workgroup);
    const bool has_work = team < teams && piece < job.pieces && thread.channel < job.channels;
    u32 row = piece;
    const u32 x = take_digit(row, job.pieces_per_row) * Own::kTaps;
    u32 z = row;
    const u32 y = take_digit(z, job.axes[1].taps);

    Sums sums = {};
    const u32 first = split * job.strips_per_workgroup;
    const u32 end = has_work ? smaller(first + job.strips_per_workgroup, job.strips) : 0;
#pragma unroll 1
    for (u32 index = first + team; index < end; index += teams) {
      accumulate(sums, Own(job, index, thread.channel), x, y, z);
    }

    const RawMemory lds(lds_base);
    const auto place = [](u32 tap, u32 thread) TILEWORK_INLINED {
      return (tap * C::kBlockSize + thread) * kVectorBytes;
    };
    TILEWORK_UNROLL
    for (int tap = 0; tap < Own::kTaps; ++tap) {
      store(lds, place(tap, thread_index()), packed(sums[tap]));
    }
    lds_barrier();
    if (!has_work) return;

    // The teams share out the taps, and each adds up what all have found for its own.
    const u32 width = job.axes[0].taps.value;
    const u32 team_threads = job.pieces_per_workgroup.value * job.lanes.value;
    for (u32 tap = team; tap < Own::kTaps && x + tap < width; tap += teams) {
      typename Own::Channels total = {};
      for (u32 other = 0; other < teams; ++other) {
        const u32 twin = thread_index() + (other - team) * team_threads;
        const auto part = load<Sum, Own::kChannels>(lds, place(tap, twin));
        TILEWORK_UNROLL
        for (int i = 0; i < Own::kChannels; ++i) total[i] += part.get(i);
      }
      const u64 line = u64{split} * job.taps.value + row * width + x + tap;
      store(RawMemory(static_cast<u8*>(job.partials)),
            (line * job.channels + thread.channel) * kSizeOf<Sum>, packed(total));
    }
  }

  static TILEWORK_DEVICE void reduce(const Arguments& job) {
    const u32 index = workgroup_index() * kHelperBlockSize + thread_index();
    const u32 count = job.taps.value * job.channels;
    if (index >= count) return;
    Sum total = 0;
#pragma unroll 16
    for (u32 split = 0; split < job.splits; ++split) {
      total += static_cast<const Sum*>(job.partials)[u64{split} * count + index];
    }
    using Out = typename C::OutType;
    const u32 tap = index / job.channels, channel = index % job.channels;
    static_cast<Out*>(job.weights)[channel * job.taps.value + tap] = convert<Out>(total);
  }

 private:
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

  static TILEWORK_DEVICE Packed<Sum, Own::kChannels> packed(const typename Own::Channels& sums) {
    Packed<Sum, Own::kChannels> vector{};
    TILEWORK_UNROLL
    for (int i = 0; i < Own::kChannels; ++i) vector.fill(i, sums[i]);
    return vector;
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
