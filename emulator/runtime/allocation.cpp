// Allocating, freeing and asking about memory.
#include "runtime/allocation.hpp"

#include "runtime/copies.hpp"
#include "runtime/hip_version.hpp"

namespace tilework::emulator {
namespace {

constexpr u64 kPitchAlignment = 256;

// hipFree and its kin wait for the device.
Status wait_and_release(u64 pointer) {
  return api_call([&](Device& device) {
    device.order.host_waits_for_all();
    return release(pointer);
  });
}

template <class Body>
Status about_allocation(u64 pointer, Body body) {
  return api_call([&](Device& device) {
    const Allocation* allocation = device.heap.live_at(pointer);
    return allocation ? body(*allocation) : kInvalidValue;
  });
}

struct PointerAttributes {
  int memory_type, device;
  u64 device_pointer, host_pointer;
  int is_managed;
  unsigned flags;
};

// HIP 6 put "unregistered" first among the memory types.
PointerAttributes attributes_of(const Allocation& allocation, u64 pointer) {
  const bool managed = allocation.kind == Allocation::kManaged;
  const bool on_device =
      allocation.kind == Allocation::kDevice || allocation.kind == Allocation::kRuntime;
  const int type = linked_hip_version() == 5 ? on_device : managed ? 3 : on_device ? 2 : 1;
  return {type, allocation.device, pointer, on_device ? 0 : pointer, managed, allocation.flags};
}

}  // namespace

Status allocate(u64* pointer, u64 size, Allocation::Kind kind, unsigned flags, int ordinal) {
  return api_call([&](Device& device) {
    if (!pointer) return kInvalidValue;
    const bool fits =
        size <= kDeviceMemoryBytes && device.heap.bytes_in_use() + size <= kDeviceMemoryBytes;
    const bool tracked =
        kind == Allocation::kDevice && device.settings.checks(Cause::kUninitialised);
    *pointer = size && fits ? device.heap.allocate(size, kind, tracked) : 0;
    if (*pointer) device.heap.watch(*pointer, ordinal, flags);
    return *pointer || !size ? kSuccess : kOutOfMemory;
  });
}

Status release(u64 pointer) {
  return api_call([&](Device& device) {
    if (!pointer) return kSuccess;
    const Allocation* allocation = device.heap.nearest(pointer);
    if (!allocation || allocation->base != pointer || allocation->kind >= Allocation::kRegistered) {
      return kInvalidValue;
    }
    if (allocation->freed) {
      fail(Cause::kUseAfterFree, "the allocation of %lu bytes at 0x%lx is freed twice",
           allocation->size, pointer);
    }
    return_to_pool(*allocation);
    device.heap.release(pointer);
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipMalloc(u64* pointer, u64 size) {
  return allocate(pointer, size, Allocation::kDevice);
}
TILEWORK_EXPORT Status hipExtMallocWithFlags(u64* pointer, u64 size, unsigned) {
  return hipMalloc(pointer, size);
}
TILEWORK_EXPORT Status hipMallocManaged(u64* pointer, u64 size, unsigned) {
  return allocate(pointer, size, Allocation::kManaged);
}
TILEWORK_EXPORT Status hipMallocHost(u64* pointer, u64 size) {
  return allocate(pointer, size, Allocation::kPinned);
}
TILEWORK_EXPORT Status hipMemAllocHost(u64* pointer, u64 size) {
  return hipMallocHost(pointer, size);
}
TILEWORK_EXPORT Status hipHostMalloc(u64* pointer, u64 size, unsigned flags) {
  return allocate(pointer, size, Allocation::kPinned, flags);
}
TILEWORK_EXPORT Status hipHostAlloc(u64* pointer, u64 size, unsigned flags) {
  return allocate(pointer, size, Allocation::kPinned, flags);
}

TILEWORK_EXPORT Status hipMallocPitch(u64* pointer, u64* pitch, u64 width, u64 height) {
  const Status status = answer(pitch, round_up(width, kPitchAlignment));
  return status ? status : hipMalloc(pointer, *pitch * height);
}

TILEWORK_EXPORT Status hipMalloc3D(PitchedPointer* result, Extent extent) {
  const Status status = answer(result, PitchedPointer{0, 0, extent.width, extent.height});
  return status ? status
                : hipMallocPitch(&result->pointer, &result->pitch, extent.width,
                                 extent.height * extent.depth);
}

TILEWORK_EXPORT Status hipFree(u64 pointer) { return wait_and_release(pointer); }
TILEWORK_EXPORT Status hipFreeHost(u64 pointer) { return wait_and_release(pointer); }
TILEWORK_EXPORT Status hipHostFree(u64 pointer) { return wait_and_release(pointer); }

TILEWORK_EXPORT Status hipHostRegister(u64 pointer, u64 size, unsigned) {
  return api_call([&](Device& device) {
    if (!pointer || !size) return kInvalidValue;
    if (device.heap.live_at(pointer)) return kAlreadyRegistered;
    device.heap.adopt(pointer, size);
    device.heap.watch(pointer, current_device());
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipHostUnregister(u64 pointer) {
  return api_call([&](Device& device) {
    const Allocation* allocation = device.heap.live_at(pointer);
    if (!allocation || allocation->kind != Allocation::kRegistered) return kNotRegistered;
    device.heap.release(allocation->base);
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipHostGetDevicePointer(u64* result, u64 pointer, unsigned) {
  return about_allocation(pointer, [&](const Allocation&) { return answer(result, pointer); });
}

TILEWORK_EXPORT Status hipMemGetAddressRange(u64* base, u64* size, u64 pointer) {
  return about_allocation(pointer, [&](const Allocation& allocation) {
    if (base) *base = allocation.base;
    if (size) *size = allocation.size;
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipMemPtrGetInfo(u64 pointer, u64* size) {
  return hipMemGetAddressRange(nullptr, size, pointer);
}

TILEWORK_EXPORT Status hipPointerGetAttributes(PointerAttributes* attributes, u64 pointer) {
  return api_call([&](Device& device) {
    const Allocation* allocation = device.heap.live_at(pointer);
    if (allocation) return answer(attributes, attributes_of(*allocation, pointer));
    return linked_hip_version() == 5 ? kInvalidValue : answer(attributes, PointerAttributes{});
  });
}

TILEWORK_EXPORT Status hipPointerGetAttribute(void* value, int attribute, u64 pointer) {
  return about_allocation(pointer, [&](const Allocation& allocation) {
    const PointerAttributes all = attributes_of(allocation, pointer);
    u32* const narrow = static_cast<u32*>(value);
    u64* const wide = static_cast<u64*>(value);
    // clang-format off
    switch (attribute) {  // hipPointer_attribute
      case 2:  return answer(narrow, all.memory_type);
      case 3:  return answer(wide, all.device_pointer);
      case 4:  return all.host_pointer ? answer(wide, all.host_pointer) : kInvalidValue;
      case 8:  return answer(static_cast<bool*>(value), all.is_managed);
      case 9:  return answer(narrow, all.device);
      case 11: return answer(wide, allocation.base);
      case 12: return answer(wide, allocation.size);
      case 13: return answer(static_cast<bool*>(value), true);  // It is mapped.
      default: return attribute >= 1 && attribute <= 17 ? kNotSupported : kInvalidValue;
    }
    // clang-format on
  });
}

TILEWORK_EXPORT Status hipHostGetFlags(unsigned* flags, u64 pointer) {
  return about_allocation(pointer, [&](const Allocation& allocation) {
    return allocation.kind == Allocation::kPinned ? answer(flags, allocation.flags) : kInvalidValue;
  });
}

TILEWORK_EXPORT Status hipMemGetInfo(u64* free, u64* total) {
  return api_call([&](Device& device) {
    if (free) *free = kDeviceMemoryBytes - device.heap.bytes_in_use();
    if (total) *total = kDeviceMemoryBytes;
    return kSuccess;
  });
}

// There is only one place for memory to be.
TILEWORK_EXPORT Status hipMemPrefetchAsync(u64, u64, int, void*) { return kSuccess; }
TILEWORK_EXPORT Status hipMemAdvise(u64, u64, int, int) { return kSuccess; }

}  // namespace tilework::emulator
