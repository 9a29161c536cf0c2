#include "runtime/copies.hpp"

namespace tilework::emulator {
namespace {

// One end of a copy or fill.
struct Range {
  bool valid;
  u8* written;  // Null where writes are not tracked.
};

// Like HIP, this goes by the address rather than by the stated direction where it can.
Range resolve(Device& device, u64 address, u64 size, Mark::Use use, bool host_waits,
              const char* action) {
  const Allocation* allocation = device.heap.nearest(address);
  if (!allocation) return {address != 0, nullptr};
  if (allocation->freed || !allocation->holds(address, size)) {
    if (allocation->kind == Allocation::kRegistered) return {address != 0, nullptr};
    device.heap.refuse(action, address, size);
  }
  device.order.touch(device.settings, *allocation, address, size, use, host_waits);
  return {true, allocation->written ? allocation->written + (address - allocation->base) : nullptr};
}

Status copy_row(Device& device, u64 to, u64 from, u64 size, bool host_waits) {
  const Range target = resolve(device, to, size, Mark::kWrite, host_waits, "a memcpy writes");
  const Range source = resolve(device, from, size, Mark::kRead, host_waits, "a memcpy reads");
  if (!target.valid || !source.valid) return kInvalidValue;
  std::memmove(reinterpret_cast<void*>(to), reinterpret_cast<void*>(from), size);
  if (target.written && source.written) std::memmove(target.written, source.written, size);
  if (target.written && !source.written) std::memset(target.written, Allocation::kWritten, size);
  return kSuccess;
}

Status fill_row(Device& device, const Fill& fill, u64 to, bool host_waits) {
  const u64 size = fill.count * fill.element_size;
  const Range target = resolve(device, to, size, Mark::kWrite, host_waits, "a memset writes");
  if (!device.heap.live_at(to)) return kInvalidValue;
  u8* const bytes = reinterpret_cast<u8*>(to);
  std::memcpy(bytes, &fill.value, fill.element_size);
  for (u64 done = fill.element_size; done < size; done *= 2) {
    std::memcpy(bytes + done, bytes, std::min(done, size - done));
  }
  if (target.written) std::memset(target.written, Allocation::kWritten, size);
  return kSuccess;
}

Status run_in(Device& device, Stream& stream, const Task& task, bool host_waits) {
  // Which devices' streams a blocking call waits for is not documented, so it is taken to be all.
  if (host_waits && stream.is_null && device.settings.devices > 1)
    device.order.host_waits_for_all();
  const Status status = submit(device, stream, task);
  return status || !host_waits ? status : wait_for(device, stream);
}

Status fill_in(Stream* handle, const Fill& fill, bool host_waits) {
  return with_stream(handle, [&](Device& device, Stream& stream) {
    Task task;
    const Status status = prepare_fill(fill, host_waits, task);
    return status ? status : run_in(device, stream, task, host_waits);
  });
}

Copy run_of(u64 to, u64 from, u64 size, Direction direction = kAnyDirection) {
  return {{to, size}, {from, size}, size, direction};
}

}  // namespace

Copy copy_of(const CopyParameters& given) {
  const auto end = [](const CopyParameters::End& at) {
    const u64 row = at.memory.pitch, slice = row * at.memory.height;
    return Copy::End{at.memory.pointer + at.x + at.y * row + at.z * slice, row, slice};
  };
  return {end(given.to),   end(given.from),     given.extent.width,
          given.direction, given.extent.height, given.extent.depth};
}

Status prepare_copy(const Copy& copy, bool host_waits, Task& task) {
  constexpr int kDeviceToDeviceNoCu = 1024;
  if ((copy.direction < 0 || copy.direction > kAnyDirection) &&
      copy.direction != kDeviceToDeviceNoCu) {
    return kInvalidMemcpyDirection;
  }
  if (copy.width > copy.to.row_pitch || copy.width > copy.from.row_pitch) return kInvalidPitchValue;
  task = {Task::kCopy, [=](Device& device, Queue& queue) {
            device.order.begin(queue, "a memcpy");
            Status status = kSuccess;
            for (u64 row = 0; copy.width && row < copy.height * copy.depth && !status; ++row) {
              const auto start = [&](const Copy::End& end) {
                return end.address + row % copy.height * end.row_pitch +
                       row / copy.height * end.slice_pitch;
              };
              status = copy_row(device, start(copy.to), start(copy.from), copy.width, host_waits);
            }
            return status;
          }};
  return kSuccess;
}

Status prepare_fill(const Fill& fill, bool host_waits, Task& task) {
  if (fill.element_size != 1 && fill.element_size != 2 && fill.element_size != 4)
    return kInvalidValue;
  if (fill.height > 1 && fill.count * fill.element_size > fill.pitch) return kInvalidPitchValue;
  task = {Task::kFill, [=](Device& device, Queue& queue) {
            device.order.begin(queue, "a memset");
            Status status = kSuccess;
            for (u64 row = 0; fill.count && row < fill.height && !status; ++row) {
              status = fill_row(device, fill, fill.to + row * fill.pitch, host_waits);
            }
            return status;
          }};
  return kSuccess;
}

Status copy_in(Stream* handle, const Copy& copy, bool host_waits) {
  return with_stream(handle, [&](Device& device, Stream& stream) {
    // HIP copies memory that is not pinned before it returns.
    const bool pageable =
        !device.heap.live_at(copy.to.address) || !device.heap.live_at(copy.from.address);
    host_waits |= pageable && !stream.is_captured();
    Task task;
    const Status status = prepare_copy(copy, host_waits, task);
    return status ? status : run_in(device, stream, task, host_waits);
  });
}

// Defines a call, and its Async twin with a stream as the last parameter.
#define TILEWORK_WITH_ASYNC(name, parameters, action, ...)                              \
  TILEWORK_EXPORT Status name parameters { return action(nullptr, __VA_ARGS__, true); } \
  TILEWORK_EXPORT Status name##Async(TILEWORK_UNWRAP parameters, Stream* stream) {      \
    return action(stream, __VA_ARGS__, false);                                          \
  }
#define TILEWORK_UNWRAP(...) __VA_ARGS__

// clang-format off
TILEWORK_WITH_ASYNC(hipMemcpy,     (u64 to, u64 from, u64 size, Direction way), copy_in, run_of(to, from, size, way))
TILEWORK_WITH_ASYNC(hipMemcpyHtoD, (u64 to, u64 from, u64 size),                copy_in, run_of(to, from, size))
TILEWORK_WITH_ASYNC(hipMemcpyDtoH, (u64 to, u64 from, u64 size),                copy_in, run_of(to, from, size))
TILEWORK_WITH_ASYNC(hipMemcpyDtoD, (u64 to, u64 from, u64 size),                copy_in, run_of(to, from, size))
TILEWORK_WITH_ASYNC(hipMemcpyPeer, (u64 to, int, u64 from, int, u64 size),      copy_in, run_of(to, from, size))
TILEWORK_WITH_ASYNC(hipMemcpy2D,   (u64 to, u64 to_pitch, u64 from, u64 from_pitch, u64 width, u64 height, Direction way),
                                   copy_in, {{to, to_pitch}, {from, from_pitch}, width, way, height})
TILEWORK_WITH_ASYNC(hipMemset,     (u64 to, u32 value, u64 size),  fill_in, {to, 0, value, 1, size})
TILEWORK_WITH_ASYNC(hipMemsetD8,   (u64 to, u8 value, u64 count),  fill_in, {to, 0, value, 1, count})
TILEWORK_WITH_ASYNC(hipMemsetD16,  (u64 to, u16 value, u64 count), fill_in, {to, 0, value, 2, count})
TILEWORK_WITH_ASYNC(hipMemsetD32,  (u64 to, u32 value, u64 count), fill_in, {to, 0, value, 4, count})
TILEWORK_WITH_ASYNC(hipMemset2D,   (u64 to, u64 pitch, u32 value, u64 width, u64 height), fill_in, {to, pitch, value, 1, width, height})
// clang-format on

TILEWORK_EXPORT Status hipMemcpyWithStream(u64 to, u64 from, u64 size, Direction direction,
                                           Stream* stream) {
  return copy_in(stream, run_of(to, from, size, direction), true);
}

TILEWORK_EXPORT Status hipMemcpy3D(const CopyParameters* given) {
  return is_plain(given) ? copy_in(nullptr, copy_of(*given), true) : remember(kInvalidValue);
}
TILEWORK_EXPORT Status hipMemcpy3DAsync(const CopyParameters* given, Stream* stream) {
  return is_plain(given) ? copy_in(stream, copy_of(*given), false) : remember(kInvalidValue);
}

}  // namespace tilework::emulator
