// Floating-point arithmetic of the vector ALU that is exact or rounded once.
#include <math.h>

#include "isa/vector_op.hpp"

namespace tilework::emulator {
namespace {

// The unfused multiply-add rounds twice and knows no denormals, whatever the mode.
f32 mad(f32 a, f32 b, f32 c) {
  return flush_denormal(flush_denormal(flush_denormal(a) * flush_denormal(b)) + flush_denormal(c));
}

// The Direct3D 9 rule: zero times anything is zero.
f32 legacy_product(f32 a, f32 b) { return a == 0 || b == 0 ? 0 : a * b; }

f32 median(f32 a, f32 b, f32 c) {
  if (a != a || b != b || c != c) return minimum(minimum(a, b), c);
  return maximum(minimum(a, b), minimum(maximum(a, b), c));
}

// A tiny negative number must not give 1.
template <class T>
T fraction(T a, T largest_below_one) {
  const T part = a - floor(a);
  return part > largest_below_one ? largest_below_one : part;
}

f64 mantissa(f64 a) {
  int exponent;
  return frexp(a, &exponent);
}

i32 exponent(f64 a) { return isfinite(a) && a != 0 ? ilogb(a) + 1 : 0; }

// clang-format off
constexpr VectorOp kOps[] = {
    op("v_add_f16",    [](f16 a, f16 b) { return f16(a + b); }),
    op("v_add_f32",    [](f32 a, f32 b) { return a + b; }),
    op("v_add_f64",    [](f64 a, f64 b) { return a + b; }),
    op("v_sub_f16",    [](f16 a, f16 b) { return f16(a - b); }),
    op("v_sub_f32",    [](f32 a, f32 b) { return a - b; }),
    op("v_subrev_f16", [](f16 a, f16 b) { return f16(b - a); }),
    op("v_subrev_f32", [](f32 a, f32 b) { return b - a; }),
    op("v_mul_f16",    [](f16 a, f16 b) { return f16(a * b); }),
    op("v_mul_f32",    [](f32 a, f32 b) { return a * b; }),
    op("v_mul_f64",    [](f64 a, f64 b) { return a * b; }),

    op("v_fma_f16 v_fmac_f16 v_fmaak_f16 v_fmamk_f16 v_fma_legacy_f16", [](f16 a, f16 b, f16 c) { return f16(f64{a} * b + c); }),
    op("v_fma_f32 v_fmac_f32 v_fmaak_f32 v_fmamk_f32 v_fma_mix_f32",    [](f32 a, f32 b, f32 c) { return fmaf(a, b, c); }),
    op("v_fma_f64 v_fmac_f64",                                          [](f64 a, f64 b, f64 c) { return fma(a, b, c); }),
    op("v_fma_mixlo_f16 v_fma_mixhi_f16",                               [](f32 a, f32 b, f32 c) { return f16(fmaf(a, b, c)); }),
    op("v_mad_f16 v_mac_f16 v_madak_f16 v_madmk_f16 v_mad_legacy_f16",  [](f16 a, f16 b, f16 c) { return f16(f16(a * b) + c); }),
    op("v_mad_f32 v_mac_f32 v_madak_f32 v_madmk_f32",                   [](f32 a, f32 b, f32 c) { return mad(a, b, c); }),
    op("v_mul_legacy_f32 v_mul_dx9_zero_f32",    [](f32 a, f32 b) { return legacy_product(a, b); }),
    op("v_mad_legacy_f32",                       [](f32 a, f32 b, f32 c) { return legacy_product(a, b) + c; }),
    op("v_fma_dx9_zero_f32 v_fmac_dx9_zero_f32", [](f32 a, f32 b, f32 c) { return a == 0 || b == 0 ? c : fmaf(a, b, c); }),

    op("v_min_f16",    [](f16 a, f16 b) { return minimum(a, b); }),
    op("v_min_f32",    [](f32 a, f32 b) { return minimum(a, b); }),
    op("v_min_f64",    [](f64 a, f64 b) { return minimum(a, b); }),
    op("v_max_f16",    [](f16 a, f16 b) { return maximum(a, b); }),
    op("v_max_f32",    [](f32 a, f32 b) { return maximum(a, b); }),
    op("v_max_f64",    [](f64 a, f64 b) { return maximum(a, b); }),
    op("v_min3_f16",   [](f16 a, f16 b, f16 c) { return minimum(minimum(a, b), c); }),
    op("v_min3_f32",   [](f32 a, f32 b, f32 c) { return minimum(minimum(a, b), c); }),
    op("v_max3_f16",   [](f16 a, f16 b, f16 c) { return maximum(maximum(a, b), c); }),
    op("v_max3_f32",   [](f32 a, f32 b, f32 c) { return maximum(maximum(a, b), c); }),
    op("v_minmax_f16", [](f16 a, f16 b, f16 c) { return maximum(minimum(a, b), c); }),
    op("v_minmax_f32", [](f32 a, f32 b, f32 c) { return maximum(minimum(a, b), c); }),
    op("v_maxmin_f16", [](f16 a, f16 b, f16 c) { return minimum(maximum(a, b), c); }),
    op("v_maxmin_f32", [](f32 a, f32 b, f32 c) { return minimum(maximum(a, b), c); }),
    op("v_med3_f16",   [](f16 a, f16 b, f16 c) { return f16(median(a, b, c)); }),
    op("v_med3_f32",   [](f32 a, f32 b, f32 c) { return median(a, b, c); }),

    op("v_minimum_f16", [](f16 a, f16 b) { return strict_minimum(a, b); }),
    op("v_minimum_f32", [](f32 a, f32 b) { return strict_minimum(a, b); }),
    op("v_minimum_f64", [](f64 a, f64 b) { return strict_minimum(a, b); }),
    op("v_maximum_f16", [](f16 a, f16 b) { return strict_maximum(a, b); }),
    op("v_maximum_f32", [](f32 a, f32 b) { return strict_maximum(a, b); }),
    op("v_maximum_f64", [](f64 a, f64 b) { return strict_maximum(a, b); }),
    op("v_minimum3_f16",       [](f16 a, f16 b, f16 c) { return strict_minimum(strict_minimum(a, b), c); }),
    op("v_minimum3_f32",       [](f32 a, f32 b, f32 c) { return strict_minimum(strict_minimum(a, b), c); }),
    op("v_maximum3_f16",       [](f16 a, f16 b, f16 c) { return strict_maximum(strict_maximum(a, b), c); }),
    op("v_maximum3_f32",       [](f32 a, f32 b, f32 c) { return strict_maximum(strict_maximum(a, b), c); }),
    op("v_minimummaximum_f16", [](f16 a, f16 b, f16 c) { return strict_maximum(strict_minimum(a, b), c); }),
    op("v_minimummaximum_f32", [](f32 a, f32 b, f32 c) { return strict_maximum(strict_minimum(a, b), c); }),
    op("v_maximumminimum_f16", [](f16 a, f16 b, f16 c) { return strict_minimum(strict_maximum(a, b), c); }),
    op("v_maximumminimum_f32", [](f32 a, f32 b, f32 c) { return strict_minimum(strict_maximum(a, b), c); }),

    op("v_trunc_f16", [](f16 a) { return f16(truncf(a)); }),
    op("v_trunc_f32", [](f32 a) { return truncf(a); }),
    op("v_trunc_f64", [](f64 a) { return trunc(a); }),
    op("v_floor_f16", [](f16 a) { return f16(floorf(a)); }),
    op("v_floor_f32", [](f32 a) { return floorf(a); }),
    op("v_floor_f64", [](f64 a) { return floor(a); }),
    op("v_ceil_f16",  [](f16 a) { return f16(ceilf(a)); }),
    op("v_ceil_f32",  [](f32 a) { return ceilf(a); }),
    op("v_ceil_f64",  [](f64 a) { return ceil(a); }),
    op("v_rndne_f16", [](f16 a) { return f16(rintf(a)); }),
    op("v_rndne_f32", [](f32 a) { return rintf(a); }),
    op("v_rndne_f64", [](f64 a) { return rint(a); }),
    op("v_fract_f16", [](f16 a) { return f16(fraction<f32>(a, 1 - 0x1p-11f)); }),
    op("v_fract_f32", [](f32 a) { return fraction(a, 1 - 0x1p-24f); }),
    op("v_fract_f64", [](f64 a) { return fraction(a, 1 - 0x1p-53); }),

    op("v_ldexp_f16",         [](f16 a, i16 n) { return f16(ldexpf(a, n)); }),
    op("v_ldexp_f32",         [](f32 a, i32 n) { return ldexpf(a, n); }),
    op("v_ldexp_f64",         [](f64 a, i32 n) { return ldexp(a, n); }),
    op("v_frexp_mant_f16",    [](f16 a) { return f16(mantissa(a)); }),
    op("v_frexp_mant_f32",    [](f32 a) { return f32(mantissa(a)); }),
    op("v_frexp_mant_f64",    [](f64 a) { return mantissa(a); }),
    op("v_frexp_exp_i16_f16", [](f16 a) { return i16(exponent(a)); }),
    op("v_frexp_exp_i32_f32", [](f32 a) { return exponent(a); }),
    op("v_frexp_exp_i32_f64", [](f64 a) { return exponent(a); }),
};
// clang-format on

}  // namespace

void add_float_ops(Table<VectorOp>& table) { table.add(kOps); }

}  // namespace tilework::emulator
