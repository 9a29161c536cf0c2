// One launch of a kernel: what all of its waves share and none changes.
#pragma once

#include "support/settings.hpp"

namespace tilework::emulator {

class Heap;
class Program;
class StreamOrder;
struct Kernel;
struct Tally;

struct Dim3 {
  u32 x, y, z;

  u64 volume() const { return u64{x} * y * z; }
  Dim3 position(u64 index) const {
    return {u32(index % x), u32(index / x % y), u32(index / x / y)};
  }
  u32 operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
};

struct Launch {
  Settings settings;
  const Heap* heap;
  StreamOrder* streams;
  const Kernel* kernel;
  Program* program;
  Dim3 grid, block;
  u32 lds_bytes;
  u32 scratch_bytes;  // Per lane.

  // Device addresses.
  u64 packet, queue, arguments;
  u64 hostcall_buffer;  // 0 if the kernel makes no calls to the host.

  bool cooperative;   // All workgroups may have to be resident together.
  u64* grid_barrier;  // Counts the waves that have come to it.
};

// Runs every workgroup and adds the counts to `tally`. The first fault stops the launch and is
// thrown with its place: kernel, workgroup, wave, instruction and source line.
void dispatch(const Launch& launch, Tally& tally);

}  // namespace tilework::emulator
