// Finds registers that are used before the s_waitcnt that covers their load.
//
// Loads complete at once here, so this keeps the books that the hardware's counters would: every
// memory operation takes a ticket in a queue, and a wait proves that tickets up to some number are
// done. A register is pending until its load's ticket is.
#pragma once

#include "machine/wave.hpp"

namespace tilework::emulator {

class WaitCounters {
 public:
  void reset(const Wave& wave);

  // Before the instruction executes.
  void check(const Instruction& instruction) {
    if (overlap(instruction.registers, loaded_)) examine(instruction);
  }
  void advance(Wave& wave, const Instruction& instruction);  // Afterwards.

 private:
  // Scalar loads return in any order, and share lgkmcnt with LDS before RDNA4.
  enum Queue : u8 { kVectorMemory, kLds, kScalarMemory, kQueues };

  struct Pending {
    u64 ticket = 0;
    const Instruction* load = nullptr;
    Queue queue = kVectorMemory;
    u8 halves = 0;
  };

  void examine(const Instruction& instruction);
  void examine(const Operand& operand, const char* verb);
  void report(int number, const char* verb) const;
  void issue(Wave& wave, const Instruction& instruction);
  void wait(Wave& wave, WaitForm limits);

  // Tickets rise for ever, so old entries need no clearing.
  u64 issued_[kQueues] = {}, done_[kQueues] = {};
  Pending registers_[kVectorRegisters + kScalarRegisters];
  RegisterSet loaded_;  // Those not yet seen to have arrived.
  const Wave* wave_ = nullptr;
};

}  // namespace tilework::emulator
