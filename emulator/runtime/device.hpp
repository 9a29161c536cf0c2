// The emulated devices, which share one memory, and the frame in which every call of the HIP API
// runs.
#pragma once

#include "checkers/stream_order.hpp"
#include "machine/heap.hpp"
#include "machine/launch.hpp"
#include "runtime/errors.hpp"

#define TILEWORK_EXPORT extern "C" __attribute__((visibility("default")))

namespace tilework::emulator {

constexpr u64 kDeviceMemoryBytes = u64{64} << 30;

struct Device {
  Settings settings;
  Heap heap;
  StreamOrder order;
  u64 ticks = 0;               // What events record: one for each instruction and each event.
  u64 stack_bytes = 16 << 10;  // Per lane, for kernels whose need is not known in advance.

  // As on a card, a fault in a <<<>>> launch also surfaces when the program next waits.
  Status unreported_failure = kSuccess;
  Status take_failure() {
    const Status status = unreported_failure;
    unreported_failure = kSuccess;
    return status;
  }

  bool has(int ordinal) const { return ordinal >= 0 && ordinal < settings.devices; }
};

int& current_device();  // Of this thread.

// Runs `body(context, device)` under the device's lock. A fault is reported and becomes a status;
// any failure is kept for hipGetLastError.
Status run_api_call(Status (*body)(const void* context, Device&), const void* context);

template <class Body>
Status api_call(const Body& body) {
  return run_api_call(
      [](const void* context, Device& device) -> Status {
        return (*static_cast<const Body*>(context))(device);
      },
      &body);
}

// The whole of a call that only hands back a value.
template <class T, class Value>
Status answer(T* place, Value value) {
  return api_call([&](Device&) {
    if (!place) return kInvalidValue;
    *place = value;
    return kSuccess;
  });
}

// Work is done by the time its call returns, so waiting only orders it and collects failures.
inline Status synchronize() {
  return api_call([](Device& device) {
    device.order.host_waits_for_all();
    return device.take_failure();
  });
}

}  // namespace tilework::emulator
