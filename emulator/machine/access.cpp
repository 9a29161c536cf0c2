// Moves bytes for loads, stores and atomics, checking bounds and keeping counts on the way.
#include "machine/access.hpp"

#include "checkers/checkers.hpp"
#include "checkers/probe.hpp"
#include "checkers/twin.hpp"
#include "counters/tally.hpp"
#include "isa/atomics.hpp"
#include "machine/heap.hpp"
#include "machine/launch.hpp"
#include "machine/wave.hpp"
#include "support/fault.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

constexpr u8 kAllWritten[16] = {0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff,
                                0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff};

[[gnu::noinline]] Allocation allocation_for(const Wave& wave, int lane, const char* verb) {
  const Heap& heap = *wave.launch->heap;
  const Instruction& in = *wave.current;
  const u64 address = wave.access.address[lane], size = wave.access.size_of(lane);
  const bool scalar = in.unit == Unit::kSmem;
  if (const Allocation* near = heap.nearest(address); near && !near->freed) {
    Allocation found = *near;
    // Compilers widen scalar loads to a whole dword, and three dwords to four.
    if (scalar) found.size = round_up(found.size, in.dst[0].count >= 4 && lane % 4 == 3 ? 16 : 4);
    if (found.holds(address, size)) return found;
  }
  heap.refuse(scalar ? format("the wave %s", verb) : format("lane %d %s", lane, verb), address,
              size);
}

// The lanes all of whose bytes lie in a range.
template <class Address>
u64 lanes_within(const Access& access, int wave_size, u64 base, u64 size) {
  if (size < static_cast<u64>(access.size)) return 0;
  const Address last = size - access.size;
  alignas(8) u8 inside[64] = {};
  for_all_lanes(wave_size, [&](int lane) {
    inside[lane] = static_cast<Address>(access.address[lane] - base) <= last;
  });
  u64 lanes = 0;
  for (int i = 0; i < wave_size; i += 8) {
    lanes |= read_as<u64>(inside + i) * 0x0102040810204080 >> 56 << i;  // A bit from each byte.
  }
  return lanes;
}

// Calls `body(allocation, lanes, races)` for each allocation that the lanes reach, mostly just one.
template <class Body>
void in_each_allocation(const Wave& wave, u64 lanes, const char* verb, Body body) {
  GlobalRaces* races =
      wave.checkers && wave.checkers->global.is_on() ? &wave.checkers->global : nullptr;
  while (lanes) {
    const Allocation allocation = allocation_for(wave, lowest_one(lanes), verb);
    const u64 inside = lanes_within<u64>(wave.access, wave.size, allocation.base, allocation.size);
    const u64 together = lanes & (inside | -lanes);
    body(allocation, together, allocation.writes ? races : nullptr);
    lanes &= ~together;
  }
}

u8* bytes_at(u64 address) { return reinterpret_cast<u8*>(address); }

// LDS, or the lanes' scratch. Only the low 32 bits of an address count.
class LocalMemory {
 public:
  LocalMemory(Wave& wave, Space space)
      : access_(wave.access),
        start_(space == Space::kLds ? wave.lds : wave.scratch),
        size_(space == Space::kLds ? wave.launch->lds_bytes : wave.launch->scratch_bytes),
        lane_stride_(space == Space::kLds ? 0 : size_) {}

  u8* bytes(int lane) const {
    return start_ + lane * lane_stride_ + static_cast<u32>(access_.address[lane]);
  }

  // Returns the lanes that may go ahead. Only a twin, whose addresses may be junk, loses any.
  u64 check(const Wave& wave, u64 lanes, const char* verb) const {
    for (int lane : SetBits{lanes & ~lanes_within<u32>(access_, wave.size, 0, size_)}) {
      const u32 address = access_.address[lane];
      if (!wave.original) {
        fail(Cause::kOutOfBounds,
             "lane %d %s %d bytes of %s at 0x%x, out of bounds of its %lu bytes", lane, verb,
             access_.size, start_ == wave.lds ? "LDS" : "scratch", address, size_);
      }
      lanes &= ~(u64{1} << lane);
    }
    return lanes;
  }

 private:
  const Access& access_;
  u8* const start_;
  const u64 size_, lane_stride_;
};

// A wave that finds the same value in the same place again is waiting for another to change it.
void notice_polling(Wave& wave, int lane, u64 value) {
  const u64 digest =
      (wave.access.address[lane] * 31 + wave.current->address) * 0x9e3779b97f4a7c15 + value;
  if (digest == wave.last_poll) wave.state = Wave::kPolling;
  wave.last_poll = digest;
}

// Checks and counts an access to local memory. A twin has a copy of its own, and so must follow.
u64 admit(Wave& wave, const LocalMemory& memory, Space space, u64 lanes, LdsRaces::Use use,
          const char* verb) {
  lanes = memory.check(wave, lanes, verb);
  if (wave.original) return lanes;
  wave.twin_must_follow = true;
  wave.access.in_scratch |= space == Space::kScratch;
  const bool reads = use != LdsRaces::kWrite, writes = use != LdsRaces::kRead;
  count_access(wave, space, lanes, reads, writes);
  if (space != Space::kLds || !wave.checkers) return lanes;
  wave.checkers->lanes.use_lds(wave, lanes, reads, writes);
  if (wave.checkers->lds.record(wave, lanes, use)) {
    notice_polling(wave, lowest_one(lanes), *memory.bytes(lowest_one(lanes)));
  }
  return lanes;
}

void note_unwritten(Wave& wave, int lane, const u8* written, int size) {
  Access& access = wave.access;
  access.unwritten[lane] = 0;
  for (int i = 0; i < size; ++i) {
    if (written[i]) continue;
    access.unwritten[lane] |= 1 << i;
    access.data[lane][i] = kUnwrittenByte;
  }
  access.lanes_with_unwritten |= u64{1} << lane;
  wave.twin_must_follow = true;
}

template <class Word>
u64 update_word(u8* bytes, const u8* operands, const Atomic& atomic) {
  Word* word = reinterpret_cast<Word*>(bytes);
  const Word data = read_as<Word>(operands), expected = read_as<Word>(operands + sizeof(Word));
  Word old = __atomic_load_n(word, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(word, &old,
                                      static_cast<Word>(atomic.apply(old, data, expected)), true,
                                      __ATOMIC_SEQ_CST, __ATOMIC_RELAXED)) {
  }
  return old;
}

void update_lane(Access& access, int lane, u8* bytes, const Atomic& atomic) {
  const auto update = atomic.size == 4 ? update_word<u32> : update_word<u64>;
  access.returned[lane] = update(bytes, access.data[lane], atomic);
}

void initialise_by_atomic(const Wave& wave, const Allocation& allocation, int lane,
                          const Atomic& atomic) {
  const u64 address = wave.access.address[lane];
  u8* written = allocation.written + (address - allocation.base);
  // A swap may set one half of a word, so it needs only that half to be initialised.
  if (atomic.role != Atomic::kExchange && !written[0] && !written[atomic.size - 1]) {
    flag(wave, Cause::kUninitialised,
         format("lane %d makes an atomic update of uninitialised global memory at 0x%lx", lane,
                address));
  }
  std::memset(written, Allocation::kWritten, atomic.size);
}

// A copy that runs ahead may not change memory. An atomic on the place that it watches only reads.
void update_in_probe(Wave& wave, Space space, u64 lanes) {
  const int reads = wave.probe->reads;
  load(wave, space, lanes);
  for (int lane : SetBits{lanes}) {
    wave.access.returned[lane] =
        field(read_as<u64>(wave.access.data[lane]), 0, 8 * wave.access.size);
  }
  if (wave.probe->reads == reads || !wave.current->dst[0].count) wave.state = Wave::kEnded;
}

}  // namespace

void load(Wave& wave, Space space, u64 lanes) {
  Access& access = wave.access;
  if (space != Space::kGlobal) {
    const LocalMemory memory(wave, space);
    lanes = admit(wave, memory, space, lanes, LdsRaces::kRead, "reads");
    // By value, or each copy of bytes might have changed it.
    access.for_each(lanes, [&access, memory](int lane, auto size) {
      std::memcpy(access.data[lane], memory.bytes(lane), size);
    });
    if (wave.probe) wave.probe->intercept(wave, space, lanes);
    return;
  }
  if (wave.original) return replay_load(wave, lanes);
  access.global_lanes = lanes;
  in_each_allocation(
      wave, lanes, "reads", [&](const Allocation& allocation, u64 part, GlobalRaces* races) {
        access.for_each(part, [&](int lane, auto size) {
          std::memcpy(access.data[lane], bytes_at(access.address[lane]), size);
          if (!allocation.written) return;
          const u8* written = allocation.written + (access.address[lane] - allocation.base);
          if (std::memcmp(written, kAllWritten, size) != 0)
            note_unwritten(wave, lane, written, size);
        });
        if (races) races->load(wave, allocation, part);
      });
  if (wave.probe) return wave.probe->intercept(wave, space, lanes);
  count_access(wave, space, lanes, true, false);
  if (wave.current->memory.coherent && lanes) {
    notice_polling(wave, lowest_one(lanes), access.data[lowest_one(lanes)][0]);
  }
}

void store(Wave& wave, Space space, u64 lanes) {
  Access& access = wave.access;
  if (wave.probe && space != Space::kScratch) {
    if (lanes) wave.state = Wave::kEnded;
    return;
  }
  if (space != Space::kGlobal) {
    const LocalMemory memory(wave, space);
    lanes = admit(wave, memory, space, lanes, LdsRaces::kWrite, "writes");
    access.for_each(lanes, [&access, memory](int lane, auto size) {
      std::memcpy(memory.bytes(lane), access.data[lane], size);
    });
    return;
  }
  access.global_lanes = lanes;
  if (wave.original) return;
  if (wave.checkers) wave.checkers->lanes.store(wave, lanes, "global memory");
  in_each_allocation(
      wave, lanes, "writes", [&](const Allocation& allocation, u64 part, GlobalRaces* races) {
        if (races) races->store(wave, allocation, part);
        access.for_each(part, [&](int lane, auto size) {
          // First, since another thread may be waiting for these bytes.
          if (allocation.written) {
            std::memset(allocation.written + (access.address[lane] - allocation.base),
                        Allocation::kWritten, size);
          }
          std::memcpy(bytes_at(access.address[lane]), access.data[lane], size);
        });
        if (races) races->stored(wave, allocation, part);
      });
  count_access(wave, space, lanes, false, true);
}

void update(Wave& wave, Space space, u64 lanes, const Atomic& atomic) {
  Access& access = wave.access;
  if (wave.probe) return update_in_probe(wave, space, lanes);
  for (int lane : SetBits{lanes}) {
    if (access.address[lane] % atomic.size == 0 || wave.original) continue;
    fail(Cause::kOutOfBounds, "lane %d makes a misaligned atomic access at 0x%lx", lane,
         access.address[lane]);
  }
  if (space != Space::kGlobal) {
    const LocalMemory memory(wave, space);
    lanes =
        admit(wave, memory, space, lanes,
              atomic.role == Atomic::kCombine ? LdsRaces::kCombine : LdsRaces::kSwap, "updates");
    for (int lane : SetBits{lanes}) update_lane(access, lane, memory.bytes(lane), atomic);
    return;
  }
  access.global_lanes = lanes;
  if (wave.original) {
    std::memcpy(access.returned, wave.original->access.returned, sizeof access.returned);
    return;
  }
  in_each_allocation(wave, lanes, "updates",
                     [&](const Allocation& allocation, u64 part, GlobalRaces* races) {
                       if (races) races->update(wave, allocation, part);
                       if (races && !atomic.on_floats) races->signal(wave);
                       for (int lane : SetBits{part}) {
                         if (allocation.written)
                           initialise_by_atomic(wave, allocation, lane, atomic);
                         update_lane(access, lane, bytes_at(access.address[lane]), atomic);
                       }
                       if (races && !atomic.on_floats && wave.current->dst[0].count)
                         races->listen(wave);
                     });
  count_access(wave, space, lanes, true, true);
  if (wave.current->dst[0].count) {
    notice_polling(wave, lowest_one(lanes), access.returned[lowest_one(lanes)]);
  }
}

}  // namespace tilework::emulator
