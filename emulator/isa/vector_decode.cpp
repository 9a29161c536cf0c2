// Binds a vector ALU statement, in any of its encodings, to a row of the table.
#include "isa/decode.hpp"
#include "isa/dpp.hpp"
#include "isa/vector_execute.hpp"
#include "isa/vector_op.hpp"
#include "support/settings.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

const Table<VectorOp>& vector_ops() {
  static const Table<VectorOp> table = [] {
    Table<VectorOp> ops;
    for (auto add : {add_integer_ops, add_bit_ops, add_float_ops, add_transcendental_ops,
                     add_conversion_ops, add_comparison_ops, add_packed_ops}) {
      add(ops);
    }
    return ops;
  }();
  return table;
}

// Indexed by the set of outcomes for which the predicate holds.
constexpr std::string_view kPredicates[] = {"f",   "lt",  "eq",  "le",   "gt",  "lg ne",
                                            "ge",  "o",   "u",   "nge",  "nlg", "ngt",
                                            "nle", "neq", "nlt", "tru t"};

// Takes the predicate out of v_cmp_PREDICATE_TYPE.
Operand strip_predicate(std::string& name) {
  std::string_view rest = name;
  if (!strip_prefix(rest, "v_cmp_")) return {};
  const std::string_view predicate = split_off(rest, "_");
  for (u32 outcomes = 0; outcomes < 16; ++outcomes) {
    if (!lists(kPredicates[outcomes], predicate)) continue;
    name = std::string("v_cmp_").append(rest);
    return Operand::constant(outcomes);
  }
  return {};
}

bool is_float(Type type) {
  return type == Type::kF16 || type == Type::kF32 || type == Type::kF64 || type == Type::kF16Pair ||
         type == Type::kF32Pair;
}

// A mask is as wide as the wave, however it is printed.
Operand as_mask(Operand operand, int wave_size) {
  if (operand.kind == Operand::kScalar) operand.count = wave_size / 32;
  return operand;
}

void select_sdwa(Operand& operand, std::string_view selector) {
  if (selector.empty() || selector == "DWORD") return;
  operand.width = starts_with(selector, "BYTE") ? 8 : 16;
  operand.shift = (selector.back() - '0') * operand.width;
}

// `implied` is a last source that is spelled in the mnemonic or in a modifier.
void decode_sources(Statement& statement, Instruction& in, Operand implied) {
  const bool mixed = contains(statement.mnemonic, "_mix");
  const auto low = statement.list("op_sel"), high = statement.list("op_sel_hi");
  const auto negate_low = statement.list("neg_lo"), negate_high = statement.list("neg_hi");
  for (int i = 0; i < 4; ++i) {
    const Type type = in.vector.op->sources[i];
    if (type == Type::kNone || type >= Type::kLaneIndex) break;
    Operand source = statement.operands_left()          ? statement.source()
                     : implied.kind != Operand::kAbsent ? implied
                     : type == Type::kMask              ? Operand::scalar(kVcc, 2)
                                                        : in.dst[0];
    source.widened_from_f16 = mixed && high.at(i);
    if (is_pair(type)) {
      source.low_is_high = low.at(i);
      source.high_is_low = !high.at(i, true);
      source.high_negated = negate_high.at(i);
    } else if (source.widened_from_f16 || (is_16_bit(type) && low.at(i))) {
      source.select_half(low.at(i));
    }
    if (is_float(type)) source.negated |= negate_low.at(i);
    if (i == 0 && statement.flag("byte_sel")) {
      source.width = 8;
      source.shift = 8 * statement.number("byte_sel");
    }
    if (i < 2) select_sdwa(source, statement.word(i == 0 ? "src0_sel" : "src1_sel"));
    in.src[i] = type == Type::kMask ? as_mask(source, statement.wave_size)
                                    : source.as(source.widened_from_f16 ? Type::kF16 : type);
  }
}

void decode_output_modifiers(Statement& statement, VectorForm& form) {
  form.clamp = statement.flag("clamp");
  form.output_scale = static_cast<f32>(statement.number("mul", 1)) / statement.number("div", 1);
}

void decode_narrow_destination(Statement& statement, Instruction& in) {
  const std::string_view name = statement.mnemonic;
  if (const std::string_view unused = statement.word("dst_unused"); !unused.empty()) {
    select_sdwa(in.dst[0], statement.word("dst_sel"));
    in.vector.rest = unused == "UNUSED_PAD"    ? VectorForm::kZero
                     : unused == "UNUSED_SEXT" ? VectorForm::kSignExtend
                                               : VectorForm::kPreserve;
    return;
  }
  // On gfx9, the 16-bit instructions inherited from gfx8 clear the other half of their register.
  const bool clears =
      !statement.target.is_rdna() && (statement.has_encoding_suffix || contains(name, "legacy"));
  if (!is_16_bit(in.vector.op->result) || clears) return;
  const auto halves = statement.list("op_sel");
  const bool high = contains(name, "_mix") ? contains(name, "mixhi")
                                           : halves.length && halves.at(halves.length - 1);
  in.dst[0].select_half(high || in.dst[0].shift);
  in.vector.rest = VectorForm::kPreserve;
}

// The same row goes by several names: RDNA4 marks the older min and max with "_num".
std::string row_name(std::string_view mnemonic) {
  std::string name(mnemonic);
  strip_part(name, "dual_");
  strip_part(name, "_num");
  return name;
}

}  // namespace

// RDNA3.5's scalar floats and RDNA4's v_s_ instructions are vector rows with a scalar result.
bool decode_uniform_float(Statement& statement, Instruction& in) {
  std::string_view rest = statement.mnemonic;
  const bool scalar_unit = strip_prefix(rest, "s_");
  if (!scalar_unit && !strip_prefix(rest, "v_s_")) return false;
  if (!contains(rest, "f16") && !contains(rest, "f32")) return false;
  std::string name = "v_" + row_name(rest);
  const bool from_high_half = strip_part(name, "_hi");
  const Operand predicate = strip_predicate(name);
  VectorForm& form = in.vector;
  if (!(form.op = vector_ops().find(name))) return false;

  decode_output_modifiers(statement, form);
  in.dst[0] = form.op->result == Type::kMask ? Operand::scalar(kScc, 1) : statement.destination();
  decode_sources(statement, in, predicate);
  if (from_high_half) in.src[0].select_half(true);
  in.unit = scalar_unit ? Unit::kSalu : Unit::kValu;
  in.execute = execute_uniform;
  return in.dst[0].kind == Operand::kScalar;
}

bool decode_vector_alu(Statement& statement, Instruction& in) {
  std::string name = row_name(statement.mnemonic);
  const bool writes_exec = starts_with(name, "v_cmpx");
  if (writes_exec) strip_part(name, "x");
  Operand implied = strip_predicate(name);
  const VectorOp* op = vector_ops().find(name);
  if (!op) return false;

  VectorForm& form = in.vector;
  if (statement.target.isa == Isa::kRdna3 && starts_with(name, "v_dot2") &&
      read_settings().card_arithmetic) {
    op = vector_ops().find(name + "+rdna3");
    if (!op) return false;
  }
  if (is_float(op->result)) {
    decode_output_modifiers(statement, form);
  } else if (const VectorOp* saturating = vector_ops().find(name + "+clamp")) {
    if (statement.flag("clamp")) op = saturating;
  }
  if (contains(name, "_iu")) implied = Operand::constant(statement.list("neg_lo").bits);
  if (starts_with(name, "v_bitop3")) implied = Operand::constant(statement.number("bitop3"));
  form.op = op;
  form.writes_exec = writes_exec;

  in.dst[0] = writes_exec && statement.target.is_rdna() ? Operand::scalar(kExec, 2)
                                                        : statement.destination();
  if (op->result == Type::kMask) in.dst[0] = as_mask(in.dst[0], statement.wave_size);
  if (op->has_carry) in.dst[1] = as_mask(statement.destination(), statement.wave_size);
  if ((in.dst[0].kind == Operand::kScalar) != (op->result == Type::kMask)) return false;
  decode_narrow_destination(statement, in);
  decode_sources(statement, in, implied);
  decode_dpp(statement, form);

  if (starts_with(name, "v_movrel")) {
    in.indexed_by_m0 = contains(name, "rels") + 8 * contains(name, "d_b32");
  }
  in.unit = Unit::kValu;
  in.execute = execute_vector;
  return true;
}

}  // namespace tilework::emulator
