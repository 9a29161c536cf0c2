// Reciprocals, roots, exponentials, sines and the steps of division. The hardware approximates
// the first four; here they are as exact as the host's.
#include <math.h>

#include "isa/vector_op.hpp"

namespace tilework::emulator {
namespace {

// The f32 forms flush denormals whatever the mode.
template <class Function>
f32 flushed(f32 a, Function function) {
  return flush_denormal(function(f64{flush_denormal(a)}));
}

f64 reciprocal(f64 a) { return 1 / a; }
f64 reciprocal_root(f64 a) { return 1 / sqrt(a); }

// Angles are in turns. Folding them first makes the zeros exact.
f64 sine(f64 turns) {
  const f64 angle = remainder(turns, 1);
  return sin(2 * M_PI * (fabs(angle) > 0.25 ? copysign(0.5, angle) - angle : angle));
}
f64 cosine(f64 turns) { return sine(0.25 - fabs(remainder(turns, 1))); }

// Division scales its operands away from the ends of the range, refines a reciprocal with fused
// multiply-adds, undoes the scaling in v_div_fmas, and settles the special cases in v_div_fixup.
template <class T>
struct Division {
  using Limits = std::numeric_limits<T>;
  static constexpr int kScale = sizeof(T) == 4 ? 64 : 128;
  static constexpr int kWideGap = sizeof(T) == 4 ? 96 : 768;

  static int biased_exponent(T a) {
    return isnormal(a)   ? ilogb(a) + Limits::max_exponent - 1
           : isfinite(a) ? 0
                         : 2 * Limits::max_exponent - 1;
  }
  static bool is_tiny(long double a) { return fabsl(a) < Limits::min(); }

  static WithCarry<T> scale(T a, T denominator, T numerator) {
    if (numerator == 0 || denominator == 0) return {Limits::quiet_NaN(), false};
    const T up = ldexp(a, kScale), down = ldexp(a, -kScale);
    const bool tiny_reciprocal = is_tiny(1.0L / denominator);
    const bool tiny_quotient = is_tiny(static_cast<long double>(numerator) / denominator);
    if (biased_exponent(numerator) - biased_exponent(denominator) >= kWideGap) {
      return {a == denominator ? up : a, true};
    }
    if (is_tiny(denominator)) return {up, false};
    if (tiny_reciprocal && tiny_quotient) return {a == denominator ? down : a, true};
    if (tiny_reciprocal) return {down, false};
    if (tiny_quotient) return {a == numerator ? up : a, true};
    return {biased_exponent(numerator) <= Limits::digits ? up : a, false};
  }

  static T finish(T a, T b, T c, bool scaled) {
    if (!scaled) return fma(a, b, c);
    return ldexpl(fmal(a, b, c), fabs(c) >= 2 ? kScale : -kScale);
  }

  static T fix_up(T quotient, T denominator, T numerator) {
    const T exact = numerator / denominator;
    // Zeros, infinities and NaNs follow from the operands alone.
    return exact == 0 || !isfinite(exact) ? exact : copysign(quotient, exact);
  }
};

// 53 bits of 2/pi from a place that depends on the argument's exponent, for range reduction.
f64 two_over_pi_segment(f64 argument, u32 segment) {
  static constexpr u64 kBits[] = {
      0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
      0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
      0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
      0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
      0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab};
  constexpr int kBitsInHardware = 1201;
  const int exponent = field(bit_cast<u64>(argument), 52, 11);
  const int first = (segment & 31) * 53 + (exponent > 1077 ? exponent - 1077 : 0);
  u64 digits = 0;
  for (int i = first; i < first + 53; ++i) {
    digits = digits << 1 | (i < kBitsInHardware && bit(kBits[i / 64], 63 - i % 64));
  }
  return ldexp(static_cast<f64>(digits), -53 - first + (exponent >= 1968 ? 128 : 0));
}

// clang-format off
constexpr VectorOp kOps[] = {
    op("v_rcp_f16",                 [](f16 a) { return f16(reciprocal(a)); }),
    op("v_rcp_f32 v_rcp_iflag_f32", [](f32 a) { return flushed(a, reciprocal); }),
    op("v_rcp_f64",                 [](f64 a) { return reciprocal(a); }),
    op("v_rsq_f16",  [](f16 a) { return f16(reciprocal_root(a)); }),
    op("v_rsq_f32",  [](f32 a) { return flushed(a, reciprocal_root); }),
    op("v_rsq_f64",  [](f64 a) { return reciprocal_root(a); }),
    op("v_sqrt_f16", [](f16 a) { return f16(sqrtf(a)); }),
    op("v_sqrt_f32", [](f32 a) { return flushed(a, sqrtf); }),
    op("v_sqrt_f64", [](f64 a) { return sqrt(a); }),
    op("v_exp_f16",  [](f16 a) { return f16(exp2f(a)); }),
    op("v_exp_f32 v_exp_legacy_f32", [](f32 a) { return flushed(a, exp2f); }),
    op("v_log_f16",  [](f16 a) { return f16(log2f(a)); }),
    op("v_log_f32 v_log_legacy_f32", [](f32 a) { return flushed(a, log2f); }),
    op("v_sin_f16",  [](f16 a) { return f16(sine(a)); }),
    op("v_sin_f32",  [](f32 a) { return f32(sine(a)); }),
    op("v_cos_f16",  [](f16 a) { return f16(cosine(a)); }),
    op("v_cos_f32",  [](f32 a) { return f32(cosine(a)); }),
    op("v_trig_preop_f64", [](f64 a, u32 segment) { return two_over_pi_segment(a, segment); }),

    op("v_div_scale_f32", [](f32 a, f32 d, f32 n) { return Division<f32>::scale(a, d, n); }),
    op("v_div_scale_f64", [](f64 a, f64 d, f64 n) { return Division<f64>::scale(a, d, n); }),
    op("v_div_fmas_f32",  [](f32 a, f32 b, f32 c, bool vcc) { return Division<f32>::finish(a, b, c, vcc); }),
    op("v_div_fmas_f64",  [](f64 a, f64 b, f64 c, bool vcc) { return Division<f64>::finish(a, b, c, vcc); }),
    op("v_div_fixup_f32", [](f32 q, f32 d, f32 n) { return Division<f32>::fix_up(q, d, n); }),
    op("v_div_fixup_f64", [](f64 q, f64 d, f64 n) { return Division<f64>::fix_up(q, d, n); }),
    op("v_div_fixup_f16 v_div_fixup_legacy_f16", [](f16 q, f16 d, f16 n) { return f16(Division<f32>::fix_up(q, d, n)); }),
};
// clang-format on

}  // namespace

void add_transcendental_ops(Table<VectorOp>& table) { table.add(kOps); }

}  // namespace tilework::emulator
