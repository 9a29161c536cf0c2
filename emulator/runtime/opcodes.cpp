// Lets tools compare the instructions that run here with those that LLVM knows.
#include "isa/decode.hpp"
#include "runtime/device.hpp"
#include "support/text.hpp"

namespace tilework::emulator {

// Succeeds if the emulator can run this line of disassembly.
TILEWORK_EXPORT Status tilework_emulator_decode(const char* text) {
  return api_call([&](Device& device) {
    const Target& target = *device.settings.target;
    Instruction instruction, second;
    instruction.text = text;
    const bool understood =
        decode(instruction, contains(text, " :: ") ? &second : nullptr, target, target.wave_size());
    return understood ? kSuccess : kNotSupported;
  });
}

}  // namespace tilework::emulator
