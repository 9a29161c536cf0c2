// Finds what is wrong among the lanes of one wave: those that skip a barrier and go on, and those
// that count on running in step.
#pragma once

#include <vector>

#include "machine/launch.hpp"
#include "machine/wave.hpp"

namespace tilework::emulator {

class LaneChecks {
 public:
  void reset(const Launch& launch);
  void reach_barrier(const Wave& wave);
  void pass_barrier();

  // Each looks at `wave.access`, before its bytes move.
  void use_lds(const Wave& wave, u64 lanes, bool reads, bool writes);
  void store(const Wave& wave, u64 lanes, const char* memory) const;

 private:
  // A lane that is missing at a barrier may simply have returned. It is wrong once it shows again.
  struct Absence {
    u64 lanes;
    const Instruction* barrier;
  };
  struct Writer {
    const Instruction* store;
    u8 wave, lane;
  };

  void check_presence(const Wave& wave, u64 lanes, const char* deed) const;

  Absence absences_[kMaxWaves];
  std::vector<Writer> writers_;  // Of each byte of LDS since the last barrier.
  bool finds_races_ = false;
};

}  // namespace tilework::emulator
