// The vocabulary of an instance's `Config`, which is generated from its table row.
#pragma once

#include "device/arguments.hpp"

#define TILEWORK_DEVICE __attribute__((device, always_inline)) inline
#define TILEWORK_CONSTEXPR __attribute__((host, device, always_inline)) constexpr
#define TILEWORK_INLINED __attribute__((always_inline))
#define TILEWORK_LDS __attribute__((shared, aligned(16)))
#define TILEWORK_UNROLL _Pragma("unroll")

namespace tilework {

struct F16 {
  u16 bits;
};
struct BF16 {
  u16 bits;
};
// In the architecture's own encoding: FNUZ on gfx942, and OCP's elsewhere.
struct F8 {
  u8 bits;
};
struct BF8 {
  u8 bits;
};
// The compute type of fp8 operands, which may differ in kind and reach the instruction unchanged.
template <class A, class B>
struct Fp8Operands {
  u8 bits;
};
using F32 = float;
using F64 = double;
using S8 = i8;
using S32 = i32;

enum class Layout { kRow, kCol };
enum class InputOp { kIdentity, kScale, kRelu, kSquare, kScaleAdd };
enum class Specialization { kDefault, kFilter1x1Pad0, kFilter1x1Stride1Pad0, kFilter3x3, kOddC };
enum class Activation { kNone, kRelu, kGelu, kFastGelu, kSilu, kClamp, kMultiply };
enum class Scaling { kNone, kTensor, kRow, kBlock, kMx };
enum class Scheduler { kDefault, kIntrawave, kInterwave };
enum class Pipeline {
  kMinimal,
  kEager,
  kDeepPrefetch,
  kLdsPrefetch,
  kDoubleBuffer,
  kWarpSpecialized,
  kDepthwise,
  kDirect
};

// The columns that a `Config` leaves out while they hold their defaults.
struct ColumnDefaults {
  static constexpr bool kEarlyLaunch = false, kDirectStore = false, kSwapOperands = false;
  static constexpr bool kHalo = false, kWideHalo = false, kShiftedStore = false;
  static constexpr Scaling kScaling = Scaling::kNone;
};

// activation(alpha * sum + bias + beta * residual), with the terms that the operation has.
template <bool Scale, bool Bias, bool Residual, Activation Last>
struct OutputTerms {
  static constexpr bool kScale = Scale;
  static constexpr bool kBias = Bias;
  static constexpr bool kResidual = Residual;
  static constexpr Activation kActivation = Last;
  static constexpr bool kMultiplies = Last == Activation::kMultiply;
  static constexpr bool kBilinear = Scale && Residual;
};

// The axes of a slab of A or B, as tables number them.
enum SlabAxis { kAxisK0, kAxisRows, kAxisK1 };

template <int... Values>
struct List {
  static TILEWORK_CONSTEXPR int at(int index) {
    const int values[] = {Values...};
    return values[index];
  }
};

template <class Left, class Right>
constexpr bool kSame = false;
template <class T>
constexpr bool kSame<T, T> = true;

template <class T>
constexpr bool kIsFp8 = kSame<T, F8> || kSame<T, BF8>;

template <bool Condition, class Then, class Else>
struct Choice {
  using Type = Then;
};
template <class Then, class Else>
struct Choice<false, Then, Else> {
  using Type = Else;
};
template <bool Condition, class Then, class Else>
using Choose = typename Choice<Condition, Then, Else>::Type;

template <class T>
constexpr int kSizeOf = sizeof(T);

template <class T>
TILEWORK_CONSTEXPR T smaller(T left, T right) {
  return right < left ? right : left;
}

template <class T>
TILEWORK_CONSTEXPR T larger(T left, T right) {
  return left < right ? right : left;
}

TILEWORK_CONSTEXPR u32 steps_to_cover(u32 length, u32 step) { return (length + step - 1) / step; }

// Keeps the compiler from moving or joining memory accesses across this point.
TILEWORK_DEVICE void keep_memory_order() { asm volatile("" ::: "memory"); }

template <class To, class From>
TILEWORK_DEVICE To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From), "a bit cast keeps the size");
  return __builtin_bit_cast(To, from);
}

}  // namespace tilework
