// Arithmetic on pairs, and dot products, in the vector ALU.
#include <math.h>

#include "isa/rdna3_sums.hpp"
#include "isa/vector_op.hpp"

namespace tilework::emulator {
namespace {

template <class F, class Result, class... Sources>
constexpr VectorOp on_both_halves(const char* names, Result (F::*)(Sources...) const) {
  return op(names, [](Pair<Sources>... pair) {
    return Pair<Result>{stateless<F>()(pair.low...), stateless<F>()(pair.high...)};
  });
}

// A row from what happens to one half.
template <class F>
constexpr VectorOp packed(const char* names, F) {
  return on_both_halves(names, &F::operator());
}

// Bits 0 and 1 of `signs` say whether the fields of a and of b are signed.
constexpr u32 kUnsigned = 0, kSigned = 3;

[[gnu::noinline]] i64 dot(u32 a, u32 b, int width, u32 signs) {
  const auto element = [width](u32 word, bool is_signed) -> i64 {
    return is_signed ? sign_extend(word, width) : field(word, 0, width);
  };
  i64 sum = 0;
  for (int shift = 0; shift < 32; shift += width) {
    sum += element(a >> shift, bit(signs, 0)) * element(b >> shift, bit(signs, 1));
  }
  return sum;
}

template <class T>
f64 dot(Pair<T> a, Pair<T> b) {
  return f64(a.low) * b.low + f64(a.high) * b.high;
}

template <class T>
f32 rdna3_dot(Pair<T> a, Pair<T> b, f32 c, Element result) {
  const Element factors = std::is_same_v<T, f16> ? Element::kF16 : Element::kBf16;
  return rdna3_dot2({a.low, a.high}, {b.low, b.high}, c, factors, result);
}

f32 dot(u32 a, FloatFormat a_format, u32 b, FloatFormat b_format, f32 c) {
  f64 sum = c;
  for (int shift = 0; shift < 32; shift += 8)
    sum += widen(a >> shift, a_format) * widen(b >> shift, b_format);
  return sum;
}

// clang-format off
constexpr VectorOp kOps[] = {
    packed("v_pk_add_f16",               [](f16 a, f16 b) { return f16(a + b); }),
    packed("v_pk_mul_f16",               [](f16 a, f16 b) { return f16(a * b); }),
    packed("v_pk_fma_f16 v_pk_fmac_f16", [](f16 a, f16 b, f16 c) { return f16(f64{a} * b + c); }),
    packed("v_pk_min_f16",               [](f16 a, f16 b) { return minimum(a, b); }),
    packed("v_pk_max_f16",               [](f16 a, f16 b) { return maximum(a, b); }),
    packed("v_pk_minimum_f16",           [](f16 a, f16 b) { return strict_minimum(a, b); }),
    packed("v_pk_maximum_f16",           [](f16 a, f16 b) { return strict_maximum(a, b); }),
    packed("v_pk_minimum3_f16",          [](f16 a, f16 b, f16 c) { return strict_minimum(strict_minimum(a, b), c); }),
    packed("v_pk_maximum3_f16",          [](f16 a, f16 b, f16 c) { return strict_maximum(strict_maximum(a, b), c); }),
    packed("v_pk_add_f32",               [](f32 a, f32 b) { return a + b; }),
    packed("v_pk_mul_f32",               [](f32 a, f32 b) { return a * b; }),
    packed("v_pk_fma_f32",               [](f32 a, f32 b, f32 c) { return fmaf(a, b, c); }),
    op("v_pk_mov_b32",                   [](Pair<u32> a, Pair<u32> b) { return Pair<u32>{a.low, b.low}; }),

    packed("v_pk_add_u16 v_pk_add_i16", [](u16 a, u16 b) { return u16(a + b); }),
    packed("v_pk_sub_u16 v_pk_sub_i16", [](u16 a, u16 b) { return u16(a - b); }),
    packed("v_pk_mad_u16 v_pk_mad_i16", [](u16 a, u16 b, u16 c) { return u16(u32{a} * b + c); }),
    packed("v_pk_mul_lo_u16",           [](u16 a, u16 b) { return u16(u32{a} * b); }),
    packed("v_pk_add_u16+clamp",        [](u16 a, u16 b) { return saturate<u16>(a + b); }),
    packed("v_pk_add_i16+clamp",        [](i16 a, i16 b) { return saturate<i16>(a + b); }),
    packed("v_pk_sub_u16+clamp",        [](u16 a, u16 b) { return saturate<u16>(a - b); }),
    packed("v_pk_sub_i16+clamp",        [](i16 a, i16 b) { return saturate<i16>(a - b); }),
    packed("v_pk_min_u16",              [](u16 a, u16 b) { return a < b ? a : b; }),
    packed("v_pk_min_i16",              [](i16 a, i16 b) { return a < b ? a : b; }),
    packed("v_pk_max_u16",              [](u16 a, u16 b) { return a > b ? a : b; }),
    packed("v_pk_max_i16",              [](i16 a, i16 b) { return a > b ? a : b; }),
    packed("v_pk_lshlrev_b16",          [](u16 n, u16 a) { return u16(a << (n & 15)); }),
    packed("v_pk_lshrrev_b16",          [](u16 n, u16 a) { return u16(a >> (n & 15)); }),
    packed("v_pk_ashrrev_i16",          [](u16 n, i16 a) { return i16(a >> (n & 15)); }),

    op("v_dot2_f32_f16 v_dot2c_f32_f16 v_dot2acc_f32_f16", [](Pair<f16> a, Pair<f16> b, f32 c) { return f32(dot(a, b) + c); }),
    op("v_dot2_f16_f16",   [](Pair<f16> a, Pair<f16> b, f16 c) { return f16(dot(a, b) + c); }),
    op("v_dot2_f32_bf16 v_dot2c_f32_bf16 v_dot2acc_f32_bf16", [](Pair<bf16> a, Pair<bf16> b, f32 c) { return f32(dot(a, b) + c); }),
    op("v_dot2_bf16_bf16", [](Pair<bf16> a, Pair<bf16> b, bf16 c) { return bf16(dot(a, b) + c); }),
    op("v_dot2_f32_f16+rdna3 v_dot2acc_f32_f16+rdna3",   [](Pair<f16> a, Pair<f16> b, f32 c) { return rdna3_dot(a, b, c, Element::kF32); }),
    op("v_dot2_f32_bf16+rdna3 v_dot2acc_f32_bf16+rdna3", [](Pair<bf16> a, Pair<bf16> b, f32 c) { return rdna3_dot(a, b, c, Element::kF32); }),
    op("v_dot2_f16_f16+rdna3",   [](Pair<f16> a, Pair<f16> b, f16 c) { return f16(rdna3_dot(a, b, c, Element::kF16)); }),
    op("v_dot2_bf16_bf16+rdna3", [](Pair<bf16> a, Pair<bf16> b, bf16 c) { return bf16(rdna3_dot(a, b, c, Element::kBf16)); }),

    op("v_dot4_f32_fp8_fp8", [](u32 a, u32 b, f32 c) { return dot(a, kFp8Ocp, b, kFp8Ocp, c); }),
    op("v_dot4_f32_fp8_bf8", [](u32 a, u32 b, f32 c) { return dot(a, kFp8Ocp, b, kBf8Ocp, c); }),
    op("v_dot4_f32_bf8_fp8", [](u32 a, u32 b, f32 c) { return dot(a, kBf8Ocp, b, kFp8Ocp, c); }),
    op("v_dot4_f32_bf8_bf8", [](u32 a, u32 b, f32 c) { return dot(a, kBf8Ocp, b, kBf8Ocp, c); }),

    op("v_dot2_i32_i16 v_dot2c_i32_i16", [](Pair<i16> a, Pair<i16> b, i32 c) { return u32(i64(dot(a, b)) + c); }),
    op("v_dot2_u32_u16",                 [](Pair<u16> a, Pair<u16> b, u32 c) { return u32(i64(dot(a, b)) + c); }),
    op("v_dot4_i32_i8 v_dot4c_i32_i8",   [](u32 a, u32 b, i32 c) { return u32(dot(a, b, 8, kSigned) + c); }),
    op("v_dot8_i32_i4 v_dot8c_i32_i4",   [](u32 a, u32 b, i32 c) { return u32(dot(a, b, 4, kSigned) + c); }),
    op("v_dot4_u32_u8",                  [](u32 a, u32 b, u32 c) { return u32(dot(a, b, 8, kUnsigned) + c); }),
    op("v_dot8_u32_u4",                  [](u32 a, u32 b, u32 c) { return u32(dot(a, b, 4, kUnsigned) + c); }),
    op("v_dot4_i32_iu8",                 [](u32 a, u32 b, i32 c, u32 signs) { return u32(dot(a, b, 8, signs) + c); }),
    op("v_dot8_i32_iu4",                 [](u32 a, u32 b, i32 c, u32 signs) { return u32(dot(a, b, 4, signs) + c); }),
    op("v_dot2_i32_i16+clamp",           [](Pair<i16> a, Pair<i16> b, i32 c) { return saturate<i32>(dot(a, b) + c); }),
    op("v_dot2_u32_u16+clamp",           [](Pair<u16> a, Pair<u16> b, u32 c) { return saturate<u32>(dot(a, b) + c); }),
    op("v_dot4_i32_i8+clamp",            [](u32 a, u32 b, i32 c) { return saturate<i32>(dot(a, b, 8, kSigned) + c); }),
    op("v_dot8_i32_i4+clamp",            [](u32 a, u32 b, i32 c) { return saturate<i32>(dot(a, b, 4, kSigned) + c); }),
    op("v_dot4_u32_u8+clamp",            [](u32 a, u32 b, u32 c) { return saturate<u32>(dot(a, b, 8, kUnsigned) + c); }),
    op("v_dot8_u32_u4+clamp",            [](u32 a, u32 b, u32 c) { return saturate<u32>(dot(a, b, 4, kUnsigned) + c); }),
    op("v_dot4_i32_iu8+clamp",           [](u32 a, u32 b, i32 c, u32 signs) { return saturate<i32>(dot(a, b, 8, signs) + c); }),
    op("v_dot8_i32_iu4+clamp",           [](u32 a, u32 b, i32 c, u32 signs) { return saturate<i32>(dot(a, b, 4, signs) + c); }),
};
// clang-format on

}  // namespace

void add_packed_ops(Table<VectorOp>& table) { table.add(kOps); }

}  // namespace tilework::emulator
