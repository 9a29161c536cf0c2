#include "runtime/streams.hpp"

#include <map>

namespace tilework::emulator {
namespace {

Stream* new_stream(unsigned flags, int priority) {
  Stream* stream = hand_out(new Stream);
  stream->device = current_device();
  stream->flags = flags;
  stream->priority = priority;
  return stream;
}

// The null stream and the blocking streams of its device wait for each other.
Status wait_implicitly(Device& device, Stream& stream) {
  for (const Stream* other : live<Stream>()) {
    if (other->device != stream.device || other->is_null == stream.is_null) continue;
    if (!stream.waits_for_null() || !other->waits_for_null()) continue;
    if (other->is_captured()) {
      other->capture->state = Capture::kInvalidated;
      return kCaptureImplicit;
    }
    device.order.join(stream.queue.clock, other->queue.clock);
  }
  return kSuccess;
}

// Outside the device's lock, since the function may wait for a thread that calls HIP.
Status call_on_host(Stream* handle, bool is_valid, const std::function<void()>& function) {
  bool captured = false;
  const Status status = with_stream(handle, [&](Device& device, Stream& stream) {
    captured = stream.is_captured();
    return is_valid ? submit(device, stream, host_task(captured ? function : [] {}))
                    : kInvalidValue;
  });
  if (!status && !captured) function();
  return status;
}

}  // namespace

Stream* find_stream(Stream* handle) {
  static auto* null_streams = new std::map<int, Stream*>;
  thread_local Stream* own_streams[kMaxDevices];
  const u64 number = reinterpret_cast<u64>(handle);
  if (number > 2) return is_live(handle) ? handle : nullptr;
  Stream*& stream = number == 2 ? own_streams[current_device()] : (*null_streams)[current_device()];
  if (!stream) (stream = new_stream(0, 0))->is_null = number != 2;
  return stream;
}

Status submit(Device& device, Stream& stream, const Task& task) {
  if (stream.is_captured()) {
    if (stream.capture->state == Capture::kInvalidated) return kCaptureInvalidated;
    stream.last_nodes = {stream.capture->graph->add(task, stream.last_nodes)};
    return kSuccess;
  }
  const Status status = wait_implicitly(device, stream);
  return status ? status : task.run(device, stream.queue);
}

Status wait_for(Device& device, Stream& stream) {
  if (stream.is_captured()) {
    stream.capture->state = Capture::kInvalidated;
    return kCaptureUnsupported;
  }
  if (const Status status = wait_implicitly(device, stream)) return status;
  device.order.host_waits_for(stream.queue.clock);
  return device.take_failure();
}

// The function may tell any thread that the work before it is over.
Task host_task(std::function<void()> function) {
  return {Task::kHost, [=](Device& device, Queue& queue) {
            device.order.host_waits_for(queue.clock);
            function();
            return kSuccess;
          }};
}

TILEWORK_EXPORT Status hipStreamCreateWithPriority(Stream** stream, unsigned flags, int priority) {
  return api_call([&](Device&) {
    if (!stream || flags > 1) return kInvalidValue;
    *stream = new_stream(flags, (priority > 0) - (priority < 0));
    return kSuccess;
  });
}
TILEWORK_EXPORT Status hipStreamCreateWithFlags(Stream** stream, unsigned flags) {
  return hipStreamCreateWithPriority(stream, flags, 0);
}
TILEWORK_EXPORT Status hipStreamCreate(Stream** stream) {
  return hipStreamCreateWithFlags(stream, 0);
}

TILEWORK_EXPORT Status hipStreamDestroy(Stream* stream) {
  return api_call([&](Device& device) {
    if (!is_live(stream)) return kInvalidHandle;
    if (stream->is_captured()) stream->capture->state = Capture::kInvalidated;
    device.order.host_waits_for(stream->queue.clock);
    destroy(stream);
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipStreamGetFlags(Stream* handle, unsigned* flags) {
  return with_stream(handle, [&](Device&, Stream& stream) { return answer(flags, stream.flags); });
}
TILEWORK_EXPORT Status hipStreamGetPriority(Stream* handle, int* priority) {
  return with_stream(handle,
                     [&](Device&, Stream& stream) { return answer(priority, stream.priority); });
}
TILEWORK_EXPORT Status hipStreamGetDevice(Stream* handle, int* ordinal) {
  return with_stream(handle,
                     [&](Device&, Stream& stream) { return answer(ordinal, stream.device); });
}
TILEWORK_EXPORT int hipGetStreamDeviceId(Stream* handle) {
  int ordinal = -1;
  hipStreamGetDevice(handle, &ordinal);
  return ordinal;
}

TILEWORK_EXPORT Status hipExtStreamGetCUMask(Stream* handle, u32 words, u32* mask) {
  return with_stream(handle, [&](Device& device, Stream&) {
    const u32 units = device.settings.target->compute_units;
    if (!mask || 32 * u64{words} < units) return kInvalidValue;
    for (u32 i = 0; i < words; ++i) mask[i] = 32 * i < units ? ones(units - 32 * i) : 0;
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipDeviceGetStreamPriorityRange(int* least, int* greatest) {
  if (least) *least = 1;
  if (greatest) *greatest = -1;
  return kSuccess;
}

TILEWORK_EXPORT Status hipDeviceSynchronize() { return synchronize(); }
TILEWORK_EXPORT Status hipStreamSynchronize(Stream* handle) {
  return with_stream(handle, wait_for);
}
TILEWORK_EXPORT Status hipStreamQuery(Stream* handle) { return hipStreamSynchronize(handle); }

TILEWORK_EXPORT Status hipStreamAddCallback(Stream* handle,
                                            void (*callback)(Stream*, Status, void*), void* data,
                                            unsigned flags) {
  return call_on_host(handle, callback && !flags, [=] { callback(handle, kSuccess, data); });
}

TILEWORK_EXPORT Status hipLaunchHostFunc(Stream* handle, void (*function)(void*), void* data) {
  return call_on_host(handle, function, [=] { function(data); });
}

}  // namespace tilework::emulator
