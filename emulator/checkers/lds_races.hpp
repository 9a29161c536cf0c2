// Finds waves that use the same byte of LDS in conflicting ways with nothing to order them.
// It looks at who touched what since the last barrier, so the order in which the waves ran is
// immaterial. A wave that waits on a flag, or takes an atomic's result, comes after those that
// wrote that word.
#pragma once

#include <bitset>
#include <vector>

#include "checkers/findings.hpp"
#include "machine/wave.hpp"
#include "support/target.hpp"

namespace tilework::emulator {

class LdsRaces {
 public:
  // kCombine is an atomic such as add; kSwap is an exchange or a compare-and-swap.
  enum Use { kRead, kWrite, kCombine, kSwap, kUses };

  void reset(u32 lds_bytes);
  void pass_barrier();

  // Checks and records `wave.access`, before its bytes move. Says whether it reads a flag.
  bool record(const Wave& wave, u64 lanes, Use use);

  // A load straight into LDS has no place in time until its wave has waited for its ticket.
  void hold_in_flight(const Wave& wave, u64 ticket);
  void land(const Wave& wave, u64 done_ticket);

 private:
  struct Flight {
    int wave;
    u64 ticket;
    u64 lanes;
    u32 lane_zero_address;
    int size, stride;
  };

  struct Touch {
    u64 time : 36, wave : 5, is_narrow : 1, site : kSiteBits;
  };

  u64 lanes_on_flags(const Access& access, u64 lanes) const;
  void listen(const Wave& wave, u64 lanes);
  void learn(int wave, int other, u64 time);
  bool is_ordered(int wave, u8 owner, Touch touch) const;
  void examine(const Wave& wave, int lane, Use use, Use earlier);
  void mark(const Flight& flight, u8 owner);

  // For each use and byte: nobody, one wave, or several. The margin lets 16 be handled at once.
  u8 owners_[kUses][kMaxLdsBytes + 16];
  Touch touches_[kUses][kMaxLdsBytes / 4];  // The latest.
  unsigned uses_seen_ = 0;
  u32 lds_bytes_ = 0;
  std::vector<Flight> flights_;

  // Time counts accesses and never starts again, so what is known of it needs no clearing.
  u64 time_ = 0, barrier_time_ = 0;
  u64 known_[kMaxWaves][kMaxWaves] = {};  // Up to when each wave comes after each other one.
  u64 last_atomic_[kMaxWaves] = {}, last_learnt_[kMaxWaves] = {};
  std::bitset<kMaxLdsBytes / 4> is_flag_;
  bool has_flags_ = false;
};

}  // namespace tilework::emulator
