#include "machine/heap.hpp"

#include <sys/mman.h>

#include <cerrno>
#include <map>
#include <vector>

#include "support/fault.hpp"

namespace tilework::emulator {
namespace {

// A stretch of address space that Linux and sanitizers leave alone; the gap between allocations
// costs nothing.
constexpr u64 kFirstAddress = u64{2} << 44, kLastAddress = u64{5} << 44;
constexpr u64 kGap = 16 << 20;
constexpr u64 kLargestAllocation = u64{1} << 40;
constexpr size_t kRememberedFrees = 1 << 16;

// Scalar loads may read a little past the end.
u64 padded(u64 size) { return round_up(size + 1, 64); }
u64 mapped_size(u64 size, bool tracked) { return padded(size) * (tracked ? 2 : 1); }

constexpr u64 kShadowMargin = 8;
u64 shadow_words(u64 size) { return padded(size) / 4 + 2 * kShadowMargin; }

}  // namespace

void* reserve_zeros(u64 size) {
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return memory == MAP_FAILED ? nullptr : memory;
}

struct Heap::Records {
  std::map<u64, Allocation> by_base;
  std::vector<u64> freed;

  void forget_freed(u64 base) {
    const auto found = by_base.find(base);
    if (found != by_base.end() && found->second.freed) by_base.erase(found);
  }

  void add(const Allocation& allocation) {
    by_base.erase(by_base.lower_bound(allocation.base),
                  by_base.lower_bound(allocation.base + allocation.size));
    by_base[allocation.base] = allocation;
  }
};

Heap::Heap() : records_(new Records), next_address_(kFirstAddress) {}
Heap::~Heap() { delete records_; }

u64 Heap::allocate(u64 size, Allocation::Kind kind, bool track_writes) {
  if (size > kLargestAllocation) return 0;
  const u64 length = mapped_size(size, track_writes);
  // Never where Linux would choose: the host's arrays beside it would look like stray accesses.
  void* memory = MAP_FAILED;
  for (u64 tried = 0; memory == MAP_FAILED; tried += length + kGap) {
    if (next_address_ + length > kLastAddress) next_address_ = kFirstAddress;
    memory = mmap(reinterpret_cast<void*>(next_address_), length, PROT_READ | PROT_WRITE,
                  MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE, -1, 0);
    if (memory == MAP_FAILED && (errno != EEXIST || tried > kLastAddress - kFirstAddress)) return 0;
    next_address_ = round_up(next_address_ + length + kGap, kGap);
  }
  const u64 base = reinterpret_cast<u64>(memory);
  records_->add(
      {base, size, kind, false, track_writes ? static_cast<u8*>(memory) + padded(size) : nullptr});
  bytes_in_use_ += size;
  return base;
}

void Heap::adopt(u64 base, u64 size) { records_->add({base, size, Allocation::kRegistered}); }

void Heap::watch(u64 base, int device, unsigned flags) {
  Allocation& allocation = records_->by_base.at(base);
  const u64 words = shadow_words(allocation.size);
  allocation.device = device;
  allocation.flags = flags;
  u64* const shadow = static_cast<u64*>(reserve_zeros(2 * words * sizeof(u64)));
  if (!shadow) {
    release(base);
    throw std::bad_alloc();
  }
  allocation.reads = shadow + kShadowMargin;
  allocation.writes = allocation.reads + words;
}

void Heap::release(u64 base) {
  Allocation& allocation = records_->by_base.at(base);
  if (allocation.reads) {
    munmap(allocation.reads - kShadowMargin, 2 * shadow_words(allocation.size) * sizeof(u64));
  }
  if (allocation.kind == Allocation::kRegistered) {
    records_->by_base.erase(base);
    return;
  }
  munmap(reinterpret_cast<void*>(base), mapped_size(allocation.size, allocation.written));
  bytes_in_use_ -= allocation.size;
  allocation.freed = true;

  std::vector<u64>& freed = records_->freed;
  freed.push_back(base);
  if (freed.size() < 2 * kRememberedFrees) return;
  for (size_t i = 0; i < kRememberedFrees; ++i) records_->forget_freed(freed[i]);
  freed.erase(freed.begin(), freed.begin() + kRememberedFrees);
}

const Allocation* Heap::nearest(u64 address) const {
  const auto& all = records_->by_base;
  const auto after = all.upper_bound(address);
  const Allocation* before = after == all.begin() ? nullptr : &std::prev(after)->second;
  if (before && before->holds(address, 1)) return before;
  const u64 past = before ? address - before->base - before->size : kGap;
  const u64 short_of = after == all.end() ? kGap : after->first - address;
  if (past >= kGap / 2 && short_of >= kGap / 2) return nullptr;
  return past < short_of ? before : &after->second;
}

const Allocation* Heap::live_at(u64 address) const {
  const Allocation* allocation = nearest(address);
  return allocation && !allocation->freed && allocation->holds(address, 1) ? allocation : nullptr;
}

void Heap::refuse(const std::string& action, u64 address, u64 count) const {
  const Allocation* near = nearest(address);
  if (!near) {
    fail(Cause::kOutOfBounds, "%s %lu bytes of global memory at 0x%lx, outside every allocation",
         action.c_str(), count, address);
  }
  const i64 offset = address - near->base;
  if (near->freed && near->holds(address, 1)) {
    fail(Cause::kUseAfterFree,
         "%s %lu bytes of global memory at 0x%lx, offset %ld in a freed allocation of %lu bytes",
         action.c_str(), count, address, offset, near->size);
  }
  fail(Cause::kOutOfBounds,
       "%s %lu bytes of global memory at 0x%lx, out of bounds at offset %ld of an allocation of "
       "%lu bytes",
       action.c_str(), count, address, offset, near->size);
}

}  // namespace tilework::emulator
