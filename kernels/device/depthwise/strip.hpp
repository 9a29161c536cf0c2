// What a thread holds of a depthwise or direct convolution: a few channels of one strip of pixels.
#pragma once

#include "device/depthwise/reach.hpp"

namespace tilework::depthwise {

// Returns the remainder, and leaves the quotient in `rest`.
TILEWORK_DEVICE u32 take_digit(u32& rest, const Divisor& radix) {
  const u32 whole = rest;
  rest = divide(whole, radix);
  return whole - rest * radix.value;
}

// Where a tap, counted over the whole filter, lies in the weights.
template <class C>
TILEWORK_DEVICE i64 tap_offset(const Arguments& job, u32 tap) {
  i64 bytes = 0;
  TILEWORK_UNROLL
  for (int axis = 0; axis < C::kSpatialDims; ++axis) {
    bytes += take_digit(tap, job.axes[axis].taps) * job.axes[axis].weight_bytes;
  }
  return bytes;
}

template <class To, class From, int N>
TILEWORK_DEVICE Packed<To, N> packed_as(const From (&values)[N]) {
  Packed<To, N> vector{};
  TILEWORK_UNROLL
  for (int i = 0; i < N; ++i) vector.fill(i, convert<To>(values[i]));
  return vector;
}

template <class C, int Pixels = C::kTileM>
struct Strip {
  using In = typename C::A::Type;
  using Sum = typename C::AccType;
  using Offset = OffsetOf<C>;
  static constexpr bool kDirect = C::kPipeline == Pipeline::kDirect;
  static constexpr int kPixels = Pixels, kTaps = C::kTileK, kChannels = kDirect ? 1 : C::kRepeatN;
  using Channels = Sum[kChannels];

  const Arguments& job;
  u32 group;
  u32 at[kMaxWindows];  // The first pixel.
  u32 batch;

  TILEWORK_DEVICE Strip(const Arguments& job, u32 index, u32 group) : job(job), group(group) {
    TILEWORK_UNROLL
    for (int digit = 0; digit < kMaxWindows; ++digit) {
      // The direct pipeline's strips run down, so that neighbouring ones lie side by side.
      const int axis = kDirect && digit < 2 ? 1 - digit : digit;
      at[axis] = axis < C::kSpatialDims ? take_digit(index, job.strips_along[axis]) : 0;
    }
    at[0] *= kPixels;
    if constexpr (C::kHalo) at[1] *= job.band_rows;
    batch = index;
  }

  TILEWORK_DEVICE u32 meets(int axis, u32 tap) const {
    const SlidingAxis& own = job.axes[axis];
    return own.origin + at[axis] * own.pixel_step + tap * own.tap_step;
  }

  TILEWORK_DEVICE Offset image_offset() const {
    return batch * Offset(job.image_batch_bytes) + group * Offset(job.image_group_bytes);
  }

  TILEWORK_DEVICE Offset map_offset(int pixel, u32 rows_down = 0) const {
    Offset bytes = batch * Offset(job.map_batch_bytes) + group * Offset(job.map_group_bytes);
    TILEWORK_UNROLL
    for (int axis = 0; axis < C::kSpatialDims; ++axis) {
      bytes += (at[axis] + (axis == 0   ? pixel
                            : axis == 1 ? rows_down
                                        : 0)) *
               Offset(job.axes[axis].map_bytes);
    }
    return at[0] + pixel < job.width ? bytes : kOutOfBounds<Offset>;
  }

  static TILEWORK_DEVICE void widen(Channels& values, const Packed<In, kChannels>& packed) {
    TILEWORK_UNROLL
    for (int i = 0; i < kChannels; ++i) values[i] = convert<Sum>(packed.get(i));
  }

  // Of the image's line that a row of the filter meets, or out of bounds.
  TILEWORK_DEVICE Offset line_offset(u32 y, u32 z) const {
    Offset bytes = image_offset();
    TILEWORK_UNROLL
    for (int axis = 1; axis < C::kSpatialDims; ++axis) {
      const u32 coordinate = meets(axis, axis == 1 ? y : z);
      if (coordinate >= job.axes[axis].size) return kOutOfBounds<Offset>;
      bytes += coordinate * Offset(job.axes[axis].image_bytes);
    }
    return bytes;
  }

  // Calls `visit(reach)` for the taps from x on. At the usual strides one reach has them all.
  template <class Visit>
  TILEWORK_DEVICE void for_each_reach(Offset line, u32 x, Visit visit) const {
    const SlidingAxis& across = job.axes[0];
    const u32 taps = across.taps.value - x;
    if (across.pixel_step == across.tap_step) {
      visit(Reach<Strip, 1, kTaps>(*this, line, x, 0, across.tap_step));
    } else if (across.pixel_step == 2 * across.tap_step) {
      visit(Reach<Strip, 2, kTaps>(*this, line, x, 0, across.tap_step));
    } else {
      TILEWORK_UNROLL
      for (int tap = 0; tap < kTaps; ++tap) {
        if (tap < taps) visit(Reach<Strip, 1, 1>(*this, line, x, tap, across.pixel_step));
      }
    }
  }

  // Calls `use(pixel, tap, image)` for the taps from (x, y, z) on, with `tap` counted from x.
  template <class Use>
  TILEWORK_DEVICE void slide(u32 x, u32 y, u32 z, Use use) const {
    const Offset line = line_offset(y, z);
    if (line == kOutOfBounds<Offset>) return;
    for_each_reach(line, x,
                   [&](const auto& reach) TILEWORK_INLINED { reach.apply(reach.fetch(0), use); });
  }
};

// A thread's place in its workgroup, and the workgroup's in the launch.
template <class C>
struct ThreadCoord {
  u32 slot, lane, first_channel, channel;
  u32 workgroup;  // Among those of one block of channels.

  TILEWORK_DEVICE explicit ThreadCoord(const Arguments& job, u32 thread = thread_index())
      : slot(thread), workgroup(workgroup_index()) {
    lane = take_digit(slot, job.lanes);
    first_channel = take_digit(workgroup, job.channel_blocks) * job.lanes.value * C::kRepeatN;
    channel = first_channel + lane * C::kRepeatN;
  }
};

}  // namespace tilework::depthwise
