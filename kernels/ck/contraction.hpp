// The adapter for tensor contraction.
#pragma once

#include "adapter.hpp"

namespace tilework::adapters {

struct Contraction : Adapter {
  // Its first dimension is a mode like any other.
  static constexpr bool kBatched = true;

  template <class Interface, class... Ops>
  static auto argument(Interface& op, const Call& call, Ops... ops) {
    const auto lengths = [](const Operand& x) {
      return std::vector(x.lengths, x.lengths + x.rank);
    };
    const auto strides = [](const Operand& x) {
      return std::vector(x.strides, x.strides + x.rank);
    };
    const Product& p = *call.products;
    return op.MakeArgumentPointer(p.a.data, p.b.data, each_d<Interface>(p, data_of), p.out.data,
                                  lengths(p.a), strides(p.a), lengths(p.b), strides(p.b),
                                  each_d<Interface>(p, lengths), each_d<Interface>(p, strides),
                                  lengths(p.out), strides(p.out), ops...);
  }
};

}  // namespace tilework::adapters
