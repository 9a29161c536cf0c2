// Tells a flag from data. Machine code reads both alike, so a copy of the wave is run ahead, with
// no effect on memory, to see whether it would do nothing but read the place again and again.
#pragma once

#include "machine/wave.hpp"

namespace tilework::emulator {

// Whether the wave, which is about to read `address`, would wait if it found another value there.
bool would_wait_on(const Wave& wave, Space space, u64 address);

// Whether another wave of its workgroup is waiting for `address` to change.
bool is_awaited(const Wave& wave, Space space, u64 address);

// What the copy's memory accesses pass through.
struct Probe {
  Space space;
  u64 address;
  u32 (*pretend)(u32 word);  // What is found at `address` in place of `word`.
  int reads = 0;

  // Changes what the lanes have just loaded.
  void intercept(Wave& copy, Space accessed, u64 lanes);
};

}  // namespace tilework::emulator
