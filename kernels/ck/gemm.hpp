// Adapters for the interfaces of one GEMM, or of a batch of equal ones.
#pragma once

#include "matrices.hpp"

namespace tilework::adapters {

struct Gemm : Adapter {
  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    const Matrices p(*call.products);
    return op.MakeArgumentPointer(p.a, p.b, p.out, p.m, p.n, p.k, p.lda, p.ldb, p.ldo, ops...);
  }
};

struct GemmV2 : SplittingAdapter {
  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    const Matrices p(*call.products);
    return op.MakeArgumentPointer(p.a, p.b, p.out, p.m, p.n, p.k, p.lda, p.ldb, p.ldo, call.split_k,
                                  ops...);
  }
};

struct GemmSplitK : SplittingAdapter {
  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    const Matrices p(*call.products);
    return op.MakeArgumentPointer(p.a, p.b, p.out, p.m, p.n, p.k, p.lda, p.ldb, p.ldo, ops...,
                                  call.split_k);
  }
};

// `split_k` workgroups share the last tiles. Without it, CK sizes the grid and splits no tile.
struct GemmStreamK : SplittingAdapter {
  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    const Matrices p(*call.products);
    const int32_t stream_k = call.split_k > 1, workgroups = stream_k ? call.split_k : -1;
    return op.MakeArgumentPointer(p.a, p.b, p.out, p.m, p.n, p.k, p.lda, p.ldb, p.ldo, stream_k,
                                  workgroups, ops...);
  }
};

struct GemmMultipleD : Adapter {
  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    const Matrices p(*call.products);
    return op.MakeArgumentPointer(p.a, p.b, p.ds(op), p.out, p.m, p.n, p.k, p.lda, p.ldb,
                                  p.ldds(op), p.ldo, ops...);
  }
};

struct GemmMultipleDSplitK : SplittingAdapter {
  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    const Matrices p(*call.products);
    return op.MakeArgumentPointer(p.a, p.b, p.ds(op), p.out, p.m, p.n, p.k, p.lda, p.ldb,
                                  p.ldds(op), p.ldo, call.split_k, ops...);
  }
};

template <class Base>
struct Preshuffled : Base {
  template <class Interface>
  static Needs needs(Interface& op, const Argument& argument) {
    return {Base::needs(op, argument).workspace_bytes, op.GetPreShuffleParameters()};
  }
};

struct BatchedGemm : Adapter {
  static constexpr bool kBatched = true;

  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    const Product& product = *call.products;
    const Matrices p(product);
    return op.MakeArgumentPointer(p.a, p.b, p.out, p.m, p.n, p.k, p.lda, p.ldb, p.ldo,
                                  batch_stride(product.a), batch_stride(product.b),
                                  batch_stride(product.out), p.batch, ops...);
  }
};

struct BatchedGemmMultiD : Adapter {
  static constexpr bool kBatched = true;

  template <class Interface, class... Rest>
  static auto argument(Interface& op, const Call& call, Rest... rest) {
    const Product& product = *call.products;
    const Matrices p(product);
    return op.MakeArgumentPointer(p.a, p.b, p.ds(op), p.out, p.m, p.n, p.k, p.batch, p.lda, p.ldb,
                                  p.ldds(op), p.ldo, batch_stride(product.a),
                                  batch_stride(product.b), each_d<Interface>(product, batch_stride),
                                  batch_stride(product.out), rest...);
  }
};

struct BatchedGemmV2MultiD : SplittingAdapter {
  static constexpr bool kBatched = true;

  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    return BatchedGemmMultiD::argument(op, call, ops..., call.split_k);
  }
};

}  // namespace tilework::adapters
