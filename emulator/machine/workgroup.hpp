// A workgroup in flight: its waves, its LDS and its barrier. It runs in slices, so one thread can
// keep several going. The buffers are large, so one object serves many workgroups in turn.
#pragma once

#include <memory>
#include <vector>

#include "checkers/checkers.hpp"
#include "machine/launch.hpp"
#include "support/fault.hpp"

namespace tilework::emulator {

class Workgroup {
 public:
  Workgroup();
  ~Workgroup();

  enum Progress { kFinished, kWorking, kPolling };

  void start(const Launch& launch, u64 index, Tally& tally);

  // Gives every wave a turn. Faults are thrown with their place.
  Progress run_slice();

  // Throws the finding for a workgroup that has used up the budget.
  [[noreturn]] void give_up() const;

 private:
  struct Slot;

  const Launch* launch_ = nullptr;
  int wave_count_ = 0;
  std::vector<std::unique_ptr<Slot>> slots_;
  alignas(64) u8 lds_[kMaxLdsBytes];
  alignas(64) u8 twin_lds_[kMaxLdsBytes];
  Checkers checkers_;
};

}  // namespace tilework::emulator
