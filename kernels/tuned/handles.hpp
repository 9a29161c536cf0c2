// The host library's C interface with owners and exceptions.
#pragma once

#include <memory>
#include <stdexcept>

#include "host/tilework.h"

namespace tilework::tuned {

// No kept instance takes the problem or its buffers. Nothing has been launched or written.
class Refusal : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void check(int status) {
  if (status == TILEWORK_REFUSED) throw Refusal(tilework_last_error());
  if (status != TILEWORK_OK) throw std::runtime_error(tilework_last_error());
}

using Handle = std::shared_ptr<void>;

// The result keeps `parent` alive, as the interface demands.
template <class Make, class... Arguments>
Handle make_handle(Make make, void (*destroy)(void*), Handle parent, Arguments... arguments) {
  void* made = nullptr;
  check(make(arguments..., &made));
  return Handle(made, [destroy, parent](void* handle) { destroy(handle); });
}

inline Handle allocate(const Handle& device, size_t bytes) {
  uint64_t address = 0;
  check(tilework_allocate(device.get(), bytes, &address));
  return Handle(reinterpret_cast<void*>(address),
                [device, address](void*) { tilework_release(device.get(), address); });
}

}  // namespace tilework::tuned
