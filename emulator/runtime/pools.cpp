// Stream-ordered allocation. A pool only keeps accounts: freed memory is never handed out again, so
// that a stale pointer is found.
#include <algorithm>
#include <map>

#include "runtime/allocation.hpp"
#include "runtime/streams.hpp"

namespace tilework::emulator {
namespace {

enum { kLastSwitch = 3, kReleaseThreshold, kReserved, kMostReserved, kUsed, kMostUsed };

struct Pool {
  int device;
  u64 attributes[kMostUsed + 1] = {0, 1, 1, 1};
};

struct PoolProperties {
  int allocation_type, handle_types, location_type, device;
};

Pool *default_pools[kMaxDevices], *current_pools[kMaxDevices];
auto* const pool_of = new std::map<u64, Pool*>;

Pool* default_pool(int device) {
  if (!default_pools[device]) default_pools[device] = hand_out(new Pool{device});
  return default_pools[device];
}
Pool* current_pool(int device) {
  return current_pools[device] ? current_pools[device] : default_pool(device);
}

void account(Pool& pool, i64 bytes) {
  for (const int now : {kReserved, kUsed}) {
    pool.attributes[now + 1] = std::max(pool.attributes[now + 1], pool.attributes[now] += bytes);
  }
}

template <class Body>
Status with_pool(Pool* pool, Body body) {
  return api_call([&](Device&) { return is_live(pool) ? body() : kInvalidValue; });
}

template <class Body>
Status on_device(int ordinal, Body body) {
  return api_call([&](Device& device) { return device.has(ordinal) ? body() : kInvalidDevice; });
}

}  // namespace

TILEWORK_EXPORT Status hipDeviceGetDefaultMemPool(Pool** pool, int ordinal) {
  return on_device(ordinal, [&] { return answer(pool, default_pool(ordinal)); });
}
TILEWORK_EXPORT Status hipDeviceGetMemPool(Pool** pool, int ordinal) {
  return on_device(ordinal, [&] { return answer(pool, current_pool(ordinal)); });
}
TILEWORK_EXPORT Status hipDeviceSetMemPool(int ordinal, Pool* pool) {
  return with_pool(pool, [&] {
    return pool->device == ordinal ? answer(&current_pools[ordinal], pool) : kInvalidValue;
  });
}

TILEWORK_EXPORT Status hipMemPoolCreate(Pool** pool, const PoolProperties* given) {
  return api_call([&](Device& device) {
    if (!pool || !given || given->allocation_type != 1 || given->location_type != 1 ||
        !device.has(given->device)) {
      return kInvalidValue;
    }
    return answer(pool, hand_out(new Pool{given->device}));
  });
}

TILEWORK_EXPORT Status hipMemPoolDestroy(Pool* pool) {
  return with_pool(pool, [&] {
    if (pool == default_pools[pool->device]) return kInvalidValue;
    if (pool == current_pools[pool->device]) current_pools[pool->device] = nullptr;
    live<Pool>().erase(pool);  // Its allocations outlive it.
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipMemPoolTrimTo(Pool* pool, u64) {
  return with_pool(pool, [] { return kSuccess; });
}

TILEWORK_EXPORT Status hipMemPoolGetAttribute(Pool* pool, int attribute, void* value) {
  return with_pool(pool, [&] {
    if (!value || attribute < 1 || attribute > kMostUsed) return kInvalidValue;
    std::memcpy(value, &pool->attributes[attribute], attribute <= kLastSwitch ? 4 : 8);
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipMemPoolSetAttribute(Pool* pool, int attribute, const void* value) {
  return with_pool(pool, [&] {
    if (!value || attribute < 1 || attribute > kMostUsed) return kInvalidValue;
    const u64 given = attribute <= kLastSwitch ? read_as<u32>(value) : read_as<u64>(value);
    // A high-water mark can only be reset.
    const bool is_mark = attribute == kMostReserved || attribute == kMostUsed;
    if (attribute > kReleaseThreshold && (!is_mark || given)) return kInvalidValue;
    pool->attributes[attribute] = given;
    return kSuccess;
  });
}

TILEWORK_EXPORT Status hipMallocFromPoolAsync(u64* pointer, u64 size, Pool* pool, Stream* handle) {
  return with_stream(handle, [&](Device&, Stream&) {
    if (!is_live(pool)) return kInvalidValue;
    const Status status = allocate(pointer, size, Allocation::kDevice, 0, pool->device);
    if (!status && size) account(*((*pool_of)[*pointer] = pool), size);
    return status;
  });
}

TILEWORK_EXPORT Status hipMallocAsync(u64* pointer, u64 size, Stream* handle) {
  return with_stream(handle, [&](Device&, Stream& stream) {
    return hipMallocFromPoolAsync(pointer, size, current_pool(stream.device), handle);
  });
}

TILEWORK_EXPORT Status hipFreeAsync(u64 pointer, Stream* handle) {
  return with_stream(handle, [&](Device&, Stream& stream) {
    // A graph may be launched again, so its memory stays.
    return stream.is_captured() ? kSuccess : release(pointer);
  });
}

void return_to_pool(const Allocation& allocation) {
  if (const auto entry = pool_of->extract(allocation.base))
    account(*entry.mapped(), -allocation.size);
}

}  // namespace tilework::emulator
