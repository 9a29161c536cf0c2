// fp8's scales, as a consumer thread needs them for its own sums. Rows and columns past the edge
// are never stored, so the last scale will do for them.
#pragma once

#include "device/hopper/thread_coord.hpp"

namespace tilework::hopper {

template <class S>
TILEWORK_DEVICE u32 scaled_row(const Product& product, const Task& task,
                               const ThreadCoord<S>& thread, int block, int half) {
  const u32 row = task.m + thread.warp_row(block) + thread.lane_row() + half * kWarpRows / 2;
  return smaller(row, product.m.length - 1);
}

// Those of whole tensors, or of rows and columns. All load at once, where the stores would wait
// for them one by one.
template <class S>
TILEWORK_DEVICE void scale_sums(typename S::Sums& sums, const Product& product, const Task& task,
                                const ThreadCoord<S>& thread) {
  if constexpr (S::kScaling == Scaling::kTensor || S::kScaling == Scaling::kRow) {
    constexpr bool kByRow = S::kScaling == Scaling::kRow;
    const F32* a = product.scales.a + (kByRow ? u64{task.batch} * product.m.length : 0);
    const F32* b = product.scales.b + (kByRow ? u64{task.batch} * product.n.length : 0);
    const u32 first_column = task.n + thread.first_column() + thread.lane_column();
    TILEWORK_UNROLL
    for (int i = 0; i < S::kFragments * kSumsPerFragment; ++i) {
      const u32 column = first_column + i / kSumsPerFragment * kFragmentColumns + i % 2;
      const F32 b_scale = b[kByRow ? smaller(column, product.n.length - 1) : 0];
      TILEWORK_UNROLL
      for (int block = 0; block < S::kBlocks; ++block) {
        sums[block][i] *=
            a[kByRow ? scaled_row(product, task, thread, block, i / 2 % 2) : 0] * b_scale;
      }
    }
  }
}

// Those of each slice of a task in turn, loaded a slice ahead.
template <class S>
class BlockScales {
  static_assert(S::kSliceDepth == kScaleBlock && kScaleBlock % S::kColumns == 0,
                "a slice of a consumer's columns lies in one block");

 public:
  // For the upper and the lower row of each block.
  using Factors = F32[S::kBlocks][2];

  // The task must have steps.
  TILEWORK_DEVICE BlockScales(const Product& product, const Task& task,
                              const ThreadCoord<S>& thread)
      : rows_(product.m.length) {
    const u32 k_blocks = steps_to_cover(product.k.length, kScaleBlock);
    const u32 n_blocks = steps_to_cover(product.n.length, kScaleBlock);
    const u32 n_block = smaller((task.n + thread.first_column()) / kScaleBlock, n_blocks - 1);
    const u32 first = task.first_step * S::kSlices;
    a_ = product.scales.a + (u64{task.batch} * k_blocks + first) * rows_;
    b_ = product.scales.b + (u64{task.batch} * n_blocks + n_block) * k_blocks + first;
    left_ = k_blocks - 1 - first;
    TILEWORK_UNROLL
    for (int i = 0; i < 2 * S::kBlocks; ++i) {
      own_rows_[i] = scaled_row(product, task, thread, i / 2, i % 2);
    }
    load();
  }

  // Slices past the end of K hold zeros, and get the last one's again.
  TILEWORK_DEVICE void take_next(Factors& factors) {
    TILEWORK_UNROLL
    for (int i = 0; i < 2 * S::kBlocks; ++i) factors[i / 2][i % 2] = a_scales_[i] * b_scale_;
    if (left_ > 0) --left_, a_ += rows_, ++b_;
    load();
  }

 private:
  TILEWORK_DEVICE void load() {
    TILEWORK_UNROLL
    for (int i = 0; i < 2 * S::kBlocks; ++i) a_scales_[i] = a_[own_rows_[i]];
    b_scale_ = *b_;
  }

  u32 rows_, left_, own_rows_[2 * S::kBlocks];
  const F32 *a_, *b_;
  F32 a_scales_[2 * S::kBlocks], b_scale_;
};

template <class S>
struct NoBlockScales {
  using Factors = F32[S::kBlocks][2];

  TILEWORK_DEVICE NoBlockScales(const Product&, const Task&, const ThreadCoord<S>&) {}
  TILEWORK_DEVICE void take_next(Factors& factors) const {
    TILEWORK_UNROLL
    for (auto& block : factors) block[0] = block[1] = 1;
  }
};

}  // namespace tilework::hopper
