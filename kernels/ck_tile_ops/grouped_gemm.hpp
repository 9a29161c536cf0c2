// ck_tile's GroupedGemmKernel behind CK's interface DeviceGroupedGemm, whose adapter then serves
// it.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <vector>

#include "assembly.hpp"

namespace tilework::tile_ops {

template <class Interface, class Parts>
class GroupedGemmKernel : public Interface {
  using BaseArgument = ck::tensor_operation::device::BaseArgument;
  using BaseInvoker = ck::tensor_operation::device::BaseInvoker;
  using Identity = ck::tensor_operation::element_wise::PassThrough;
  using Groups = std::vector<ck_tile::GroupedGemmHostArgs<>>;
  template <class Pipeline = typename Parts::template Pipeline<>>
  using Kernel =
      ck_tile::GroupedGemmKernel<typename Parts::Partitioner, Pipeline, typename Parts::Output>;

  struct Argument : BaseArgument {
    Groups groups;  // Those with an output.
    char* on_device = nullptr;
  };

  static const Argument& own(const BaseArgument* base) {
    return static_cast<const Argument&>(*base);
  }

  // Only a persistent kernel picks the pipeline's tail for each group. Others take a launch each.
  static auto launches(const Argument& argument) {
    std::map<typename Parts::Variant, Groups> found;
    for (const auto& group : argument.groups) {
      const auto variant = Parts::variant(group.K, group.k_batch);
      found[Parts::kPersistent ? decltype(variant){} : variant].push_back(group);
    }
    return found;
  }

  struct Invoker : BaseInvoker {
    float Run(const BaseArgument* base, const StreamConfig& config) override {
      const ck_tile::stream_config stream{config.stream_id_};
      for (const auto& group : own(base).groups)
        Parts::prepare(group.e_ptr, group.M, group.N, group.stride_E, stream.stream_id_);
      char* on_device = own(base).on_device;
      for (const auto& [variant, groups] : launches(own(base))) {
        const auto launch = [&]<class Pipeline>() {
          using K = Kernel<Pipeline>;
          dim3 grid = K::GridSize(groups);
          if constexpr (Parts::kPersistent) grid = K::MaxOccupancyGridSize(stream);
          const auto* arguments = ck_tile::cast_pointer_to_constant_address_space<void>(on_device);
          const index_t count = groups.size();
          ck_tile::launch_kernel(stream, ck_tile::make_kernel<Parts::kBlocksPerCu>(
                                             K{}, grid, K::BlockSize(), 0, arguments, count));
        };
        if constexpr (Parts::kPersistent)
          launch.template operator()<typename Parts::template Pipeline<>>();
        else
          Parts::with_pipeline(variant, launch);
        on_device += Kernel<>::GetWorkSpaceSize(groups);
      }
      return 0;
    }
  };

 public:
  std::unique_ptr<BaseArgument> MakeArgumentPointer(
      std::vector<const void*>& as, std::vector<const void*>& bs,
      std::vector<std::array<const void*, 0>>&, std::vector<void*>& outs,
      std::vector<ck::tensor_operation::device::GemmDesc>& sizes, Identity, Identity,
      Identity) override {
    auto argument = std::make_unique<Argument>();
    for (size_t i = 0; i < sizes.size(); ++i) {
      const auto& size = sizes[i];
      if (size.M_ == 0 || size.N_ == 0) continue;
      argument->groups.push_back({as[i],
                                  bs[i],
                                  {},
                                  outs[i],
                                  1,
                                  size.M_,
                                  size.N_,
                                  size.K_,
                                  size.stride_A_,
                                  size.stride_B_,
                                  {},
                                  size.stride_C_});
    }
    return argument;
  }

  void SetKBatchSize(BaseArgument* base, index_t splits) const {
    for (auto& group : static_cast<Argument*>(base)->groups) group.k_batch = splits;
  }

  bool IsSupportedArgument(const BaseArgument* base) override {
    const Groups& groups = own(base).groups;
    const auto is_served = [](const auto& group) {
      return group.K > 0 && Parts::takes_splits(group.k_batch);
    };
    return std::all_of(groups.begin(), groups.end(), is_served) &&
           Kernel<>::IsSupportedArgument(Kernel<>::MakeKargs(groups));
  }

  size_t GetDeviceKernelArgSize(const BaseArgument* base) const override {
    return Kernel<>::GetWorkSpaceSize(own(base).groups);
  }

  void SetDeviceKernelArgs(BaseArgument* base, void* memory) const override {
    char* next = static_cast<Argument*>(base)->on_device = static_cast<char*>(memory);
    for (const auto& [variant, groups] : launches(own(base))) {
      const size_t bytes = Kernel<>::GetWorkSpaceSize(groups);
      ck_tile::hip_check_error(
          hipMemcpy(next, Kernel<>::MakeKargs(groups).data(), bytes, hipMemcpyHostToDevice));
      next += bytes;
    }
  }

  std::unique_ptr<BaseInvoker> MakeInvokerPointer() override { return std::make_unique<Invoker>(); }
};

}  // namespace tilework::tile_ops
