// The one emulated device, and the frame in which every call of the HIP API runs.
#pragma once

#include "machine/heap.hpp"
#include "machine/launch.hpp"
#include "runtime/status.hpp"

#define TILEWORK_EXPORT extern "C" __attribute__((visibility("default")))

// Exports a function under a second name, whose callers pass a stream as one more, last argument.
#define TILEWORK_SAME_ON_A_STREAM(name, function) \
  TILEWORK_EXPORT decltype(function) name __attribute__((alias(#function)))

namespace tilework::emulator {

struct Fault;

constexpr u64 kDeviceMemoryBytes = u64{64} << 30;

struct Device {
  Settings settings;
  Heap heap;
  u64 ticks = 0;               // What events record: one for each instruction and each event.
  u64 stack_bytes = 16 << 10;  // Per lane, for kernels whose need is not known in advance.

  // As on a card, a fault in a <<<>>> launch also surfaces when the program next waits.
  Status unreported_failure = kSuccess;
  Status synchronize() {
    const Status status = unreported_failure;
    unreported_failure = kSuccess;
    return status;
  }
};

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

// Work is done by the time its call returns, so waiting only collects failures.
inline Status synchronize() {
  return api_call([](Device& device) { return device.synchronize(); });
}

}  // namespace tilework::emulator
