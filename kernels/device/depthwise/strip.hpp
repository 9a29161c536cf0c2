// What a thread holds of a depthwise convolution: a few channels of one strip of pixels.
#pragma once

#include "device/depthwise/arguments.hpp"
#include "device/view.hpp"

namespace tilework::depthwise {

// Returns the remainder, and leaves the quotient in `rest`.
TILEWORK_DEVICE u32 take_digit(u32& rest, const Divisor& radix) {
  const u32 whole = rest;
  rest = divide(whole, radix);
  return whole - rest * radix.value;
}

template <class C, int Pixels = C::kTileM>
struct Strip {
  using In = typename C::A::Type;
  using Sum = typename C::AccType;
  using Offset = OffsetOf<C>;
  static constexpr int kPixels = Pixels, kTaps = C::kTileK, kChannels = C::kRepeatN;
  using Channels = Sum[kChannels];

  const Arguments& job;
  u32 channel;
  u32 at[kMaxWindows];  // The first pixel.
  u32 batch;

  TILEWORK_DEVICE Strip(const Arguments& job, u32 index, u32 channel) : job(job), channel(channel) {
    TILEWORK_UNROLL
    for (int axis = 0; axis < kMaxWindows; ++axis) {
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
    return batch * Offset(job.image_batch_bytes) + channel * Offset(job.image_channel_bytes);
  }

  TILEWORK_DEVICE Offset map_offset(int pixel, u32 rows_down = 0) const {
    Offset bytes = batch * Offset(job.map_batch_bytes) + channel * Offset(job.map_channel_bytes);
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

  // Calls `use(pixel, tap, image)` for the taps from (x, y, z) on, with `tap` counted from x.
  template <class Use>
  TILEWORK_DEVICE void slide(u32 x, u32 y, u32 z, Use use) const {
    Offset row = image_offset();
    TILEWORK_UNROLL
    for (int axis = 1; axis < C::kSpatialDims; ++axis) {
      const u32 coordinate = meets(axis, axis == 1 ? y : z);
      if (coordinate >= job.axes[axis].size) return;
      row += coordinate * Offset(job.axes[axis].image_bytes);
    }
    // At the usual strides, one load serves several pixels under different taps.
    const SlidingAxis& across = job.axes[0];
    const u32 taps = across.taps.value - x;
    if (across.pixel_step == across.tap_step) {
      slide_along<1, kTaps>(row, x, 0, taps, across.tap_step, use);
    } else if (across.pixel_step == 2 * across.tap_step) {
      slide_along<2, kTaps>(row, x, 0, taps, across.tap_step, use);
    } else {
      TILEWORK_UNROLL
      for (int tap = 0; tap < kTaps; ++tap) {
        if (tap < taps) slide_along<1, 1>(row, x, tap, taps, across.pixel_step, use);
      }
    }
  }

 private:
  template <int Stride, int Taps, class Use>
  TILEWORK_DEVICE void slide_along(Offset row, u32 x, int first_tap, u32 taps, u32 step,
                                   Use use) const {
    constexpr int kLoads = (kPixels - 1) * Stride + Taps;
    const Buffer<Offset> image(static_cast<u8*>(job.image));
    // Or each load's coordinate and address would be a variable of the loop over the taps.
    u32 first = meets(0, x + first_tap);
    compute_once(first);
    Channels values[kLoads];
    TILEWORK_UNROLL
    for (int i = 0; i < kLoads; ++i) {
      const u32 coordinate = first + i * step;
      const Offset bytes = row + coordinate * Offset(job.axes[0].image_bytes);
      const bool inside = coordinate < job.axes[0].size;
      widen(values[i], load<In, kChannels>(image, inside ? bytes : kOutOfBounds<Offset>));
    }
    TILEWORK_UNROLL
    for (int tap = 0; tap < Taps; ++tap) {
      if (first_tap + tap >= taps) break;
      TILEWORK_UNROLL
      for (int pixel = 0; pixel < kPixels; ++pixel) {
        use(pixel, first_tap + tap, values[pixel * Stride + tap]);
      }
    }
  }
};

// A thread's place in its workgroup, and the workgroup's in the launch.
template <class C>
struct ThreadCoord {
  u32 slot, lane, first_channel, channel;
  u32 workgroup;  // Among those of one block of channels.

  TILEWORK_DEVICE explicit ThreadCoord(const Arguments& job)
      : slot(thread_index()), workgroup(workgroup_index()) {
    lane = take_digit(slot, job.lanes);
    first_channel = take_digit(workgroup, job.channel_blocks) * job.lanes.value * C::kRepeatN;
    channel = first_channel + lane * C::kRepeatN;
  }
};

}  // namespace tilework::depthwise
