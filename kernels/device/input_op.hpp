// What happens to an element of A or B between global memory and LDS.
#pragma once

#include "device/convert.hpp"
#include "device/packed.hpp"

namespace tilework {

// Every operation maps zero to zero, so padding stays padding.
template <InputOp Op, class Compute, class T, int N>
TILEWORK_DEVICE Packed<Compute, N> apply_input_op(const Packed<T, N>& first,
                                                  const Packed<T, N>& second, double scale) {
  if constexpr (Op == InputOp::kIdentity && kSame<T, Compute>) {
    return first;
  } else if constexpr (kIsFp8<T>) {
    return bit_cast<Packed<Compute, N>>(first);
  } else {
    using Math = Choose<kSame<T, F64> || kSame<Compute, F64>, F64, F32>;
    Packed<Compute, N> result{};
    TILEWORK_UNROLL
    for (int i = 0; i < N; ++i) {
      Math value = convert<Math>(first.get(i));
      if (Op == InputOp::kScale || Op == InputOp::kScaleAdd) value *= static_cast<Math>(scale);
      if (Op == InputOp::kScaleAdd) value += convert<Math>(second.get(i));
      if (Op == InputOp::kRelu) value = larger(value, Math{0});
      if (Op == InputOp::kSquare) value *= value;
      result.fill(i, convert<Compute>(value));
    }
    return result;
  }
}

}  // namespace tilework
