#include "support/floats.hpp"

namespace tilework::emulator {
namespace {

u32 sign_bit(FloatFormat format) { return 1u << (format.bits() - 1); }
u32 infinity(FloatFormat format) { return ones(format.exponent_bits) << format.fraction_bits; }

u32 largest(FloatFormat format) {
  if (format.specials == FloatFormat::kIeee) return infinity(format) - 1;
  return sign_bit(format) - (format.specials == FloatFormat::kNanOnly ? 2 : 1);
}

// What follows the largest number: infinity, else NaN, else that number again.
u32 overflow(u32 sign, FloatFormat format) {
  return sign | (largest(format) + (format.specials != FloatFormat::kFiniteOnly));
}

}  // namespace

u32 narrow(f64 value, FloatFormat format, Rounding rounding) {
  const u64 bits = bit_cast<u64>(value);
  const u32 sign = bit(bits, 63) ? sign_bit(format) : 0;
  const int dropped = 52 - format.fraction_bits;
  if (field(bits, 52, 11) == 0x7ff) {
    if (format.specials != FloatFormat::kIeee) return overflow(sign, format);
    const u32 quiet = value != value ? 1u << (format.fraction_bits - 1) : 0;
    return sign | infinity(format) | quiet | field(bits, dropped, format.fraction_bits);
  }

  // Denormals are shifted further. A carry out of the fraction raises the exponent by itself.
  const int exponent = static_cast<int>(field(bits, 52, 11)) - 1023 + format.bias;
  const int shift = dropped + (exponent < 1 ? 1 - exponent : 0);
  u64 significand = field(bits, 0, 52) | u64{1} << 52;
  u64 code = 0;
  if (shift < 64) {
    significand += rounding.direction == Rounding::kNearestEven
                       ? ones(shift - 1) + bit(significand, shift)
                       : join(rounding.noise, 0) >> (64 - shift);
    code = (significand >> shift) + (u64(exponent < 1 ? 0 : exponent - 1) << format.fraction_bits);
  }

  if (code > largest(format)) {
    const bool saturates = rounding.saturates || rounding.direction == Rounding::kTowardZero;
    return saturates ? sign | largest(format) : overflow(sign, format);
  }
  return code == 0 && format.specials == FloatFormat::kUnsignedZero ? 0 : sign | code;
}

f32 widen(u32 bits, FloatFormat format) {
  const bool negative = bits & sign_bit(format);
  const u32 code = bits & (sign_bit(format) - 1);
  const u32 exponent = code >> format.fraction_bits;
  const u32 fraction = field(code, 0, format.fraction_bits);
  const u32 significand = exponent ? fraction | 1u << format.fraction_bits : fraction;
  const int scale = static_cast<int>(exponent ? exponent : 1) - format.bias - format.fraction_bits;
  f32 magnitude = __builtin_ldexpf(significand, scale);
  if (code > largest(format)) magnitude = fraction ? __builtin_nanf("") : __builtin_inff();
  if (format.specials == FloatFormat::kUnsignedZero && negative && !code) return __builtin_nanf("");
  return negative ? -magnitude : magnitude;
}

f64 widen_e8m0(u8 exponent) {
  return exponent == 255 ? __builtin_nan("") : bit_cast<f64>(u64(exponent + 1023 - 127) << 52);
}

}  // namespace tilework::emulator
