// Where the reduction's sums go. Following the index maps takes hundreds of instructions, so a
// workgroup does it once for each row and column of its patch, and keeps the answers in LDS.
#pragma once

#include "device/hopper/store.hpp"

namespace tilework::hopper {

template <class S, int Columns>
class OutputPatch {
  using Out = typename S::OutType;
  using OutView = View<typename S::Operation::Out, u64>;
  static constexpr u32 kChannels = S::kGroupChannels;
  static_assert(kAtom + Columns <= kWarpgroupSize, "each row and column has a thread");

 public:
  // From the patch's corner on the boxed axes. A barrier must follow.
  TILEWORK_DEVICE void locate(const Job& job, u32 batch, u32 first_row, u32 first_column) {
    const Product& product = job.product;
    const OutView view(product.out, product.m, product.n, 0);
    if (const u32 own = thread_index(); own < kAtom) {
      u32 m = unbox<S, false>(job, first_row + own).plus(0), group = 0;
      if constexpr (S::kAlwaysReduces) {
        group = m / kChannels, m %= kChannels;
        batch = batch * S::kPackedGroups + group;
      }
      const u64 bytes = batch_offset<S::Operation::kBatchModes>(product.batch, product.out, batch) +
                        view.row(m).bytes;
      const bool exists = m < product.m.length && batch < product.batch.length;
      rows_[own] = {exists ? bytes : kOutOfBounds<u64>, m, group};
    } else if (own < kAtom + Columns) {
      u32 n = unbox<S, true>(job, first_column + own - kAtom).plus(0), group = 0;
      if (S::kAlwaysReduces && n < kNoIndex) {
        group = n % kAtom / kChannels;
        n = n / kAtom * kChannels + n % kChannels;
      }
      columns_[own - kAtom] = {
          n < product.n.length ? view.column(n, true).bytes : kOutOfBounds<u64>, n, group};
    }
  }

  TILEWORK_DEVICE void write(const Job& job, u32 batch, u32 row, u32 column,
                             const Packed<typename S::Sum, 2>& pair) const {
    if constexpr (kChannels == 1 || S::kOutWidth == 1) {
      write(job.product, batch, rows_[row], columns_[column], pair.template slice<1>(0));
      write(job.product, batch, rows_[row], columns_[column + 1], pair.template slice<1>(1));
    } else {
      write(job.product, batch, rows_[row], columns_[column], pair);
    }
  }

 private:
  // `index` is the product's own. Of packed groups, only a row and column of the same one meet.
  struct alignas(16) Located {
    u64 bytes;
    u32 index, group;
  };

  template <int N>
  static TILEWORK_DEVICE void write(const Product& product, u32 batch, Located row, Located column,
                                    const Packed<typename S::Sum, N>& sums) {
    if ((row.bytes | column.bytes) >= kOutOfBounds<u64> || row.group != column.group) return;
    const Output<EpilogueConfig<S, Out>, typename S::Operation> operation(product, batch);
    store(RawMemory(static_cast<u8*>(product.out.data)), row.bytes + column.bytes,
          operation.finish(row.index, column.index, sums));
  }

  Located rows_[kAtom], columns_[Columns];
};

}  // namespace tilework::hopper
