#include "host/side_stream.hpp"

namespace tilework {
namespace {

// Both APIs give these the same numbers.
constexpr unsigned kNonBlocking = 1;
constexpr int kRelaxedCapture = 2;
constexpr ApiName kExchangeCaptureMode{"hipThreadExchangeStreamCaptureMode",
                                       "cuThreadExchangeStreamCaptureMode"};

thread_local const SideStream* open_stream = nullptr;

}  // namespace

SideStream::SideStream(const Device& device) : device_(device), capture_mode_(kRelaxedCapture) {
  device.enter_thread();
  device.call({"hipStreamCreateWithFlags", "cuStreamCreate"}, &stream_, kNonBlocking);
  device.call(kExchangeCaptureMode, &capture_mode_);
  open_stream = this;
}

SideStream::~SideStream() {
  open_stream = nullptr;
  device_.attempt({"hipStreamDestroy", "cuStreamDestroy_v2"}, stream_);
  device_.attempt(kExchangeCaptureMode, &capture_mode_);
}

const SideStream* SideStream::current() { return open_stream; }

void SideStream::upload(Address target, const void* source, size_t bytes) const {
  if (bytes == 0) return;
  device_.call({"hipMemcpyHtoDAsync", "cuMemcpyHtoDAsync_v2"}, target, source, bytes, stream_);
  device_.call({"hipStreamSynchronize", "cuStreamSynchronize"}, stream_);
}

}  // namespace tilework
