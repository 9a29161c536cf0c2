#include "checkers/lds_races.hpp"

#include "checkers/checkers.hpp"
#include "checkers/probe.hpp"
#include "isa/atomics.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

constexpr u8 kNobody = 0, kSeveral = 0x40, kInFlight = 0x80;
u8 owner_mark(int wave_index) { return wave_index + 1; }

// A plain read does not conflict with a swap, since every compare-and-swap loop starts with one.
// clang-format off
constexpr unsigned kConflicts[] = {
    /* kRead    */ 1 << LdsRaces::kWrite | 1 << LdsRaces::kCombine,
    /* kWrite   */ 1 << LdsRaces::kRead | 1 << LdsRaces::kWrite | 1 << LdsRaces::kCombine | 1 << LdsRaces::kSwap,
    /* kCombine */ 1 << LdsRaces::kRead | 1 << LdsRaces::kWrite,
    /* kSwap    */ 1 << LdsRaces::kWrite,
};
constexpr const char* kPresent[] = {"reads", "writes", "updates", "updates"};
constexpr const char* kPast[] = {"read", "wrote", "updated", "updated"};
// clang-format on

using Bytes = u8 __attribute__((vector_size(16)));

bool any(Bytes bytes) {
  const auto* words = reinterpret_cast<const u8*>(&bytes);
  return read_as<u64>(words) | read_as<u64>(words + 8);
}

// All ones in each byte that names an owner other than `self`.
Bytes foreign(Bytes owners, u8 self) { return Bytes((owners != kNobody) & (owners != self)); }

}  // namespace

void LdsRaces::reset(u32 lds_bytes) {
  lds_bytes_ = lds_bytes;
  flights_.clear();
  pass_barrier();
  if (has_flags_) is_flag_.reset();
  has_flags_ = false;
}

void LdsRaces::pass_barrier() {
  uses_seen_ = 0;
  barrier_time_ = time_;
  if (flights_.empty()) return;
  std::memset(owners_[kWrite], kNobody, lds_bytes_);
  uses_seen_ = 1 << kWrite;
  for (const Flight& flight : flights_) mark(flight, kInFlight | owner_mark(flight.wave));
}

u64 LdsRaces::lanes_on_flags(const Access& access, u64 lanes) const {
  u64 found = 0;
  for (int lane : SetBits{has_flags_ ? lanes : 0}) {
    found |= u64{is_flag_[static_cast<u32>(access.address[lane]) / 4]} << lane;
  }
  return found;
}

void LdsRaces::learn(int wave, int other, u64 time) {
  if (other == wave || time <= known_[wave][other] || time <= barrier_time_) return;
  for (int i = 0; i < kMaxWaves; ++i) known_[wave][i] = std::max(known_[wave][i], known_[other][i]);
  known_[wave][other] = time;
  last_learnt_[wave] = time_;
}

void LdsRaces::listen(const Wave& wave, u64 lanes) {
  bool from_several = false;
  for (int use : SetBits{uses_seen_ & ~(1u << kRead)}) {
    for (int lane : SetBits{lanes}) {
      const u32 first = wave.access.address[lane];
      for (u32 address = first; address < first + wave.access.size; ++address) {
        const u8 owner = owners_[use][address];
        from_several |= owner == kSeveral;
        if (owner == kNobody || owner >= kSeveral) continue;
        learn(wave.index, owner - 1, touches_[use][address / 4].time);
      }
    }
  }
  for (int i = 0; from_several && i < kMaxWaves; ++i) learn(wave.index, i, last_atomic_[i]);
  wave.checkers->global.listen_in_lds(wave);
}

// Only a word's latest touch has a time. Where that may be another's, any sign of order will do.
bool LdsRaces::is_ordered(int wave, u8 owner, Touch touch) const {
  if (last_learnt_[wave] <= barrier_time_) return false;
  if (owner == kSeveral) return touch.wave == wave || known_[wave][touch.wave] >= touch.time;
  const bool is_exact = touch.wave == owner - 1 && !touch.is_narrow;
  return known_[wave][owner - 1] >= (is_exact ? touch.time : barrier_time_ + 1);
}

bool LdsRaces::record(const Wave& wave, u64 lanes, Use use) {
  const Access& access = wave.access;
  const u8 self = owner_mark(wave.index);
  Bytes covered{};
  std::memset(&covered, 0xff, access.size);
  const Touch touch{++time_, u64(wave.index), access.size < 4, site_of(*wave.current)};
  const bool is_atomic = use == kCombine || use == kSwap;
  const bool takes_result = is_atomic && wave.current->dst[0].count;
  if (is_atomic && !wave.current->memory.atomic->on_floats) {
    last_atomic_[wave.index] = time_;
    if (takes_result) listen(wave, lanes);
  }

  for (int earlier : SetBits{kConflicts[use] & uses_seen_}) {
    for (int lane : SetBits{lanes}) {
      const Bytes owners =
          read_as<Bytes>(owners_[earlier] + static_cast<u32>(access.address[lane]));
      if (any(foreign(owners, self) & covered)) examine(wave, lane, use, static_cast<Use>(earlier));
    }
  }

  const u64 polling = use == kRead || takes_result ? lanes_on_flags(access, lanes) : 0;
  if (polling) listen(wave, polling);

  if (!bit(uses_seen_, use)) std::memset(owners_[use], kNobody, lds_bytes_);
  uses_seen_ |= 1 << use;
  access.for_each(lanes, [&](int lane, auto size) {
    const u32 address = access.address[lane];
    Bytes owners{};
    std::memcpy(&owners, owners_[use] + address, size);
    const Bytes shared = use == kWrite ? Bytes{} : foreign(owners, self);
    owners = (shared & kSeveral) | (~shared & self);
    std::memcpy(owners_[use] + address, &owners, size);
    for (int word = 0; 4 * word < size; ++word) touches_[use][address / 4 + word] = touch;
    touches_[use][(address + size - 1) / 4] = touch;  // One more, if it is misaligned.
  });
  return polling;
}

void LdsRaces::examine(const Wave& wave, int lane, Use use, Use earlier) {
  const Access& access = wave.access;
  const u8 self = owner_mark(wave.index);
  for (int i = 0; i < access.size; ++i) {
    const u32 address = access.address[lane] + i;
    const u8 owner = owners_[earlier][address];
    if (owner == kNobody || owner == self) continue;
    // Writing what another wave has just written leaves the same bytes in either order.
    const bool rewrites =
        use == kWrite && bit(uses_seen_, kWrite) && owners_[kWrite][address] != kNobody;
    if (rewrites && wave.lds[address] == access.data[lane][i]) continue;
    // One wave's loads arrive in order.
    if (owner == (kInFlight | self) && wave.current->memory.to_lds) continue;

    const Touch touch = touches_[earlier][address / 4];
    const bool in_flight = owner & kInFlight;
    if (!in_flight && (is_flag_[address / 4] || is_ordered(wave.index, owner, touch))) continue;

    const Cause cause = in_flight ? Cause::kMissingWait : Cause::kLdsRace;
    const Partner other = partner_at(*wave.launch->program, wave.current->address, touch.site);
    if (!is_news(wave, cause, other)) return;
    const std::string deed = format("lane %d %s LDS at 0x%x", lane, kPresent[use], address);
    if (in_flight) {
      return flag(wave, cause,
                  format("%s before an s_waitcnt vmcnt of wave %d covers the load into it (%s)",
                         deed.c_str(), owner - kInFlight - 1, other.cite().c_str()),
                  other);
    }
    if ((use != kWrite && would_wait_on(wave, Space::kLds, address)) ||
        (use != kRead && is_awaited(wave, Space::kLds, address))) {
      is_flag_[address / 4] = has_flags_ = true;
      continue;
    }
    const std::string who = owner == kSeveral ? "other waves" : format("wave %d", owner - 1);
    return flag(wave, cause,
                format("%s, which %s %s (%s) with no barrier between", deed.c_str(), who.c_str(),
                       kPast[earlier], other.cite().c_str()),
                other);
  }
}

void LdsRaces::mark(const Flight& flight, u8 owner) {
  for (int lane : SetBits{flight.lanes}) {
    std::memset(owners_[kWrite] + u32(flight.lane_zero_address + flight.stride * lane), owner,
                flight.size);
  }
}

void LdsRaces::hold_in_flight(const Wave& wave, u64 ticket) {
  if (!wave.exec()) return;
  const int first = lowest_one(wave.exec());
  const int stride = wave.current->memory.lds_stride();
  flights_.push_back({wave.index, ticket, wave.exec(),
                      static_cast<u32>(wave.access.address[first] - stride * first),
                      wave.access.size, stride});
  mark(flights_.back(), kInFlight | owner_mark(wave.index));
}

void LdsRaces::land(const Wave& wave, u64 done_ticket) {
  size_t kept = 0;
  for (const Flight& flight : flights_) {
    if (flight.wave == wave.index && flight.ticket <= done_ticket) {
      mark(flight, owner_mark(wave.index));
    } else {
      flights_[kept++] = flight;
    }
  }
  flights_.resize(kept);
}

}  // namespace tilework::emulator
