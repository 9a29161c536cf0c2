// Runs a row of the vector ALU's table: fetch and modify the sources, apply, write under EXEC.
#pragma once

#include "isa/instruction.hpp"

namespace tilework::emulator {

void execute_vector(Wave& wave, const Instruction& instruction);

// A row that has a scalar destination, and so ignores EXEC.
void execute_uniform(Wave& wave, const Instruction& instruction);

// Both halves of a dual-issue pair read before either writes.
void execute_dual(Wave& wave, const Instruction& instruction);

}  // namespace tilework::emulator
