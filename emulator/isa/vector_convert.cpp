// Conversions of the vector ALU. Mnemonics name the result first.
#include <math.h>

#include "isa/vector_op.hpp"

namespace tilework::emulator {
namespace {

u32 pack(u16 low, u16 high) { return u32{high} << 16 | low; }
u16 half_toward_zero(f32 a) { return narrow(a, kHalf, {Rounding::kTowardZero}); }
u16 signed_norm(f32 a) { return to_integer<i16>(rint((a < -1 ? -1.0 : a) * 32767)); }
u16 unsigned_norm(f32 a) { return to_integer<u16>(rint(a * 65535.0)); }

u32 insert_byte(u32 word, u32 place, u8 byte) {
  const int shift = 8 * (place & 3);
  return (word & ~(0xffu << shift)) | u32{byte} << shift;
}

Pair<f32> widen_two(u16 bytes, FloatFormat format) {
  return {widen(bytes & 0xff, format), widen(bytes >> 8, format)};
}
u16 narrow_two(f32 a, f32 b, FloatFormat format, Rounding rounding) {
  return narrow(a, format, rounding) | narrow(b, format, rounding) << 8;
}

// clang-format off
constexpr VectorOp kOps[] = {
    op("v_cvt_f16_f32", [](f32 a) { return f16(a); }),
    op("v_cvt_f32_f16", [](f16 a) { return f32(a); }),
    op("v_cvt_f32_bf16",    [](bf16 a) { return f32(a); }),
    op("v_cvt_pk_f16_f32",  [](f32 a, f32 b) { return Pair<f16>{a, b}; }),
    op("v_cvt_pk_bf16_f32", [](f32 a, f32 b) { return Pair<bf16>{a, b}; }),
    op("v_cvt_f32_f64", [](f64 a) { return f32(a); }),
    op("v_cvt_f64_f32", [](f32 a) { return f64(a); }),

    op("v_cvt_f16_i16", [](i16 a) { return f16(a); }),
    op("v_cvt_f16_u16", [](u16 a) { return f16(a); }),
    op("v_cvt_f32_i32", [](i32 a) { return f32(a); }),
    op("v_cvt_f32_u32", [](u32 a) { return f32(a); }),
    op("v_cvt_f64_i32", [](i32 a) { return f64(a); }),
    op("v_cvt_f64_u32", [](u32 a) { return f64(a); }),
    op("v_cvt_f32_ubyte0", [](u32 a) { return f32(u8(a)); }),
    op("v_cvt_f32_ubyte1", [](u32 a) { return f32(u8(a >> 8)); }),
    op("v_cvt_f32_ubyte2", [](u32 a) { return f32(u8(a >> 16)); }),
    op("v_cvt_f32_ubyte3", [](u32 a) { return f32(u8(a >> 24)); }),
    op("v_cvt_off_f32_i4", [](u32 a) { return f32(sign_extend(a, 4)) / 16; }),

    op("v_cvt_i16_f16", [](f16 a) { return to_integer<i16>(a); }),
    op("v_cvt_u16_f16", [](f16 a) { return to_integer<u16>(a); }),
    op("v_cvt_i32_f32", [](f32 a) { return to_integer<i32>(a); }),
    op("v_cvt_u32_f32", [](f32 a) { return to_integer<u32>(a); }),
    op("v_cvt_i32_f64", [](f64 a) { return to_integer<i32>(a); }),
    op("v_cvt_u32_f64", [](f64 a) { return to_integer<u32>(a); }),
    op("v_cvt_flr_i32_f32 v_cvt_floor_i32_f32",   [](f32 a) { return to_integer<i32>(floorf(a)); }),
    op("v_cvt_rpi_i32_f32 v_cvt_nearest_i32_f32", [](f32 a) { return to_integer<i32>(floor(a + 0.5)); }),
    op("v_cvt_i32_i16", [](i16 a) { return i32{a}; }),
    op("v_cvt_u32_u16", [](u16 a) { return u32{a}; }),

    op("v_pack_b32_f16",   [](f16 a, f16 b) { return pack(a.bits, b.bits); }),
    op("v_cvt_pk_i16_i32", [](i32 a, i32 b) { return pack(saturate<i16>(a), saturate<i16>(b)); }),
    op("v_cvt_pk_u16_u32", [](u32 a, u32 b) { return pack(saturate<u16>(a), saturate<u16>(b)); }),
    op("v_cvt_pk_i16_f32", [](f32 a, f32 b) { return pack(to_integer<i16>(a), to_integer<i16>(b)); }),
    op("v_cvt_pk_u16_f32", [](f32 a, f32 b) { return pack(to_integer<u16>(a), to_integer<u16>(b)); }),
    op("v_cvt_pk_u8_f32 v_cvt_pkaccum_u8_f32", [](f32 a, u32 place, u32 word) { return insert_byte(word, place, to_integer<u8>(rintf(a))); }),
    op("v_sat_pk_u8_i16",  [](Pair<i16> a) { return u16(saturate<u8>(a.low) | saturate<u8>(a.high) << 8); }),
    op("v_cvt_pkrtz_f16_f32 v_cvt_pk_rtz_f16_f32",   [](f32 a, f32 b) { return pack(half_toward_zero(a), half_toward_zero(b)); }),
    op("v_cvt_pknorm_i16_f32 v_cvt_pk_norm_i16_f32", [](f32 a, f32 b) { return pack(signed_norm(a), signed_norm(b)); }),
    op("v_cvt_pknorm_u16_f32 v_cvt_pk_norm_u16_f32", [](f32 a, f32 b) { return pack(unsigned_norm(a), unsigned_norm(b)); }),
    op("v_cvt_pknorm_i16_f16 v_cvt_pk_norm_i16_f16", [](f16 a, f16 b) { return pack(signed_norm(a), signed_norm(b)); }),
    op("v_cvt_pknorm_u16_f16 v_cvt_pk_norm_u16_f16", [](f16 a, f16 b) { return pack(unsigned_norm(a), unsigned_norm(b)); }),
    op("v_cvt_norm_i16_f16", [](f16 a) { return signed_norm(a); }),
    op("v_cvt_norm_u16_f16", [](f16 a) { return unsigned_norm(a); }),

    op("v_cvt_f32_fp8",    [](u32 a, Fp8Mode mode) { return widen(a, mode.fp8()); }),
    op("v_cvt_f32_bf8",    [](u32 a, Fp8Mode mode) { return widen(a, mode.bf8()); }),
    op("v_cvt_pk_f32_fp8", [](u16 a, Fp8Mode mode) { return widen_two(a, mode.fp8()); }),
    op("v_cvt_pk_f32_bf8", [](u16 a, Fp8Mode mode) { return widen_two(a, mode.bf8()); }),
    op("v_cvt_pk_fp8_f32", [](f32 a, f32 b, Fp8Mode mode) { return narrow_two(a, b, mode.fp8(), mode.rounding()); }),
    op("v_cvt_pk_bf8_f32", [](f32 a, f32 b, Fp8Mode mode) { return narrow_two(a, b, mode.bf8(), mode.rounding()); }),
};
// clang-format on

}  // namespace

void add_conversion_ops(Table<VectorOp>& table) { table.add(kOps); }

}  // namespace tilework::emulator
