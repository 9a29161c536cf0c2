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
  static constexpr u32 kLaneBytes = kChannels * kSizeOf<Sum>;
  using Sums = Sum[Own::kPixels][kChannels];
  static constexpr int kLdsBytes = kDirectTaps * C::kTileN * kSizeOf<Sum>;

  static TILEWORK_DEVICE void run(const Arguments& job, u8* lds_base) {
    const RawMemory lds(lds_base);
    // The parts of a strip take the same place, which is the thread's index without that digit.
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
      const u32 index = round + thread.slot;
      const bool has_work = has_channels && index < end;
      Sums sums = {};
      if (has_work) filter(sums, Own(reloaded_argument(job), index, group), part, thread.lane, lds);
      add_parts(job, sums);
      if (has_work && part == 0) write(Own(reloaded_argument(job), index, group), channel, sums);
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

  static TILEWORK_DEVICE void filter(Sums& sums, const Own& strip, u32 part, u32 lane,
                                     const RawMemory& lds) {
#pragma unroll 1
    for (u32 x = 0; x < strip.job.axes[0].taps.value; x += Own::kTaps) {
      const u32 first_weight = (x * strip.job.lanes.value + lane) * kLaneBytes;
      strip.for_each_reach(0, x, [&](const auto& reach) TILEWORK_INLINED {
        accumulate(sums, strip, reach, part, lds, first_weight);
      });
    }
  }

  // Goes through the filter's rows in each of the part's planes.
  template <class Reach>
  static TILEWORK_DEVICE void accumulate(Sums& sums, const Own& strip, const Reach& reach, u32 part,
                                         const RawMemory& lds, u32 first_weight) {
    const Arguments& job = strip.job;
    const u32 tap_bytes = job.lanes.value * kLaneBytes, width = job.axes[0].taps.value;
#pragma unroll 1
    for (u32 plane = part; plane < job.planes; plane += job.parts.value) {
#pragma unroll 1
      for (u32 first_tap = 0, row = 0; first_tap < job.taps.value; first_tap += width, ++row) {
        u32 z = row;
        const u32 y = C::kSpatialDims > 2 ? take_digit(z, job.axes[1].taps) : row;
        const Offset line = strip.line_offset(y, z);
        if (line == kOutOfBounds<Offset>) continue;
        const u32 own = first_weight + (plane * job.taps.value + first_tap) * tap_bytes;
        const auto values = reach.fetch(line + plane * Offset(job.image_plane_bytes));
        reach.apply(values, [&](int pixel, int tap, const auto& image) TILEWORK_INLINED {
          const auto weights = load<Sum, kChannels>(lds, own + tap * tap_bytes);
          TILEWORK_UNROLL
          for (int i = 0; i < kChannels; ++i) sums[pixel][i] += image[0] * weights.get(i);
        });
      }
    }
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
    const RawMemory map(static_cast<u8*>(job.map));
    const Offset step = job.map_channel_bytes;
    const u32 channels = job.group_channels - channel;
    TILEWORK_UNROLL
    for (int pixel = 0; pixel < Own::kPixels; ++pixel) {
      const Offset first = strip.map_offset(pixel) + channel * step;
      if (first >= kOutOfBounds<Offset>) break;
      const auto results = packed_as<Out>(sums[pixel]);
      if (job.stores_vectors) {
        store(map, first, results);
        continue;
      }
      TILEWORK_UNROLL
      for (int i = 0; i < kChannels; ++i) {
        if (i < channels) store(map, first + i * step, results.template slice<1>(i));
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
