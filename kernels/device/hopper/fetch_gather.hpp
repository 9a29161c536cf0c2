// A producer warpgroup that gathers both operands with cp.async, through the operation's index
// maps. K is not boxed, so short modes such as a few channels waste nothing.
#pragma once

#include "device/hopper/coordinates.hpp"
#include "device/hopper/pipeline.hpp"
#include "device/hopper/tile_scheduler.hpp"

namespace tilework::hopper {

template <class S, class Slab>
class Gather {
  using Map = Choose<Slab::kIsB, typename S::Operation::B, typename S::Operation::A>;
  using Source = View<Map, OffsetOf<S>>;
  using Position = typename Source::Position;
  static_assert(sizeof(Position) <= S::kPositionBytes, "LDS holds a position for each row");

  static constexpr int kWidth = Slab::kIsB ? S::B::kLoadWidth : S::A::kLoadWidth;
  static constexpr int kBytes = kWidth * kSizeOf<typename S::In>;
  static constexpr int kThreadsPerLine = kLineBytes / kBytes;
  static constexpr int kLinesPerPass = kWarpgroupSize / kThreadsPerLine;
  static constexpr int kPasses = Slab::kRows / kLinesPerPass;
  static constexpr int kTogether = smaller(kPasses & -kPasses, 8);
  static constexpr u32 kDepth = S::kSliceDepth, kSwizzledLines = 8;

 public:
  // The rows' positions wait in LDS, as the producers have few registers.
  TILEWORK_DEVICE Gather(const Job& job, const Task& task, u32 lds)
      : source_(
            matrix(job), Slab::kIsB ? job.product.n : job.product.m, job.product.k,
            batch_offset<S::Operation::kBatchModes>(job.product.batch, matrix(job), task.batch)),
        depth_(job.product.k.length),
        rows_(reinterpret_cast<Position*>(lds_pointer(
            lds + S::kPositionOffset + (Slab::kIsB ? S::kTileM * S::kPositionBytes : 0)))) {
#pragma unroll 1
    for (u32 row = thread_index(); row < Slab::kRows; row += kWarpgroupSize) {
      const Unboxed own = unbox<S, Slab::kIsB>(job, (Slab::kIsB ? task.n : task.m) + row);
      rows_[row] = source_.row(own.index, own.room > 0);
    }
  }

  // A few addresses are found before their copies start: no load may move past a copy into LDS.
  TILEWORK_DEVICE void copy_slice(u32 stage, u32 slice, u32 first_k) const {
    const u32 along = thread_index() % kThreadsPerLine * kWidth;
    const u32 own_line = thread_index() / kThreadsPerLine;
    const u32 target = stage + (Slab::kIsB ? S::SlabA::kBytes : 0) + Slab::offset(slice, 0);
    const Position shared_column = column_at(first_k + along);
#pragma unroll(kBytes == kChunkBytes ? kPasses : 1)
    for (u32 first = 0; first < kPasses; first += kTogether) {
      OffsetOf<S> offsets[kTogether];
      TILEWORK_UNROLL
      for (u32 i = 0; i < kTogether; ++i) {
        const u32 line = line_of(first + i);
        offsets[i] = Slab::kKMajor ? source_.locate(rows_[line + own_line], shared_column)
                                   : source_.locate(rows_[line / kDepth * kDepth + along],
                                                    column_at(first_k + line % kDepth + own_line));
      }
      TILEWORK_UNROLL
      for (u32 i = 0; i < kTogether; ++i) {
        const u32 line = line_of(first + i), across = line % kSwizzledLines + own_line;
        copy_to_lds<kBytes>(target + (line - line % kSwizzledLines) * kLineBytes +
                                swizzled(across * kLineBytes + along * kSizeOf<typename S::In>),
                            base_ + offsets[i], offsets[i] < kOutOfBounds<OffsetOf<S>>);
      }
    }
  }

 private:
  static TILEWORK_DEVICE const Matrix& matrix(const Job& job) {
    return Slab::kIsB ? job.product.b : job.product.a;
  }

  TILEWORK_DEVICE Position column_at(u32 k) const { return source_.column(k, k < depth_); }

  // The first line of a pass. Across K the pieces come first, as they share a column.
  static TILEWORK_DEVICE u32 line_of(u32 pass) {
    if constexpr (Slab::kKMajor) return pass * kLinesPerPass;
    return pass % Slab::kPieces * kDepth + pass / Slab::kPieces * kLinesPerPass;
  }

  Source source_;
  const u8* base_ = source_.base();
  u32 depth_;
  Position* rows_;
};

template <class S>
TILEWORK_DEVICE void fetch_by_gathering(TileScheduler<S>& scheduler, StagePipeline<S>& pipeline,
                                        u32 lds) {
  if constexpr (S::kEarlyLaunch) wait_for_previous_kernel();
  scheduler.for_each([&](const Job& job, const Task& task) TILEWORK_INLINED {
    synchronize_producers();
    const Gather<S, typename S::SlabA> a(job, task, lds);
    const Gather<S, typename S::SlabB> b(job, task, lds);
    synchronize_producers();
    for (u32 step = 0; step < task.steps; ++step, pipeline.advance()) {
      pipeline.producer_acquire();
#pragma unroll 1
      for (u32 slice = 0; slice < S::kSlices; ++slice) {
        const u32 k = ((task.first_step + step) * S::kSlices + slice) * S::kSliceDepth;
        a.copy_slice(pipeline.address(), slice, k);
        b.copy_slice(pipeline.address(), slice, k);
      }
      pipeline.full().arrive_after_copies();
    }
  });
  wait_for_direct_loads();
}

}  // namespace tilework::hopper
