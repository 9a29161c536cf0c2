// Arguments of the warp-specialized kernels, and the sizes on which host and device must agree.
#pragma once

#include "device/arguments.hpp"

namespace tilework::hopper {

constexpr int kWarpgroupSize = 128;
// Slabs are made of lines as long as the widest swizzle.
constexpr int kLineBytes = 128;
// The swizzle's unit, and the widest copy without TMA.
constexpr int kChunkBytes = 16;
// The MMA atom's 64 rows. An axis of several modes is cut into boxes of this many elements.
constexpr int kAtom = 64;
// A warp holds its sums in fragments of 16 rows by 8 columns, 4 sums to a lane.
constexpr int kWarpRows = 16;
constexpr int kFragmentColumns = 8;
constexpr int kSumsPerFragment = 4;
constexpr int kMaxRank = 5;
// A tensor's coordinates, then the three filter offsets of im2col.
constexpr int kCoordinates = kMaxRank + kMaxWindows;
constexpr int kMaxBoxedModes = 3;
// With a halo an atom is 8 image rows of 8 pixels, and 2 more rows serve all 3 filter rows.
// A wide one has 2 more pixels in each row too, and serves all 9 taps. Larger filters likewise.
// In one dimension an atom is a row of 64 pixels.
constexpr int kHaloSide = 8;

// Packed groups multiply squares of weights at least this wide, the depth of one wgmma.
constexpr int kNarrowestGroup = 16;

// A slice is one line deep in K, or the half or quarter of that which divides `tile_k`.
constexpr int slice_depth(int tile_k, int element_bytes) {
  int depth = kLineBytes / element_bytes;
  while (tile_k % depth != 0) depth /= 2;
  return depth;
}

// The taps along one side of the filter. A stage has a slice for each tap, or for a weight
// gradient an atom, of which a consumer can hold only three.
constexpr int halo_taps(int slices, bool is_wide, bool is_weight_gradient) {
  return is_weight_gradient ? 3 : !is_wide ? slices : slices == 25 ? 5 : 3;
}

// Rows per TMA load of a plain K-contiguous matrix, which `sharers` workgroups fetch together.
constexpr int plain_piece_rows(int tile, int sharers) {
  return tile / sharers <= 256 ? tile / sharers : kAtom;
}

// The same for an axis of several modes, where a load must not reach past a box.
constexpr int boxed_piece_rows(int tile) {
  int rows = kAtom;
  while (tile % rows != 0) rows /= 2;
  return rows;
}

// Columns per TMA store: a power of two that divides a consumer's share and fits a line. Rows of
// one sector are so slow that whole lines are better, even though the last two must then overlap.
constexpr int store_columns(int consumer_columns, int element_bytes, bool may_overlap) {
  const int line = element_bytes == 1 ? kAtom : kLineBytes / element_bytes;
  int columns = line;
  while (consumer_columns % columns != 0) columns /= 2;
  const bool overlaps =
      may_overlap && columns * element_bytes <= kSectorBytes && consumer_columns > line;
  return overlaps ? line : columns;
}

// A lane of the reduction loads so many partials at once, and so many fragments of each. Where
// axes have several modes, finding the output costs more than the sums do, so two share that.
constexpr int kSlotsPerLane = 6;
constexpr int reduced_fragments(int sum_bytes, bool is_plain) {
  return is_plain || sum_bytes == 8 ? 1 : 2;
}

// Turns an index along an axis into coordinates. The index times `scale` is read as a mixed-radix
// number, each digit of which moves one coordinate. The last digit has no limit, and unused ones
// are zero.
template <int kCapacity>
struct CoordMap {
  struct Digit {
    Divisor radix;
    u32 coordinate;
    i32 step;
  };

  u32 scale;
  u32 count;
  Digit digits[kCapacity];
};

using AxisCoordMap = CoordMap<kMaxModes + kMaxBoxedModes>;

// A matrix as TMA sees it: the driver's opaque map, and where an element lies in it.
struct alignas(64) MappedMatrix {
  u8 map[128];
  i32 origin[kCoordinates];
  i32 outside;  // A first coordinate past the tensor, from which TMA reads zeros.
  CoordMap<kMaxBatchModes + 1> batch;
  AxisCoordMap rows, columns;
};

// Leads from an index along a boxed axis back to the product's own; coordinates are its modes.
struct Unboxing {
  AxisCoordMap coord_map;
  u32 length;  // With the padding that boxes add.
  u32 extents[kMaxModes];
  u32 weights[kMaxModes];
};

struct Job {
  MappedMatrix a, b, out;
  u32 slices;
  Unboxing m, n;
  Product product;
};

constexpr u32 kNoJob = ~0u;
constexpr u32 kNoPartial = ~0u;

// A run of main loop steps on the tiles of one cluster, which start at row m and column n.
struct alignas(16) Task {
  u32 job;
  u32 batch, m, n;
  u32 first_step, steps;
  u32 partial;  // Where the partial sums go, when the task does not finish its tiles.
  union {
    u32 partial_count;  // For the reduction: how many consecutive partials add up to these tiles.
    u32 keeps_b;        // For the main kernel: its stages hold its slabs of B from earlier tasks.
  };
};

// Turns weights [g][k][taps][c] of narrower groups into those of groups 16 wide, mostly zeros.
struct Widening {
  const void* source;
  void* target;
  u32 taps;
  u32 elements;  // Of the target.
};

// The processors of the largest Hopper card.
constexpr u32 kFirstTasks = 132;

// A first read of any line of these takes some 300 cycles, and such reads do not overlap.
struct Arguments {
  const Job* jobs;
  // For the main kernel [round][cluster], each cluster's ending in kNoJob.
  // For the reduction, one per split tile.
  const Task* tasks;
  void* partials;
  u32 reduction_shift;  // Two to this power is how many lanes share an element's partials.
  Job first_job;        // Spares single products a trip to memory.
  // The start of the main kernel's list again. Arguments arrive sooner than a load from memory.
  Task first_tasks[kFirstTasks];
};

}  // namespace tilework::hopper
