#include "host/driver.hpp"

#include <dlfcn.h>

#include <vector>

#include "host/errors.hpp"
#include "host/runtime_library.hpp"

namespace tilework {
namespace {

constexpr int kCudaComputeUnits = 16, kCudaL2Bytes = 38, kCudaMajor = 75, kCudaMinor = 76;
constexpr int kHipComputeUnits = 63, kHipL2Bytes = 19;

// Hygon's runtime numbers its attributes differently, so its one card is described here.
constexpr int kGfx928ComputeUnits = 120;
constexpr int64_t kGfx928L2Bytes = 8 << 20;

// The properties' layout differs between releases and vendors, but all hold the target's name.
std::string arch_named_in(const std::string& properties) {
  const size_t start = properties.rfind("gfx");
  if (start == std::string::npos) return "unknown";
  return properties.substr(start,
                           properties.find_first_not_of("0123456789abcdef", start + 3) - start);
}

}  // namespace

Device::Device(const std::string& arch)
    : is_cuda_(arch.rfind("sm_", 0) == 0),
      library_(is_cuda_ ? open_cuda_runtime() : open_hip_runtime(arch)),
      launch_(function({"hipModuleLaunchKernel", "cuLaunchKernelEx"})) {
  call({"hipInit", "cuInit"}, 0u);
  const std::vector<Card> visible = cards();
  // The gfx928 stand-in is gfx90a code.
  for (const std::string& wanted : {arch, arch == "gfx928" ? "gfx90a" : arch}) {
    for (size_t card = 0; card < visible.size(); ++card) {
      if (visible[card].arch != wanted) continue;
      arch_ = wanted;
      name_ = visible[card].name;
      select(card);
      return;
    }
  }
  std::string others;
  for (const Card& card : visible) others += " " + card.arch;
  throw DeviceError(join("no ", arch, " card; found:", others.empty() ? " none" : others));
}

std::vector<Card> Device::cards() const {
  int count = 0;
  call({"hipGetDeviceCount", "cuDeviceGetCount"}, &count);
  std::vector<Card> cards;
  for (int card = 0; card < count; ++card) cards.push_back(describe(card));
  return cards;
}

int Device::attribute(int number, int card) const {
  int value = 0;
  call({"hipDeviceGetAttribute", "cuDeviceGetAttribute"}, &value, number, card);
  return value;
}

Card Device::describe(int card) const {
  char bus_id[32] = {};
  call({"hipDeviceGetPCIBusId", "cuDeviceGetPCIBusId"}, &bus_id[0], int{sizeof bus_id}, card);
  // HIP's properties begin with the name.
  std::string text(8192, '\0');
  if (!is_cuda_) {
    call({"hipGetDeviceProperties", nullptr}, text.data(), card);
    return {arch_named_in(text), bus_id, text.c_str()};
  }
  call({nullptr, "cuDeviceGetName"}, text.data(), static_cast<int>(text.size()), card);
  return {join("sm_", attribute(kCudaMajor, card), attribute(kCudaMinor, card)), bus_id,
          text.c_str()};
}

void Device::select(int card) {
  if (!is_cuda_) {
    compute_units_ = arch_ == "gfx928" ? kGfx928ComputeUnits : attribute(kHipComputeUnits, card);
    l2_bytes_ = arch_ == "gfx928" ? kGfx928L2Bytes : attribute(kHipL2Bytes, card);
    return call({"hipSetDevice", nullptr}, card);
  }
  compute_units_ = attribute(kCudaComputeUnits, card);
  l2_bytes_ = attribute(kCudaL2Bytes, card);
  // The primary context is the one that PyTorch and the CUDA runtime use, so buffers are shared.
  call({nullptr, "cuDevicePrimaryCtxRetain"}, &context_, card);
  call({nullptr, "cuCtxSetCurrent"}, context_);
}

void Device::enter_thread() const {
  thread_local void* current = nullptr;
  if (!is_cuda_ || current) return;
  call({nullptr, "cuCtxGetCurrent"}, &current);
  if (!current) call({nullptr, "cuCtxSetCurrent"}, current = context_);
}

void* Device::symbol(ApiName name) const {
  const char* own = is_cuda_ ? name.cuda : name.hip;
  void* address = own ? dlsym(library_, own) : nullptr;
  if (!address)
    throw DeviceError(join("the GPU runtime has no ", own ? own : name.hip ? name.hip : name.cuda));
  return address;
}

void Device::check(ApiName name, int status) const {
  if (status == 0) return;
  const char* text = nullptr;
  if (is_cuda_) {
    attempt({nullptr, "cuGetErrorString"}, status, &text);
  } else {
    text = reinterpret_cast<const char* (*)(int)>(symbol({"hipGetErrorString", nullptr}))(status);
  }
  throw DeviceError(join(is_cuda_ ? name.cuda : name.hip, " failed (", status,
                         "): ", text ? text : "unknown error"));
}

void* Device::open_linked(const std::string& file) const {
  return open_with_runtime(file, symbol({"hipInit", nullptr}));
}

Address Device::allocate(size_t bytes) const {
  enter_thread();
  Address address = 0;
  if (bytes > 0) call({"hipMalloc", "cuMemAlloc_v2"}, &address, bytes);
  return address;
}

void Device::release(Address address) const noexcept {
  // After a fault this fails too, and the first error is the one worth reporting.
  if (address) attempt({"hipFree", "cuMemFree_v2"}, address);
}

void Device::upload(Address target, const void* source, size_t bytes) const {
  if (bytes > 0) call({"hipMemcpyHtoD", "cuMemcpyHtoD_v2"}, target, source, bytes);
}

void Device::download(void* target, Address source, size_t bytes) const {
  if (bytes > 0) call({"hipMemcpyDtoH", "cuMemcpyDtoH_v2"}, target, source, bytes);
}

void Device::fill(Address target, unsigned char byte, size_t bytes) const {
  if (bytes > 0) call({"hipMemsetD8", "cuMemsetD8_v2"}, target, byte, bytes);
}

void Device::synchronize() const { call({"hipDeviceSynchronize", "cuCtxSynchronize"}); }

}  // namespace tilework
