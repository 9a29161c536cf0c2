// Adapters for the grouped GEMMs that read their groups' sizes from device memory.
#pragma once

#include "grouped_gemm.hpp"

// A group as the kernel reads it. CK of 2024 has a second name for the tile loop's.
namespace ck::tensor_operation::device {
template <index_t>
struct GroupedGemmKernelArgument;
template <index_t>
struct GroupedGemmTileLoopKernelArguments;
}  // namespace ck::tensor_operation::device

namespace tilework::adapters {

template <class Type, class = void>
constexpr bool kIsDefined = false;
template <class Type>
constexpr bool kIsDefined<Type, std::void_t<decltype(sizeof(Type))>> = true;

template <ck::index_t kDs,
          class Usual = ck::tensor_operation::device::GroupedGemmKernelArgument<kDs>>
using DeviceGroup =
    std::conditional_t<kIsDefined<Usual>, Usual,
                       ck::tensor_operation::device::GroupedGemmTileLoopKernelArguments<kDs>>;

struct GroupedGemmOnDevice : GroupedGemm {
  template <class Interface>
  static void attach(Interface& op, Argument& argument, const Call& call, void* workspace) {
    GroupedGemm::attach(op, argument, call, workspace);
    using Group = DeviceGroup<Interface::NumDTensor>;
    std::vector<Group> groups;
    for (int32_t i = 0; i < call.product_count; ++i) {
      const Matrices p(call.products[i]);
      groups.push_back({p.a, p.b, p.ds(op), p.out, p.m, p.n, p.k, p.lda, p.ldb, p.ldds(op), p.ldo});
    }
    check(
        hipMemcpy(workspace, groups.data(), groups.size() * sizeof(Group), hipMemcpyHostToDevice));
  }
};

// The host is not told any M.
struct GroupedGemmTileLoop : GroupedGemmOnDevice {
  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    return argument_for_rows(op, call, [](int32_t) { return 0; }, ops...);
  }
};

// The host is told only the sum of all groups' M.
struct GroupedGemmFixedNK : GroupedGemmOnDevice {
  template <class Instance>
  static constexpr bool kSplitsK = true;

  template <class Instance>
  static void configure(typename Instance::Interface& op, Argument& argument, const Call& call) {
    op.SetKBatch(&argument, call.split_k);
  }

  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    int32_t rows = 0;
    for (int32_t i = 0; i < call.product_count; ++i) rows += Matrices(call.products[i]).m;
    return argument_for_rows(op, call, [=](int32_t) { return rows; }, ops...);
  }
};

}  // namespace tilework::adapters
