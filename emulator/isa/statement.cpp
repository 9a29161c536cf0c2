#include "isa/statement.hpp"

#include <cstdlib>

#include "support/floats.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

struct NamedOperand {
  std::string_view name;
  Operand::Kind kind;
  u64 value;
  u8 count;
};

// clang-format off
constexpr NamedOperand kNamedOperands[] = {
    {"off",               Operand::kAbsent,  0,                         0},
    {"null",              Operand::kScalar,  kNull,                     2},
    {"vcc",               Operand::kScalar,  kVcc,                      2},
    {"vcc_lo",            Operand::kScalar,  kVcc,                      1},
    {"vcc_hi",            Operand::kScalar,  kVcc + 1,                  1},
    {"exec",              Operand::kScalar,  kExec,                     2},
    {"exec_lo",           Operand::kScalar,  kExec,                     1},
    {"exec_hi",           Operand::kScalar,  kExec + 1,                 1},
    {"m0",                Operand::kScalar,  kM0,                       1},
    {"src_scc",           Operand::kScalar,  kScc,                      1},
    {"flat_scratch",      Operand::kScalar,  kFlatScratch,              2},
    {"flat_scratch_lo",   Operand::kScalar,  kFlatScratch,              1},
    {"flat_scratch_hi",   Operand::kScalar,  kFlatScratch + 1,          1},
    {"src_shared_base",   Operand::kInteger, join(kSharedAperture, 0),  0},
    {"src_private_base",  Operand::kInteger, join(kPrivateAperture, 0), 0},
};
// clang-format on

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool unwrap(std::string_view& token, std::string_view open, std::string_view close) {
  std::string_view inner = token;
  if (!strip_prefix(inner, open) || !strip_suffix(inner, close)) return false;
  token = inner;
  return true;
}

bool parse_constant(std::string_view token, Operand& operand) {
  unwrap(token, "lit(", ")");  // Marks a literal that could have been an inline constant.
  if (token.empty() || !is_digit(token[token.size() > 1 && token[0] == '-'])) return false;
  if (!contains(token, ".")) {
    operand.kind = starts_with(token, "0x") ? Operand::kLiteral : Operand::kInteger;
    operand.bits = std::strtoull(token.data(), nullptr, 0);
    return true;
  }
  // The only inline floats are 1/(2 pi) and +-0.5, 1, 2 and 4; strtod would obey the locale.
  const f64 sign = strip_prefix(token, "-") ? -1 : 1;
  const f64 magnitude = token == "0.5"    ? 0.5
                        : token[0] == '0' ? 0.15915494309189532
                                          : token[0] - '0';
  operand.kind = Operand::kInlineFloat;
  operand.bits = bit_cast<u64>(sign * magnitude);
  return true;
}

// s5, v[4:7], a0, ttmp9 or v3.h
bool parse_register(std::string_view token, Operand& operand) {
  if (strip_suffix(token, ".l")) operand.select_half(false);
  if (strip_suffix(token, ".h")) operand.select_half(true);
  const bool ttmp = strip_prefix(token, "ttmp");
  if (!ttmp && (token.size() < 2 || !contains("sva", token.substr(0, 1)))) return false;
  const char file = ttmp ? 's' : token[0];
  token.remove_prefix(!ttmp);
  unwrap(token, "[", "]");
  if (token.empty() || token.find_first_not_of("0123456789:") != token.npos) return false;
  char* end = nullptr;
  const u64 first = std::strtoul(token.data(), &end, 10);
  const u64 last = *end == ':' ? std::strtoul(end + 1, nullptr, 10) : first;
  if (last < first || last >= (ttmp ? 16 : file == 's' ? kVcc : kFirstAgpr)) return false;
  operand.kind = file == 's' ? Operand::kScalar : Operand::kVector;
  operand.index = first + (ttmp ? kFirstTtmp : file == 'a' ? kFirstAgpr : 0);
  operand.count = last - first + 1;
  return true;
}

bool parse_operand(std::string_view token, Operand& operand) {
  if (parse_constant(token, operand)) return true;
  operand.negated = strip_prefix(token, "-") || unwrap(token, "neg(", ")");
  operand.absolute = unwrap(token, "|", "|");
  operand.sign_extended = unwrap(token, "sext(", ")");
  if (parse_register(token, operand) || parse_constant(token, operand)) return true;
  for (const NamedOperand& named : kNamedOperands) {
    if (token != named.name) continue;
    operand.kind = named.kind;
    operand.count = named.count;
    if (operand.is_register()) operand.index = named.value;
    if (!operand.is_register()) operand.bits = named.value;
    return true;
  }
  return false;
}

}  // namespace

Operand Operand::as(Type type) const {
  Operand typed = *this;
  if (kind == kInlineFloat) {
    const f64 value = bit_cast<f64>(bits);
    const bool half = type == Type::kF16 || type == Type::kF16Pair;

    typed.bits = is_64_bit(type) ? bits
                 : half          ? f16(value).bits
                                 : bit_cast<u32>(static_cast<f32>(value));
  }
  // A literal has 32 bits, which are the high half of a double.
  if (kind == kLiteral && bits >> 32 == 0) {
    if (type == Type::kF64) typed.bits = bits << 32;
    if (type == Type::kSigned64) typed.bits = sign_extend(bits, 32);
  }
  return typed;
}

Statement::Statement(std::string_view text, const Target& target, int wave_size)
    : mnemonic(split_off(text, " ")), target(target), wave_size(wave_size) {
  for (const char* suffix : {"_dpp", "_sdwa", "_e32", "_e64"}) {
    has_encoding_suffix |= strip_suffix(mnemonic, suffix);
  }
  size_t start = 0;
  int depth = 0;
  for (size_t i = 0; i <= text.size(); ++i) {
    const char c = i < text.size() ? text[i] : ' ';
    depth += (c == '(' || c == '[') - (c == ')' || c == ']');
    if (depth > 0 || (c != ' ' && c != ',')) continue;
    if (i > start) add(text.substr(start, i - start));
    start = i + 1;
  }
}

void Statement::add(std::string_view token) {
  if (operand_count_ == kMost || modifier_count_ == kMost) {
    malformed_ = true;
  } else if (Operand operand; parse_operand(token, operand)) {
    operands_[operand_count_++] = operand;
  } else {
    const std::string_view name = token.substr(0, token.find_first_of(":("));
    token.remove_prefix(name.size());
    if (!strip_prefix(token, ":")) unwrap(token, "(", ")");
    modifiers_[modifier_count_++] = {name, token, false};
  }
}

Operand Statement::destination() {
  malformed_ |= !operands_left() || !operands_[operands_taken_].is_register();
  return malformed_ ? Operand{} : operands_[operands_taken_++];
}

Operand Statement::source() {
  malformed_ |= !operands_left();
  if (malformed_) return {};
  const Operand operand = operands_[operands_taken_++];
  return operand.kind == Operand::kScalar && operand.index == kNull ? Operand::constant(0)
                                                                    : operand;
}

const Statement::Modifier* Statement::take(std::string_view name) {
  for (int i = 0; i < modifier_count_; ++i) {
    if (modifiers_[i].name != name) continue;
    modifiers_[i].taken = true;
    return &modifiers_[i];
  }
  return nullptr;
}

bool Statement::flag(std::string_view name) { return take(name) != nullptr; }

std::string_view Statement::word(std::string_view name) {
  const Modifier* modifier = take(name);
  return modifier ? modifier->value : std::string_view();
}

i64 Statement::number(std::string_view name, i64 fallback) {
  const std::string_view value = word(name);
  return value.empty() ? fallback : std::strtoll(value.data(), nullptr, 0);
}

Statement::List Statement::list(std::string_view name, int bits_per_entry) {
  List list;
  for (const char c : word(name)) {
    if (is_digit(c)) list.bits |= (c - '0') << bits_per_entry * list.length++;
  }
  return list;
}

void Statement::ignore_rest() {
  operands_taken_ = operand_count_;
  modifier_count_ = 0;
}

bool Statement::is_used_up() const {
  for (int i = 0; i < modifier_count_; ++i) {
    if (!modifiers_[i].taken) return false;
  }
  return !malformed_ && !operands_left();
}

}  // namespace tilework::emulator
