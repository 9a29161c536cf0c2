// Arguments of the depthwise and direct kernels. The image is the tensor that the filter slides
// over, and the map is the other one with pixels: the result, or the output's gradient.
#pragma once

#include "device/arguments.hpp"

namespace tilework::depthwise {

// The weights of a workgroup's channels wait in LDS, which has so many for each of `tile_n`.
constexpr int kMostTaps = 128, kDirectTaps = 256;

// Map pixel p and tap t meet the image at origin + p * pixel_step + t * tap_step.
struct SlidingAxis {
  u32 size, origin, pixel_step, tap_step;
  Divisor taps;
  i64 image_bytes, map_bytes, weight_bytes;  // Per pixel or tap.
};

// A strip is `tile_m` neighbouring pixels of the map, along the first axis.
struct Arguments {
  void *image, *map, *weights, *partials;
  SlidingAxis axes[kMaxWindows];  // Width first, or height in the direct pipeline.
  i64 image_batch_bytes, map_batch_bytes;
  i64 image_group_bytes, map_group_bytes, weight_group_bytes;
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

  // For the direct pipeline. A group has `planes` channels in the image, and `group_channels` in
  // the map, which `channels` counts as whole vectors.
  u32 planes, group_channels;
  Divisor padded_channels;
  i64 image_plane_bytes, weight_plane_bytes, map_channel_bytes, weight_channel_bytes;
  // So many threads, so far apart in a wave, share out the planes under one strip.
  Divisor parts, part_spacing;
  bool stores_vectors;
};

}  // namespace tilework::depthwise
