// A direct convolution, forward or one stride phase of backward data. With few channels on one
// side, a matrix instruction's tile would be mostly padding, and its operands would need repacking.
#pragma once

#include "device/depthwise/strip.hpp"

namespace tilework::depthwise {

template <class C>
struct Direct {
  // A strip reads one of the image's channels at a time, for all of a thread's in the map.
  using Own = Strip<C>;
  using Offset = typename Own::Offset;
  using Sum = typename C::AccType;
  using Out = typename C::OutType;
  static constexpr int kChannels = C::kRepeatN;
  using Sums = Sum[Own::kPixels][kChannels];
  static constexpr int kLdsBytes = kDirectTaps * C::kTileN * kSizeOf<Sum>;

  static TILEWORK_DEVICE void run(const Arguments& job, u8* lds_base) {
    const RawMemory lds(lds_base);
    u32 team = thread_index();
    const u32 neighbour = take_digit(team, job.part_spacing), part = take_digit(team, job.parts);
    const ThreadCoord<C> thread(job, team * job.part_spacing.value + neighbour);
    stage_weights(job, thread.first_channel, lds);
    lds_barrier();

    u32 group = thread.channel;
    const u32 channel = take_digit(group, job.padded_channels);
    const bool has_channels = thread.slot < job.slots && thread.channel < job.channels;
    const u32 first = thread.workgroup * job.strips_per_workgroup;
    const u32 end = smaller(first + job.strips_per_workgroup, job.strips);
    // Idle threads stay in the loop, as an exchange takes a whole wave.
    for (u32 round = first; round < end; round += job.slots) {
      const bool has_work = has_channels && round + thread.slot < end;
      const Own strip(job, round + thread.slot, group);
      Sums sums = {};
#pragma unroll 1
      for (u32 plane = part; has_work && plane < job.planes; plane += job.parts.value) {
        accumulate(sums, strip, plane, lds, thread.lane);
      }
      add_parts(job, sums);
      if (has_work && part == 0) write(strip, channel, sums);
    }
  }

 private:
  // They lie as [plane][tap][channel].
  static TILEWORK_DEVICE void stage_weights(const Arguments& job, u32 first, const RawMemory& lds) {
    const RawMemory weights(static_cast<u8*>(job.weights));
    const u32 count = job.planes * job.taps.value * job.lanes.value * kChannels;
#pragma unroll 4
    for (u32 index = thread_index(); index < count; index += C::kBlockSize) {
      u32 plane = index / kChannels;
      const u32 padded = first + take_digit(plane, job.lanes) * kChannels + index % kChannels;
      u32 group = padded;
      const u32 channel = take_digit(group, job.padded_channels);
      const u32 tap = take_digit(plane, job.taps);
      const i64 bytes = tap_offset<C>(job, tap) + group * job.weight_group_bytes +
                        channel * job.weight_channel_bytes + plane * job.weight_plane_bytes;
      const bool exists = padded < job.channels && channel < job.group_channels;
      const Sum weight =
          exists ? convert<Sum>(load<typename Own::In, 1>(weights, bytes).get(0)) : 0;
      lds.store(index * kSizeOf<Sum>, weight);
    }
  }

  static TILEWORK_DEVICE void accumulate(Sums& sums, const Own& strip, u32 plane,
                                         const RawMemory& lds, u32 lane) {
    constexpr u32 kLaneBytes = kChannels * kSizeOf<Sum>;
    const Arguments& job = strip.job;
    const u32 tap_bytes = job.lanes.value * kLaneBytes;
    const u32 own = plane * job.taps.value * tap_bytes + lane * kLaneBytes;
    strip.slide_filter(plane * Offset(job.image_plane_bytes),
                       [&](int pixel, u32 first_tap, int tap, const auto& image) TILEWORK_INLINED {
                         const auto weights =
                             load<Sum, kChannels>(lds, own + (first_tap + tap) * tap_bytes);
                         TILEWORK_UNROLL
                         for (int i = 0; i < kChannels; ++i) {
                           sums[pixel][i] += image[0] * weights.get(i);
                         }
                       });
  }

  static TILEWORK_DEVICE void add_parts(const Arguments& job, Sums& sums) {
    const u32 spacing = job.part_spacing.value;
#pragma unroll 1
    for (u32 distance = spacing; distance < spacing * job.parts.value; distance *= 2) {
      TILEWORK_UNROLL
      for (int i = 0; i < Own::kPixels * kChannels; ++i) {
        Sum& sum = sums[i / kChannels][i % kChannels];
        auto other = bit_cast<Packed<Sum, 1>>(sum);
        for (u32& word : other.words) word = exchange_lanes(word, distance);
        sum += other.get(0);
      }
    }
  }

  static TILEWORK_DEVICE void write(const Own& strip, u32 channel, const Sums& sums) {
    const Arguments& job = strip.job;
    const Buffer<Offset> map(static_cast<u8*>(job.map));
    const Offset step = job.map_channel_bytes;
    if (job.stores_vectors) {
      TILEWORK_UNROLL
      for (int pixel = 0; pixel < Own::kPixels; ++pixel) {
        store(map, strip.map_offset(pixel) + channel * step, packed_as<Out>(sums[pixel]));
      }
      return;
    }
    TILEWORK_UNROLL
    for (int i = 0; i < kChannels; ++i) {
      if (channel + i >= job.group_channels) break;
      TILEWORK_UNROLL
      for (int pixel = 0; pixel < Own::kPixels; ++pixel) {
        store(map, strip.map_offset(pixel) + (channel + i) * step,
              bit_cast<Packed<Out, 1>>(convert<Out>(sums[pixel][i])));
      }
    }
  }
};

}  // namespace tilework::depthwise

TILEWORK_RESERVE_LDS(tilework::depthwise::Direct<tilework::Config>::kLdsBytes);

TILEWORK_KERNEL(tilework::Config::kBlockSize, 1)
tilework_main(TILEWORK_ARGUMENT tilework::depthwise::Arguments job) {
  tilework::depthwise::Direct<tilework::Config>::run(job, tilework_lds);
}
