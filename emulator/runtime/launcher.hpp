// Turns the API's description of a launch into the memory that a kernel expects, and runs it.
#pragma once

#include "loader/module.hpp"
#include "runtime/streams.hpp"

namespace tilework::emulator {

struct LaunchRequest {
  Dim3 grid, block;
  u64 dynamic_lds_bytes;
  // The arguments come as one pointer each, or already packed, in hipModuleLaunchKernel's list.
  void** arguments;
  void** extra;
  bool cooperative = false;
};

// Checks the request and copies its arguments.
Status prepare_launch(const Kernel& kernel, const LaunchRequest& request, Task& task);
Status launch_kernel(Device& device, Stream& stream, const Kernel& kernel,
                     const LaunchRequest& request);

// By threads and LDS alone; programs use it to size their grids.
int workgroups_per_unit(const Kernel& kernel, int threads, u64 dynamic_lds_bytes);

// As on a card, a fault in `launch()` also surfaces when the program next waits.
template <class Body>
Status keeping_failure(Device& device, Body launch) {
  try {
    return launch();
  } catch (const Fault& fault) {
    return device.unreported_failure = report(fault);
  }
}

// Records the events, where given, on either side of `launch()`.
template <class Body>
Status between_events(Event* start, Event* stop, Stream* handle, Body launch) {
  Status status = start ? hipEventRecord(start, handle) : kSuccess;
  if (!status) status = launch();
  return status || !stop ? status : hipEventRecord(stop, handle);
}

}  // namespace tilework::emulator
