// What all adapters share. An adapter turns a Call into the arguments of one of CK's interfaces.
//
// Include it after the instance's own headers: nothing here names a file of CK's.
#pragma once

#include <hip/hip_runtime.h>

#include <array>
#include <memory>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "call.hpp"

namespace tilework::adapters {

using Argument = ck::tensor_operation::device::BaseArgument;

inline void require(bool condition, const char* reason) {
  if (!condition) throw std::runtime_error(reason);
}

inline void check(hipError_t status) { require(status == hipSuccess, hipGetErrorString(status)); }

template <size_t kCount>
std::array<int32_t, kCount> array_of(const int32_t* numbers) {
  std::array<int32_t, kCount> copy{};
  for (size_t i = 0; i < kCount; ++i) copy[i] = numbers[i];
  return copy;
}

// An array of one value for each of the interface's D tensors.
template <class Interface, class Read>
auto each_d(const Product& product, Read read) {
  std::array<decltype(read(product.out)), Interface::NumDTensor> values{};
  for (size_t i = 0; i < values.size(); ++i) values[i] = read(product.ds[i]);
  return values;
}

inline const void* data_of(const Operand& operand) { return operand.data; }

// MakeArgumentPointer for templates whose argument keeps references to what it was made from.
template <class Interface, class... Values>
std::shared_ptr<Argument> argument_keeping(Interface& op, Values... values) {
  const auto kept = std::make_shared<std::tuple<Values...>>(std::move(values)...);
  auto made = std::apply([&](auto&... each) { return op.MakeArgumentPointer(each...); }, *kept);
  return {made.release(), [kept](Argument* argument) { delete argument; }};
}

// An adapter derives from this, adds `argument`, and hides what else differs for its interface.
struct Adapter {
  template <class Instance>
  static constexpr bool kSplitsK = false;
  static constexpr bool kBatched = false;

  // Settings that the interface takes after the argument is made.
  template <class Instance>
  static void configure(typename Instance::Operation&, Argument&, const Call&) {}

  template <class Interface>
  static Needs needs(Interface& op, const Argument& argument) {
    return {static_cast<int64_t>(op.GetWorkSpaceSize(&argument)), 0};
  }

  template <class Interface>
  static void attach(Interface& op, Argument& argument, const Call&, void* workspace) {
    if (workspace) op.SetWorkSpacePointer(&argument, workspace);
  }

  // Whether the interface leaves it to its caller to zero the output before a launch.
  static bool needs_zeros(const Call&) { return false; }
};

struct SplittingAdapter : Adapter {
  template <class Instance>
  static constexpr bool kSplitsK = true;
};

// One instance with one argument. `Instance` is generated: it names the Operation and its
// Interface, and makes the element-wise operations.
template <class Adapter, class Instance>
class Invocation {
 public:
  explicit Invocation(const Call& call) {
    require(call.split_k == 1 || Adapter::template kSplitsK<Instance>,
            "its interface takes no split_k");
    require(call.products->out.lengths[0] == 1 || Adapter::kBatched,
            "its interface takes no batch or groups");
    argument_ = std::apply([&](auto... ops) { return Adapter::argument(op(), call, ops...); },
                           Instance::operations(call.scalars));
    Adapter::template configure<Instance>(operation_, *argument_, call);
  }

  Needs plan(const Call& call) {
    // Some instances refuse until they have a workspace, and SetWorkSpacePointer may write to it.
    argument_->p_workspace_ = call.products->out.data;
    require_support();
    return Adapter::needs(op(), *argument_);
  }

  void bind(const Call& call, void* workspace) {
    Adapter::attach(op(), *argument_, call, workspace);
    require_support();
    invoker_ = op().MakeInvokerPointer();
    if (Adapter::needs_zeros(call)) zeroed_ = call.products->out;
  }

  void launch(hipStream_t stream) {
    if (zeroed_.data) check(hipMemsetAsync(zeroed_.data, 0, zeroed_.bytes, stream));
    invoker_->Run(argument_.get(), StreamConfig{stream});
  }

 private:
  typename Instance::Interface& op() { return operation_; }

  void require_support() {
    require(op().IsSupportedArgument(argument_.get()), "CK's IsSupportedArgument declines it");
  }

  typename Instance::Operation operation_;
  std::shared_ptr<Argument> argument_;
  std::unique_ptr<ck::tensor_operation::device::BaseInvoker> invoker_;
  Operand zeroed_{};
};

template <class Action>
const char* error_of(Action action) noexcept {
  thread_local std::string message;
  try {
    action();
    return nullptr;
  } catch (const std::exception& error) {
    return (message = error.what()).c_str();
  }
}

template <class Adapter, class Instance>
struct Exported {
  using Bound = Invocation<Adapter, Instance>;

  static const char* plan(const Call& call, Needs& needs) {
    return error_of([&] { needs = Bound(call).plan(call); });
  }
  static const char* bind(const Call& call, void* workspace, void*& bound) {
    return error_of([&] {
      auto invocation = std::make_unique<Bound>(call);
      invocation->bind(call, workspace);
      bound = invocation.release();
    });
  }
  static const char* launch(void* bound, void* stream) {
    return error_of([&] { static_cast<Bound*>(bound)->launch(static_cast<hipStream_t>(stream)); });
  }
  static void unbind(void* bound) { delete static_cast<Bound*>(bound); }

  static Entry entry() { return {plan, bind, launch, unbind}; }
};

}  // namespace tilework::adapters
