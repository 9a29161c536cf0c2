// Events order streams. Between two of them lies a count of instructions, since there is no time.
#include <algorithm>
#include <cstdio>
#include <utility>

#include "runtime/streams.hpp"

namespace tilework::emulator {

struct Event : Position {
  bool timed = true;
  u64 ticks = 0;  // 0 until it is recorded.
  Clock clock;
};

namespace {

constexpr unsigned kDisableTiming = 2, kKnownFlags = 0xe0000007;

// Waiting for a captured event draws the stream into that capture.
Status follow_capture(Stream& stream, const Event& event) {
  if (stream.is_captured() && stream.capture != event.capture) return kCaptureMerge;
  if (stream.is_null) return kCaptureImplicit;
  if (!stream.is_captured()) stream.last_nodes.clear();
  stream.capture = event.capture;
  std::vector<Node*>& nodes = stream.last_nodes;
  for (Node* node : event.last_nodes) {
    if (!std::count(nodes.begin(), nodes.end(), node)) nodes.push_back(node);
  }
  return kSuccess;
}

}  // namespace

TILEWORK_EXPORT Status hipEventCreateWithFlags(Event** event, unsigned flags) {
  return api_call([&](Device&) {
    if (!event || flags & ~kKnownFlags) return kInvalidValue;
    *event = hand_out(new Event);
    (*event)->timed = !(flags & kDisableTiming);
    return kSuccess;
  });
}
TILEWORK_EXPORT Status hipEventCreate(Event** event) { return hipEventCreateWithFlags(event, 0); }

TILEWORK_EXPORT Status hipEventDestroy(Event* event) {
  return api_call([&](Device&) { return destroy(event) ? kSuccess : kInvalidHandle; });
}

TILEWORK_EXPORT Status hipEventRecord(Event* event, Stream* handle) {
  return with_stream(handle, [&](Device& device, Stream& stream) {
    if (!is_live(event)) return kInvalidHandle;
    static_cast<Position&>(*event) = stream;
    if (stream.is_captured()) return kSuccess;
    return submit(device, stream, {Task::kEmpty, [&](Device&, Queue& queue) {
                                     event->ticks = ++device.ticks;
                                     event->clock = queue.clock;
                                     return kSuccess;
                                   }});
  });
}

TILEWORK_EXPORT Status hipStreamWaitEvent(Stream* handle, Event* event, unsigned flags) {
  return with_stream(handle, [&](Device& device, Stream& stream) {
    if (!is_live(event)) return kInvalidHandle;
    if (flags > 1) return kInvalidValue;
    if (event->is_captured()) return follow_capture(stream, *event);
    device.order.join(stream.queue.clock, event->clock);
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipEventSynchronize(Event* event) {
  return api_call([&](Device& device) {
    if (!is_live(event)) return kInvalidHandle;
    if (event->is_captured()) return kCapturedEvent;
    device.order.host_waits_for(event->clock);
    return device.take_failure();
  });
}
TILEWORK_EXPORT Status hipEventQuery(Event* event) { return hipEventSynchronize(event); }

TILEWORK_EXPORT Status hipEventElapsedTime(float* milliseconds, Event* start, Event* stop) {
  return api_call([&](Device&) {
    for (Event* event : {start, stop}) {
      if (!is_live(event) || !event->timed || !event->ticks) return kInvalidHandle;
    }
    static bool said = false;
    if (!std::exchange(said, true)) {
      std::fputs("tilework emulator: events count instructions, and are no time\n", stderr);
    }
    return answer(milliseconds, static_cast<i64>(stop->ticks - start->ticks) * 1e-6f);
  });
}

}  // namespace tilework::emulator
