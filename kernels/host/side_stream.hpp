// A way to fill fresh buffers that neither waits for the card's other work nor breaks a capture.
#pragma once

#include "host/driver.hpp"

namespace tilework {

// While one lives, its thread may allocate during a capture, and uploads its tables through it.
class SideStream {
 public:
  explicit SideStream(const Device& device);
  ~SideStream();
  SideStream(const SideStream&) = delete;
  SideStream& operator=(const SideStream&) = delete;

  // This thread's, or null.
  static const SideStream* current();

  Stream stream() const { return stream_; }

  // Returns once the bytes have arrived.
  void upload(Address target, const void* source, size_t bytes) const;

 private:
  const Device& device_;
  Stream stream_ = nullptr;
  int capture_mode_;
};

}  // namespace tilework
