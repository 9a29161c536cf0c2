#include "runtime/device.hpp"

#include <mutex>
#include <new>

#include "runtime/errors.hpp"

namespace tilework::emulator {

int& current_device() {
  thread_local int ordinal = 0;
  return ordinal;
}

Status run_api_call(Status (*body)(const void*, Device&), const void* context) {
  // Never destroyed: programs free memory and unregister code from their own static destructors.
  static auto* mutex = new std::recursive_mutex;
  static auto* device = new Device;
  const std::lock_guard lock(*mutex);
  try {
    device->settings = read_settings();
    return remember(body(context, *device));
  } catch (const Fault& fault) {
    return remember(report(fault));
  } catch (const std::bad_alloc&) {
    return remember(kOutOfMemory);
  }
}

}  // namespace tilework::emulator
