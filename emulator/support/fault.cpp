#include "support/fault.hpp"

#include <cstdarg>
#include <cstdio>

namespace tilework::emulator {

const char* name_of(Cause cause) {
  // clang-format off
  switch (cause) {
    case Cause::kLdsRace:          return "lds-race";
    case Cause::kGlobalRace:       return "global-race";
    case Cause::kMissingFence:     return "missing-fence";
    case Cause::kStreamRace:       return "stream-race";
    case Cause::kWaveRace:         return "wave-race";
    case Cause::kDivergentBarrier: return "divergent-barrier";
    case Cause::kMissingWait:      return "missing-waitcnt";
    case Cause::kUninitialised:    return "uninitialised";
    case Cause::kOutOfBounds:      return "out-of-bounds";
    case Cause::kUseAfterFree:     return "use-after-free";
    case Cause::kStuckBarrier:     return "stuck-barrier";
    case Cause::kBudget:           return "instruction-budget";
    case Cause::kTrap:             return "trap";
    case Cause::kUnsupported:      return "unsupported";
    case Cause::kDamagedCode:      return "damaged-code-object";
    case Cause::kWrongTarget:      return "wrong-architecture";
    case Cause::kSetUp:            return "set-up";
  }
  // clang-format on
  return "";
}

void fail(Cause cause, const char* pattern, ...) {
  char message[4096];
  va_list arguments;
  va_start(arguments, pattern);
  std::vsnprintf(message, sizeof message, pattern, arguments);
  va_end(arguments);
  throw Fault{cause, message};
}

}  // namespace tilework::emulator
