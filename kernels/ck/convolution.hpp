// Adapters for the three directions of convolution.
#pragma once

#include "adapter.hpp"

namespace tilework::adapters {

// A grouped convolution's lengths, strides and window, as the arrays that CK takes.
template <int kSpatialDims>
struct Arrays {
  static auto lengths(const Operand& x) { return array_of<kSpatialDims + 3>(x.lengths); }
  static auto strides(const Operand& x) { return array_of<kSpatialDims + 3>(x.strides); }

  // Calls `op` with `before`, the window and `after`.
  template <class Interface, class Before, class... After>
  static auto make(Interface& op, const Window& window, Before before, After... after) {
    constexpr auto per_axis = array_of<kSpatialDims>;
    const auto call = [&](auto&... leading) {
      return argument_keeping(op, leading..., per_axis(window.stride), per_axis(window.dilation),
                              per_axis(window.pad), per_axis(window.pad_end), after...);
    };
    return std::apply(call, before);
  }

  // The arguments before the window, for forward and backward data.
  template <class Interface, class A, class B>
  static auto multiple_d(const Product& p, A a, B b) {
    return std::tuple(a, b, each_d<Interface>(p, data_of), p.out.data, lengths(p.a), strides(p.a),
                      lengths(p.b), strides(p.b), each_d<Interface>(p, lengths),
                      each_d<Interface>(p, strides), lengths(p.out), strides(p.out));
  }
};

template <int kSpatialDims>
struct ConvFwd : Adapter {
  static constexpr bool kBatched = true;

  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    using With = Arrays<kSpatialDims>;
    const Product& p = *call.products;
    const auto a = pointers<Interface::isMultiA>(p.a.data, p.a_second);
    const auto b = pointers<Interface::isMultiB>(p.b.data, p.b_second);
    return With::make(op, call.window, With::template multiple_d<Interface>(p, a, b), ops...);
  }

 private:
  template <bool kBoth>
  static auto pointers(const void* first, const void* second) {
    if constexpr (kBoth) {
      return std::array{first, second};
    } else {
      return first;
    }
  }
};

// Only later versions of CK take split_k for backward data, which ends their parameters.
template <class Class, class... Parameters>
constexpr bool ends_in_number(std::unique_ptr<Argument> (Class::*)(Parameters...)) {
  using Last = std::tuple_element_t<sizeof...(Parameters) - 1, std::tuple<Parameters...>>;
  return std::is_integral_v<Last>;
}

// A strided window may miss some pixels, and not every template writes those.
inline bool is_strided(const Window& window) {
  return window.stride[0] > 1 || window.stride[1] > 1 || window.stride[2] > 1;
}

template <int kSpatialDims>
struct ConvBwdData : Adapter {
  static constexpr bool kBatched = true;
  template <class Instance>
  static constexpr bool kSplitsK = ends_in_number(&Instance::Interface::MakeArgumentPointer);

  static bool needs_zeros(const Call& call) { return is_strided(call.window); }

  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    using With = Arrays<kSpatialDims>;
    const Product& p = *call.products;
    const auto leading = With::template multiple_d<Interface>(p, p.a.data, p.b.data);
    if constexpr (ends_in_number(&Interface::MakeArgumentPointer)) {
      return With::make(op, call.window, leading, ops..., call.split_k);
    } else {
      return With::make(op, call.window, leading, ops...);
    }
  }
};

template <int kSpatialDims>
struct ConvBwdWeight : SplittingAdapter {
  static constexpr bool kBatched = true;

  // Some templates add to the weight's gradient, even with one split.
  static bool needs_zeros(const Call&) { return true; }

  template <class Interface, class AOp, class BOp, class OutOp>
  static auto argument(Interface& op, const Call& call, AOp a_op, BOp b_op, OutOp out_op) {
    using With = Arrays<kSpatialDims>;
    const Product& p = *call.products;
    const std::tuple leading(p.b.data, p.out.data, p.a.data, With::lengths(p.b), With::strides(p.b),
                             With::lengths(p.out), With::strides(p.out), With::lengths(p.a),
                             With::strides(p.a));
    return With::make(op, call.window, leading, b_op, out_op, a_op, call.split_k);
  }
};

template <int kSpatialDims>
struct ConvBwdWeightMultipleD : SplittingAdapter {
  static constexpr bool kBatched = true;

  template <class Interface, class AOp, class BOp, class OutOp>
  static auto argument(Interface& op, const Call& call, AOp a_op, BOp b_op, OutOp out_op) {
    using With = Arrays<kSpatialDims>;
    const Product& p = *call.products;
    const std::tuple leading(p.b.data, p.out.data, p.a.data, each_d<Interface>(p, data_of),
                             With::lengths(p.b), With::strides(p.b), With::lengths(p.out),
                             With::strides(p.out), With::lengths(p.a), With::strides(p.a),
                             each_d<Interface>(p, With::lengths),
                             each_d<Interface>(p, With::strides));
    return With::make(op, call.window, leading, b_op, out_op, a_op, call.split_k);
  }
};

// The older interfaces have no groups, and take sizes in place of lengths and strides.
template <class Interface, class... Ops>
auto ungrouped_argument(Interface& op, const Operand& input, const Operand& weight,
                        const Operand& output, const Window& window, Ops... ops) {
  const auto per_axis = [&](const int32_t* first) {
    return std::vector(first, first + input.rank - 3);
  };
  return op.MakeArgumentPointer(input.data, weight.data, output.data, input.lengths[1],
                                weight.lengths[1], weight.lengths[2], per_axis(input.lengths + 3),
                                per_axis(weight.lengths + 3), per_axis(output.lengths + 3),
                                per_axis(window.stride), per_axis(window.dilation),
                                per_axis(window.pad), per_axis(window.pad_end), ops...);
}

struct UngroupedConvFwd : Adapter {
  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    const Product& p = *call.products;
    return ungrouped_argument(op, p.a, p.b, p.out, call.window, ops...);
  }
};

struct UngroupedConvBwdData : Adapter {
  static bool needs_zeros(const Call& call) { return is_strided(call.window); }

  template <class Interface, class AOp, class BOp, class OutOp>
  static auto argument(Interface& op, const Call& call, AOp a_op, BOp b_op, OutOp out_op) {
    const Product& p = *call.products;
    return ungrouped_argument(op, p.out, p.b, p.a, call.window, out_op, b_op, a_op);
  }
};

}  // namespace tilework::adapters
