#include "checkers/global_races.hpp"

#include <atomic>
#include <cstdio>

#include "checkers/probe.hpp"
#include "isa/atomics.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

struct Stretch {
  u32 workgroup, wave;
  u32 fence;  // The workgroup's stretches below this one were fenced when it began.
};

// What a workgroup has made known to the others.
struct Signals {
  std::atomic<u32> latest;    // The last stretch in which it signalled.
  std::atomic<u32> released;  // Its stretches below this one were fenced before a signal.
  std::atomic<u32> counted;   // The last stretch in which it stepped a counter,
  std::atomic<u64> counter;   // and that counter's address.
};

// Launches never overlap, so one set of tables serves all. Only the pages in use take memory.
constexpr u32 kRoom = 1 << 24;
Stretch* stretches;
Signals* signals;
std::atomic<u32> next_stretch;
std::atomic<bool> out_of_room;

void raise_to(std::atomic<u32>& value, u32 least) {
  for (u32 old = value; old < least && !value.compare_exchange_weak(old, least);) {
  }
}

void announce(u32 number) {
  Signals& made = signals[stretches[number].workgroup];
  raise_to(made.released, stretches[number].fence);
  raise_to(made.latest, number);
}

bool is_sum(const Instruction& in) {
  const Atomic& atomic = *in.memory.atomic;
  return (contains(atomic.names, "add") || starts_with(atomic.names, "sub")) &&
         (atomic.on_floats || !in.dst[0].count);
}

// Whether the lane's store leaves the word's `bytes` as they are.
bool changes_nothing(const Wave& wave, const Allocation& allocation, int lane, u64 word,
                     u32 bytes) {
  for (int i : SetBits{bytes}) {
    const u64 address = (allocation.base / 4 + word) * 4 + i;
    const u8 stored = wave.access.data[lane][address - wave.access.address[lane]];
    if (*reinterpret_cast<const u8*>(address) != stored) return false;
    if (allocation.written && !allocation.written[address - allocation.base]) return false;
  }
  return true;
}

}  // namespace

void GlobalRaces::begin_launch() {
  if (!stretches) stretches = static_cast<Stretch*>(reserve_zeros(kRoom * sizeof(Stretch)));
  if (!signals) signals = static_cast<Signals*>(reserve_zeros(kRoom * sizeof(Signals)));
  next_stretch = 1;
  out_of_room = !stretches || !signals;
}

void GlobalRaces::end_launch(StreamOrder& order) {
  order.use_stamps(next_stretch);
  if (out_of_room) {
    std::fputs("tilework emulator: a launch was too long to check all of it for global races\n",
               stderr);
  }
}

void GlobalRaces::reset(const Launch& launch, u64 workgroup) {
  const Settings& settings = launch.settings;
  on_ = settings.checks(Cause::kGlobalRace) || settings.checks(Cause::kMissingFence) ||
        settings.checks(Cause::kStreamRace);
  if (on_ && workgroup >= kRoom) out_of_room = true;
  on_ &= !out_of_room;
  streams_ = launch.streams;
  first_stamp_ = streams_->first_stamp();
  horizon_ = streams_->horizon();
  workgroup_ = workgroup;
  std::memset(waves_, 0, sizeof waves_);
  barrier_ = fence_ = heard_ = counter_ = 0;
  wrote_since_fence_ = false;
  if (on_) new (&signals[workgroup]) Signals{};
}

void GlobalRaces::pass_barrier() {
  barrier_ = next_stretch;
  for (WaveState& wave : waves_) wave = {0, false, heard_, 0};
}

void GlobalRaces::after(const Wave& wave, const Instruction& in) {
  if (!wrote_since_fence_) return;
  if (wave.launch->settings.target->has_l2_per_die() ? !in.writes_back : in.wait.stores < 0) return;
  wrote_since_fence_ = false;
  fence_ = next_stretch;
  for (WaveState& each : waves_) each.stretch = 0;
}

void GlobalRaces::signal(const Wave& wave) {
  if (!on_) return;
  begin(wave, {}, Mark::kCoherent);
  waves_[wave.index].has_signalled = true;
  announce(waves_[wave.index].stretch);
}

void GlobalRaces::listen(const Wave& wave) {
  WaveState& state = waves_[wave.index];
  heard_ = state.heard = state.heard_near = next_stretch;
  known_stamp_ = 0;
}

void GlobalRaces::listen_in_lds(const Wave& wave) {
  waves_[wave.index].heard = heard_;
  waves_[wave.index].heard_near = next_stretch;
}

// The mark that the current instruction leaves, without its bytes.
Mark GlobalRaces::begin(const Wave& wave, const Allocation& allocation, Mark::Use use) {
  WaveState& state = waves_[wave.index];
  if (!state.stretch || (state.has_signalled && use <= Mark::kWrite)) {
    state.has_signalled = false;
    state.stretch = out_of_room ? kRoom - 1 : std::min(next_stretch++, kRoom - 1);
    if (state.stretch == kRoom - 1) out_of_room = true;
    stretches[state.stretch] = {workgroup_, static_cast<u32>(wave.index), fence_};
  }
  known_stamp_ = 0;
  u64* const cells = use == Mark::kRead || use == Mark::kSum ? allocation.reads : allocation.writes;
  if (cells && get(cells[Allocation::kLatestWork]).bits != first_stamp_) {
    set(cells[Allocation::kLatestWork], {first_stamp_});
  }
  return Mark::of(first_stamp_ + state.stretch, site_of(*wave.current), use);
}

GlobalRaces::Order GlobalRaces::find_order(const Wave& wave, u64 stamp) const {
  const WaveState& state = waves_[wave.index];
  if (stamp < first_stamp_) return streams_->unordered(stamp) ? kUnordered : kBefore;
  if (out_of_room) return kBefore;
  const u32 number = stamp - first_stamp_;
  const Stretch& stretch = stretches[number];
  if (stretch.workgroup == workgroup_) {
    const bool own = stretch.wave == static_cast<u32>(wave.index);
    return own || number < barrier_ || number < state.heard_near ? kBefore : kUnordered;
  }
  const Signals& made = signals[stretch.workgroup];
  if (number >= state.heard || number > made.latest) return kUnordered;
  return number < made.released ? kBefore : kUnfenced;
}

inline GlobalRaces::Order GlobalRaces::order_of(const Wave& wave, u64 stamp) {
  if (stamp < horizon_) return kBefore;
  if (stamp != known_stamp_) {
    known_stamp_ = stamp;
    known_order_ = find_order(wave, stamp);
  }
  return known_order_;
}

inline bool GlobalRaces::conflicts(const Wave& wave, Mark earlier, u32 bytes) {
  return (earlier.bytes() & bytes) && order_of(wave, earlier.stamp()) != kBefore;
}

// The wave has seen a flag. On some targets a flag is set by a store like any other, which only now
// turns out to have been a signal.
void GlobalRaces::observe(const Wave& wave, Mark mark) {
  if (mark.stamp() < first_stamp_ || mark.use() == Mark::kRead) return;
  announce(mark.stamp() - first_stamp_);
  listen(wave);
}

void GlobalRaces::examine(const Wave& wave, const Allocation& allocation, int lane, u64 word,
                          Mark own, Mark earlier) {
  const bool reads = own.use() == Mark::kRead;
  if (order_of(wave, earlier.stamp()) == kUnfenced) {
    // The host's memory is not kept in the device's caches.
    const bool cached =
        allocation.kind == Allocation::kDevice || allocation.kind == Allocation::kRuntime;
    if (!reads || earlier.use() != Mark::kWrite || !cached) return;
  }
  const StreamOrder::Work* work = streams_->unordered(earlier.stamp());
  const bool never_races = own.use() == Mark::kCoherent || earlier.use() == Mark::kCoherent ||
                           get(allocation.reads[word]).use() == Mark::kCoherent;
  if (never_races && !(work && !work->kernel)) return;
  const Cause cause = work                                           ? Cause::kStreamRace
                      : order_of(wave, earlier.stamp()) == kUnfenced ? Cause::kMissingFence
                                                                     : Cause::kGlobalRace;
  const Partner other =
      work ? work->partner(earlier)
           : partner_at(*wave.launch->program, wave.current->address, earlier.site());
  if (!is_news(wave, cause, other)) return;

  const u64 address = (allocation.base / 4 + word) * 4 + lowest_one(own.bytes() & earlier.bytes());
  if (!work &&
      (reads ? would_wait_on(wave, Space::kGlobal, address)
             : earlier.use() == Mark::kRead && is_awaited(wave, Space::kGlobal, address))) {
    set(allocation.reads[word], earlier.as_coherent());
    if (reads) observe(wave, earlier);
    return;
  }
  report(wave, lane, own, earlier, cause);
}

void GlobalRaces::report(const Wave& wave, int lane, Mark own, Mark earlier, Cause cause) const {
  const std::string access =
      format("lane %d %s global memory at 0x%lx, ", lane, own.verb(), wave.access.address[lane]);
  if (const StreamOrder::Work* work = streams_->unordered(earlier.stamp())) {
    return flag(wave, cause, access + work->blame(earlier), work->partner(earlier));
  }
  const Stretch& stretch = stretches[earlier.stamp() - first_stamp_];
  const Dim3 id = wave.launch->grid.position(stretch.workgroup);
  const Partner other = partner_at(*wave.launch->program, wave.current->address, earlier.site());
  const char* lack = cause == Cause::kMissingFence     ? "and announced with no fence between"
                     : stretch.workgroup == workgroup_ ? "with no barrier between"
                                                       : "with nothing to order the two";
  flag(wave, cause,
       access + format("which wave %u of workgroup (%u, %u, %u) %s (%s) %s", stretch.wave, id.x,
                       id.y, id.z, earlier.past(), other.cite().c_str(), lack),
       other);
}

// A coherent load is taken for the reading of a flag, unless its word was stored before a counter
// from which this workgroup has taken a ticket too: then it is a result, and needed a fence.
void GlobalRaces::poll(const Wave& wave, const Allocation& allocation, u64 lanes) {
  const Mark own = Mark::of(0, 0, Mark::kRead);
  known_stamp_ = 0;
  for (int lane : SetBits{lanes}) {
    const u64 address = wave.access.address[lane];
    for_each_word(allocation, address, wave.access.size_of(lane), [&](u64 word, u32 bytes) {
      const Mark write = get(allocation.writes[word]), sum = get(allocation.reads[word]);
      const StreamOrder::Work* work = streams_->unordered(write.stamp());
      if (work && !work->kernel && conflicts(wave, write, bytes)) {
        examine(wave, allocation, lane, word, own.with(bytes), write);
      }
      if (counter_ && write.use() == Mark::kWrite && write.stamp() > first_stamp_ &&
          conflicts(wave, write, bytes) && known_order_ == kUnfenced) {
        const u32 number = write.stamp() - first_stamp_;
        const Signals& made = signals[stretches[number].workgroup];
        if (made.counter == counter_ && number <= made.counted) {
          examine(wave, allocation, lane, word, own.with(bytes), write);
        }
      }
      observe(wave, write);
      if (sum.use() == Mark::kSum) observe(wave, sum);
    });
  }
}

void GlobalRaces::load(const Wave& wave, const Allocation& allocation, u64 lanes) {
  if (wave.current->memory.coherent) return poll(wave, allocation, lanes);
  const Mark own = begin(wave, allocation, Mark::kRead);
  u64 *const reads = allocation.reads, *const writes = allocation.writes;
  const bool was_written = get(writes[Allocation::kLatestWork]).bits >= horizon_;
  u64 kept = 0;  // A mark that has been found to stay, with no finding.
  // Most loads are of whole words of an input, which nobody or another workgroup has read.
  const auto is_routine = [&](u64 address, auto size) {
    if (was_written || (address | size) % 4) return false;
    u64* const cells = reads + (address / 4 - allocation.base / 4);
    bool all_kept = true, all_stale = true;
    for (int i = 0; i < size / 4; ++i) {
      all_kept &= get(cells[i]).bits == kept;
      all_stale &= get(cells[i]).stamp() < horizon_;
    }
    for (int i = 0; all_stale && i < size / 4; ++i) set(cells[i], own.with(0xf));
    return all_kept || all_stale;
  };
  wave.access.for_each(lanes, [&](int lane, auto size) {
    if (is_routine(wave.access.address[lane], size)) return;
    for_each_word(allocation, wave.access.address[lane], size, [&](u64 word, u32 bytes) {
      if (was_written) {
        const Mark write = get(writes[word]);
        if (conflicts(wave, write, bytes))
          examine(wave, allocation, lane, word, own.with(bytes), write);
      }
      const Mark read = get(reads[word]);
      if (read.stamp() < horizon_) return set(reads[word], own.with(bytes));
      if (read.bits == kept) return;
      if (read.use() == Mark::kCoherent) return observe(wave, get(writes[word]));
      // Of several readers the one to remember is one that a write of this wave's would race with.
      if (order_of(wave, read.stamp()) == kBefore) {
        const bool adds_bytes = read.stamp() == own.stamp() && read.use() == Mark::kRead;
        set(reads[word], own.with(bytes | (adds_bytes ? read.bytes() : 0)));
      } else if (read.use() == Mark::kRead) {
        kept = read.bits;
      } else if (read.bytes() & bytes) {
        examine(wave, allocation, lane, word, own.with(bytes), read);
      }
    });
  });
}

// Until the bytes have moved the marks are coherent ones. Another thread then sees who set a flag
// as soon as it sees the flag, yet never compares its value with one that is still on its way.
void GlobalRaces::store(const Wave& wave, const Allocation& allocation, u64 lanes) {
  const bool coherent = wave.current->memory.coherent;
  const Mark own = begin(wave, allocation, coherent ? Mark::kCoherent : Mark::kWrite);
  u64 *const reads = allocation.reads, *const writes = allocation.writes;
  const bool was_read = get(reads[Allocation::kLatestWork]).bits >= horizon_;
  wrote_since_fence_ = true;
  rewritten_ = coherent ? lanes : 0;
  wave.access.for_each(lanes, [&](int lane, auto size) {
    for_each_word(allocation, wave.access.address[lane], size, [&](u64 word, u32 bytes) {
      const Mark write = get(writes[word]), read = was_read ? get(reads[word]) : Mark{};
      for (const Mark earlier : {write, read}) {
        if (!conflicts(wave, earlier, bytes)) continue;
        if (earlier.use() == Mark::kSum || !changes_nothing(wave, allocation, lane, word, bytes)) {
          examine(wave, allocation, lane, word, own.with(bytes), earlier);
        } else if (earlier.use() != Mark::kRead) {
          rewritten_ |= u64{1} << lane;
        }
      }
      if (bytes == 0xf) return set(writes[word], own.as_coherent().with(bytes));
      if (write.stamp() == own.stamp()) bytes |= write.bytes();
      // The neighbouring bytes may be another workgroup's flag, whose mark is about to be lost.
      const Mark lost{
          __atomic_exchange_n(&writes[word], own.as_coherent().with(bytes).bits, __ATOMIC_ACQ_REL)};
      if (lost.stamp() > first_stamp_ && lost.stamp() != own.stamp() && lost.bytes() & ~bytes) {
        announce(lost.stamp() - first_stamp_);
      }
    });
  });
}

void GlobalRaces::stored(const Wave& wave, const Allocation& allocation, u64 lanes) {
  const Mark own =
      Mark::of(first_stamp_ + waves_[wave.index].stretch, site_of(*wave.current), Mark::kWrite);
  wave.access.for_each(lanes & ~rewritten_, [&](int lane, auto size) {
    for_each_word(allocation, wave.access.address[lane], size, [&](u64 word, u32) {
      const Mark mark = get(allocation.writes[word]);
      if (mark.stamp() == own.stamp()) set(allocation.writes[word], own.with(mark.bytes()));
    });
  });
}

void GlobalRaces::update(const Wave& wave, const Allocation& allocation, u64 lanes) {
  const Instruction& in = *wave.current;
  const Atomic& atomic = *in.memory.atomic;
  const Mark own = begin(wave, allocation, is_sum(in) ? Mark::kSum : Mark::kCoherent);
  if (!atomic.on_floats && atomic.role == Atomic::kCombine) {
    signals[workgroup_].counter = wave.access.address[lowest_one(lanes)];
    signals[workgroup_].counted = waves_[wave.index].stretch;
    if (in.dst[0].count) counter_ = signals[workgroup_].counter;
  }
  for (int lane : SetBits{lanes}) {
    for_each_word(allocation, wave.access.address[lane], atomic.size, [&](u64 word, u32 bytes) {
      const Mark write = get(allocation.writes[word]), read = get(allocation.reads[word]);
      for (const Mark earlier : {write, read}) {
        if (earlier.use() != Mark::kSum && conflicts(wave, earlier, bytes)) {
          examine(wave, allocation, lane, word, own.with(bytes), earlier);
        }
      }
      if (own.use() == Mark::kCoherent) {
        if (write.stamp() > first_stamp_) announce(write.stamp() - first_stamp_);
        set(allocation.writes[word], own.with(bytes));
      } else if (read.use() == Mark::kRead || order_of(wave, read.stamp()) == kBefore) {
        set(allocation.reads[word], own.with(bytes));
      }
    });
  }
}

}  // namespace tilework::emulator
