#include "machine/initial_state.hpp"

#include <initializer_list>

#include "loader/module.hpp"

namespace tilework::emulator {
namespace {

// Bits of the descriptor's properties, and of its second resource word.
enum { kScratchResource, kPacket, kQueue, kArguments, kDispatchId, kFlatScratchBase, kScratchSize };
enum { kWorkgroupIdX = 7, kWorkgroupInfo = 10 };

void set_scalar_registers(Wave& wave, const Launch& launch, Dim3 workgroup_id) {
  const KernelDescriptor& descriptor = launch.kernel->descriptor;
  std::memset(wave.sgpr, 0, sizeof wave.sgpr);
  u32* next = wave.sgpr;
  const auto give = [&](int property, std::initializer_list<u64> values) {
    if (!bit(descriptor.properties, property)) return;
    for (const u64 value : values) {
      write_as(next, value);
      next += 2;
    }
  };
  // Every wave's scratch starts at 0. The resource is swizzled and adds the lane.
  give(kScratchResource, {u64{1} << 63, join(1 << 23, ~0u)});
  give(kPacket, {launch.packet});
  give(kQueue, {launch.queue});
  give(kArguments, {launch.arguments});
  give(kDispatchId, {0});
  give(kFlatScratchBase, {0});
  if (bit(descriptor.properties, kScratchSize)) *next = launch.scratch_bytes;

  if (launch.settings.target->isa == Isa::kRdna4) {
    wave.sgpr[kFirstTtmp + 7] = workgroup_id.y | workgroup_id.z << 16;
    wave.sgpr[kFirstTtmp + 8] = wave.index << 25;
    wave.sgpr[kFirstTtmp + 9] = workgroup_id.x;
    return;
  }

  // Preloaded arguments are left out: such kernels begin with code that loads them itself.
  next = wave.sgpr + field(descriptor.rsrc2, 1, 5);
  for (int axis = 0; axis < 3; ++axis) {
    if (bit(descriptor.rsrc2, kWorkgroupIdX + axis)) *next++ = workgroup_id[axis];
  }
  if (bit(descriptor.rsrc2, kWorkgroupInfo)) {
    *next = u32{wave.index == 0} << 31 | (launch.block.volume() + wave.size - 1) / wave.size;
  }
}

void set_vector_registers(Wave& wave, const Launch& launch) {
  // Cleared so that no result can depend on which workgroup had these registers before.
  const auto clear = [&](int first, u32 count) {
    std::memset(&wave.vgpr[first], 0, (count < kFirstAgpr ? count : kFirstAgpr) * sizeof(Lanes));
  };
  clear(0, launch.kernel->vgprs);
  clear(kFirstAgpr, launch.kernel->agprs);

  const int highest_axis = field(launch.kernel->descriptor.rsrc2, 11, 2);
  Dim3 id = launch.block.position(wave.index * wave.size);
  for (int lane : SetBits{wave.exec()}) {
    const u32 y = highest_axis > 0 ? id.y : 0, z = highest_axis > 1 ? id.z : 0;
    if (launch.settings.target->isa != Isa::kCdna1) {
      wave.vgpr[0][lane] = id.x | y << 10 | z << 20;
    } else {
      wave.vgpr[0][lane] = id.x;
      wave.vgpr[1][lane] = y;
      wave.vgpr[2][lane] = z;
    }
    if (++id.x == launch.block.x) id = {0, id.y + 1, id.z};
    if (id.y == launch.block.y) id = {0, 0, id.z + 1};
  }
}

}  // namespace

void set_initial_state(Wave& wave, const Launch& launch, Dim3 workgroup_id, int wave_index) {
  wave.launch = &launch;
  wave.size = launch.program->wave_size;
  wave.index = wave_index;
  wave.state = Wave::kRunning;
  wave.current = wave.next = launch.program->at(launch.kernel->entry);
  wave.mode = field(launch.kernel->descriptor.rsrc1, 12, 8) |
              bit(launch.kernel->descriptor.rsrc1, 26) << 23;
  wave.indexing = wave.skipping = false;
  wave.last_poll = wave.awaited_arrivals = 0;
  wave.probe = nullptr;
  wave.original = nullptr;

  set_scalar_registers(wave, launch, workgroup_id);
  wave.set_mask(kExec, ones(launch.block.volume() - wave_index * wave.size));
  set_vector_registers(wave, launch);
}

}  // namespace tilework::emulator
