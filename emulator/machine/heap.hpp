// Device memory. A device address is a host address, so pinned and managed memory need no copies.
// Allocations lie far apart and addresses are not reused, so a stray or stale pointer hits nothing.
#pragma once

#include <string>

#include "support/bits.hpp"

namespace tilework::emulator {

struct Allocation {
  enum Kind : u8 { kDevice, kManaged, kPinned, kRegistered, kRuntime };

  u64 base = 0;
  u64 size = 0;
  Kind kind = kDevice;
  bool freed = false;
  // A byte for each byte, kWritten once something was stored there. Null where the host writes
  // unseen, and without the checkers.
  u8* written = nullptr;

  // A Mark for each word (checkers/shadow.hpp), or null. Before each array lies the first stamp of
  // the latest work that left a mark in it.
  u64 *reads = nullptr, *writes = nullptr;
  int device = 0;
  unsigned flags = 0;

  static constexpr u8 kWritten = 0xff;
  static constexpr int kLatestWork = -1;

  bool holds(u64 address, u64 count) const {
    return address - base < size && count <= size - (address - base);
  }
};

// Zeroed memory of which only the pages that are used count; null if there is none.
void* reserve_zeros(u64 size);

class Heap {
 public:
  Heap();
  Heap(const Heap&) = delete;
  ~Heap();

  // Zeroed memory, or 0 if there is none.
  u64 allocate(u64 size, Allocation::Kind kind, bool track_writes = false);
  void adopt(u64 base, u64 size);
  // Lets the checkers look for races in an allocation, and notes whose it is.
  void watch(u64 base, int device = 0, unsigned flags = 0);
  void release(u64 base);

  // The allocation, live or freed, that the address lies in or nearest to; null if none is near.
  const Allocation* nearest(u64 address) const;
  const Allocation* live_at(u64 address) const;

  // Reports why the bytes cannot be accessed. `action` reads like "lane 3 reads".
  [[noreturn]] void refuse(const std::string& action, u64 address, u64 count) const;

  u64 bytes_in_use() const { return bytes_in_use_; }

 private:
  struct Records;
  Records* records_;
  u64 next_address_;
  u64 bytes_in_use_ = 0;
};

}  // namespace tilework::emulator
