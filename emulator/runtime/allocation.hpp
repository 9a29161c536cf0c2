// What plain and stream-ordered allocation share.
#pragma once

#include "runtime/device.hpp"

namespace tilework::emulator {

Status allocate(u64* pointer, u64 size, Allocation::Kind kind, unsigned flags = 0,
                int ordinal = current_device());
Status release(u64 pointer);

void return_to_pool(const Allocation& allocation);

}  // namespace tilework::emulator
