// The one exception of the emulator. The runtime turns it into a HIP error and a report.
#pragma once

#include <string>
#include <vector>

namespace tilework::emulator {

enum class Cause {
  // What the checkers find. Each can be switched off, and a launch can go on after it.
  kLdsRace,
  kGlobalRace,
  kMissingFence,
  kStreamRace,
  kWaveRace,
  kDivergentBarrier,
  kMissingWait,
  kUninitialised,
  // Other findings about the program.
  kOutOfBounds,
  kUseAfterFree,
  kStuckBarrier,
  kBudget,
  kTrap,
  // Reasons why it cannot be run.
  kUnsupported,
  kDamagedCode,
  kWrongTarget,
  kSetUp,
};
constexpr int kCheckers = static_cast<int>(Cause::kOutOfBounds);

struct Fault {
  Cause cause;
  std::string message;
  // Where it arose, if in a kernel: "file:line" for each access and each call that was inlined.
  std::string kernel = {};
  std::vector<std::string> sources = {};
};

// The name under which reports and docs/emulator.md know a cause.
const char* name_of(Cause cause);

[[noreturn, gnu::cold, gnu::format(printf, 2, 3)]] void fail(Cause cause, const char* pattern, ...);

}  // namespace tilework::emulator
