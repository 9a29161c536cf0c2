// The read-modify-write operations, shared by LDS and global memory.
#pragma once

#include <string_view>

#include "support/bits.hpp"

namespace tilework::emulator {

struct Atomic {
  enum Role : u8 { kCombine, kExchange, kCompareAndSwap };

  const char* names;
  Role role;
  int size;
  u64 (*apply)(u64 old, u64 data, u64 second);
  bool on_floats = false;  // Such an update never signals to another wave.

  // In the data registers. LDS names a second operand separately.
  int operand_count() const { return role == kCompareAndSwap ? 2 : 1; }
};

// `name` is what follows "atomic_" or "ds_", without "_rtn".
const Atomic* find_atomic(std::string_view name);

}  // namespace tilework::emulator
