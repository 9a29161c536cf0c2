// mma.sync: sm_90. Two m16n8 instructions side by side make the engine's square tile.
#pragma once

#include "device/arch/nvidia.hpp"
#include "device/packed.hpp"

namespace tilework {

// The hardware gives a lane K in two runs. A sum does not mind the order of K as long as A and B
// agree on it, so a lane reads one run of twice the length instead.
template <class T, int Size>
struct MatrixInstruction {
  static_assert(Size == 16, "mma.sync tiles are 16x16");
  static constexpr int kPerLane = 8 / kSizeOf<T>;
  static constexpr int kLaneGroups = 4;
  static constexpr int kRowsPerLane = 2;
  static constexpr int kResults = 8;
  using Result = Choose<kSame<T, S8>, S32, Choose<kSame<T, F64>, F64, F32>>;
  using Operand = Packed<T, kRowsPerLane * kPerLane>;
  using Accumulator = Result[kResults];

  static TILEWORK_DEVICE u32 operand_row(u32 lane, int row) { return lane / 4 + 8 * row; }
  static TILEWORK_DEVICE u32 lane_group(u32 lane) { return lane % 4; }
  static TILEWORK_DEVICE u32 result_row(u32 lane, int result) {
    return operand_row(lane, result / 2 % 2);
  }
  static TILEWORK_DEVICE u32 result_column(u32 lane, int result) {
    return result / 4 * 8 + lane % 4 * 2 + result % 2;
  }

#define TILEWORK_MMA(shape_and_types, constraint)                                                  \
  asm("mma.sync.aligned." shape_and_types " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};" \
      : constraint(out[0]), constraint(out[1]), constraint(out[2]), constraint(out[3])             \
      : "r"(a.words[0]), "r"(a.words[2]), "r"(a.words[1]), "r"(a.words[3]),                        \
        "r"(b.words[2 * half]), "r"(b.words[2 * half + 1]))

  static TILEWORK_DEVICE void multiply(Operand a, Operand b, Accumulator& sum) {
    TILEWORK_UNROLL
    for (int half = 0; half < 2; ++half) {
      Result* out = sum + 4 * half;
      if constexpr (kSame<T, F16>) {
        TILEWORK_MMA("m16n8k16.row.col.f32.f16.f16.f32", "+f");
      } else if constexpr (kSame<T, BF16>) {
        TILEWORK_MMA("m16n8k16.row.col.f32.bf16.bf16.f32", "+f");
      } else if constexpr (kSame<T, Fp8Operands<F8, F8>>) {
        TILEWORK_MMA("m16n8k32.row.col.f32.e4m3.e4m3.f32", "+f");
      } else if constexpr (kSame<T, Fp8Operands<F8, BF8>>) {
        TILEWORK_MMA("m16n8k32.row.col.f32.e4m3.e5m2.f32", "+f");
      } else if constexpr (kSame<T, Fp8Operands<BF8, F8>>) {
        TILEWORK_MMA("m16n8k32.row.col.f32.e5m2.e4m3.f32", "+f");
      } else if constexpr (kSame<T, Fp8Operands<BF8, BF8>>) {
        TILEWORK_MMA("m16n8k32.row.col.f32.e5m2.e5m2.f32", "+f");
      } else if constexpr (kSame<T, S8>) {
        TILEWORK_MMA("m16n8k32.row.col.s32.s8.s8.s32", "+r");
      } else {
        static_assert(kSame<T, F64>, "mma.sync has no exact f32 form");
        asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 "
            "{%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
            : "+d"(out[0]), "+d"(out[1]), "+d"(out[2]), "+d"(out[3])
            : "d"(a.get(0)), "d"(a.get(1)), "d"(b.get(half)));
      }
    }
  }

#undef TILEWORK_MMA
};

}  // namespace tilework
