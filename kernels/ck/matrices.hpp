// A product of plain matrices, in the words of CK's GEMM interfaces.
#pragma once

#include "adapter.hpp"

namespace tilework::adapters {

// The other stride is 1. A leading dimension of 0 repeats one row or column.
inline int32_t leading_dimension(const Operand& matrix) {
  return matrix.strides[1] + matrix.strides[2] - 1;
}

inline int32_t batch_stride(const Operand& matrix) { return matrix.strides[0]; }

struct Matrices {
  explicit Matrices(const Product& product) : product(product) {}

  template <class Interface>
  auto ds(const Interface&) const {
    return each_d<Interface>(product, data_of);
  }
  template <class Interface>
  auto ldds(const Interface&) const {
    return each_d<Interface>(product, leading_dimension);
  }

  const Product& product;
  const void *a = product.a.data, *b = product.b.data;
  void* out = product.out.data;
  int32_t batch = product.out.lengths[0];
  int32_t m = product.out.lengths[1], n = product.out.lengths[2], k = product.a.lengths[2];
  int32_t lda = leading_dimension(product.a), ldb = leading_dimension(product.b);
  int32_t ldo = leading_dimension(product.out);
};

}  // namespace tilework::adapters
