// Many GEMMs of different sizes in one launch.
#pragma once

#include "device/operations/gemm.hpp"

namespace tilework {

template <class C>
struct GroupedGemm : Gemm<C> {
  using Arguments = Groups;
  static constexpr int kBatchModes = 0;

  template <class Work>
  static TILEWORK_DEVICE void for_each_tile(const Groups& table, Work work) {
    if constexpr (C::kPersistent) {
      for_each_tile_persistently(table, work);
    } else {
      const u32 index = group_with_tile(table, workgroup_index());
      const Group& group = table.groups[index];
      const Product product = product_of(group, table.scales + index);
      work(product, tile_at<C>(product, workgroup_index() - group.first_tile));
    }
  }

  static TILEWORK_DEVICE Product product_of(const Group& group, const Scales* scales) {
    Product product{};
    if constexpr (kIsFp8<typename C::A::Type>) product.scales = *scales;
    product.m.length = group.m;
    product.n.length = group.n;
    product.k.length = group.k;
    describe<typename C::A::Type>(product.a, group.a, group.lda, C::A::kLayout == Layout::kRow);
    describe<typename C::B::Type>(product.b, group.b, group.ldb, C::B::kLayout == Layout::kCol);
    describe<typename C::OutType>(product.out, group.out, group.ldo, C::kOutLayout == Layout::kRow);
    return product;
  }

 private:
  template <class T>
  static TILEWORK_DEVICE void describe(Matrix& matrix, void* data, i64 leading_dimension,
                                       bool contiguous_columns) {
    matrix.data = data;
    matrix.rows.bytes[0] = kSizeOf<T> * (contiguous_columns ? leading_dimension : 1);
    matrix.columns.bytes[0] = kSizeOf<T> * (contiguous_columns ? 1 : leading_dimension);
  }

  // The last group that starts at or before the tile, which passes over empty groups.
  static TILEWORK_DEVICE u32 group_with_tile(const Groups& table, u32 tile) {
    u32 low = 0;
    for (u32 high = table.count; high - low > 1;) {
      const u32 middle = (low + high) / 2;
      if (table.groups[middle].first_tile <= tile) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }

  // A grid-stride loop over the tiles of all groups. The host need not know their sizes.
  template <class Work>
  static TILEWORK_DEVICE void for_each_tile_persistently(const Groups& table, Work work) {
    const u32 workgroups = thread_count() / C::kBlockSize;
    u32 next = workgroup_index();
    for (u32 index = 0; index < table.count; ++index) {
      const Product product = product_of(load_constant(table.groups + index), table.scales + index);
      const u32 tiles = count_tiles<C>(product.m.length, product.n.length);
      for (; next < tiles; next += workgroups) {
        work(product, tile_at<C>(product, next));
        lds_barrier();
      }
      next -= tiles;
    }
  }
};

}  // namespace tilework
