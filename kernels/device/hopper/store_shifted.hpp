// Stores for rows that are contiguous but start anywhere. A warp stages each row as far into a
// sector as it lies in memory. Whole sectors then leave in one bulk copy a row, and the lanes
// store only the two ends.
#pragma once

#include "device/hopper/coordinates.hpp"
#include "device/hopper/thread_coord.hpp"

namespace tilework::hopper {

// One warp's rows of a block.
template <class S>
class ShiftedRows {
  using Out = typename S::OutType;
  using Offset = OffsetOf<S>;
  using Word = WordOf<Out>;
  static constexpr u32 kSize = kSizeOf<Out>, kPerSector = kSectorBytes / kSize;

 public:
  TILEWORK_DEVICE ShiftedRows(const Job& job, const Task& task, const ThreadCoord<S>& thread,
                              u32 block, u32 buffer)
      : lane_(thread.lane), buffer_(buffer) {
    const Product& product = job.product;
    const View<typename S::Operation::Out, Offset> view(
        product.out, product.m, product.n,
        batch_offset<S::Operation::kBatchModes>(product.batch, product.out, task.batch));
    const u32 row =
        unbox<S, false>(job, task.m + thread.warp_row(block) + lane_ % kWarpRows).plus(0);
    const Unboxed columns = unbox<S, true>(job, task.n + thread.first_column());
    const u32 skew = reinterpret_cast<u64>(view.base()) % kSectorBytes;
    base_ = view.base() - skew;
    own_start_ = skew + view.row(row).bytes + view.column(columns.index, true).bytes;
    own_bytes_ = row < product.m.length ? smaller<u32>(columns.room, S::kColumns) * kSize : 0;
    TILEWORK_UNROLL
    for (u32 half = 0; half < 2; ++half) {
      const u32 held = thread.lane_row() + 8 * half;
      held_[half] = staged_row(held) + __shfl_sync(~0u, u32(own_start_), held) % kSectorBytes +
                    thread.lane_column() * kSize;
    }
  }

  // The lane's two results in one half of the fragment that starts at `column`.
  template <class Pair>
  TILEWORK_DEVICE void stage(u32 column, int half, const Pair& pair) const {
    Word words[2];
    __builtin_memcpy(words, &pair, sizeof words);
    const RawMemory lds(lds_pointer(held_[half]));
    lds.store(column * kSize, words[0]);
    lds.store((column + 1) * kSize, words[1]);
  }

  TILEWORK_DEVICE void copy() const {
    fence_async_proxy();
    __syncwarp();
    const u32 first = own_start_ % kSectorBytes;
    const u32 body = whole_sectors(first + kSectorBytes - 1),
              end = whole_sectors(first + own_bytes_);
    if (lane_ < kWarpRows && body < end) {
      store_bytes(base_ + (own_start_ - first) + body, staged_row(lane_) + body, end - body);
    }
    // In every lane, so that all count the same groups.
    commit_stores();
#pragma unroll 4
    for (u32 index = 0; index < kPerSector; ++index) copy_end(index * kWaveSize + lane_);
  }

 private:
  static TILEWORK_DEVICE u32 whole_sectors(u32 bytes) { return bytes - bytes % kSectorBytes; }
  TILEWORK_DEVICE u32 staged_row(u32 row) const { return buffer_ + row * S::kShiftedRowBytes; }

  // `element` counts through the first and the last sector of each row.
  TILEWORK_DEVICE void copy_end(u32 element) const {
    const u32 row = element / kPerSector / 2;
    const bool is_last = element / kPerSector % 2;
    const Offset start = __shfl_sync(~0u, own_start_, row);
    const u32 first = start % kSectorBytes, end = first + __shfl_sync(~0u, own_bytes_, row);
    const u32 at = (is_last ? whole_sectors(end) : 0) + element % kPerSector * kSize;
    if (at < first || at >= end || (!is_last && first == 0)) return;
    const Word word = RawMemory(lds_pointer(staged_row(row))).load<Word>(at);
    RawMemory(base_).store(start - first + at, word);
  }

  u32 lane_, buffer_;
  u8* base_;  // On a sector.
  Offset own_start_;
  u32 own_bytes_;
  u32 held_[2];
};

}  // namespace tilework::hopper
