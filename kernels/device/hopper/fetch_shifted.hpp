// A producer warpgroup for matrices of any alignment. It copies the aligned chunks that cover each
// line, and once they have landed shifts the line into place. No pass through memory is added.
#pragma once

#include "device/hopper/pipeline.hpp"
#include "device/hopper/ptx/copy.hpp"
#include "device/hopper/tile_scheduler.hpp"
#include "device/view.hpp"

namespace tilework::hopper {

// A thread has one chunk of every 16th line, and lines 16 apart are misaligned alike. A line
// reaches into a ninth chunk, its tail, which lands outside the stage.
template <class S, class Slab>
class ShiftedCopy {
  static constexpr int kSize = kSizeOf<typename S::In>, kDepth = S::kSliceDepth;
  static constexpr int kChunks = kLineBytes / kChunkBytes;
  static constexpr int kLinesPerPass = kWarpgroupSize / kChunks;
  static constexpr int kPasses = Slab::kBytes / kLineBytes / kLinesPerPass;
  static constexpr int kFirstLine = Slab::kIsB ? S::SlabA::kBytes / kLineBytes : 0;

 public:
  TILEWORK_DEVICE ShiftedCopy(const Product& product, const Task& task) {
    const Matrix& matrix = Slab::kIsB ? product.b : product.a;
    const u32 first_row = Slab::kIsB ? task.n : task.m;
    rows_ = smaller<i32>((Slab::kIsB ? product.n : product.m).length - first_row, Slab::kRows);
    depth_ = product.k.length;
    pitch_ = (Slab::kKMajor ? matrix.rows : matrix.columns).bytes[0];
    start_ = static_cast<const u8*>(matrix.data) + matrix.origin_bytes +
             batch_offset<S::Operation::kBatchModes>(product.batch, matrix, task.batch) +
             first_row * matrix.rows.bytes[0] + own_line() * pitch_;
    shift_ = reinterpret_cast<u64>(start_) % kChunkBytes;
    start_ -= shift_;
  }

  TILEWORK_DEVICE u32 shift() const { return shift_; }

  TILEWORK_DEVICE void start(const StagePipeline<S>& stage, i32 first_k) const {
    const u8* slab = start_ + first_k * (Slab::kKMajor ? i64{kSize} : pitch_);
    const i32 lines = (Slab::kKMajor ? rows_ : depth_ - first_k) - own_line();
    const i32 length = Slab::kKMajor ? smaller(depth_ - first_k, S::kTileK) : rows_;
    const auto copy = [&](u32 pass, i32 chunk, u32 target) TILEWORK_INLINED {
      const auto [across, along] = place_of(pass * kLinesPerPass);
      const i32 wanted = shift_ + smaller(length - along, kDepth) * kSize - chunk * kChunkBytes;
      const i32 bytes = across < lines ? larger(smaller(wanted, kChunkBytes), 0) : 0;
      copy_chunk_to_lds(target, slab + across * pitch_ + along * kSize + chunk * kChunkBytes,
                        bytes);
    };
    TILEWORK_UNROLL
    for (int pass = 0; pass < kPasses; ++pass) {
      copy(pass, own_chunk(), chunk_at(stage, pass, own_chunk()));
    }
    TILEWORK_UNROLL
    for (int first = 0; first < kPasses; first += kChunks) {
      const u32 pass = first + own_chunk();
      if (shift_ != 0 && pass < kPasses) copy(pass, kChunks, tail_at(stage, pass));
    }
  }

  // A line belongs to one warp, all of whose copies into the stage must have landed.
  static TILEWORK_DEVICE void shift_into_place(const StagePipeline<S>& stage, u32 shift) {
    if (__all_sync(~0u, shift == 0)) return;
    constexpr int kTogether = 4;
    TILEWORK_UNROLL
    for (int first = 0; first < kPasses; first += kTogether) {
      FourWords shifted[kTogether];
      TILEWORK_UNROLL
      for (int pass = first; pass < smaller(first + kTogether, kPasses); ++pass) {
        const u32 next = own_chunk() + 1;
        shifted[pass - first] =
            bytes_from(shift, at(chunk_at(stage, pass, own_chunk())),
                       at(next < kChunks ? chunk_at(stage, pass, next) : tail_at(stage, pass)));
      }
      __syncwarp();
      TILEWORK_UNROLL
      for (int pass = first; pass < smaller(first + kTogether, kPasses); ++pass) {
        at(chunk_at(stage, pass, own_chunk())) = shifted[pass - first];
      }
    }
  }

 private:
  // From the slab's corner, in lines and in elements.
  struct Place {
    i32 across, along;
  };

  static TILEWORK_DEVICE Place place_of(u32 line) {
    constexpr u32 kPerSlice = Slab::kSliceBytes / kLineBytes;
    const i32 k = line / kPerSlice * kDepth, in_slice = line % kPerSlice;
    if constexpr (Slab::kKMajor) return {in_slice, k};
    return {k + in_slice % kDepth, in_slice / kDepth * kDepth};
  }

  static TILEWORK_DEVICE i32 own_line() { return thread_index() / kChunks; }
  static TILEWORK_DEVICE i32 own_chunk() { return thread_index() % kChunks; }

  static TILEWORK_DEVICE u32 chunk_at(const StagePipeline<S>& stage, u32 pass, u32 chunk) {
    return stage.address() + swizzled(own_line() * kLineBytes + chunk * kChunkBytes) +
           (kFirstLine + pass * kLinesPerPass) * kLineBytes;
  }

  static TILEWORK_DEVICE u32 tail_at(const StagePipeline<S>& stage, u32 pass) {
    return stage.tails() + (own_line() + kFirstLine + pass * kLinesPerPass) * kChunkBytes;
  }

  static TILEWORK_DEVICE FourWords& at(u32 address) {
    return *reinterpret_cast<FourWords*>(lds_pointer(address));
  }

  // The chunk that starts `shift` bytes into `low`. Registers cannot be indexed, so the words move
  // by two and then by one.
  static TILEWORK_DEVICE FourWords bytes_from(u32 shift, FourWords low, FourWords high) {
    shift &= kChunkBytes - kSize;
    u32 words[8];
    TILEWORK_UNROLL
    for (int i = 0; i < 4; ++i) words[i] = low.words[i], words[i + 4] = high.words[i];
    TILEWORK_UNROLL
    for (int i = 0; i < 6; ++i) words[i] = shift & 8 ? words[i + 2] : words[i];
    TILEWORK_UNROLL
    for (int i = 0; i < 5; ++i) words[i] = shift & 4 ? words[i + 1] : words[i];
    FourWords chunk;
    TILEWORK_UNROLL
    for (int i = 0; i < 4; ++i) {
      chunk.words[i] = __funnelshift_r(words[i], words[i + 1], shift % 4 * 8);
    }
    return chunk;
  }

  const u8* start_;
  i64 pitch_;
  i32 rows_, depth_, shift_;
};

template <class S>
TILEWORK_DEVICE void fetch_by_shifting(TileScheduler<S>& scheduler, StagePipeline<S>& pipeline) {
  using A = ShiftedCopy<S, typename S::SlabA>;
  using B = ShiftedCopy<S, typename S::SlabB>;
  // Stages in flight. A consumer frees one only once it has the next, so two must be left to it.
  constexpr int kLag = smaller(S::kLdsStages - (S::kLdsStages > 4 ? 3 : 2), 7);
  StagePipeline<S> landed = pipeline;
  u64 shifts = 0;  // A byte for each step in flight, the newest lowest.
  u32 to_fill = kLag;
  const auto end_step = [&](u32 shift_a, u32 shift_b) TILEWORK_INLINED {
    commit_copies();
    shifts = shifts << 8 | shift_b << 4 | shift_a;
    if (to_fill > 0) return void(--to_fill);
    wait_for_copies<kLag>();
    __syncwarp();
    A::shift_into_place(landed, shifts >> 8 * kLag & 15);
    B::shift_into_place(landed, shifts >> (8 * kLag + 4) & 15);
    fence_async_proxy();
    landed.full().arrive();
    landed.advance();
  };

  scheduler.for_each([&](const Job& job, const Task& task) TILEWORK_INLINED {
    const A a(job.product, task);
    const B b(job.product, task);
    if constexpr (S::kEarlyLaunch) wait_for_previous_kernel();
#pragma unroll 1
    for (u32 step = task.first_step; step < task.first_step + task.steps; ++step) {
      pipeline.producer_acquire();
      a.start(pipeline, step * S::kTileK);
      b.start(pipeline, step * S::kTileK);
      pipeline.advance();
      end_step(a.shift(), b.shift());
    }
  });
#pragma unroll 1
  for (int step = 0; step < kLag; ++step) end_step(0, 0);
}

}  // namespace tilework::hopper
