// Copies and fills, which carry along what is known to be initialised.
#pragma once

#include "runtime/streams.hpp"

namespace tilework::emulator {

enum Direction : int { kHostToHost, kHostToDevice, kDeviceToHost, kDeviceToDevice, kAnyDirection };

struct PitchedPointer {
  u64 pointer, pitch, width, height;
};

struct Extent {
  u64 width, height, depth;
};

struct Copy {
  struct End {
    u64 address, row_pitch, slice_pitch = 0;
  } to, from;
  u64 width;
  Direction direction;
  u64 height = 1, depth = 1;
};

struct Fill {
  u64 to, pitch;
  u32 value, element_size;
  u64 count, height = 1;
};

// hipMemcpy3DParms.
struct CopyParameters {
  struct End {
    const void* array;
    u64 x, y, z;
    PitchedPointer memory;
  } from, to;
  Extent extent;
  Direction direction;
};
inline bool is_plain(const CopyParameters* given) {
  return given && !given->from.array && !given->to.array;
}
Copy copy_of(const CopyParameters& given);

Status prepare_copy(const Copy& copy, bool host_waits, Task& task);
Status prepare_fill(const Fill& fill, bool host_waits, Task& task);

// The calls without a stream use the null stream, and the host waits for them.
Status copy_in(Stream* handle, const Copy& copy, bool host_waits);

}  // namespace tilework::emulator
