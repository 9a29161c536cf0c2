// The plainest instance of DeviceGemmMultipleD, which compiles in a moment: one thread for each
// element. It leaves CK's element-wise operation as the only thing to test.
#pragma once

#include <hip/hip_runtime.h>

#include "ck/ck.hpp"
#include "ck/tensor_operation/gpu/device/device_gemm_multiple_d.hpp"
#include "ck/tensor_operation/gpu/device/tensor_layout.hpp"
#include "ck/tensor_operation/gpu/element/combined_element_wise_operation.hpp"
#include "ck/tensor_operation/gpu/element/element_wise_operation.hpp"

namespace naive {

using ck::tensor_operation::device::BaseArgument;
using ck::tensor_operation::device::BaseInvoker;
using ck::tensor_operation::element_wise::PassThrough;

template <class Op, size_t kDs>
struct Problem {
  const void *a, *b;
  std::array<const void*, kDs> ds;
  void* out;
  int m, n, k, lda, ldb;
  std::array<int, kDs> ldds;
  int ldo;
  Op op;
};

template <class In, class Sum, class Out, class Op, class... Ds>
__global__ void multiply(Problem<Op, sizeof...(Ds)> p) {
  const int m = blockIdx.x, n = threadIdx.x;
  float total = 0;
  for (int k = 0; k < p.k; ++k) {
    total += ck::type_convert<float>(static_cast<const In*>(p.a)[m * p.lda + k]) *
             ck::type_convert<float>(static_cast<const In*>(p.b)[n * p.ldb + k]);
  }
  [&]<size_t... I>(std::index_sequence<I...>) {
    p.op(static_cast<Out*>(p.out)[m * p.ldo + n], ck::type_convert<Sum>(total),
         static_cast<const Ds*>(p.ds[I])[m * p.ldds[I] + n]...);
  }(std::index_sequence_for<Ds...>());
}

template <class Interface, class In, class Sum, class Out, class Op, class... Ds>
struct Gemm : Interface {
  static constexpr size_t kDs = sizeof...(Ds);

  struct Argument : BaseArgument {
    explicit Argument(Problem<Op, kDs> problem) : problem(problem) {}
    Problem<Op, kDs> problem;
  };

  struct Invoker : BaseInvoker {
    float Run(const BaseArgument* argument, const StreamConfig& config) override {
      const auto& p = static_cast<const Argument*>(argument)->problem;
      multiply<In, Sum, Out, Op, Ds...><<<p.m, p.n, 0, config.stream_id_>>>(p);
      return 0;
    }
  };

  std::unique_ptr<BaseArgument> MakeArgumentPointer(const void* a, const void* b,
                                                    std::array<const void*, kDs> ds, void* out,
                                                    int m, int n, int k, int lda, int ldb,
                                                    std::array<int, kDs> ldds, int ldo, PassThrough,
                                                    PassThrough, Op op) override {
    return std::make_unique<Argument>(
        Problem<Op, kDs>{a, b, ds, out, m, n, k, lda, ldb, ldds, ldo, op});
  }
  std::unique_ptr<BaseInvoker> MakeInvokerPointer() override { return std::make_unique<Invoker>(); }
  bool IsSupportedArgument(const BaseArgument*) override { return true; }
};

template <class Base>
struct Refusing : Base {
  bool IsSupportedArgument(const BaseArgument*) override { return false; }
};

template <class Base>
struct ThrowingOnTwoDepths : Base {
  struct Invoker : Base::Invoker {
    float Run(const BaseArgument* argument, const StreamConfig& config) override {
      const int k = static_cast<const typename Base::Argument*>(argument)->problem.k;
      if (k == 8 || k == 16) throw std::runtime_error("no kernel for this depth");
      return Base::Invoker::Run(argument, config);
    }
  };
  std::unique_ptr<BaseInvoker> MakeInvokerPointer() override { return std::make_unique<Invoker>(); }
};

}  // namespace naive
