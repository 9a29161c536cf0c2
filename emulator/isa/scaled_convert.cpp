// Conversions with a scale or with stochastic rounding. There are some fifty, all alike, so they
// are read from the mnemonic: v_cvt_[scalef32_][sr_][pk_|pk32_|2xpk16_]RESULT_SOURCE.
#include "isa/decode.hpp"
#include "machine/wave.hpp"
#include "support/floats.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

enum { kFirstValues, kSecondValues, kSeed, kScale };  // The places of the sources.

const FloatFormat* format_named(std::string_view name, const Target& target) {
  const bool ocp = target.has_ocp_fp8();
  const std::pair<std::string_view, const FloatFormat*> formats[] = {
      {"f32", &kSingle},
      {"f16", &kHalf},
      {"bf16", &kBfloat},
      {"fp6", &kFp6},
      {"bf6", &kBf6},
      {"fp4", &kFp4},
      {"fp8", ocp ? &kFp8Ocp : &kFp8Fnuz},
      {"bf8", ocp ? &kBf8Ocp : &kBf8Fnuz}};
  for (const auto& [known, format] : formats) {
    if (name == known) return format;
  }
  return nullptr;
}

// Two operands of values take turns.
f64 source_value(const Wave& wave, const Instruction& in, int lane, int index) {
  const bool two = in.src[kSecondValues].kind != Operand::kAbsent;
  const Operand& operand = in.src[two ? index % 2 : 0];
  const FloatFormat& format = *in.conversion.from;
  const int offset = operand.shift + (two ? index / 2 : index) * format.bits();
  const f64 value = widen(wave.read_bits(operand, lane, offset, format.bits()), format);
  return (operand.absolute ? __builtin_fabs(value) : value) * (operand.negated ? -1 : 1);
}

void convert(Wave& wave, const Instruction& in) {
  const ConversionForm& form = in.conversion;
  const int width = form.to->bits();
  for (int lane : SetBits{wave.exec()}) {
    // Only the scale's exponent counts. It divides on the way to the narrower type.
    f64 scale = 1;
    if (in.src[kScale].kind != Operand::kAbsent)
      scale = widen_e8m0(wave.read(in.src[kScale], lane) >> 23);
    if (width < form.from->bits()) scale = 1 / scale;

    Rounding rounding{Rounding::kNearestEven, wave.saturates_conversions()};
    if (in.src[kSeed].kind != Operand::kAbsent) rounding.direction = Rounding::kStochastic;
    rounding.noise = wave.read(in.src[kSeed], lane);
    u32 results[32];
    for (int i = 0; i < form.count; ++i) {
      results[i] = narrow(source_value(wave, in, lane, i) * scale, *form.to, rounding);
      rounding.noise = rounding.noise << 1 ^ (bit(rounding.noise, 31) ? 197 : 0);  // v_prng_b32
    }
    for (int i = 0; i < form.count; ++i) {
      wave.write_bits(in.dst[0], lane, in.dst[0].shift + i * width, width, results[i]);
    }
  }
}

// The first entries of op_sel choose a byte or half of the source, the last ones of the result.
void select_parts(Statement& statement, Instruction& in) {
  const ConversionForm& form = in.conversion;
  const auto choices = statement.list("op_sel");
  const int from = form.count * form.from->bits(), to = form.count * form.to->bits();
  if (from == 8) in.src[0].shift = 8 * field(choices.bits, 0, 2);
  if (from == 16) in.src[0].shift = 16 * choices.at(0);
  if (to == 8) in.dst[0].shift = 8 * statement.number("byte_sel");
  if (to == 8 && choices.length > 1) in.dst[0].shift = 8 * (choices.bits >> (choices.length - 2));
  if (to == 16 && choices.length) in.dst[0].shift = 16 * choices.at(choices.length - 1);
}

}  // namespace

bool decode_scaled_conversion(Statement& statement, Instruction& in) {
  std::string_view rest = statement.mnemonic.substr(6);
  const bool scaled = strip_prefix(rest, "scalef32_"), stochastic = strip_prefix(rest, "sr_");
  const bool interleaved = strip_prefix(rest, "2xpk16_");
  ConversionForm& form = in.conversion;
  form.count = interleaved || strip_prefix(rest, "pk32_") ? 32 : strip_prefix(rest, "pk_") ? 2 : 1;
  form.to = format_named(split_off(rest, "_"), statement.target);
  form.from = format_named(rest, statement.target);
  if (!form.to || !form.from || !(scaled || stochastic)) return false;

  const Type type = form.from == &kHalf ? Type::kF16 : Type::kF32;
  in.dst[0] = statement.destination();
  in.src[kFirstValues] = statement.source().as(type);
  if (form.from == &kBfloat && in.src[0].kind == Operand::kInlineFloat) in.src[0].bits >>= 16;
  if (statement.operands_left() > scaled + stochastic)
    in.src[kSecondValues] = statement.source().as(type);
  if (stochastic) in.src[kSeed] = statement.source().as(Type::kInt32);
  if (scaled) in.src[kScale] = statement.source().as(Type::kF32);
  select_parts(statement, in);
  in.unit = Unit::kValu;
  in.execute = convert;
  return in.dst[0].kind == Operand::kVector;
}

}  // namespace tilework::emulator
