// Moves, logic, shifts and bit fields of the vector ALU.
#include "isa/vector_op.hpp"

namespace tilework::emulator {
namespace {

// Selectors 0 to 7 pick a byte, 8 to 11 spread the sign of an odd byte, 12 gives 0 and more 0xff.
u32 permute_bytes(u64 bytes, u32 selectors) {
  u32 result = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    const u32 selector = field(selectors, shift, 8);
    const u32 byte = selector < 8    ? field(bytes, 8 * selector, 8)
                     : selector < 12 ? bit(bytes, 16 * (selector - 8) + 15) * 0xff
                                     : (selector > 12) * 0xff;
    result |= byte << shift;
  }
  return result;
}

// Bit 4 a + 2 b + c of the table is the result for those bits of the operands.
u32 look_up_bits(u32 a, u32 b, u32 c, u32 table) {
  u32 result = 0;
  for (int i = 0; i < 8; ++i) {
    result |= (i & 4 ? a : ~a) & (i & 2 ? b : ~b) & (i & 1 ? c : ~c) & -(table >> i & 1);
  }
  return result;
}

template <class T>
u16 shift_and_pack(i32 a, i32 b, u32 n) {
  return u8(saturate<T>(a >> (n & 31))) | u8(saturate<T>(b >> (n & 31))) << 8;
}

u32 ones_below(LaneIndex lane, u64 mask) { return count_ones(mask & ones(lane.value)); }

// clang-format off
constexpr VectorOp kOps[] = {
    op("v_mov_b32 v_accvgpr_read_b32 v_accvgpr_write_b32 v_accvgpr_mov_b32 "
       "v_movrels_b32 v_movreld_b32 v_movrelsd_b32", [](u32 a) { return a; }),
    op("v_mov_b16",     [](u16 a) { return a; }),
    op("v_mov_b64",     [](u64 a) { return a; }),
    op("v_cndmask_b16", [](u16 a, u16 b, bool c) { return c ? b : a; }),
    op("v_cndmask_b32", [](u32 a, u32 b, bool c) { return c ? b : a; }),

    op("v_not_b16",     [](u16 a) { return u16(~a); }),
    op("v_and_b16",     [](u16 a, u16 b) { return u16(a & b); }),
    op("v_or_b16",      [](u16 a, u16 b) { return u16(a | b); }),
    op("v_xor_b16",     [](u16 a, u16 b) { return u16(a ^ b); }),
    op("v_not_b32",     [](u32 a) { return ~a; }),
    op("v_and_b32",     [](u32 a, u32 b) { return a & b; }),
    op("v_or_b32",      [](u32 a, u32 b) { return a | b; }),
    op("v_xor_b32",     [](u32 a, u32 b) { return a ^ b; }),
    op("v_xnor_b32",    [](u32 a, u32 b) { return ~(a ^ b); }),
    op("v_or3_b32",     [](u32 a, u32 b, u32 c) { return a | b | c; }),
    op("v_xor3_b32",    [](u32 a, u32 b, u32 c) { return a ^ b ^ c; }),
    op("v_and_or_b32",  [](u32 a, u32 b, u32 c) { return (a & b) | c; }),
    op("v_lshl_or_b32", [](u32 a, u32 n, u32 c) { return a << (n & 31) | c; }),
    op("v_bitop3_b16",  [](u16 a, u16 b, u16 c, u32 table) { return u16(look_up_bits(a, b, c, table)); }),
    op("v_bitop3_b32",  [](u32 a, u32 b, u32 c, u32 table) { return look_up_bits(a, b, c, table); }),
    op("v_prng_b32",    [](u32 a) { return a << 1 ^ (bit(a, 31) ? 197 : 0); }),

    op("v_lshlrev_b16", [](u16 n, u16 a) { return u16(a << (n & 15)); }),
    op("v_lshrrev_b16", [](u16 n, u16 a) { return u16(a >> (n & 15)); }),
    op("v_ashrrev_i16", [](u16 n, i16 a) { return u16(a >> (n & 15)); }),
    op("v_lshlrev_b32", [](u32 n, u32 a) { return a << (n & 31); }),
    op("v_lshrrev_b32", [](u32 n, u32 a) { return a >> (n & 31); }),
    op("v_ashrrev_i32", [](u32 n, i32 a) { return a >> (n & 31); }),
    op("v_lshlrev_b64", [](u32 n, u64 a) { return a << (n & 63); }),
    op("v_lshrrev_b64", [](u32 n, u64 a) { return a >> (n & 63); }),
    op("v_ashrrev_i64", [](u32 n, i64 a) { return a >> (n & 63); }),
    op("v_ashr_pk_i8_i32", [](i32 a, i32 b, u32 n) { return shift_and_pack<i8>(a, b, n); }),
    op("v_ashr_pk_u8_i32", [](i32 a, i32 b, u32 n) { return shift_and_pack<u8>(a, b, n); }),

    op("v_bfe_u32",       [](u32 a, u32 offset, u32 width) { return u32(field(a, offset & 31, width & 31)); }),
    op("v_bfe_i32",       [](i32 a, u32 offset, u32 width) { return u32(sign_extend(a >> (offset & 31), width & 31)); }),
    op("v_bfm_b32",       [](u32 width, u32 offset) { return u32(ones(width & 31) << (offset & 31)); }),
    op("v_bfi_b32",       [](u32 mask, u32 a, u32 b) { return (mask & a) | (~mask & b); }),
    op("v_alignbit_b32",  [](u32 a, u32 b, u32 n) { return u32(join(a, b) >> (n & 31)); }),
    op("v_alignbyte_b32", [](u32 a, u32 b, u32 n) { return u32(join(a, b) >> 8 * (n & 3)); }),
    op("v_perm_b32",      [](u32 a, u32 b, u32 selectors) { return permute_bytes(join(a, b), selectors); }),
    op("v_bfrev_b32",     [](u32 a) { return u32(reverse_bits(a, 32)); }),

    op("v_ffbh_u32 v_clz_i32_u32", [](u32 a) { return leading_zeros(a, 32); }),
    op("v_ffbl_b32 v_ctz_i32_b32", [](u32 a) { return lowest_one(a); }),
    op("v_ffbh_i32 v_cls_i32",     [](i32 a) { return leading_sign_bits(a, 32); }),
    op("v_bcnt_u32_b32",           [](u32 a, u32 b) { return count_ones(a) + b; }),
    op("v_mbcnt_lo_u32_b32",       [](u32 a, u32 b, LaneIndex lane) { return ones_below(lane, join(0, a)) + b; }),
    op("v_mbcnt_hi_u32_b32",       [](u32 a, u32 b, LaneIndex lane) { return ones_below(lane, join(a, 0)) + b; }),
};
// clang-format on

}  // namespace

void add_bit_ops(Table<VectorOp>& table) { table.add(kOps); }

}  // namespace tilework::emulator
