// The objects that programs hold by pointer, so that a stale or made-up handle is an error and no
// crash. The caller holds the device's lock.
#pragma once

#include <set>

namespace tilework::emulator {

template <class T>
std::set<T*>& live() {
  static auto* all = new std::set<T*>;
  return *all;
}

template <class T>
T* hand_out(T* object) {
  live<T>().insert(object);
  return object;
}

template <class T>
bool is_live(T* handle) {
  return live<T>().count(handle);
}

// Says whether there was such an object.
template <class T>
bool destroy(T* handle) {
  if (!live<T>().erase(handle)) return false;
  delete handle;
  return true;
}

}  // namespace tilework::emulator
