// Between channels-first tensors and the channels-last workspaces that the main kernel uses.
#pragma once

#include "device/memory.hpp"

namespace tilework {

template <class T>
constexpr int kPixelWidth = smaller(Config::kTransposeLoadWidth, 16 / kSizeOf<T>);
template <class T>
constexpr int kChannelWidth = smaller(Config::kTransposeStoreWidth, 16 / kSizeOf<T>);

// Each thread turns a block of Rows x Columns in registers, so loads and stores are both wide.
template <class T, int Rows, int Columns>
TILEWORK_DEVICE void transpose(const Transposition& job) {
  const u32 index = workgroup_index() * kHelperBlockSize + thread_index();
  const u32 blocks_per_row = job.columns / Columns;
  const u32 column = index % blocks_per_row * Columns;
  const u32 row = index / blocks_per_row % (job.rows / Rows) * Rows;
  const u64 batch = index / blocks_per_row / (job.rows / Rows);
  if (batch >= job.batches) return;

  const RawMemory source(static_cast<u8*>(const_cast<void*>(job.source)));
  const RawMemory target(static_cast<u8*>(job.target));
  Packed<T, Rows> turned[Columns] = {};
  TILEWORK_UNROLL
  for (int r = 0; r < Rows; ++r) {
    const u64 element = (batch * job.rows + row + r) * job.columns + column;
    const auto run = load<T, Columns>(source, element * kSizeOf<T>);
    TILEWORK_UNROLL
    for (int c = 0; c < Columns; ++c) turned[c].fill(r, run.template slice<1>(c));
  }
  TILEWORK_UNROLL
  for (int c = 0; c < Columns; ++c) {
    const u64 element = (batch * job.columns + column + c) * job.rows + row;
    store(target, element * kSizeOf<T>, turned[c]);
  }
}

}  // namespace tilework

#define TILEWORK_TRANSPOSE_KERNEL(name, T, kRowWidth, kColumnWidth) \
  TILEWORK_KERNEL(tilework::kHelperBlockSize, 1)                    \
  name(TILEWORK_ARGUMENT tilework::Transposition job) {             \
    using namespace tilework;                                       \
    transpose<T, kRowWidth<T>, kColumnWidth<T>>(job);               \
  }

TILEWORK_TRANSPOSE_KERNEL(tilework_transpose_a, Config::A::Type, kChannelWidth, kPixelWidth)
TILEWORK_TRANSPOSE_KERNEL(tilework_transpose_b, Config::B::Type, kChannelWidth, kPixelWidth)
TILEWORK_TRANSPOSE_KERNEL(tilework_transpose_out, Config::OutType, kPixelWidth, kChannelWidth)

#undef TILEWORK_TRANSPOSE_KERNEL
