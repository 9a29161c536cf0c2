// The choices that reach the emulator through TILEWORK_EMULATOR_* variables.
#pragma once

#include "support/target.hpp"

namespace tilework::emulator {

enum class Cause;

constexpr int kMaxDevices = 16;

struct Settings {
  const Target* target;
  int devices;
  u32 checkers;  // A bit for each Cause that is looked for.
  bool keep_going;
  const char* suppressions;  // Lines of "cause:pattern".
  bool card_arithmetic;
  u64 budget;  // Instructions that one workgroup may execute.
  int threads;
  u64 progress_s;  // Between two lines about a long launch, or 0.

  const char* objdump;
  const char* symbolizer;
  const char* profile_file;  // Null, or a file that per-instruction counts are appended to.

  bool checks(Cause cause) const { return bit(checkers, static_cast<int>(cause)); }
};

// Read afresh for each call of the API, so that one process can test several architectures.
Settings read_settings();

}  // namespace tilework::emulator
