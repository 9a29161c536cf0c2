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
      library_(is_cuda_ ? open_cuda_runtime() : open_hip_runtime(arch)) {
  call({"hipInit", "cuInit"}, 0u);
  is_cuda_ ? select_cuda_card(arch) : select_hip_card(arch);
}

int Device::count_cards() const {
  int count = 0;
  call({"hipGetDeviceCount", "cuDeviceGetCount"}, &count);
  return count;
}

int Device::attribute(int number, int card) const {
  int value = 0;
  call({"hipDeviceGetAttribute", "cuDeviceGetAttribute"}, &value, number, card);
  return value;
}

void Device::select_cuda_card(const std::string& arch) {
  std::string others;
  for (int card = 0; card < count_cards(); ++card) {
    arch_ = join("sm_", attribute(kCudaMajor, card), attribute(kCudaMinor, card));
    others += " " + arch_;
    if (arch_ != arch) continue;
    char name[256] = {};
    call({nullptr, "cuDeviceGetName"}, &name[0], static_cast<int>(sizeof name), card);
    name_ = name;
    compute_units_ = attribute(kCudaComputeUnits, card);
    l2_bytes_ = attribute(kCudaL2Bytes, card);
    // The primary context is the one that PyTorch and the CUDA runtime use, so buffers are shared.
    void* context = nullptr;
    call({nullptr, "cuDevicePrimaryCtxRetain"}, &context, card);
    call({nullptr, "cuCtxSetCurrent"}, context);
    return;
  }
  throw DeviceError(join("no ", arch, " card; found:", others.empty() ? " none" : others));
}

void Device::select_hip_card(const std::string& arch) {
  std::vector<std::string> properties(count_cards(), std::string(8192, '\0'));
  std::string others;
  for (size_t card = 0; card < properties.size(); ++card) {
    call({"hipGetDeviceProperties", nullptr}, properties[card].data(), static_cast<int>(card));
    others += " " + arch_named_in(properties[card]);
  }
  // The gfx928 stand-in is gfx90a code.
  for (const std::string& wanted : {arch, arch == "gfx928" ? "gfx90a" : arch}) {
    for (int card = 0; card < static_cast<int>(properties.size()); ++card) {
      if (arch_named_in(properties[card]) != wanted) continue;
      arch_ = wanted;
      name_ = properties[card].c_str();
      compute_units_ = wanted == "gfx928" ? kGfx928ComputeUnits : attribute(kHipComputeUnits, card);
      l2_bytes_ = wanted == "gfx928" ? kGfx928L2Bytes : attribute(kHipL2Bytes, card);
      call({"hipSetDevice", nullptr}, card);
      return;
    }
  }
  throw DeviceError(join("no ", arch, " card; found:", others.empty() ? " none" : others));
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

void Device::synchronize() const { call({"hipDeviceSynchronize", "cuCtxSynchronize"}); }

}  // namespace tilework
