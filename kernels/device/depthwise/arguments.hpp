// Arguments of the depthwise kernels. The image is the tensor that the filter slides over, and the
// map is the other one with pixels: the result, or for a weight gradient the output's gradient.
#pragma once

#include "device/arguments.hpp"

namespace tilework::depthwise {

// The weights of a workgroup's channels wait in LDS.
constexpr int kMostTaps = 128;

// Map pixel p and tap t meet the image at origin + p * pixel_step + t * tap_step.
struct SlidingAxis {
  u32 size, origin, pixel_step, tap_step;
  Divisor taps;
  i64 image_bytes, map_bytes, weight_bytes;  // Per pixel or tap.
};

// A strip is `tile_m` neighbouring pixels of one row of the map.
struct Arguments {
  void *image, *map, *weights, *partials;
  SlidingAxis axes[kMaxWindows];  // Width first.
  i64 image_batch_bytes, map_batch_bytes;
  i64 image_channel_bytes, map_channel_bytes, weight_channel_bytes;
  u32 channels, width, height;
  u32 band_rows;  // With a halo, how many rows of the map a strip goes down.
  Divisor taps;   // Of the whole filter.
  Divisor strips_along[kMaxWindows];
  u32 strips, strips_per_workgroup;
  // A workgroup has `slots` sets of `lanes` threads, which take one block of channels.
  Divisor lanes, channel_blocks;
  u32 slots;

  // For weight gradients. A piece is `tile_k` taps of one filter row, and has a slot to itself.
  Divisor pieces_per_row, pieces_per_workgroup, piece_blocks;
  u32 pieces, splits;
};

}  // namespace tilework::depthwise
