// Conversions between element types: to nearest even, and saturating for integers and fp8.
#pragma once

#include "device/arch/target.hpp"

namespace tilework {

template <class T>
constexpr bool kIsInteger = kSame<T, S8> || kSame<T, S32>;

template <class To, class From>
TILEWORK_DEVICE To convert(From value) {
  if constexpr (kSame<To, From>) {
    return value;
  } else if constexpr (kSame<From, F16>) {
    return convert<To>(f16_to_f32(value.bits));
  } else if constexpr (kSame<From, BF16>) {
    return convert<To>(bit_cast<F32>(u32{value.bits} << 16));
  } else if constexpr (kSame<To, F16> && kSame<From, F64>) {
    // Newer compilers would join the two roundings: other bits, in far more instructions.
    F32 single = static_cast<F32>(value);
    compute_once(single);
    return convert<F16>(single);
  } else if constexpr (kSame<To, F16>) {
    return {f32_to_f16(static_cast<F32>(value))};
  } else if constexpr (kSame<To, BF16>) {
    return {f32_to_bf16(static_cast<F32>(value))};
  } else if constexpr (kIsFp8<To>) {
    return {f32_to_fp8<To>(static_cast<F32>(value))};
  } else if constexpr (kSame<To, S8>) {
    return static_cast<S8>(larger(-128, smaller(127, convert<S32>(value))));
  } else if constexpr (kSame<To, S32> && !kIsInteger<From>) {
    return round_to_s32(static_cast<F32>(value));
  } else {
    return static_cast<To>(value);
  }
}

}  // namespace tilework
