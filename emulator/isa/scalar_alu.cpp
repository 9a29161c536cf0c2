// Scalar arithmetic, logic and comparisons.
#include "isa/decode.hpp"
#include "isa/table.hpp"
#include "machine/wave.hpp"
#include "support/text.hpp"

namespace tilework::emulator {

struct ScalarOp {
  enum Form {
    kPlain,      // D = f(S0, S1); SCC only as f sets it.
    kTested,     // The same, then SCC = (D != 0).
    kInPlace,    // D = f(D, S0)
    kCompare,    // SCC = f(S0, S1)
    kSaveExec,   // D = EXEC, EXEC = f(S0, EXEC), SCC = (EXEC != 0)
    kWriteExec,  // D = EXEC = f(S0, EXEC), SCC = (EXEC != 0)
  };

  const char* names;
  Form form;
  u64 (*apply)(u64 a, u64 b, u32& scc);
};

namespace {

// Rows take only the parameters that they need, in the types that the manual gives them.
template <class F, class R, class A>
u64 call(R (F::*)(A) const, u64 a, u64, u32&) {
  return stateless<F>()(static_cast<A>(a));
}
template <class F, class R, class A, class B>
u64 call(R (F::*)(A, B) const, u64 a, u64 b, u32&) {
  return stateless<F>()(static_cast<A>(a), static_cast<B>(b));
}
template <class F, class R, class A, class B>
u64 call(R (F::*)(A, B, u32&) const, u64 a, u64 b, u32& scc) {
  return stateless<F>()(static_cast<A>(a), static_cast<B>(b), scc);
}
template <class F>
u64 apply(u64 a, u64 b, u32& scc) {
  return call(&F::operator(), a, b, scc);
}

template <ScalarOp::Form kForm>
struct Rows {
  template <class F>
  constexpr ScalarOp operator()(const char* names, F) const {
    return {names, kForm, apply<F>};
  }
};
constexpr Rows<ScalarOp::kPlain> plain;
constexpr Rows<ScalarOp::kTested> tested;
constexpr Rows<ScalarOp::kInPlace> in_place;
constexpr Rows<ScalarOp::kCompare> compare;
constexpr Rows<ScalarOp::kSaveExec> save_exec;
constexpr Rows<ScalarOp::kWriteExec> write_exec;

u64 carry_out(u64 sum, u32& scc) {
  scc = sum >> 32 != 0;
  return sum;
}
u64 overflow_out(i64 sum, u32& scc) {
  scc = sum != static_cast<i32>(sum);
  return sum;
}

// The offset is in the low bits of `place` and the width in bits 16 to 22.
u64 unsigned_field(u64 a, u32 place, int bits) {
  return field(a, place & (bits - 1), field(place, 16, 7));
}
u64 signed_field(i64 a, u32 place, int bits) {
  const unsigned width = field(place, 16, 7);
  return sign_extend(a >> (place & (bits - 1)), width < 64 ? width : 64);
}

u64 whole_quads(u64 a) { return ((a | a >> 1 | a >> 2 | a >> 3) & 0x1111111111111111) * 15; }

u64 quad_mask(u64 a) {
  u64 mask = 0;
  for (int i : SetBits{a}) mask |= u64{1} << i / 4;
  return mask;
}

u64 double_each_bit(u32 a) {
  u64 doubled = 0;
  for (int i : SetBits{a}) doubled |= u64{3} << 2 * i;
  return doubled;
}

// Results are cut to the destination's width, so most logic needs one row for both widths.
// clang-format off
constexpr ScalarOp kOps[] = {
    plain("s_mov_b32 s_mov_b64 s_movrels_b32 s_movrels_b64 s_movreld_b32 s_movreld_b64", [](u64 a) { return a; }),
    plain("s_movk_i32 s_sext_i32_i16",     [](i16 a) { return a; }),
    plain("s_sext_i32_i8",                 [](i8 a) { return a; }),
    plain("s_cselect_b32 s_cselect_b64",   [](u64 a, u64 b, u32& scc) { return scc ? a : b; }),
    in_place("s_cmov_b32 s_cmov_b64",      [](u64 d, u64 a, u32& scc) { return scc ? a : d; }),
    in_place("s_cmovk_i32",                [](i32 d, i16 k, u32& scc) { return scc ? k : d; }),

    plain("s_add_u32 s_add_co_u32",     [](u32 a, u32 b, u32& scc) { return carry_out(u64{a} + b, scc); }),
    plain("s_sub_u32 s_sub_co_u32",     [](u32 a, u32 b, u32& scc) { return carry_out(u64{a} - b, scc); }),
    plain("s_addc_u32 s_add_co_ci_u32", [](u32 a, u32 b, u32& scc) { return carry_out(u64{a} + b + scc, scc); }),
    plain("s_subb_u32 s_sub_co_ci_u32", [](u32 a, u32 b, u32& scc) { return carry_out(u64{a} - b - scc, scc); }),
    plain("s_lshl1_add_u32", [](u32 a, u32 b, u32& scc) { return carry_out((u64{a} << 1) + b, scc); }),
    plain("s_lshl2_add_u32", [](u32 a, u32 b, u32& scc) { return carry_out((u64{a} << 2) + b, scc); }),
    plain("s_lshl3_add_u32", [](u32 a, u32 b, u32& scc) { return carry_out((u64{a} << 3) + b, scc); }),
    plain("s_lshl4_add_u32", [](u32 a, u32 b, u32& scc) { return carry_out((u64{a} << 4) + b, scc); }),
    plain("s_add_i32 s_add_co_i32",      [](i32 a, i32 b, u32& scc) { return overflow_out(i64{a} + b, scc); }),
    plain("s_sub_i32 s_sub_co_i32",      [](i32 a, i32 b, u32& scc) { return overflow_out(i64{a} - b, scc); }),
    in_place("s_addk_i32 s_addk_co_i32", [](i32 d, i16 k, u32& scc) { return overflow_out(i64{d} + k, scc); }),
    in_place("s_mulk_i32",   [](u32 d, i16 k) { return d * k; }),
    plain("s_add_nc_u64",    [](u64 a, u64 b) { return a + b; }),
    plain("s_sub_nc_u64",    [](u64 a, u64 b) { return a - b; }),
    plain("s_mul_u64",       [](u64 a, u64 b) { return a * b; }),
    plain("s_mul_i32",       [](u32 a, u32 b) { return a * b; }),
    plain("s_mul_hi_u32",    [](u32 a, u32 b) { return u64{a} * b >> 32; }),
    plain("s_mul_hi_i32",    [](i32 a, i32 b) { return i64{a} * b >> 32; }),
    plain("s_min_i32",       [](i32 a, i32 b, u32& scc) { return (scc = a < b) ? a : b; }),
    plain("s_min_u32",       [](u32 a, u32 b, u32& scc) { return (scc = a < b) ? a : b; }),
    plain("s_max_i32",       [](i32 a, i32 b, u32& scc) { return (scc = a > b) ? a : b; }),
    plain("s_max_u32",       [](u32 a, u32 b, u32& scc) { return (scc = a > b) ? a : b; }),
    tested("s_abs_i32",      [](i32 a) { return a < 0 ? -i64{a} : a; }),
    tested("s_absdiff_i32",  [](u32 a, u32 b) { return bit(a - b, 31) ? b - a : a - b; }),

    tested("s_not_b32 s_not_b64",   [](u64 a) { return ~a; }),
    tested("s_and_b32 s_and_b64",   [](u64 a, u64 b) { return a & b; }),
    tested("s_or_b32 s_or_b64",     [](u64 a, u64 b) { return a | b; }),
    tested("s_xor_b32 s_xor_b64",   [](u64 a, u64 b) { return a ^ b; }),
    tested("s_nand_b32 s_nand_b64", [](u64 a, u64 b) { return ~(a & b); }),
    tested("s_nor_b32 s_nor_b64",   [](u64 a, u64 b) { return ~(a | b); }),
    tested("s_xnor_b32 s_xnor_b64", [](u64 a, u64 b) { return ~(a ^ b); }),
    tested("s_andn2_b32 s_andn2_b64 s_and_not1_b32 s_and_not1_b64", [](u64 a, u64 b) { return a & ~b; }),
    tested("s_orn2_b32 s_orn2_b64 s_or_not1_b32 s_or_not1_b64",     [](u64 a, u64 b) { return a | ~b; }),

    save_exec("s_and_saveexec_b32 s_and_saveexec_b64",   [](u64 a, u64 exec) { return a & exec; }),
    save_exec("s_or_saveexec_b32 s_or_saveexec_b64",     [](u64 a, u64 exec) { return a | exec; }),
    save_exec("s_xor_saveexec_b32 s_xor_saveexec_b64",   [](u64 a, u64 exec) { return a ^ exec; }),
    save_exec("s_nand_saveexec_b32 s_nand_saveexec_b64", [](u64 a, u64 exec) { return ~(a & exec); }),
    save_exec("s_nor_saveexec_b32 s_nor_saveexec_b64",   [](u64 a, u64 exec) { return ~(a | exec); }),
    save_exec("s_xnor_saveexec_b32 s_xnor_saveexec_b64", [](u64 a, u64 exec) { return ~(a ^ exec); }),
    save_exec("s_andn1_saveexec_b64 s_and_not0_saveexec_b32 s_and_not0_saveexec_b64", [](u64 a, u64 exec) { return ~a & exec; }),
    save_exec("s_andn2_saveexec_b64 s_and_not1_saveexec_b32 s_and_not1_saveexec_b64", [](u64 a, u64 exec) { return a & ~exec; }),
    save_exec("s_orn1_saveexec_b64 s_or_not0_saveexec_b32 s_or_not0_saveexec_b64",    [](u64 a, u64 exec) { return ~a | exec; }),
    save_exec("s_orn2_saveexec_b64 s_or_not1_saveexec_b32 s_or_not1_saveexec_b64",    [](u64 a, u64 exec) { return a | ~exec; }),
    write_exec("s_andn1_wrexec_b64 s_and_not0_wrexec_b32 s_and_not0_wrexec_b64",      [](u64 a, u64 exec) { return ~a & exec; }),
    write_exec("s_andn2_wrexec_b64 s_and_not1_wrexec_b32 s_and_not1_wrexec_b64",      [](u64 a, u64 exec) { return a & ~exec; }),

    tested("s_lshl_b32", [](u32 a, u32 n) { return a << (n & 31); }),
    tested("s_lshl_b64", [](u64 a, u32 n) { return a << (n & 63); }),
    tested("s_lshr_b32", [](u32 a, u32 n) { return a >> (n & 31); }),
    tested("s_lshr_b64", [](u64 a, u32 n) { return a >> (n & 63); }),
    tested("s_ashr_i32", [](i32 a, u32 n) { return a >> (n & 31); }),
    tested("s_ashr_i64", [](i64 a, u32 n) { return a >> (n & 63); }),
    tested("s_bfe_u32",  [](u32 a, u32 place) { return unsigned_field(a, place, 32); }),
    tested("s_bfe_u64",  [](u64 a, u32 place) { return unsigned_field(a, place, 64); }),
    tested("s_bfe_i32",  [](i32 a, u32 place) { return signed_field(a, place, 32); }),
    tested("s_bfe_i64",  [](i64 a, u32 place) { return signed_field(a, place, 64); }),
    plain("s_bfm_b32",   [](u32 width, u32 offset) { return ones(width & 31) << (offset & 31); }),
    plain("s_bfm_b64",   [](u32 width, u32 offset) { return ones(width & 63) << (offset & 63); }),
    plain("s_brev_b32",  [](u32 a) { return reverse_bits(a, 32); }),
    plain("s_brev_b64",  [](u64 a) { return reverse_bits(a, 64); }),
    tested("s_wqm_b32 s_wqm_b64", [](u64 a) { return whole_quads(a); }),
    tested("s_quadmask_b32",      [](u32 a) { return quad_mask(a); }),
    tested("s_quadmask_b64",      [](u64 a) { return quad_mask(a); }),
    plain("s_bitreplicate_b64_b32", [](u32 a) { return double_each_bit(a); }),
    in_place("s_bitset0_b32", [](u32 d, u32 n) { return d & ~(1u << (n & 31)); }),
    in_place("s_bitset1_b32", [](u32 d, u32 n) { return d | 1u << (n & 31); }),
    in_place("s_bitset0_b64", [](u64 d, u32 n) { return d & ~(u64{1} << (n & 63)); }),
    in_place("s_bitset1_b64", [](u64 d, u32 n) { return d | u64{1} << (n & 63); }),

    tested("s_bcnt0_i32_b32",              [](u32 a) { return 32 - count_ones(a); }),
    tested("s_bcnt0_i32_b64",              [](u64 a) { return 64 - count_ones(a); }),
    tested("s_bcnt1_i32_b32",              [](u32 a) { return count_ones(a); }),
    tested("s_bcnt1_i32_b64",              [](u64 a) { return count_ones(a); }),
    plain("s_ff0_i32_b32",                 [](u32 a) { return lowest_one(~a); }),
    plain("s_ff0_i32_b64",                 [](u64 a) { return lowest_one(~a); }),
    plain("s_ff1_i32_b32 s_ctz_i32_b32",   [](u32 a) { return lowest_one(a); }),
    plain("s_ff1_i32_b64 s_ctz_i32_b64",   [](u64 a) { return lowest_one(a); }),
    plain("s_flbit_i32_b32 s_clz_i32_u32", [](u32 a) { return leading_zeros(a, 32); }),
    plain("s_flbit_i32_b64 s_clz_i32_u64", [](u64 a) { return leading_zeros(a, 64); }),
    plain("s_flbit_i32 s_cls_i32",         [](i32 a) { return leading_sign_bits(a, 32); }),
    plain("s_flbit_i32_i64 s_cls_i32_i64", [](i64 a) { return leading_sign_bits(a, 64); }),

    plain("s_pack_ll_b32_b16", [](u16 a, u32 b) { return a | b << 16; }),
    plain("s_pack_lh_b32_b16", [](u16 a, u32 b) { return a | (b & 0xffff0000); }),
    plain("s_pack_hl_b32_b16", [](u32 a, u32 b) { return a >> 16 | b << 16; }),
    plain("s_pack_hh_b32_b16", [](u32 a, u32 b) { return a >> 16 | (b & 0xffff0000); }),

    compare("s_cmp_eq_i32 s_cmp_eq_u32 s_cmpk_eq_i32 s_cmpk_eq_u32", [](u32 a, u32 b) { return a == b; }),
    compare("s_cmp_lg_i32 s_cmp_lg_u32 s_cmpk_lg_i32 s_cmpk_lg_u32", [](u32 a, u32 b) { return a != b; }),
    compare("s_cmp_gt_i32 s_cmpk_gt_i32", [](i32 a, i32 b) { return a > b; }),
    compare("s_cmp_ge_i32 s_cmpk_ge_i32", [](i32 a, i32 b) { return a >= b; }),
    compare("s_cmp_lt_i32 s_cmpk_lt_i32", [](i32 a, i32 b) { return a < b; }),
    compare("s_cmp_le_i32 s_cmpk_le_i32", [](i32 a, i32 b) { return a <= b; }),
    compare("s_cmp_gt_u32 s_cmpk_gt_u32", [](u32 a, u32 b) { return a > b; }),
    compare("s_cmp_ge_u32 s_cmpk_ge_u32", [](u32 a, u32 b) { return a >= b; }),
    compare("s_cmp_lt_u32 s_cmpk_lt_u32", [](u32 a, u32 b) { return a < b; }),
    compare("s_cmp_le_u32 s_cmpk_le_u32", [](u32 a, u32 b) { return a <= b; }),
    compare("s_cmp_eq_u64",  [](u64 a, u64 b) { return a == b; }),
    compare("s_cmp_lg_u64",  [](u64 a, u64 b) { return a != b; }),
    compare("s_bitcmp0_b32", [](u32 a, u32 n) { return !bit(a, n & 31); }),
    compare("s_bitcmp1_b32", [](u32 a, u32 n) { return bit(a, n & 31); }),
    compare("s_bitcmp0_b64", [](u64 a, u32 n) { return !bit(a, n & 63); }),
    compare("s_bitcmp1_b64", [](u64 a, u32 n) { return bit(a, n & 63); }),
};
// clang-format on

void execute(Wave& wave, const Instruction& in) {
  const ScalarOp& op = *in.scalar;
  const u64 b = wave.read(in.src[1]);
  const u64 result = op.apply(wave.read(in.src[0]), b, wave.scc());
  wave.write(in.dst[0], result);
  if (op.form == ScalarOp::kSaveExec) wave.write(in.dst[1], b);
  if (op.form == ScalarOp::kWriteExec) wave.write(in.dst[1], result);
  if (op.form >= ScalarOp::kSaveExec || op.form == ScalarOp::kTested) {
    wave.scc() = wave.read(in.dst[0]) != 0;
  }
}

}  // namespace

bool decode_scalar_alu(Statement& statement, Instruction& in) {
  static const Table table(kOps);
  const std::string_view name = statement.mnemonic;
  in.scalar = table.find(name);
  if (!in.scalar) return false;
  const ScalarOp::Form form = in.scalar->form;
  const Type type = contains(name, "i64")  ? Type::kSigned64
                    : contains(name, "64") ? Type::kUnsigned64
                                           : Type::kInt32;

  in.dst[0] = form == ScalarOp::kCompare ? Operand::scalar(kScc, 1) : statement.destination();
  in.src[0] = form == ScalarOp::kInPlace ? in.dst[0] : statement.source().as(type);
  if (statement.operands_left()) in.src[1] = statement.source().as(type);
  if (form >= ScalarOp::kSaveExec) {
    in.dst[1] = in.dst[0];
    in.dst[0] = in.src[1] = Operand::scalar(kExec, in.dst[1].count);
  }
  if (starts_with(name, "s_cmpk") && contains(name, "i32")) {
    in.src[1].bits = sign_extend(in.src[1].bits, 16);
  }
  in.indexed_by_m0 = starts_with(name, "s_movrels") ? 1 : starts_with(name, "s_movreld") ? 8 : 0;
  in.unit = Unit::kSalu;
  in.execute = execute;
  return true;
}

}  // namespace tilework::emulator
