// The MMAC builtins of Hygon's compiler. Releases spell them differently, so the first spelling
// that the compiler knows is taken; define TILEWORK_MMAC_F16, _BF16, _F32 or _S8 to name another.
#pragma once

#include "device/arch/amd.hpp"
#include "device/packed.hpp"

#if defined(TILEWORK_GFX928_STAND_IN)
#define TILEWORK_FLAT_WORKGROUPS
#include "device/arch/mmac_stand_in.hpp"
#define TILEWORK_MMAC_F16 stand_in::mmac_f16
#define TILEWORK_MMAC_BF16 stand_in::mmac_bf16
#define TILEWORK_MMAC_F32 stand_in::mmac_f32
#define TILEWORK_MMAC_S8 stand_in::mmac_s8
#endif

#if defined(TILEWORK_MMAC_F16)
#elif __has_builtin(__builtin_hcu_mmac_f32_16x16x16_f16)
#define TILEWORK_MMAC_F16 __builtin_hcu_mmac_f32_16x16x16_f16
#elif __has_builtin(__builtin_hcu_mmac_f32_16x16x16f16)
#define TILEWORK_MMAC_F16 __builtin_hcu_mmac_f32_16x16x16f16
#else
#define TILEWORK_MMAC_F16 __builtin_amdgcn_mmac_f32_16x16x16f16
#endif

#if defined(TILEWORK_MMAC_BF16)
#elif __has_builtin(__builtin_hcu_mmac_f32_16x16x16_bf16)
#define TILEWORK_MMAC_BF16 __builtin_hcu_mmac_f32_16x16x16_bf16
#elif __has_builtin(__builtin_hcu_mmac_f32_16x16x16bf16)
#define TILEWORK_MMAC_BF16 __builtin_hcu_mmac_f32_16x16x16bf16
#else
#define TILEWORK_MMAC_BF16 __builtin_amdgcn_mmac_f32_16x16x16bf16
#endif

#if defined(TILEWORK_MMAC_F32)
#elif __has_builtin(__builtin_hcu_mmac_16x16x8_f32)
#define TILEWORK_MMAC_F32 __builtin_hcu_mmac_16x16x8_f32
#elif __has_builtin(__builtin_hcu_mmac_f32_16x16x8f32)
#define TILEWORK_MMAC_F32 __builtin_hcu_mmac_f32_16x16x8f32
#else
#define TILEWORK_MMAC_F32 __builtin_amdgcn_mmac_f32_16x16x8f32
#endif

#if defined(TILEWORK_MMAC_S8)
#elif __has_builtin(__builtin_hcu_mmac_i32_16x16x32_i8)
#define TILEWORK_MMAC_S8 __builtin_hcu_mmac_i32_16x16x32_i8
#define TILEWORK_MMAC_S8_OPERAND Native<int, 2>
#elif __has_builtin(__builtin_hcu_mmac_i32_16x16x32i8)
#define TILEWORK_MMAC_S8 __builtin_hcu_mmac_i32_16x16x32i8
#else
#define TILEWORK_MMAC_S8 __builtin_amdgcn_mmac_i32_16x16x32i8
#endif

#ifndef TILEWORK_MMAC_S8_OPERAND
#define TILEWORK_MMAC_S8_OPERAND long
#endif

namespace tilework {

// A template, so that a spelling which is wrong for one type does not stop the others.
template <class T, int N, class Accumulator>
TILEWORK_DEVICE Accumulator mmac(Packed<T, N> a, Packed<T, N> b, Accumulator sum) {
  if constexpr (kSame<T, F16>) {
    using Halves = Native<__fp16, 4>;
    return TILEWORK_MMAC_F16(bit_cast<Halves>(a), bit_cast<Halves>(b), sum);
  } else if constexpr (kSame<T, BF16>) {
    using Shorts = Native<short, 4>;
    return TILEWORK_MMAC_BF16(bit_cast<Shorts>(a), bit_cast<Shorts>(b), sum);
  } else if constexpr (kSame<T, F32>) {
    using Floats = Native<float, 2>;
    return TILEWORK_MMAC_F32(bit_cast<Floats>(a), bit_cast<Floats>(b), sum);
  } else {
    using Bytes = TILEWORK_MMAC_S8_OPERAND;
    return TILEWORK_MMAC_S8(bit_cast<Bytes>(a), bit_cast<Bytes>(b), sum);
  }
}

}  // namespace tilework
