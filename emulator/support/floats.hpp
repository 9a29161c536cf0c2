// Floating-point formats that the host lacks, and the GPU's rules where C++ has none or others.
#pragma once

#include "support/bits.hpp"

namespace tilework::emulator {

struct FloatFormat {
  enum Specials : u8 {
    kIeee,          // The largest exponent holds the infinities and NaNs.
    kNanOnly,       // All ones is NaN, as in OCP's e4m3.
    kUnsignedZero,  // The pattern of -0 is NaN, as in gfx942's FNUZ types.
    kFiniteOnly,
  };

  int exponent_bits;
  int fraction_bits;
  int bias;
  Specials specials;

  constexpr int bits() const { return 1 + exponent_bits + fraction_bits; }
};

constexpr FloatFormat kSingle{8, 23, 127, FloatFormat::kIeee};
constexpr FloatFormat kHalf{5, 10, 15, FloatFormat::kIeee};
constexpr FloatFormat kBfloat{8, 7, 127, FloatFormat::kIeee};
constexpr FloatFormat kFp8Ocp{4, 3, 7, FloatFormat::kNanOnly};
constexpr FloatFormat kBf8Ocp{5, 2, 15, FloatFormat::kIeee};
constexpr FloatFormat kFp8Fnuz{4, 3, 8, FloatFormat::kUnsignedZero};
constexpr FloatFormat kBf8Fnuz{5, 2, 16, FloatFormat::kUnsignedZero};
constexpr FloatFormat kFp6{2, 3, 1, FloatFormat::kFiniteOnly};
constexpr FloatFormat kBf6{3, 2, 3, FloatFormat::kFiniteOnly};
constexpr FloatFormat kFp4{2, 1, 1, FloatFormat::kFiniteOnly};

struct Rounding {
  enum Direction : u8 { kNearestEven, kTowardZero, kStochastic };

  Direction direction = kNearestEven;
  bool saturates = false;  // A finite value that is too large becomes the largest one.
  u32 noise = 0;           // What stochastic rounding adds, as a fraction of the last place.
};

u32 narrow(f64 value, FloatFormat format, Rounding rounding = {});
f32 widen(u32 bits, FloatFormat format);

// An MX scale: a power of two, or NaN.
f64 widen_e8m0(u8 exponent);

// Arithmetic on the 16-bit types happens in a wider type and is rounded once, on the way back.
struct f16 {
  u16 bits;

  f16() = default;
  f16(f64 value) : bits(narrow(value, kHalf)) {}
  f16(int value) : f16(static_cast<f64>(value)) {}

#if defined(__FLT16_MAX__) && (defined(__F16C__) || defined(__aarch64__))
  f16(f32 value) : bits(bit_cast<u16>(static_cast<_Float16>(value))) {}
  operator f32() const { return bit_cast<_Float16>(bits); }
#else
  f16(f32 value) : f16(f64{value}) {}

  // Free of branches, so that the matrix instructions' unpacking loops vectorise.
  operator f32() const {
    const u32 magnitude = (bits & 0x7fffu) << 13;
    const u32 rebiased = bit_cast<u32>(bit_cast<f32>(magnitude) * 0x1p112f);
    const u32 not_finite = static_cast<i32>(magnitude) >= 0x0f800000 ? 0x7f800000 : 0;
    return bit_cast<f32>(rebiased | not_finite | (bits & 0x8000u) << 16);
  }
#endif
};

struct bf16 {
  u16 bits;

  bf16() = default;
  bf16(f64 value) : bits(narrow(value, kBfloat)) {}
  operator f32() const { return bit_cast<f32>(u32{bits} << 16); }
};

// The two halves of a packed operand.
template <class T>
struct Pair {
  T low, high;
};

inline f32 flush_denormal(f32 value) {
  const u32 bits = bit_cast<u32>(value);
  return bit_cast<f32>(bits & 0x7f800000 ? bits : bits & 0x80000000);
}

// A NaN loses to a number, and -0 is less than +0.
template <class T>
T minimum(T a, T b) {
  return b != b || a < b || (a == b && __builtin_signbit(f64(a))) ? a : b;
}

template <class T>
T maximum(T a, T b) {
  return b != b || a > b || (a == b && !__builtin_signbit(f64(a))) ? a : b;
}

// IEEE 754-2019's minimum and maximum, in which a NaN wins.
template <class T>
T strict_minimum(T a, T b) {
  return a != a ? a : b != b ? b : minimum(a, b);
}

template <class T>
T strict_maximum(T a, T b) {
  return a != a ? a : b != b ? b : maximum(a, b);
}

// Rounds toward zero, saturates, and takes NaN to 0.
template <class Integer>
Integer to_integer(f64 value) {
  constexpr f64 low = std::numeric_limits<Integer>::min();
  constexpr f64 high = std::numeric_limits<Integer>::max();
  return static_cast<Integer>(value != value ? 0 : value < low ? low : value > high ? high : value);
}

}  // namespace tilework::emulator
