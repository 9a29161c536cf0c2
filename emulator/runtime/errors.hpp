// How failures reach the program and its user.
#pragma once

#include "runtime/status.hpp"
#include "support/fault.hpp"

namespace tilework::emulator {

// Logs the fault, and makes it the text of the status returned.
Status report(const Fault& fault);

// Keeps a failure for hipGetLastError.
Status remember(Status status);

}  // namespace tilework::emulator
