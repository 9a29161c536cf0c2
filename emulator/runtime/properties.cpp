// The API's questions about the device, and its settings that change nothing here.
#include <array>
#include <cstdio>
#include <utility>

#include "runtime/device.hpp"

namespace tilework::emulator {
namespace {

// The two layouts of hipDeviceProp_t: HIP 5's, and that of HIP 6 and 7.
struct Layout {
  int size;
  int arch_name_offset;
};
constexpr Layout kLayouts[] = {{792, 396}, {1472, 1160}};

struct Property {
  int attribute;   // Its hipDeviceAttribute_t, or -1.
  int offsets[2];  // In each layout, or 0.
  int size;
  u64 value;
};

auto properties(const Target& target, int ordinal) {
  const auto of = [](int value) { return static_cast<u64>(value); };
  // clang-format off
  return std::array<Property, 36>{{
      {84,    {256, 288},  8, kDeviceMemoryBytes},       // totalGlobalMem
      {74,    {264, 296},  8, target.lds_bytes},         // sharedMemPerBlock
      {75,    {0, 696},    8, target.lds_bytes},         // sharedMemPerBlockOptin
      {76,    {0, 640},    8, target.lds_bytes},         // sharedMemPerMultiprocessor
      {10002, {376, 1416}, 8, target.lds_bytes},         // maxSharedMemoryPerMultiProcessor
      {83,    {320, 352},  8, 0x7fffffff},               // totalConstMem
      {58,    {712, 312},  8, 0x7fffffff},               // memPitch
      {81,    {720, 368},  8, 256},                      // textureAlignment
      {19,    {340, 616},  4, of(target.l2_bytes)},      // l2CacheSize
      {71,    {272, 304},  4, 65536},                    // regsPerBlock
      {72,    {0, 648},    4, 65536},                    // regsPerMultiprocessor
      {87,    {276, 308},  4, of(target.wave_size())},   // warpSize
      {56,    {280, 320},  4, kMaxWorkgroupSize},        // maxThreadsPerBlock
      {26,    {284, 324},  4, kMaxWorkgroupSize},        // maxThreadsDim
      {27,    {288, 328},  4, kMaxWorkgroupSize},
      {28,    {292, 332},  4, kMaxWorkgroupSize},
      {29,    {296, 336},  4, 0x7fffffff},               // maxGridSize
      {30,    {300, 340},  4, 0x7fffffff},
      {31,    {304, 344},  4, 0x7fffffff},
      {57,    {344, 624},  4, 2048},                     // maxThreadsPerMultiProcessor
      {63,    {336, 388},  4, of(target.compute_units)}, // multiProcessorCount
      {23,    {328, 360},  4, of(target.major)},         // major
      {61,    {332, 364},  4, of(target.minor)},         // minor
      {3,     {388, 400},  4, 1},                        // canMapHostMemory
      {24,    {772, 652},  4, 1},                        // managedMemory
      {85,    {0, 604},    4, 1},                        // unifiedAddressing
      {88,    {0, 0},      4, 1},                        // memoryPoolsSupported
      {8,     {360, 576},  4, 0},                        // concurrentKernels
      {10,    {656, 688},  4, 1},                        // cooperativeLaunch
      {67,    {368, 584},  4, of(ordinal)},              // pciBusID
      {-1,    {356, 1428}, 4, 0x27ff},                   // arch: atomics, doubles, votes, shuffles
      // Rates in kHz and a width in bits, nominal, since programs divide by them.
      {5,     {308, 348},  4, 1000000},                  // clockRate
      {10000, {352, 1424}, 4, 1000000},                  // clockInstructionRate
      {10017, {0, 0},      4, 1000000},                  // wallClockRate
      {60,    {312, 608},  4, 1000000},                  // memoryClockRate
      {59,    {316, 612},  4, 1024},                     // memoryBusWidth
  }};
  // clang-format on
}

void write_name(char* name, int size, const Target& target) {
  std::snprintf(name, size, "tilework emulator (%s)", target.name);
}

template <class Body>
Status about_device(int ordinal, const void* result, Body body) {
  return api_call([&](Device& device) {
    if (!result) return kInvalidValue;
    if (!device.has(ordinal)) return kInvalidDevice;
    body(*device.settings.target);
    return kSuccess;
  });
}

Status fill_properties(char* record, int ordinal, int layout) {
  return about_device(ordinal, record, [&](const Target& target) {
    std::memset(record, 0, kLayouts[layout].size);
    write_name(record, 256, target);
    std::strcpy(record + kLayouts[layout].arch_name_offset, target.name);
    for (const Property& property : properties(target, ordinal)) {
      if (const int offset = property.offsets[layout]) {
        std::memcpy(record + offset, &property.value, property.size);
      }
    }
  });
}

// Only noted: a kernel reaches every device's memory here.
Status set_peer_access(int peer, bool enabled) {
  static bool access[kMaxDevices][kMaxDevices];
  return api_call([&](Device& device) {
    if (!device.has(peer) || peer == current_device()) return kInvalidDevice;
    if (std::exchange(access[current_device()][peer], enabled) != enabled) return kSuccess;
    return enabled ? kPeerAlreadyEnabled : kPeerNotEnabled;
  });
}

constexpr int kStackSizeLimit = 0;

}  // namespace

TILEWORK_EXPORT Status hipGetDeviceProperties(char* record, int ordinal) {
  return fill_properties(record, ordinal, 0);
}
TILEWORK_EXPORT Status hipGetDevicePropertiesR0000(char* record, int ordinal) {
  return fill_properties(record, ordinal, 0);
}
TILEWORK_EXPORT Status hipGetDevicePropertiesR0600(char* record, int ordinal) {
  return fill_properties(record, ordinal, 1);
}

// Attributes without a row are features that the device lacks.
TILEWORK_EXPORT Status hipDeviceGetAttribute(int* value, int attribute, int ordinal) {
  return about_device(ordinal, value, [&](const Target& target) {
    *value = 0;
    for (const Property& property : properties(target, ordinal)) {
      if (property.attribute == attribute) *value = saturate<int>(property.value);
    }
  });
}

TILEWORK_EXPORT Status hipDeviceGetName(char* name, int size, int ordinal) {
  return about_device(ordinal, size > 0 ? name : nullptr,
                      [&](const Target& target) { write_name(name, size, target); });
}

TILEWORK_EXPORT Status hipDeviceGetPCIBusId(char* id, int size, int ordinal) {
  return about_device(ordinal, size > 0 ? id : nullptr,
                      [&](const Target&) { std::snprintf(id, size, "0000:%02x:00.0", ordinal); });
}

TILEWORK_EXPORT Status hipDeviceComputeCapability(int* major, int* minor, int ordinal) {
  return about_device(ordinal, minor ? major : nullptr, [&](const Target& target) {
    *major = target.major;
    *minor = target.minor;
  });
}

TILEWORK_EXPORT Status hipDeviceTotalMem(u64* bytes, int ordinal) {
  return about_device(ordinal, bytes, [&](const Target&) { *bytes = kDeviceMemoryBytes; });
}

TILEWORK_EXPORT Status hipDeviceGet(int* handle, int ordinal) {
  return about_device(ordinal, handle, [&](const Target&) { *handle = ordinal; });
}

TILEWORK_EXPORT Status hipSetDevice(int ordinal) {
  return about_device(ordinal, &ordinal, [&](const Target&) { current_device() = ordinal; });
}

TILEWORK_EXPORT Status hipDeviceGetLimit(u64* value, int limit) {
  return api_call([&](Device& device) {
    return limit == kStackSizeLimit ? answer(value, device.stack_bytes) : kUnsupportedLimit;
  });
}

TILEWORK_EXPORT Status hipDeviceSetLimit(int limit, u64 value) {
  return api_call([&](Device& device) {
    if (limit != kStackSizeLimit) return kUnsupportedLimit;
    if (value > kMaxScratchBytes) return kInvalidValue;
    device.stack_bytes = value;
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipInit(unsigned) {
  return api_call([](Device&) { return kSuccess; });
}
TILEWORK_EXPORT Status hipGetDeviceCount(int* count) {
  return api_call([&](Device& device) { return answer(count, device.settings.devices); });
}
TILEWORK_EXPORT Status hipGetDevice(int* ordinal) { return answer(ordinal, current_device()); }

TILEWORK_EXPORT Status hipDeviceCanAccessPeer(int* can, int ordinal, int peer) {
  return api_call([&](Device& device) {
    return device.has(ordinal) && device.has(peer) ? answer(can, ordinal != peer) : kInvalidDevice;
  });
}
TILEWORK_EXPORT Status hipDeviceEnablePeerAccess(int peer, unsigned flags) {
  return flags ? remember(kInvalidValue) : set_peer_access(peer, true);
}
TILEWORK_EXPORT Status hipDeviceDisablePeerAccess(int peer) { return set_peer_access(peer, false); }

TILEWORK_EXPORT Status hipGetDeviceFlags(unsigned* flags) { return answer(flags, 0); }
TILEWORK_EXPORT Status hipSetDeviceFlags(unsigned) { return kSuccess; }
TILEWORK_EXPORT Status hipDeviceSetCacheConfig(int) { return kSuccess; }
TILEWORK_EXPORT Status hipDeviceSetSharedMemConfig(int) { return kSuccess; }
TILEWORK_EXPORT Status hipDeviceReset() { return synchronize(); }
TILEWORK_EXPORT Status hipProfilerStart() { return kSuccess; }
TILEWORK_EXPORT Status hipProfilerStop() { return kSuccess; }

// A context is only a name for the device.
TILEWORK_EXPORT Status hipCtxCreate(const void** context, unsigned, int) {
  return answer(context, &kLayouts);
}
TILEWORK_EXPORT Status hipCtxGetCurrent(const void** context) { return answer(context, &kLayouts); }
TILEWORK_EXPORT Status hipCtxGetDevice(int* ordinal) { return hipGetDevice(ordinal); }
TILEWORK_EXPORT Status hipCtxSetCurrent(const void*) { return kSuccess; }
TILEWORK_EXPORT Status hipCtxDestroy(const void*) { return kSuccess; }

}  // namespace tilework::emulator
