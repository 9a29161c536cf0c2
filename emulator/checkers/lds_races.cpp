#include "checkers/lds_races.hpp"

#include "loader/program.hpp"
#include "machine/launch.hpp"
#include "support/fault.hpp"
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
  uses_seen_ = 0;
}

void LdsRaces::pass_barrier() {
  uses_seen_ = 0;
  if (flights_.empty()) return;
  std::memset(owners_[kWrite], kNobody, lds_bytes_);
  uses_seen_ = 1 << kWrite;
  for (const Flight& flight : flights_) mark(flight, kInFlight | owner_mark(flight.wave));
}

void LdsRaces::record(const Wave& wave, u64 lanes, Use use) {
  const Access& access = wave.access;
  const u8 self = owner_mark(wave.index);
  Bytes covered{};
  std::memset(&covered, 0xff, access.size);

  for (int earlier : SetBits{kConflicts[use] & uses_seen_}) {
    for (int lane : SetBits{lanes}) {
      const Bytes owners =
          read_as<Bytes>(owners_[earlier] + static_cast<u32>(access.address[lane]));
      if (any(foreign(owners, self) & covered)) examine(wave, lane, use, static_cast<Use>(earlier));
    }
  }

  if (!bit(uses_seen_, use)) std::memset(owners_[use], kNobody, lds_bytes_);
  uses_seen_ |= 1 << use;
  access.for_each(lanes, [&, site = wave.current](int lane, auto size) {
    const u32 address = access.address[lane];
    Bytes owners{};
    std::memcpy(&owners, owners_[use] + address, size);
    const Bytes shared = use == kWrite ? Bytes{} : foreign(owners, self);
    owners = (shared & kSeveral) | (~shared & self);
    std::memcpy(owners_[use] + address, &owners, size);
    for (u32 word = address / 4; word <= (address + size - 1) / 4; ++word) sites_[use][word] = site;
  });
}

void LdsRaces::examine(const Wave& wave, int lane, Use use, Use earlier) const {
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

    const std::string other = wave.launch->program->cite(*sites_[earlier][address / 4]);
    if (owner & kInFlight) {
      fail(Cause::kMissingWait,
           "lane %d %s LDS at 0x%x before an s_waitcnt vmcnt of wave %d covers the load into it "
           "(%s)",
           lane, kPresent[use], address, owner - kInFlight - 1, other.c_str());
    }
    const std::string who = owner == kSeveral ? "other waves" : format("wave %d", owner - 1);
    fail(Cause::kLdsRace, "lane %d %s LDS at 0x%x, which %s %s (%s) with no barrier between", lane,
         kPresent[use], address, who.c_str(), kPast[earlier], other.c_str());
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
