// The choices that reach the emulator through TILEWORK_EMULATOR_* variables.
#pragma once

#include "support/target.hpp"

namespace tilework::emulator {

struct Settings {
  const Target* target;
  bool checkers;
  bool card_arithmetic;
  u64 budget;  // Instructions that one workgroup may execute.
  int threads;

  const char* objdump;
  const char* symbolizer;
  const char* profile_file;  // Null, or a file that per-instruction counts are appended to.
};

// Read afresh for each call of the API, so that one process can test several architectures.
Settings read_settings();

}  // namespace tilework::emulator
