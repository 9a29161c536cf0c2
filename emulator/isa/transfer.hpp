// What the vector memory instructions share: their names for sizes, and the way from registers to
// `wave.access` and back. The data to store is src[0] and the vector address src[1].
#pragma once

#include <string>

#include "isa/statement.hpp"
#include "machine/wave.hpp"

namespace tilework::emulator {

// Reads an operation such as "load_short_d16_hi", "store_b128" or "atomic_add_f32", which is a
// mnemonic without its family. Returns the half of the register that it names: 0, 1 or kWhole.
constexpr int kWhole = -1;
bool decode_operation(std::string operation, MemoryForm& form, int& half);

// A loaded value of up to 4 bytes, extended to 32 bits.
inline u32 extended(const u8* data, const MemoryForm& form) {
  const u32 value = field(read_as<u32>(data), 0, 8 * form.size);
  return form.is_signed ? sign_extend(value, 8 * form.size) : value;
}

// Marks the half of the data register that a load or store moves.
void select_data(Instruction& instruction, int half);

// Takes the modifiers that steer caches, and says whether the one that asks for a result is set.
bool decode_cache_policy(Statement& statement, MemoryForm& form);

// Copies each lane's `size` bytes between registers and the access's data from `byte_offset` on.
void copy_from_registers(Wave& wave, const Operand& data, int size, int byte_offset = 0);
void copy_to_registers(Wave& wave, const Instruction& instruction, int register_offset = 0);

// Gives each lane what its atomic found.
void return_old_values(Wave& wave, int first_register, int count);

struct Destinations {
  u64 global = 0, lds = 0, scratch = 0;  // Lanes; active ones in none read zero and write nothing.
};

// Performs the instruction's action at the addresses in `wave.access`.
void transfer(Wave& wave, const Instruction& instruction, Destinations lanes);

}  // namespace tilework::emulator
