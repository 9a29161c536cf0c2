// What the emulator tells its user, and `tilework emulate` through a file of JSON lines.
#pragma once

#include "support/fault.hpp"

namespace tilework::emulator {

// Records the fault and, unless it is suppressed, prints it. A repeat is passed over. Returns its
// whole text, which lasts for ever.
const char* log_finding(const Fault& fault, bool suppressed = false);

// Records that this process has launched a kernel.
void log_launch();

}  // namespace tilework::emulator
