// Integer arithmetic of the vector ALU.
#include "isa/vector_op.hpp"

namespace tilework::emulator {
namespace {

using Sum = WithCarry<u32>;

Sum with_carry(u64 sum) { return {static_cast<u32>(sum), sum >> 32 != 0}; }
u64 u24(u32 a) { return a & 0xffffff; }
i64 i24(u32 a) { return sign_extend(a, 24); }

// clang-format off
template <class T> T min(T a, T b) { return a < b ? a : b; }
template <class T> T max(T a, T b) { return a > b ? a : b; }
template <class T> T median(T a, T b, T c) { return max(min(a, b), min(max(a, b), c)); }
// clang-format on

// The sum of absolute differences between the fields of a and b.
u32 differences(u32 a, u32 b, int width) {
  u32 sum = 0;
  for (int shift = 0; shift < 32; shift += width) {
    const u32 x = field(a, shift, width), y = field(b, shift, width);
    sum += max(x, y) - min(x, y);
  }
  return sum;
}

// The same for bytes, leaving out those that are zero in the reference.
u32 masked_differences(u32 a, u32 reference) {
  u32 mask = 0;
  for (int shift = 0; shift < 32; shift += 8)
    mask |= field(reference, shift, 8) ? 0xffu << shift : 0;
  return differences(a & mask, reference, 8);
}

// Four 16-bit sums, for the windows of `bytes` that start at its first four bytes.
template <class Differences>
u64 sliding_sums(u64 bytes, u64 sums, Differences of_window) {
  u64 result = 0;
  for (int i = 0; i < 4; ++i)
    result |= field(of_window(bytes >> 8 * i) + (sums >> 16 * i), 0, 16) << 16 * i;
  return result;
}

u32 average_bytes(u32 a, u32 b, u32 round_up) {
  return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7f) + ((a ^ b) & round_up & 0x01010101);
}

// clang-format off
constexpr VectorOp kOps[] = {
    op("v_add_u32 v_add_i32 v_add_nc_u32 v_add_nc_i32", [](u32 a, u32 b) { return a + b; }),
    op("v_sub_u32 v_sub_i32 v_sub_nc_u32 v_sub_nc_i32", [](u32 a, u32 b) { return a - b; }),
    op("v_subrev_u32 v_subrev_nc_u32",                  [](u32 a, u32 b) { return b - a; }),
    op("v_add_u16 v_add_i16 v_add_nc_u16 v_add_nc_i16", [](u16 a, u16 b) { return u16(a + b); }),
    op("v_sub_u16 v_sub_i16 v_sub_nc_u16 v_sub_nc_i16", [](u16 a, u16 b) { return u16(a - b); }),
    op("v_subrev_u16",                                  [](u16 a, u16 b) { return u16(b - a); }),

    op("v_add_u32+clamp v_add_nc_u32+clamp",       [](u32 a, u32 b) { return a + min(b, ~a); }),
    op("v_sub_u32+clamp v_sub_nc_u32+clamp",       [](u32 a, u32 b) { return a - min(a, b); }),
    op("v_subrev_u32+clamp v_subrev_nc_u32+clamp", [](u32 a, u32 b) { return b - min(a, b); }),
    op("v_add_i32+clamp v_add_nc_i32+clamp",       [](i32 a, i32 b) { return saturate<i32>(i64{a} + b); }),
    op("v_sub_i32+clamp v_sub_nc_i32+clamp",       [](i32 a, i32 b) { return saturate<i32>(i64{a} - b); }),
    op("v_add_u16+clamp v_add_nc_u16+clamp",       [](u16 a, u16 b) { return saturate<u16>(a + b); }),
    op("v_sub_u16+clamp v_sub_nc_u16+clamp",       [](u16 a, u16 b) { return saturate<u16>(a - b); }),
    op("v_subrev_u16+clamp",                       [](u16 a, u16 b) { return saturate<u16>(b - a); }),
    op("v_add_i16+clamp v_add_nc_i16+clamp",       [](i16 a, i16 b) { return saturate<i16>(a + b); }),
    op("v_sub_i16+clamp v_sub_nc_i16+clamp",       [](i16 a, i16 b) { return saturate<i16>(a - b); }),

    op("v_add_co_u32",                        [](u32 a, u32 b) { return Sum{a + b, a + b < a}; }),
    op("v_sub_co_u32",                        [](u32 a, u32 b) { return Sum{a - b, a < b}; }),
    op("v_subrev_co_u32",                     [](u32 a, u32 b) { return Sum{b - a, b < a}; }),
    op("v_addc_co_u32 v_add_co_ci_u32",       [](u32 a, u32 b, bool c) { return with_carry(u64{a} + b + c); }),
    op("v_subb_co_u32 v_sub_co_ci_u32",       [](u32 a, u32 b, bool c) { return with_carry(u64{a} - b - c); }),
    op("v_subbrev_co_u32 v_subrev_co_ci_u32", [](u32 a, u32 b, bool c) { return with_carry(u64{b} - a - c); }),

    op("v_add3_u32",     [](u32 a, u32 b, u32 c) { return a + b + c; }),
    op("v_xad_u32",      [](u32 a, u32 b, u32 c) { return (a ^ b) + c; }),
    op("v_add_lshl_u32", [](u32 a, u32 b, u32 n) { return (a + b) << (n & 31); }),
    op("v_lshl_add_u32", [](u32 a, u32 n, u32 c) { return (a << (n & 31)) + c; }),
    op("v_lshl_add_u64", [](u64 a, u32 n, u64 c) { return (a << (n & 7)) + c; }),

    op("v_mul_lo_u16",     [](u16 a, u16 b) { return u16(u32{a} * b); }),
    op("v_mul_lo_u32",     [](u32 a, u32 b) { return a * b; }),
    op("v_mul_hi_u32",     [](u32 a, u32 b) { return u32(u64{a} * b >> 32); }),
    op("v_mul_hi_i32",     [](i32 a, i32 b) { return u32(i64{a} * b >> 32); }),
    op("v_mul_u32_u24",    [](u32 a, u32 b) { return u32(u24(a) * u24(b)); }),
    op("v_mul_i32_i24",    [](u32 a, u32 b) { return u32(i24(a) * i24(b)); }),
    op("v_mul_hi_u32_u24", [](u32 a, u32 b) { return u32(u24(a) * u24(b) >> 32); }),
    op("v_mul_hi_i32_i24", [](u32 a, u32 b) { return u32(i24(a) * i24(b) >> 32); }),
    op("v_mad_u32_u24",    [](u32 a, u32 b, u32 c) { return u32(u24(a) * u24(b) + c); }),
    op("v_mad_i32_i24",    [](u32 a, u32 b, u32 c) { return u32(i24(a) * i24(b) + c); }),
    op("v_mad_u32_u16",    [](u16 a, u16 b, u32 c) { return u32{a} * b + c; }),
    op("v_mad_i32_i16",    [](i16 a, i16 b, u32 c) { return a * b + c; }),
    op("v_mad_u16 v_mad_i16 v_mad_legacy_u16 v_mad_legacy_i16", [](u16 a, u16 b, u16 c) { return u16(u32{a} * b + c); }),
    op("v_mad_u64_u32 v_mad_co_u64_u32", [](u32 a, u32 b, u64 c) { return WithCarry<u64>{u64{a} * b + c, u64{a} * b + c < c}; }),
    op("v_mad_i64_i32 v_mad_co_i64_i32", [](i32 a, i32 b, i64 c) {
      const __int128 sum = __int128{i64{a} * b} + c;
      return WithCarry<i64>{static_cast<i64>(sum), sum < 0};
    }),

    op("v_min_i16",    [](i16 a, i16 b) { return min(a, b); }),
    op("v_min_u16",    [](u16 a, u16 b) { return min(a, b); }),
    op("v_min_i32",    [](i32 a, i32 b) { return min(a, b); }),
    op("v_min_u32",    [](u32 a, u32 b) { return min(a, b); }),
    op("v_max_i16",    [](i16 a, i16 b) { return max(a, b); }),
    op("v_max_u16",    [](u16 a, u16 b) { return max(a, b); }),
    op("v_max_i32",    [](i32 a, i32 b) { return max(a, b); }),
    op("v_max_u32",    [](u32 a, u32 b) { return max(a, b); }),
    op("v_min3_i16",   [](i16 a, i16 b, i16 c) { return min(min(a, b), c); }),
    op("v_min3_u16",   [](u16 a, u16 b, u16 c) { return min(min(a, b), c); }),
    op("v_min3_i32",   [](i32 a, i32 b, i32 c) { return min(min(a, b), c); }),
    op("v_min3_u32",   [](u32 a, u32 b, u32 c) { return min(min(a, b), c); }),
    op("v_max3_i16",   [](i16 a, i16 b, i16 c) { return max(max(a, b), c); }),
    op("v_max3_u16",   [](u16 a, u16 b, u16 c) { return max(max(a, b), c); }),
    op("v_max3_i32",   [](i32 a, i32 b, i32 c) { return max(max(a, b), c); }),
    op("v_max3_u32",   [](u32 a, u32 b, u32 c) { return max(max(a, b), c); }),
    op("v_med3_i16",   [](i16 a, i16 b, i16 c) { return median(a, b, c); }),
    op("v_med3_u16",   [](u16 a, u16 b, u16 c) { return median(a, b, c); }),
    op("v_med3_i32",   [](i32 a, i32 b, i32 c) { return median(a, b, c); }),
    op("v_med3_u32",   [](u32 a, u32 b, u32 c) { return median(a, b, c); }),
    op("v_minmax_i32", [](i32 a, i32 b, i32 c) { return max(min(a, b), c); }),
    op("v_minmax_u32", [](u32 a, u32 b, u32 c) { return max(min(a, b), c); }),
    op("v_maxmin_i32", [](i32 a, i32 b, i32 c) { return min(max(a, b), c); }),
    op("v_maxmin_u32", [](u32 a, u32 b, u32 c) { return min(max(a, b), c); }),

    op("v_sad_u8",    [](u32 a, u32 b, u32 c) { return differences(a, b, 8) + c; }),
    op("v_sad_hi_u8", [](u32 a, u32 b, u32 c) { return (differences(a, b, 8) << 16) + c; }),
    op("v_sad_u16",   [](u32 a, u32 b, u32 c) { return differences(a, b, 16) + c; }),
    op("v_sad_u32",   [](u32 a, u32 b, u32 c) { return differences(a, b, 32) + c; }),
    op("v_msad_u8",   [](u32 a, u32 b, u32 c) { return masked_differences(a, b) + c; }),
    op("v_lerp_u8",   [](u32 a, u32 b, u32 c) { return average_bytes(a, b, c); }),
    op("v_qsad_pk_u16_u8",  [](u64 a, u32 b, u64 c) { return sliding_sums(a, c, [b](u32 x) { return differences(x, b, 8); }); }),
    op("v_mqsad_pk_u16_u8", [](u64 a, u32 b, u64 c) { return sliding_sums(a, c, [b](u32 x) { return masked_differences(x, b); }); }),
};
// clang-format on

}  // namespace

void add_integer_ops(Table<VectorOp>& table) { table.add(kOps); }

}  // namespace tilework::emulator
