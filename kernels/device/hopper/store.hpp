// The epilogue. Each warp stages its own rows in LDS and hands them to TMA, so no warp waits for
// another, and the last stores drain while the next tile is under way.
#pragma once

#include "device/hopper/coordinates.hpp"
#include "device/hopper/multiply.hpp"
#include "device/hopper/scatter.hpp"
#include "device/hopper/store_buffers.hpp"
#include "device/hopper/store_shifted.hpp"
#include "device/hopper/warp_bias.hpp"
#include "device/output.hpp"

namespace tilework::hopper {

// Boxes and clusters reach past the matrix whatever the row's padding, and nothing adds atomically.
// The sums have been scaled.
template <class S, class Result>
struct EpilogueConfig : S {
  using OutType = Result;
  static constexpr bool kPadM = true, kPadN = true;
  static constexpr int kSplitK = 1;
  static constexpr Scaling kScaling = Scaling::kNone;
};

template <class Sum>
TILEWORK_DEVICE Packed<Sum, 2> pair_at(const Sum* sums) {
  Packed<Sum, 2> pair{};
  pair.fill(0, sums[0]);
  pair.fill(1, sums[1]);
  return pair;
}

template <class S>
class TileStore {
  using Out = typename S::OutType;

  // Without TMA, and with N in one run, the last box may be narrower than the others.
  static constexpr int kBoxColumns =
      store_columns(S::kDirectStore && S::kPlain && S::kColumns > kAtom ? kAtom : S::kColumns,
                    kSizeOf<Out>, !S::kDirectStore && S::kDigitsN == 1);
  using Buffers = StoreBuffers<S, kBoxColumns>;
  using Pairs = typename Buffers::Pairs;
  using Result = typename Buffers::Result;
  using Operation = Output<EpilogueConfig<S, Result>, typename S::Operation>;
  static constexpr int kBoxFragments = Buffers::kBoxFragments;
  static constexpr int kBoxesPerBlock = steps_to_cover(S::kColumns, kBoxColumns);
  static constexpr bool kReadsTensors =
      S::OutOp::kBias || S::OutOp::kResidual || S::OutOp::kMultiplies;
  static constexpr int kBoxes = S::kBlocks * kBoxesPerBlock;
  static_assert(kBoxes <= kWaveSize, "a warp has a lane for each box");
  // Where the buffers cannot take a whole tile, and no other team keeps the tensor cores busy, the
  // last boxes wait in spare registers and leave during the next tile.
  static constexpr bool kDefers =
      S::kPersistent && !S::kPingPong && !S::kDirectStore && !S::kPromotes && S::kUsesWgmma &&
      (kSizeOf<Out> == 2 || kSizeOf<Out> == 4) && !Buffers::holds(kBoxes);
  static constexpr int kDeferredBoxes =
      kDefers ? smaller<int>(kBoxes, S::kSpareRegisters / (sizeof(Pairs) / sizeof(u32))) : 0;
  static constexpr int kFirstDeferred = kBoxes - kDeferredBoxes;

 public:
  TILEWORK_DEVICE TileStore(u32 lds, u32 consumer, const ThreadCoord<S>& thread)
      : thread_(thread), buffers_(lds, consumer, thread) {}

  // Each lane finds where one box goes.
  TILEWORK_DEVICE void locate_boxes(const Job& job, const Task& task) {
    if constexpr (S::kDirectStore) return;
    if (S::kManyJobs && task.job != 0 && task.job != acquired_) acquire_map(job.out.map);
    acquired_ = task.job;
    map_ = job.out.map;
    const u32 m = task.m + thread_.warp_row(thread_.lane / kBoxesPerBlock);
    const u32 n = task.n + thread_.first_column() + start_of(thread_.lane % kBoxesPerBlock);
    corner_ = S::kPlain ? plain_coordinates(n, m, task.batch)
                        : offset_by<S, S::kDigitsN>(
                              row_coordinates<S, S::kDigitsM>(job.out, task.batch, m),
                              job.out.columns, n);
    wanted_ = m < job.m.length && n < job.n.length;
  }

  TILEWORK_DEVICE void write(const typename S::Sums& sums, const Job& job, const Task& task) {
    const Operation operation(job.product, task.batch);
    const WarpBias<S> bias(operation, task.n + thread_.first_column(), thread_.lane);
    TILEWORK_UNROLL
    for (int block = 0; block < S::kBlocks; ++block) {
      const u32 m = task.m + thread_.warp_row(block) + thread_.lane_row();
      const u32 rows[2] = {own_index<false>(job, m).plus(0), own_index<false>(job, m + 8).plus(0)};
      // All before the box's first store, past which the compiler may not move a residual's loads.
      const auto finish_box = [&](int box, Pairs& pairs) TILEWORK_INLINED {
        Unboxed columns = own_index<true>(job, task.n + thread_.first_column() + start_of(box));
        if (width_of(box) < kBoxColumns) columns.room = smaller<u32>(columns.room, width_of(box));
        TILEWORK_UNROLL
        for (int i = 0; i < kBoxFragments; ++i) {
          if (i * kFragmentColumns >= width_of(box)) continue;
          const int fragment = start_of(box) / kFragmentColumns + i;
          const u32 column = i * kFragmentColumns + thread_.lane_column();
          const auto shared_bias = bias.of_fragment(fragment);
          TILEWORK_UNROLL
          for (int half = 0; half < 2; ++half) {
            const auto* pair = sums[block] + fragment * kSumsPerFragment + 2 * half;
            pairs[i][half] =
                Buffers::staged(finish(operation, rows[half], columns, column, pair, shared_bias));
          }
        }
        return columns;
      };
      if constexpr (S::kShiftedStore) {
        write_rows(job, task, block, finish_box);
      } else {
        write_boxes(job, task, block, finish_box);
      }
    }
    has_deferred_ = kDeferredBoxes > 0;
  }

  // Calls `work_until(part, parts)` before each box. Spread over a tile's steps, the boxes spare
  // memory a burst from all processors at once.
  template <class Work>
  TILEWORK_DEVICE void send_deferred(Work work_until) {
    if (!has_deferred_) return;
    TILEWORK_UNROLL
    for (int box = 0; box < kDeferredBoxes; ++box) {
      work_until(box + 1, kDeferredBoxes + 1);
      stage_and_send(kFirstDeferred + box, deferred_[box]);
    }
    has_deferred_ = false;
  }

  // LDS must outlive the stores that read it.
  TILEWORK_DEVICE void drain() {
    send_deferred([](int, int) {});
    wait_for_store_sources<0>();
  }

 private:
  // TMA stores whole boxes, so there the last one overlaps its neighbour.
  static TILEWORK_CONSTEXPR int start_of(int box) {
    return S::kDirectStore ? box * kBoxColumns
                           : smaller(box * kBoxColumns, S::kColumns - kBoxColumns);
  }

  static TILEWORK_CONSTEXPR int width_of(int box) {
    return smaller(kBoxColumns, S::kColumns - start_of(box));
  }

  template <class FinishBox>
  TILEWORK_DEVICE void write_boxes(const Job& job, const Task& task, int block,
                                   FinishBox finish_box) {
    Scatter<S, kBoxColumns> scatter(job, task.batch, task.m + thread_.warp_row(block),
                                    thread_.lane);
    TILEWORK_UNROLL
    for (int box = 0; box < kBoxesPerBlock; ++box) {
      const int index = block * kBoxesPerBlock + box;
      if (index >= kFirstDeferred) {
        finish_box(box, deferred_[index - kFirstDeferred]);
        continue;
      }
      Pairs pairs;
      const Unboxed columns = finish_box(box, pairs);
      if constexpr (S::kDirectStore) {
        const u32 buffer = buffers_.take();
        buffers_.stage(buffer, width_of(box), scatter.locate(columns), pairs);
        __syncwarp();
        if (columns.room > 0) scatter.copy(buffer);
      } else {
        stage_and_send(index, pairs);
      }
    }
  }

  TILEWORK_DEVICE void stage_and_send(u32 box, const Pairs& pairs) {
    const u32 buffer = buffers_.take();
    buffers_.stage(buffer, kBoxColumns, false, pairs);
    fence_async_proxy();
    __syncwarp();
    if (wanted_ && thread_.lane == box) store_box<S::kRank>(map_, corner_, buffer);
    // In every lane, so that all count the same groups.
    commit_stores();
  }

  template <class FinishBox>
  TILEWORK_DEVICE void write_rows(const Job& job, const Task& task, int block,
                                  FinishBox finish_box) {
    const ShiftedRows<S> rows(job, task, thread_, block, buffers_.take());
    TILEWORK_UNROLL
    for (int box = 0; box < kBoxesPerBlock; ++box) {
      Pairs pairs;
      finish_box(box, pairs);
      TILEWORK_UNROLL
      for (int index = 0; index < 2 * kBoxFragments; ++index) {
        const int column = index / 2 * kFragmentColumns, half = index % 2;
        if (column >= width_of(box)) continue;
        rows.stage(box * kBoxColumns + column, half, pairs[index / 2][half]);
      }
    }
    rows.copy();
  }

  template <bool IsColumn>
  static TILEWORK_DEVICE Unboxed own_index(const Job& job, u32 boxed) {
    if constexpr (kReadsTensors || (IsColumn && S::kDirectStore)) {
      return unbox<S, IsColumn>(job, boxed);
    }
    return {};
  }

  // Where the row promises no vectors, two elements of a bias or residual need not be neighbours.
  static TILEWORK_DEVICE Packed<Result, 2> finish(const Operation& operation, u32 row,
                                                  const Unboxed& columns, u32 column,
                                                  const typename S::Sum* sums,
                                                  const typename WarpBias<S>::Pair& shared_bias) {
    if constexpr (WarpBias<S>::kApplies) {
      return operation.finish(row, columns.plus(column), pair_at(sums), shared_bias);
    } else if constexpr (S::kOutWidth > 1) {
      return operation.finish(row, columns.plus(column), pair_at(sums));
    }
    Packed<Result, 2> pair{};
    TILEWORK_UNROLL
    for (int i = 0; i < 2; ++i) {
      const auto sum = pair_at(sums).template slice<1>(i);
      pair.fill(i, operation.finish(row, columns.plus(column + i), sum));
    }
    return pair;
  }

  ThreadCoord<S> thread_;
  Buffers buffers_;
  u32 acquired_ = 0;
  const void* map_;
  Coordinates corner_;
  bool wanted_;
  Pairs deferred_[larger(kDeferredBoxes, 1)];
  bool has_deferred_ = false;
};

}  // namespace tilework::hopper
