// Finds waves that use the same byte of LDS in conflicting ways with no barrier between them.
// It looks only at who touched what since the last barrier, so the order of the waves is
// immaterial.
#pragma once

#include <vector>

#include "machine/wave.hpp"
#include "support/target.hpp"

namespace tilework::emulator {

class LdsRaces {
 public:
  // kCombine is an atomic such as add; kSwap is an exchange or a compare-and-swap.
  enum Use { kRead, kWrite, kCombine, kSwap, kUses };

  void reset(u32 lds_bytes);
  void pass_barrier();

  // Checks and records `wave.access`, before its bytes move.
  void record(const Wave& wave, u64 lanes, Use use);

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

  void examine(const Wave& wave, int lane, Use use, Use earlier) const;
  void mark(const Flight& flight, u8 owner);

  // For each use and byte: nobody, one wave, or several. The margin lets 16 be handled at once.
  u8 owners_[kUses][kMaxLdsBytes + 16];
  const Instruction* sites_[kUses][kMaxLdsBytes / 4];  // The latest, for the report.
  unsigned uses_seen_ = 0;
  u32 lds_bytes_ = 0;
  std::vector<Flight> flights_;
};

}  // namespace tilework::emulator
