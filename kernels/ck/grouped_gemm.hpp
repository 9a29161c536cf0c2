// Adapters for grouped GEMM. The workspace holds the kernel's arguments, and then CK's own needs.
#pragma once

#include "matrices.hpp"

namespace tilework::adapters {

// Only some templates split K, and not every version of CK sizes the kernel's arguments apart.
template <class Operation, class = void>
constexpr bool kHasKBatch = false;
template <class Operation>
constexpr bool kHasKBatch<Operation, decltype(std::declval<Operation&>().SetKBatchSize(
                                         std::declval<Argument*>(), 1))> = true;

template <class Interface, class = void>
constexpr bool kHasKernelArguments = false;
template <class Interface>
constexpr bool
    kHasKernelArguments<Interface, std::void_t<decltype(&Interface::GetDeviceKernelArgSize)>> =
        true;

struct GroupedGemm : Adapter {
  template <class Instance>
  static constexpr bool kSplitsK = kHasKBatch<typename Instance::Operation>;

  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    return argument_for_rows(op, call, [](int32_t m) { return m; }, ops...);
  }

  template <class Instance>
  static void configure(typename Instance::Operation& op, Argument& argument, const Call& call) {
    if constexpr (kSplitsK<Instance>) op.SetKBatchSize(&argument, call.split_k);
  }

  template <class Interface>
  static Needs needs(Interface& op, const Argument& argument) {
    return {static_cast<int64_t>(argument_bytes(op, argument) + op.GetWorkSpaceSize(&argument)), 0};
  }

  template <class Interface>
  static void attach(Interface& op, Argument& argument, const Call& call, void* workspace) {
    const size_t taken = argument_bytes(op, argument);
    if constexpr (kHasKernelArguments<Interface>) {
      if (taken) op.SetDeviceKernelArgs(&argument, workspace);
    }
    if (op.GetWorkSpaceSize(&argument))
      Adapter::attach(op, argument, call, static_cast<char*>(workspace) + taken);
  }

 protected:
  // `described_rows` gives the M that the host is told for a group of so many rows.
  template <class Interface, class DescribedRows, class... Ops>
  static std::shared_ptr<Argument> argument_for_rows(Interface& op, const Call& call,
                                                     DescribedRows described_rows, Ops... ops) {
    std::vector<const void*> as, bs;
    std::vector<std::array<const void*, Interface::NumDTensor>> ds;
    std::vector<void*> outs;
    std::vector<ck::tensor_operation::device::GemmDesc> sizes;
    for (int32_t i = 0; i < call.product_count; ++i) {
      const Matrices p(call.products[i]);
      const auto ldds = p.ldds(op);
      as.push_back(p.a);
      bs.push_back(p.b);
      ds.push_back(p.ds(op));
      outs.push_back(p.out);
      sizes.push_back(
          {described_rows(p.m), p.n, p.k, p.lda, p.ldb, p.ldo, {ldds.begin(), ldds.end()}});
    }
    return argument_keeping(op, as, bs, ds, outs, sizes, ops...);
  }

 private:
  template <class Interface>
  static size_t argument_bytes(Interface& op, const Argument& argument) {
    constexpr size_t kAlignment = 256;
    size_t bytes = 0;
    if constexpr (kHasKernelArguments<Interface>) {
      // The base class throws for a template that has none.
      error_of([&] { bytes = op.GetDeviceKernelArgSize(&argument); });
    }
    return (bytes + kAlignment - 1) / kAlignment * kAlignment;
  }
};

}  // namespace tilework::adapters
