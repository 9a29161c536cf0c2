// Adapters for the grouped GEMMs that read their groups' sizes from device memory.
#pragma once

#include "grouped_gemm.hpp"

namespace tilework::adapters {

struct GroupedGemmOnDevice : GroupedGemm {
  template <class Interface>
  static void attach(Interface& op, Argument& argument, const Call& call, void* workspace) {
    GroupedGemm::attach(op, argument, call, workspace);
    using Group = ck::tensor_operation::device::GroupedGemmKernelArgument<Interface::NumDTensor>;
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
  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    int32_t rows = 0;
    for (int32_t i = 0; i < call.product_count; ++i) rows += Matrices(call.products[i]).m;
    return argument_for_rows(op, call, [=](int32_t) { return rows; }, ops...);
  }
};

}  // namespace tilework::adapters
