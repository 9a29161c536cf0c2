// From a line of disassembly to an instruction that can run.
#pragma once

#include "isa/instruction.hpp"
#include "isa/statement.hpp"

namespace tilework::emulator {

// Fills in `instruction` from its text. One that is not understood fails only if it is executed.
// `second` is room for the other half of a dual-issue pair.
bool decode(Instruction& instruction, Instruction* second, const Target& target, int wave_size);

// The families of instructions. Each returns false, having taken nothing, for a stranger.
bool decode_scalar_alu(Statement&, Instruction&);
bool decode_control(Statement&, Instruction&);
bool decode_scalar_memory(Statement&, Instruction&);
bool decode_vector_alu(Statement&, Instruction&);
bool decode_uniform_float(Statement&, Instruction&);
bool decode_scaled_conversion(Statement&, Instruction&);
bool decode_cross_lane(Statement&, Instruction&);
bool decode_matrix(Statement&, Instruction&);
bool decode_lds(Statement&, Instruction&);
bool decode_flat(Statement&, Instruction&);
bool decode_buffer(Statement&, Instruction&);

}  // namespace tilework::emulator
