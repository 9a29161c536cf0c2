// The matrix instructions: wgmma on operands in LDS, and mma.sync on operands in registers.
#pragma once

#include "device/config.hpp"
#include "device/hopper/ptx/wgmma_operands.hpp"

namespace tilework::hopper {

// One wgmma is this deep in K, whatever the type.
constexpr int kWgmmaBytes = 32;

// Describes swizzled lines of `LineBytes`, in groups of 8 that lie `GroupBytes` apart. Where the
// lines run along M or N, `LeadingBytes` leads to the next line's worth of rows.
template <int LineBytes, int GroupBytes, int LeadingBytes>
TILEWORK_DEVICE u64 describe_operand(u32 address_in_16s) {
  constexpr u64 kSwizzle = LineBytes == 128 ? 1 : LineBytes == 64 ? 2 : 3;
  constexpr u64 kHigh = kSwizzle << 30 | GroupBytes / 16;
  return kHigh << 32 | (address_in_16s + (LeadingBytes / 16 << 16));
}

// sums += A B, 64 rows by N columns, on a warpgroup; or sums = A B, unless it is to `accumulate`.
template <class T, int N, bool TransposeA, bool TransposeB, class Sum>
TILEWORK_DEVICE void wgmma(Sum* sums, u64 a, u64 b, u32 accumulate = 1) {
  // The descriptors pass as outputs so that their numbers come before the accumulators'.
#define TILEWORK_WGMMA(n, types, kind, modifiers)                          \
  asm volatile(                                                            \
      "{ .reg .pred keep; setp.ne.b32 keep, %2, 0;"                        \
      "wgmma.mma_async.sync.aligned.m64n" #n types " {" TILEWORK_NAMES_##n \
      "}, %0, %1, keep" modifiers "; }"                                    \
      : "+l"(a), "+l"(b), "+r"(accumulate), TILEWORK_SUMS_##n(kind)::"memory")
#define TILEWORK_WGMMA_16_BIT(n, types)                                                    \
  if constexpr (TransposeA && TransposeB) TILEWORK_WGMMA(n, types, "+f", ", 1, 1, 1, 1");  \
  if constexpr (TransposeA && !TransposeB) TILEWORK_WGMMA(n, types, "+f", ", 1, 1, 1, 0"); \
  if constexpr (!TransposeA && TransposeB) TILEWORK_WGMMA(n, types, "+f", ", 1, 1, 0, 1"); \
  if constexpr (!TransposeA && !TransposeB) TILEWORK_WGMMA(n, types, "+f", ", 1, 1, 0, 0");
#define TILEWORK_WGMMA_FP8(n, A, B, types)             \
  if constexpr (N == n && kSame<T, Fp8Operands<A, B>>) \
    TILEWORK_WGMMA(n, "k32.f32." types, "+f", ", 1, 1");
#define TILEWORK_WGMMA_OF(n)                      \
  if constexpr (N == n && kSame<T, F16>) {        \
    TILEWORK_WGMMA_16_BIT(n, "k16.f32.f16.f16")   \
  }                                               \
  if constexpr (N == n && kSame<T, BF16>) {       \
    TILEWORK_WGMMA_16_BIT(n, "k16.f32.bf16.bf16") \
  }                                               \
  TILEWORK_WGMMA_FP8(n, F8, F8, "e4m3.e4m3")      \
  TILEWORK_WGMMA_FP8(n, F8, BF8, "e4m3.e5m2")     \
  TILEWORK_WGMMA_FP8(n, BF8, F8, "e5m2.e4m3")     \
  TILEWORK_WGMMA_FP8(n, BF8, BF8, "e5m2.e5m2")    \
  if constexpr (N == n && kSame<T, S8>) TILEWORK_WGMMA(n, "k32.s32.s8.s8", "+r", "");
  static_assert(N % 16 == 0 && N <= 256, "there are operand lists for these N only");
  TILEWORK_FOR_EACH_N(TILEWORK_WGMMA_OF)
#undef TILEWORK_WGMMA_OF
#undef TILEWORK_WGMMA_FP8
#undef TILEWORK_WGMMA_16_BIT
#undef TILEWORK_WGMMA
}

TILEWORK_DEVICE void open_wgmma_group() { asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); }

TILEWORK_DEVICE void commit_wgmma_group() {
  asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
}

template <int Pending>
TILEWORK_DEVICE void wait_for_wgmma_groups() {
  asm volatile("wgmma.wait_group.sync.aligned %0;" ::"n"(Pending) : "memory");
}

// The compiler does not know that wgmma ends later, and must not move a sum's uses across this.
TILEWORK_DEVICE void pin(F32& sum) { asm volatile("" : "+f"(sum)::"memory"); }
TILEWORK_DEVICE void pin(S32& sum) { asm volatile("" : "+r"(sum)::"memory"); }

// 16 rows by 8 columns by 8 of K on a warp. `upper` and `lower` are A's rows 0-7 and 8-15.
TILEWORK_DEVICE void mma_f64(F64* sums, const F64* upper, const F64* lower, const F64* b) {
  asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64"
      " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+d"(sums[0]), "+d"(sums[1]), "+d"(sums[2]), "+d"(sums[3])
      : "d"(upper[0]), "d"(lower[0]), "d"(upper[1]), "d"(lower[1]), "d"(b[0]), "d"(b[1]));
}

// 16 rows by 8 columns by 16 of K on a warp.
template <class T>
TILEWORK_DEVICE void mma_16_bit(F32* sums, const u32* a, const u32* b) {
#define TILEWORK_MMA(types)                                              \
  asm("mma.sync.aligned.m16n8k16.row.col.f32." types                     \
      ".f32"                                                             \
      " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};" \
      : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])       \
      : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]))
  if constexpr (kSame<T, F16>) {
    TILEWORK_MMA("f16.f16");
  } else {
    TILEWORK_MMA("bf16.bf16");
  }
#undef TILEWORK_MMA
}

template <class T>
TILEWORK_DEVICE u32 round_pair(F32 low, F32 high) {
  u32 pair;
  if constexpr (kSame<T, F16>) {
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
  } else {
    asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
  }
  return pair;
}

}  // namespace tilework::hopper
