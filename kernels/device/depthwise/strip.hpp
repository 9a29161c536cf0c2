// What a thread holds of a depthwise or direct convolution: a few channels of one strip of pixels.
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

  // Calls `use(pixel, first_tap, tap, image)` for the whole filter, whose tap is the sum of the
  // two.
  template <class Use>
  TILEWORK_DEVICE void slide_filter(Offset plane, Use use) const {
    const u32 width = job.axes[0].taps.value;
#pragma unroll 1
    for (u32 first_tap = 0, row = 0; first_tap < job.taps.value; first_tap += width, ++row) {
      u32 z = row;
      const u32 y = C::kSpatialDims > 2 ? take_digit(z, job.axes[1].taps) : row;
#pragma unroll 1
      for (u32 x = 0; x < width; x += kTaps) {
        slide(plane, x, y, z, [&](int pixel, int tap, const Channels& image) TILEWORK_INLINED {
          use(pixel, first_tap + x, tap, image);
        });
      }
    }
  }

  // Calls `use(pixel, tap, image)` for the taps from (x, y, z) on, with `tap` counted from x.
  template <class Use>
  TILEWORK_DEVICE void slide(Offset plane, u32 x, u32 y, u32 z, Use use) const {
    Offset row = image_offset() + plane;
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

  TILEWORK_DEVICE explicit ThreadCoord(const Arguments& job, u32 thread = thread_index())
      : slot(thread), workgroup(workgroup_index()) {
    lane = take_digit(slot, job.lanes);
    first_channel = take_digit(workgroup, job.channel_blocks) * job.lanes.value * C::kRepeatN;
    channel = first_channel + lane * C::kRepeatN;
  }
};

}  // namespace tilework::depthwise
