#include "isa/decode.hpp"

#include "isa/vector_execute.hpp"
#include "support/fault.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

struct Family {
  std::string_view prefix;
  bool (*decode)(Statement&, Instruction&);
};

// clang-format off
constexpr Family kFamilies[] = {
    {"v_",       decode_vector_alu},
    {"s_",       decode_scalar_alu},
    {"",         decode_control},
    {"ds_",      decode_lds},
    {"v_",       decode_matrix},
    {"buffer_",  decode_buffer},
    {"global_",  decode_flat},
    {"flat_",    decode_flat},
    {"scratch_", decode_flat},
    {"s_",       decode_scalar_memory},
    {"",         decode_cross_lane},
    {"",         decode_uniform_float},
    {"v_cvt_",   decode_scaled_conversion},
};
// clang-format on

void refuse(Wave&, const Instruction& instruction) {
  std::string_view text = instruction.text;
  const std::string mnemonic(split_off(text, " "));
  if (starts_with(mnemonic, ".")) fail(Cause::kDamagedCode, "these bytes encode no instruction");
  fail(Cause::kUnsupported, "the emulator lacks the opcode %s, or this form of it",
       mnemonic.c_str());
}

bool decode_text(std::string_view text, Instruction& instruction, const Target& target,
                 int wave_size) {
  Statement statement(text, target, wave_size);
  for (const Family& family : kFamilies) {
    if (starts_with(statement.mnemonic, family.prefix) && family.decode(statement, instruction)) {
      return statement.is_used_up();
    }
  }
  return false;
}

}  // namespace

bool decode(Instruction& instruction, Instruction* second, const Target& target, int wave_size) {
  const Instruction blank = instruction;
  std::string_view rest = instruction.text;
  bool understood = decode_text(split_off(rest, " :: "), instruction, target, wave_size);
  if (second) {
    understood &=
        decode_text(rest, *second, target, wave_size) && instruction.vector.op && second->vector.op;
    instruction.second = second;
    instruction.execute = execute_dual;
  }
  if (!understood) {
    instruction = blank;
    instruction.execute = refuse;
  }
  for_each_operand(instruction, [&](const Operand& operand) {
    for (int i = 0, number = operand.register_number(); i < operand.count; ++i, ++number) {
      instruction.registers[number / 64] |= u64{1} << number % 64;
    }
  });
  return understood;
}

}  // namespace tilework::emulator
