// MFMA: the CDNA architectures.
#pragma once

#include "device/arch/amd.hpp"
#include "device/packed.hpp"

namespace tilework {

template <class T, int Size, int PerLane, class Result>
struct MfmaLayout {
  static constexpr int kPerLane = PerLane;
  static constexpr int kLaneGroups = kWaveSize / Size;
  static constexpr int kRowsPerLane = 1;
  static constexpr int kResults = Size * Size / kWaveSize;
  using Operand = Packed<T, PerLane>;
  using Accumulator = Native<Result, kResults>;

  static TILEWORK_DEVICE u32 operand_row(u32 lane, int) { return lane % Size; }
  static TILEWORK_DEVICE u32 lane_group(u32 lane) { return lane / Size; }
  static TILEWORK_DEVICE u32 result_column(u32 lane, int) { return lane % Size; }

  // Lane groups take turns at runs of four rows; in f64, at single rows.
  static TILEWORK_DEVICE u32 result_row(u32 lane, int result) {
    constexpr int kRun = kSame<Result, F64> ? 1 : 4;
    return (result / kRun * kLaneGroups + lane_group(lane)) * kRun + result % kRun;
  }
};

template <class T, int Size>
struct MatrixInstruction;

#define TILEWORK_MFMA(...) TILEWORK_MFMA_AS(MatrixInstruction, __VA_ARGS__)
#define TILEWORK_MFMA_AS(Name, T, size, per_lane, Register, Result, builtin)                      \
  template <>                                                                                     \
  struct Name<T, size> : MfmaLayout<T, size, per_lane, Result> {                                  \
    static TILEWORK_DEVICE void multiply(Operand a, Operand b, Accumulator& sum) {                \
      sum = __builtin_amdgcn_mfma_##builtin(bit_cast<Register>(a), bit_cast<Register>(b), sum, 0, \
                                            0, 0);                                                \
    }                                                                                             \
  };

using FourHalves = Native<_Float16, 4>;
TILEWORK_MFMA(F16, 32, 4, FourHalves, F32, f32_32x32x8f16)
TILEWORK_MFMA(F16, 16, 4, FourHalves, F32, f32_16x16x16f16)
TILEWORK_MFMA(F32, 32, 1, F32, F32, f32_32x32x2f32)
TILEWORK_MFMA(F32, 16, 1, F32, F32, f32_16x16x4f32)

#if TILEWORK_CDNA == 1
using TwoShorts = Native<short, 2>;
TILEWORK_MFMA(BF16, 32, 2, TwoShorts, F32, f32_32x32x4bf16)
TILEWORK_MFMA(BF16, 16, 2, TwoShorts, F32, f32_16x16x8bf16)
#else
using FourShorts = Native<short, 4>;
TILEWORK_MFMA(BF16, 32, 4, FourShorts, F32, f32_32x32x8bf16_1k)
TILEWORK_MFMA(BF16, 16, 4, FourShorts, F32, f32_16x16x16bf16_1k)
TILEWORK_MFMA(F64, 16, 1, F64, F64, f64_16x16x4f64)
#endif

#if TILEWORK_CDNA >= 3
TILEWORK_MFMA(S8, 32, 8, long, S32, i32_32x32x16_i8)
TILEWORK_MFMA(S8, 16, 8, long, S32, i32_16x16x32_i8)
#else
TILEWORK_MFMA(S8, 32, 4, i32, S32, i32_32x32x8i8)
TILEWORK_MFMA(S8, 16, 4, i32, S32, i32_16x16x16i8)
#endif

#if TILEWORK_CDNA >= 3
#define TILEWORK_FP8_MFMA(A, B, kinds)                            \
  using A##By##B = Fp8Operands<A, B>;                             \
  TILEWORK_MFMA(A##By##B, 32, 8, long, F32, f32_32x32x16_##kinds) \
  TILEWORK_MFMA(A##By##B, 16, 8, long, F32, f32_16x16x32_##kinds)
TILEWORK_FP8_MFMA(F8, F8, fp8_fp8)
TILEWORK_FP8_MFMA(F8, BF8, fp8_bf8)
TILEWORK_FP8_MFMA(BF8, F8, bf8_fp8)
TILEWORK_FP8_MFMA(BF8, BF8, bf8_bf8)
#undef TILEWORK_FP8_MFMA
#endif

#if TILEWORK_CDNA >= 4
// Twice as deep, in the same number of cycles.
template <class T, int Size>
struct DeepMatrixInstruction : MatrixInstruction<T, Size> {};

using EightHalves = Native<_Float16, 8>;
using EightBf16 = Native<__bf16, 8>;
using FourInts = Native<i32, 4>;
TILEWORK_MFMA_AS(DeepMatrixInstruction, F16, 32, 8, EightHalves, F32, f32_32x32x16_f16)
TILEWORK_MFMA_AS(DeepMatrixInstruction, F16, 16, 8, EightHalves, F32, f32_16x16x32_f16)
TILEWORK_MFMA_AS(DeepMatrixInstruction, BF16, 32, 8, EightBf16, F32, f32_32x32x16_bf16)
TILEWORK_MFMA_AS(DeepMatrixInstruction, BF16, 16, 8, EightBf16, F32, f32_16x16x32_bf16)
TILEWORK_MFMA_AS(DeepMatrixInstruction, S8, 32, 16, FourInts, S32, i32_32x32x32_i8)
TILEWORK_MFMA_AS(DeepMatrixInstruction, S8, 16, 16, FourInts, S32, i32_16x16x64_i8)

// Four times as deep, in twice the cycles. Two constant scales of zero choose the unscaled form.
template <class A, class B, int Size>
struct DeepMatrixInstruction<Fp8Operands<A, B>, Size>
    : MfmaLayout<Fp8Operands<A, B>, Size, 32, F32> {
  // A lane's operand is two runs of K, half the depth apart. That only matters to the scales.
  static constexpr int kRun = 16;

  template <class Operand, class Accumulator>
  static TILEWORK_DEVICE void multiply(Operand a, Operand b, Accumulator& sum, u32 a_scale = 0,
                                       u32 b_scale = 0) {
    constexpr int kKindA = kSame<A, BF8>, kKindB = kSame<B, BF8>;
    const auto x = bit_cast<Native<i32, 8>>(a), y = bit_cast<Native<i32, 8>>(b);
    if constexpr (Size == 32) {
      sum = __builtin_amdgcn_mfma_scale_f32_32x32x64_f8f6f4(x, y, sum, kKindA, kKindB, 0, a_scale,
                                                            0, b_scale);
    } else {
      sum = __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4(x, y, sum, kKindA, kKindB, 0, a_scale,
                                                             0, b_scale);
    }
  }
};
#endif

#undef TILEWORK_MFMA
#undef TILEWORK_MFMA_AS

}  // namespace tilework
