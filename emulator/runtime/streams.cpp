// Streams and events. Every call finishes its work before it returns, which is one of the orders
// that any use of streams allows. Events count instructions, since there is no time.
#include <cstdio>
#include <utility>

#include "runtime/device.hpp"

namespace tilework::emulator {
namespace {

struct Stream {
  unsigned flags;
  int priority;
};

struct Event {
  bool timed;
  bool recorded;
  u64 ticks;
};

constexpr unsigned kDisableTiming = 2;

// The null, legacy and per-thread streams are the handles 0, 1 and 2.
bool is_created(const Stream* stream) { return reinterpret_cast<u64>(stream) > 2; }

Status with_event(const Event* event) {
  return event ? kSuccess : api_call([](Device&) { return kInvalidHandle; });
}

}  // namespace

TILEWORK_EXPORT Status hipStreamCreateWithPriority(Stream** stream, unsigned flags, int priority) {
  return answer(stream, stream ? new Stream{flags, priority} : nullptr);
}
TILEWORK_EXPORT Status hipStreamCreateWithFlags(Stream** stream, unsigned flags) {
  return hipStreamCreateWithPriority(stream, flags, 0);
}
TILEWORK_EXPORT Status hipStreamCreate(Stream** stream) {
  return hipStreamCreateWithFlags(stream, 0);
}

TILEWORK_EXPORT Status hipStreamDestroy(Stream* stream) {
  return api_call([&](Device&) {
    if (!is_created(stream)) return kInvalidHandle;
    delete stream;
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipStreamGetFlags(Stream* stream, unsigned* flags) {
  return answer(flags, is_created(stream) ? stream->flags : 0);
}
TILEWORK_EXPORT Status hipStreamGetPriority(Stream* stream, int* priority) {
  return answer(priority, is_created(stream) ? stream->priority : 0);
}
TILEWORK_EXPORT Status hipStreamGetDevice(Stream*, int* ordinal) { return answer(ordinal, 0); }
TILEWORK_EXPORT Status hipStreamIsCapturing(Stream*, int* capturing) {
  return answer(capturing, 0);
}

TILEWORK_EXPORT Status hipExtStreamGetCUMask(Stream*, u32 words, u32* mask) {
  return api_call([&](Device& device) {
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
TILEWORK_EXPORT Status hipStreamSynchronize(Stream*) { return synchronize(); }
TILEWORK_EXPORT Status hipStreamQuery(Stream*) { return synchronize(); }
TILEWORK_EXPORT Status hipStreamWaitEvent(Stream*, Event* event, unsigned) {
  return with_event(event);
}

TILEWORK_EXPORT Status hipStreamAddCallback(Stream* stream,
                                            void (*callback)(Stream*, Status, void*), void* data,
                                            unsigned) {
  callback(stream, kSuccess, data);
  return kSuccess;
}

TILEWORK_EXPORT Status hipLaunchHostFunc(Stream*, void (*function)(void*), void* data) {
  function(data);
  return kSuccess;
}

TILEWORK_EXPORT Status hipEventCreateWithFlags(Event** event, unsigned flags) {
  return answer(event, event ? new Event{!(flags & kDisableTiming), false, 0} : nullptr);
}
TILEWORK_EXPORT Status hipEventCreate(Event** event) { return hipEventCreateWithFlags(event, 0); }

TILEWORK_EXPORT Status hipEventDestroy(Event* event) {
  const Status status = with_event(event);
  delete event;
  return status;
}

TILEWORK_EXPORT Status hipEventRecord(Event* event, Stream*) {
  return api_call([&](Device& device) {
    if (!event) return kInvalidHandle;
    event->recorded = true;
    event->ticks = ++device.ticks;
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipEventSynchronize(Event* event) {
  return event ? synchronize() : with_event(event);
}
TILEWORK_EXPORT Status hipEventQuery(Event* event) { return hipEventSynchronize(event); }

TILEWORK_EXPORT Status hipEventElapsedTime(float* milliseconds, Event* start, Event* stop) {
  const auto is_usable = [](const Event* event) {
    return event && event->timed && event->recorded;
  };
  if (!is_usable(start) || !is_usable(stop)) return with_event(nullptr);
  static bool said = false;
  if (!std::exchange(said, true)) {
    std::fputs("tilework emulator: events count instructions, and are no time\n", stderr);
  }
  return answer(milliseconds, static_cast<i64>(stop->ticks - start->ticks) * 1e-6f);
}

}  // namespace tilework::emulator
