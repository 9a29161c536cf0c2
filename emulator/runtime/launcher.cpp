#include "runtime/launcher.hpp"

#include "counters/tally.hpp"
#include "machine/hostcall.hpp"
#include "runtime/counts.hpp"
#include "support/journal.hpp"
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
  // The device library's record of a cooperative launch.
  struct Grid {
    u64 all_grids;
    u32 id, count;
    u64 threads_before, threads_in_all, barrier;
    u32 workgroups;
  } grid;
  alignas(256) u8 arguments[kMaxArgumentBytes + 64];
};

LaunchMemory& launch_memory(Heap& heap) {
  static const u64 address = [&] {
    const u64 base = heap.allocate(sizeof(LaunchMemory), Allocation::kRuntime);
    if (!base) throw std::bad_alloc();
    heap.watch(base);  // The grid's barrier lies here, and orders the workgroups.
    return base;
  }();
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
  if (kind == "multigrid_sync_arg" && launch.cooperative) {
    return reinterpret_cast<u64>(&launch_memory(heap).grid);
  }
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

bool pack_arguments(std::string& segment, const Kernel& kernel, const LaunchRequest& request) {
  segment = packed_arguments(request.extra);
  const bool is_packed = !segment.empty();
  segment.resize(kernel.argument_bytes);
  void** next = request.arguments;
  for (const Argument& argument : kernel.arguments) {
    if (starts_with(argument.kind, "hidden_") || (is_packed && !next)) continue;
    if (!next || !*next) return false;
    std::memcpy(&segment[argument.offset], *next++, argument.size);
  }
  return true;
}

void add_hidden_arguments(u8* segment, Launch& launch, Heap& heap) {
  for (const Argument& argument : launch.kernel->arguments) {
    if (std::string_view kind = argument.kind; strip_prefix(kind, "hidden_")) {
      const u64 value = hidden_argument(kind, launch, heap);
      std::memcpy(segment + argument.offset, &value, argument.size < 8 ? argument.size : 8);
    }
  }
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
  const Target& target = kernel.program->target;
  if (request.dynamic_lds_bytes > target.lds_bytes - kernel.descriptor.lds_bytes)
    return kInvalidValue;
  const u64 residents =
      workgroups_per_unit(kernel, request.block.volume(), request.dynamic_lds_bytes) *
      target.compute_units;
  return request.cooperative && request.grid.volume() > residents ? kCooperativeTooLarge : kSuccess;
}

Status run(Device& device, Queue& queue, const Kernel& kernel, const LaunchRequest& request,
           const std::string& arguments) {
  if (kernel.program->target.elf_machine != device.settings.target->elf_machine) {
    return kInvalidDeviceFunction;
  }
  const KernelDescriptor& descriptor = kernel.descriptor;
  LaunchMemory& memory = launch_memory(device.heap);
  const u64 stack_bytes =
      bit(descriptor.properties, kDynamicStackProperty) ? device.stack_bytes : 0;
  u64 grid_barrier = 0;
  Launch launch{device.settings,
                &device.heap,
                &device.order,
                &kernel,
                kernel.program,
                request.grid,
                request.block,
                static_cast<u32>(descriptor.lds_bytes + request.dynamic_lds_bytes),
                static_cast<u32>(round_up(descriptor.scratch_bytes + stack_bytes, 16)),
                reinterpret_cast<u64>(&memory.packet),
                reinterpret_cast<u64>(&memory.queue),
                reinterpret_cast<u64>(memory.arguments),
                0,
                request.cooperative,
                &grid_barrier};
  arguments.copy(reinterpret_cast<char*>(memory.arguments), arguments.size());
  add_hidden_arguments(memory.arguments, launch, device.heap);
  memory.grid = {0,
                 0,
                 1,
                 0,
                 launch.grid.volume() * launch.block.volume(),
                 0,
                 static_cast<u32>(launch.grid.volume())};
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

  log_launch();
  device.order.begin(queue, "a kernel", &kernel);
  Tally tally;
  dispatch(launch, tally);
  device.ticks += tally.counts[kInstructions];
  publish_counts(launch, tally);
  return kSuccess;
}

}  // namespace

int workgroups_per_unit(const Kernel& kernel, int threads, u64 dynamic_lds_bytes) {
  const u64 lds_bytes = kernel.descriptor.lds_bytes + dynamic_lds_bytes;
  const u64 by_threads = 2048 / round_up(threads, kernel.program->wave_size);
  return lds_bytes ? std::min(by_threads, kernel.program->target.lds_bytes / lds_bytes)
                   : by_threads;
}

Status prepare_launch(const Kernel& kernel, const LaunchRequest& request, Task& task) {
  if (const Status status = check_shape(kernel, request)) return status;
  std::string arguments;
  if (!pack_arguments(arguments, kernel, request)) return kInvalidValue;
  task = {Task::kKernel, [=, &kernel](Device& device, Queue& queue) {
            return run(device, queue, kernel, request, arguments);
          }};
  return kSuccess;
}

Status launch_kernel(Device& device, Stream& stream, const Kernel& kernel,
                     const LaunchRequest& request) {
  Task task;
  const Status status = prepare_launch(kernel, request, task);
  return status ? status : submit(device, stream, task);
}

}  // namespace tilework::emulator
