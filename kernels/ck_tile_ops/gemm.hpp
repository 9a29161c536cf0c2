// ck_tile's GemmKernel behind CK's interface DeviceGemmSplitK, whose adapter then serves it.
#pragma once

#include <memory>

#include "assembly.hpp"

namespace tilework::tile_ops {

template <class Interface, class Parts>
class GemmKernel : public Interface {
  using BaseArgument = ck::tensor_operation::device::BaseArgument;
  using BaseInvoker = ck::tensor_operation::device::BaseInvoker;
  using Identity = ck::tensor_operation::element_wise::PassThrough;
  template <class Pipeline>
  using Kernel = ck_tile::GemmKernel<typename Parts::Partitioner, Pipeline, typename Parts::Output>;

  struct Argument : BaseArgument {
    explicit Argument(const ck_tile::GemmHostArgs& gemm) : gemm(gemm) {}
    ck_tile::GemmHostArgs gemm;
  };

  static const ck_tile::GemmHostArgs& gemm_of(const BaseArgument* argument) {
    return static_cast<const Argument*>(argument)->gemm;
  }

  struct Invoker : BaseInvoker {
    float Run(const BaseArgument* argument, const StreamConfig& config) override {
      const auto& gemm = gemm_of(argument);
      const ck_tile::stream_config stream{config.stream_id_};
      Parts::prepare(gemm.e_ptr, gemm.M, gemm.N, gemm.stride_E, stream.stream_id_);
      Parts::with_pipeline(Parts::variant(gemm.K, gemm.k_batch), [&]<class Pipeline>() {
        using K = Kernel<Pipeline>;
        dim3 grid = K::GridSize(gemm.M, gemm.N, gemm.k_batch);
        if constexpr (Parts::kPersistent) grid = K::MaxOccupancyGridSize(stream);
        ck_tile::launch_kernel(stream, ck_tile::make_kernel<Parts::kBlocksPerCu>(
                                           K{}, grid, K::BlockSize(), 0, K::MakeKernelArgs(gemm)));
      });
      return 0;
    }
  };

 public:
  std::unique_ptr<BaseArgument> MakeArgumentPointer(const void* a, const void* b, void* c,
                                                    index_t m, index_t n, index_t k, index_t lda,
                                                    index_t ldb, index_t ldc, Identity, Identity,
                                                    Identity, index_t splits) override {
    return std::make_unique<Argument>(
        ck_tile::GemmHostArgs(a, b, c, splits, m, n, k, lda, ldb, ldc));
  }

  bool IsSupportedArgument(const BaseArgument* argument) override {
    using K = Kernel<typename Parts::template Pipeline<>>;
    const auto& gemm = gemm_of(argument);
    return gemm.M > 0 && gemm.N > 0 && gemm.K > 0 && Parts::takes_splits(gemm.k_batch) &&
           K::IsSupportedArgument(K::MakeKernelArgs(gemm));
  }

  std::unique_ptr<BaseInvoker> MakeInvokerPointer() override { return std::make_unique<Invoker>(); }
};

}  // namespace tilework::tile_ops
