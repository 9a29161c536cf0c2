#include "runtime/launcher.hpp"

#include "counters/tally.hpp"
#include "machine/hostcall.hpp"
#include "runtime/counts.hpp"
#include "support/fault.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

constexpr int kDynamicStackProperty = 11;

// What a kernel can read of its own launch: HSA's dispatch packet, the queue, and the arguments.
struct LaunchMemory {
  struct Packet {
    u16 header, dimensions;
    u16 block[3], reserved;
    u32 threads[3];
    u32 scratch_bytes, lds_bytes;
    u64 kernel, arguments, unused[2];
  } packet;
  struct Queue {
    u8 unused[64];
    u32 shared_aperture, private_aperture;
    u8 rest[120];
  } queue;
  u8 arguments[kMaxArgumentBytes + 64];
};

LaunchMemory& launch_memory(Heap& heap) {
  static const u64 address = heap.allocate(sizeof(LaunchMemory), Allocation::kRuntime);
  if (!address) throw std::bad_alloc();
  return *reinterpret_cast<LaunchMemory*>(address);
}

u16 dimensions(const Launch& launch) {
  return launch.grid.z > 1 || launch.block.z > 1   ? 3
         : launch.grid.y > 1 || launch.block.y > 1 ? 2
                                                   : 1;
}

// Those not named here are zero: offsets, remainders, and buffers of services that do not exist.
u64 hidden_argument(std::string_view kind, Launch& launch, Heap& heap) {
  if (starts_with(kind, "block_count_")) return launch.grid[kind.back() - 'x'];
  if (starts_with(kind, "group_size_")) return launch.block[kind.back() - 'x'];
  if (kind == "grid_dims") return dimensions(launch);
  if (kind == "dynamic_lds_size") return launch.lds_bytes - launch.kernel->descriptor.lds_bytes;
  if (kind == "shared_base") return kSharedAperture;
  if (kind == "private_base") return kPrivateAperture;
  if (kind == "queue_ptr") return launch.queue;
  if (kind != "hostcall_buffer") return 0;
  static const u64 buffer = create_hostcall_buffer(heap);
  return launch.hostcall_buffer = buffer;
}

std::string_view packed_arguments(void** extra) {
  enum { kPointer = 1, kSize = 2 };
  const char* bytes = nullptr;
  size_t size = 0;
  for (; extra; extra += 2) {
    const u64 key = reinterpret_cast<u64>(extra[0]);
    if (key == kPointer) bytes = static_cast<const char*>(extra[1]);
    if (key == kSize) size = *static_cast<const size_t*>(extra[1]);
    if (key != kPointer && key != kSize) break;
  }
  return {bytes, bytes ? size : 0};
}

bool write_arguments(u8* segment, Launch& launch, const LaunchRequest& request, Heap& heap) {
  std::memset(segment, 0, launch.kernel->argument_bytes);
  const std::string_view packed = packed_arguments(request.extra);
  packed.copy(reinterpret_cast<char*>(segment), launch.kernel->argument_bytes);
  void** next = request.arguments;
  for (const Argument& argument : launch.kernel->arguments) {
    if (std::string_view kind = argument.kind; strip_prefix(kind, "hidden_")) {
      const u64 value = hidden_argument(kind, launch, heap);
      std::memcpy(segment + argument.offset, &value, argument.size < 8 ? argument.size : 8);
    } else if (next) {
      std::memcpy(segment + argument.offset, *next++, argument.size);
    } else if (packed.empty()) {
      return false;
    }
  }
  return true;
}

Status check_shape(const Kernel& kernel, const LaunchRequest& request) {
  for (int axis = 0; axis < 3; ++axis) {
    const u64 threads = u64{request.grid[axis]} * request.block[axis];
    if (threads == 0 || threads >> 32 || request.block[axis] > kMaxWorkgroupSize) {
      return kInvalidConfiguration;
    }
  }
  if (request.block.volume() > kMaxWorkgroupSize) return kInvalidConfiguration;
  if (request.block.volume() > kernel.max_workgroup_size) return kInvalidConfiguration;
  return request.dynamic_lds_bytes > kernel.program->target.lds_bytes - kernel.descriptor.lds_bytes
             ? kInvalidValue
             : kSuccess;
}

}  // namespace

Status launch_kernel(Device& device, const Kernel& kernel, const LaunchRequest& request) {
  if (const Status status = check_shape(kernel, request)) return status;
  if (kernel.program->target.elf_machine != device.settings.target->elf_machine) {
    return kInvalidDeviceFunction;
  }
  const KernelDescriptor& descriptor = kernel.descriptor;
  LaunchMemory& memory = launch_memory(device.heap);
  const u64 stack_bytes =
      bit(descriptor.properties, kDynamicStackProperty) ? device.stack_bytes : 0;
  Launch launch{device.settings,
                &device.heap,
                &kernel,
                kernel.program,
                request.grid,
                request.block,
                static_cast<u32>(descriptor.lds_bytes + request.dynamic_lds_bytes),
                static_cast<u32>(round_up(descriptor.scratch_bytes + stack_bytes, 16)),
                reinterpret_cast<u64>(&memory.packet),
                reinterpret_cast<u64>(&memory.queue),
                reinterpret_cast<u64>(memory.arguments),
                0};
  if (!write_arguments(memory.arguments, launch, request, device.heap)) return kInvalidValue;
  memory.queue.shared_aperture = kSharedAperture;
  memory.queue.private_aperture = kPrivateAperture;
  memory.packet.dimensions = dimensions(launch);
  for (int axis = 0; axis < 3; ++axis) {
    memory.packet.block[axis] = launch.block[axis];
    memory.packet.threads[axis] = launch.block[axis] * launch.grid[axis];
  }
  memory.packet.scratch_bytes = launch.scratch_bytes;
  memory.packet.lds_bytes = launch.lds_bytes;
  memory.packet.arguments = launch.arguments;

  Tally tally;
  dispatch(launch, tally);
  device.ticks += tally.counts[kInstructions];
  publish_counts(launch, tally);
  return kSuccess;
}

}  // namespace tilework::emulator
