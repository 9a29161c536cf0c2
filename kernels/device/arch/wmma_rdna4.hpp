// WMMA on gfx12, in wave 32.
#pragma once

#include "device/arch/amd.hpp"
#include "device/packed.hpp"

namespace tilework {

template <class T, int Size>
struct MatrixInstruction {
  static_assert(Size == 16, "WMMA is 16x16 only");
  static constexpr int kPerLane = 8;
  static constexpr int kLaneGroups = 2;
  static constexpr int kRowsPerLane = 1;
  static constexpr int kResults = 8;
  using Operand = Packed<T, kPerLane>;
  using Accumulator = Native<Choose<kSame<T, S8>, S32, F32>, kResults>;

  // The halves of the wave share K, and each gets half of the result's rows. For 16-bit types they
  // take turns at runs of four K, which changes no sum as long as A and B agree.
  static TILEWORK_DEVICE u32 operand_row(u32 lane, int) { return lane % 16; }
  static TILEWORK_DEVICE u32 lane_group(u32 lane) { return lane / 16; }
  static TILEWORK_DEVICE u32 result_row(u32 lane, int result) { return lane / 16 * 8 + result; }
  static TILEWORK_DEVICE u32 result_column(u32 lane, int) { return lane % 16; }

  static TILEWORK_DEVICE void multiply(Operand a, Operand b, Accumulator& sum) {
    if constexpr (kSame<T, F16>) {
      using Halves = Native<_Float16, 8>;
      sum = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(bit_cast<Halves>(a),
                                                             bit_cast<Halves>(b), sum);
    } else if constexpr (kSame<T, BF16>) {
      using Shorts = Native<short, 8>;
      sum = __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12(bit_cast<Shorts>(a),
                                                              bit_cast<Shorts>(b), sum);
    } else if constexpr (kSame<T, Fp8Operands<F8, F8>>) {
      sum = __builtin_amdgcn_wmma_f32_16x16x16_fp8_fp8_w32_gfx12(words(a), words(b), sum);
    } else if constexpr (kSame<T, Fp8Operands<F8, BF8>>) {
      sum = __builtin_amdgcn_wmma_f32_16x16x16_fp8_bf8_w32_gfx12(words(a), words(b), sum);
    } else if constexpr (kSame<T, Fp8Operands<BF8, F8>>) {
      sum = __builtin_amdgcn_wmma_f32_16x16x16_bf8_fp8_w32_gfx12(words(a), words(b), sum);
    } else if constexpr (kSame<T, Fp8Operands<BF8, BF8>>) {
      sum = __builtin_amdgcn_wmma_f32_16x16x16_bf8_bf8_w32_gfx12(words(a), words(b), sum);
    } else {
      static_assert(kSame<T, S8>, "WMMA takes f16, bf16, fp8 and s8");
      constexpr bool kSigned = true, kClamp = false;
      sum = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12(kSigned, words(a), kSigned, words(b),
                                                             sum, kClamp);
    }
  }

 private:
  static TILEWORK_DEVICE auto words(Operand bytes) { return bit_cast<Native<i32, 2>>(bytes); }
};

}  // namespace tilework
