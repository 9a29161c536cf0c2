// The shapes, types and costs of the matrix instructions.
#include "isa/decode.hpp"
#include "isa/matrix.hpp"
#include "isa/table.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

using E = Element;

// The cycles are 0 where an instruction is absent.
// clang-format off
constexpr MatrixOp kOps[] = {
    //                                                       n   k  blocks  A         B         D       cycles
    {"v_mfma_f32_32x32x1f32 v_mfma_f32_32x32x1_2b_f32",      32,  1,  2, E::kF32,  E::kF32,  E::kF32,  64, 64},
    {"v_mfma_f32_16x16x1f32 v_mfma_f32_16x16x1_4b_f32",      16,  1,  4, E::kF32,  E::kF32,  E::kF32,  32, 32},
    {"v_mfma_f32_4x4x1f32 v_mfma_f32_4x4x1_16b_f32",          4,  1, 16, E::kF32,  E::kF32,  E::kF32,   8,  8},
    {"v_mfma_f32_32x32x2f32 v_mfma_f32_32x32x2_f32",         32,  2,  1, E::kF32,  E::kF32,  E::kF32,  64, 64},
    {"v_mfma_f32_16x16x4f32 v_mfma_f32_16x16x4_f32",         16,  4,  1, E::kF32,  E::kF32,  E::kF32,  32, 32},
    {"v_mfma_f32_32x32x4_xf32",                              32,  4,  1, E::kXf32, E::kXf32, E::kF32,   0, 32},
    {"v_mfma_f32_16x16x8_xf32",                              16,  8,  1, E::kXf32, E::kXf32, E::kF32,   0, 16},
    {"v_mfma_f64_16x16x4f64 v_mfma_f64_16x16x4_f64",         16,  4,  1, E::kF64,  E::kF64,  E::kF64,  32, 32},
    {"v_mfma_f64_4x4x4f64 v_mfma_f64_4x4x4_4b_f64",           4,  4,  4, E::kF64,  E::kF64,  E::kF64,  16, 16},

    {"v_mfma_f32_32x32x4f16 v_mfma_f32_32x32x4_2b_f16",      32,  4,  2, E::kF16,  E::kF16,  E::kF32,  64, 64},
    {"v_mfma_f32_16x16x4f16 v_mfma_f32_16x16x4_4b_f16",      16,  4,  4, E::kF16,  E::kF16,  E::kF32,  32, 32},
    {"v_mfma_f32_4x4x4f16 v_mfma_f32_4x4x4_16b_f16",          4,  4, 16, E::kF16,  E::kF16,  E::kF32,   8,  8},
    {"v_mfma_f32_32x32x8f16 v_mfma_f32_32x32x8_f16",         32,  8,  1, E::kF16,  E::kF16,  E::kF32,  64, 32},
    {"v_mfma_f32_16x16x16f16 v_mfma_f32_16x16x16_f16",       16, 16,  1, E::kF16,  E::kF16,  E::kF32,  32, 16},

    {"v_mfma_f32_32x32x2bf16",                               32,  2,  2, E::kBf16, E::kBf16, E::kF32,  64,  0},
    {"v_mfma_f32_16x16x2bf16",                               16,  2,  4, E::kBf16, E::kBf16, E::kF32,  32,  0},
    {"v_mfma_f32_4x4x2bf16",                                  4,  2, 16, E::kBf16, E::kBf16, E::kF32,   8,  0},
    {"v_mfma_f32_32x32x4bf16",                               32,  4,  1, E::kBf16, E::kBf16, E::kF32,  64,  0},
    {"v_mfma_f32_16x16x8bf16",                               16,  8,  1, E::kBf16, E::kBf16, E::kF32,  32,  0},
    {"v_mfma_f32_32x32x4bf16_1k v_mfma_f32_32x32x4_2b_bf16", 32,  4,  2, E::kBf16, E::kBf16, E::kF32,  64, 64},
    {"v_mfma_f32_16x16x4bf16_1k v_mfma_f32_16x16x4_4b_bf16", 16,  4,  4, E::kBf16, E::kBf16, E::kF32,  32, 32},
    {"v_mfma_f32_4x4x4bf16_1k v_mfma_f32_4x4x4_16b_bf16",     4,  4, 16, E::kBf16, E::kBf16, E::kF32,   8,  8},
    {"v_mfma_f32_32x32x8bf16_1k v_mfma_f32_32x32x8_bf16",    32,  8,  1, E::kBf16, E::kBf16, E::kF32,  64, 32},
    {"v_mfma_f32_16x16x16bf16_1k v_mfma_f32_16x16x16_bf16",  16, 16,  1, E::kBf16, E::kBf16, E::kF32,  32, 16},

    {"v_mfma_i32_32x32x4i8 v_mfma_i32_32x32x4_2b_i8",        32,  4,  2, E::kI8,   E::kI8,   E::kI32,  64, 64},
    {"v_mfma_i32_16x16x4i8 v_mfma_i32_16x16x4_4b_i8",        16,  4,  4, E::kI8,   E::kI8,   E::kI32,  32, 32},
    {"v_mfma_i32_4x4x4i8 v_mfma_i32_4x4x4_16b_i8",            4,  4, 16, E::kI8,   E::kI8,   E::kI32,   8,  8},
    {"v_mfma_i32_32x32x8i8",                                 32,  8,  1, E::kI8,   E::kI8,   E::kI32,  64,  0},
    {"v_mfma_i32_16x16x16i8",                                16, 16,  1, E::kI8,   E::kI8,   E::kI32,  32,  0},
    {"v_mfma_i32_32x32x16_i8",                               32, 16,  1, E::kI8,   E::kI8,   E::kI32,   0, 32},
    {"v_mfma_i32_16x16x32_i8",                               16, 32,  1, E::kI8,   E::kI8,   E::kI32,   0, 16},

    {"v_mfma_f32_32x32x16_fp8_fp8",                          32, 16,  1, E::kFp8,  E::kFp8,  E::kF32,   0, 32},
    {"v_mfma_f32_32x32x16_fp8_bf8",                          32, 16,  1, E::kFp8,  E::kBf8,  E::kF32,   0, 32},
    {"v_mfma_f32_32x32x16_bf8_fp8",                          32, 16,  1, E::kBf8,  E::kFp8,  E::kF32,   0, 32},
    {"v_mfma_f32_32x32x16_bf8_bf8",                          32, 16,  1, E::kBf8,  E::kBf8,  E::kF32,   0, 32},
    {"v_mfma_f32_16x16x32_fp8_fp8",                          16, 32,  1, E::kFp8,  E::kFp8,  E::kF32,   0, 16},
    {"v_mfma_f32_16x16x32_fp8_bf8",                          16, 32,  1, E::kFp8,  E::kBf8,  E::kF32,   0, 16},
    {"v_mfma_f32_16x16x32_bf8_fp8",                          16, 32,  1, E::kBf8,  E::kFp8,  E::kF32,   0, 16},
    {"v_mfma_f32_16x16x32_bf8_bf8",                          16, 32,  1, E::kBf8,  E::kBf8,  E::kF32,   0, 16},

    {"v_mfma_f32_32x32x16_f16",                               32, 16,  1, E::kF16,  E::kF16,  E::kF32,   0, 32},
    {"v_mfma_f32_16x16x32_f16",                               16, 32,  1, E::kF16,  E::kF16,  E::kF32,   0, 16},
    {"v_mfma_f32_32x32x16_bf16",                              32, 16,  1, E::kBf16, E::kBf16, E::kF32,   0, 32},
    {"v_mfma_f32_16x16x32_bf16",                              16, 32,  1, E::kBf16, E::kBf16, E::kF32,   0, 16},
    {"v_mfma_i32_32x32x32_i8",                                32, 32,  1, E::kI8,   E::kI8,   E::kI32,   0, 32},
    {"v_mfma_i32_16x16x64_i8",                                16, 64,  1, E::kI8,   E::kI8,   E::kI32,   0, 16},
    {"v_mfma_f32_32x32x64_f8f6f4",                            32, 64,  1, E::kFp8,  E::kFp8,  E::kF32,   0, 64},
    {"v_mfma_f32_16x16x128_f8f6f4",                           16,128,  1, E::kFp8,  E::kFp8,  E::kF32,   0, 32},

    {"v_wmma_f32_16x16x16_f16",                               16, 16,  1, E::kF16,  E::kF16,  E::kF32,  32, 16},
    {"v_wmma_f32_16x16x16_bf16",                              16, 16,  1, E::kBf16, E::kBf16, E::kF32,  32, 16},
    {"v_wmma_f16_16x16x16_f16",                               16, 16,  1, E::kF16,  E::kF16,  E::kF16,  32, 16},
    {"v_wmma_bf16_16x16x16_bf16",                             16, 16,  1, E::kBf16, E::kBf16, E::kBf16, 32, 16},
    {"v_wmma_i32_16x16x16_iu8",                               16, 16,  1, E::kU8,   E::kU8,   E::kI32,  32,  8},
    {"v_wmma_i32_16x16x16_iu4",                               16, 16,  1, E::kU4,   E::kU4,   E::kI32,  16,  8},
    {"v_wmma_i32_16x16x32_iu4",                               16, 32,  1, E::kU4,   E::kU4,   E::kI32,   0,  8},
    {"v_wmma_f32_16x16x16_fp8_fp8",                           16, 16,  1, E::kFp8,  E::kFp8,  E::kF32,   0,  8},
    {"v_wmma_f32_16x16x16_fp8_bf8",                           16, 16,  1, E::kFp8,  E::kBf8,  E::kF32,   0,  8},
    {"v_wmma_f32_16x16x16_bf8_fp8",                           16, 16,  1, E::kBf8,  E::kFp8,  E::kF32,   0,  8},
    {"v_wmma_f32_16x16x16_bf8_bf8",                           16, 16,  1, E::kBf8,  E::kBf8,  E::kF32,   0,  8},
};
// clang-format on

// The f8f6f4 instructions take each factor's type from the fields that otherwise broadcast.
bool decode_types(Statement& statement, MatrixForm& form) {
  constexpr Element kTypes[] = {E::kFp8, E::kBf8, E::kFp6, E::kBf6, E::kFp4};
  for (int i = 0; i < 2; ++i) {
    const u64 choice = statement.number(i == 0 ? "cbsz" : "blgp");
    if (choice >= std::size(kTypes)) return false;
    form.factors[i] = kTypes[choice];
  }
  return true;
}

void decode_scales(Statement& statement, Instruction& in) {
  const auto low = statement.list("op_sel"), high = statement.list("op_sel_hi");
  for (int i = 0; i < 2; ++i) {
    in.src[3 + i] = statement.source().as(Type::kInt32);
    in.src[3 + i].shift = 8 * low.at(i) + 16 * high.at(i, true);
  }
}

void decode_wmma_modifiers(Statement& statement, MatrixForm& form) {
  const auto low = statement.list("neg_lo"), high = statement.list("neg_hi");
  form.high_half = statement.list("op_sel").at(2);
  if (form.op->d != E::kI32) {
    form.negated = low.bits;
    form.high_negated = high.bits;
    form.absolute_c = high.at(2);
    return;
  }
  // The bit that would negate an integer factor marks it as signed.
  for (int i = 0; i < 2; ++i) {
    if (low.at(i)) form.factors[i] = form.op->a == E::kU8 ? E::kI8 : E::kI4;
  }
  form.clamp = statement.flag("clamp");
}

}  // namespace

bool decode_matrix(Statement& statement, Instruction& in) {
  static const Table table(kOps);
  std::string name(statement.mnemonic);
  const bool scaled = strip_part(name, "_scale");
  const MatrixOp* op = table.find(name);
  if (!op) return false;
  in.dst[0] = statement.destination();
  in.src[0] = statement.source();
  in.src[1] = statement.source();
  in.src[2] = statement.source().as(op->d == E::kF64   ? Type::kF64
                                    : op->d == E::kF16 ? Type::kF16
                                                       : Type::kF32);
  if (op->d == E::kBf16 && in.src[2].kind == Operand::kInlineFloat) in.src[2].bits >>= 16;
  if (scaled) decode_scales(statement, in);

  MatrixForm& form = in.matrix;
  form = {op, {op->a, op->b}};
  if (statement.target.is_rdna()) {
    decode_wmma_modifiers(statement, form);
  } else if (contains(name, "f8f6f4")) {
    if (!decode_types(statement, form)) return false;
  } else {
    form.broadcast_size = statement.number("cbsz");
    form.broadcast_block = statement.number("abid");
    form.b_lane_pattern = statement.number("blgp");
    form.negated = statement.list("neg").bits;
  }
  in.unit = Unit::kMatrix;
  in.execute = handler_for(in, statement.target);
  return in.src[0].kind == Operand::kVector && in.src[1].kind == Operand::kVector;
}

}  // namespace tilework::emulator
