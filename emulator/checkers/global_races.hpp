// Finds races in global memory: between the waves of a workgroup, between workgroups, and with
// work on other streams. It also finds results that are announced without a fence.
//
// A wave's run is cut into stretches at barriers, fences and signals, and each has a stamp. One
// workgroup's stretch comes before another's if the first has signalled since (by an atomic, or a
// store that some wave polled) and the second has listened since (by polling, or an atomic whose
// result it takes). Which flag each used is not followed, which errs towards silence.
#pragma once

#include "checkers/stream_order.hpp"
#include "machine/launch.hpp"

namespace tilework::emulator {

class GlobalRaces {
 public:
  static void begin_launch();
  static void end_launch(StreamOrder& order);

  void reset(const Launch& launch, u64 workgroup);
  void pass_barrier();
  void after(const Wave& wave, const Instruction& instruction);  // Notices fences.

  // Through global memory, or in another way that reaches all workgroups.
  void signal(const Wave& wave);
  void listen(const Wave& wave);
  void listen_in_lds(const Wave& wave);

  // Each checks and marks `wave.access` for lanes that lie in one allocation.
  void load(const Wave& wave, const Allocation& allocation, u64 lanes);    // After the bytes moved.
  void update(const Wave& wave, const Allocation& allocation, u64 lanes);  // Before.
  void store(const Wave& wave, const Allocation& allocation, u64 lanes);   // Before.
  void stored(const Wave& wave, const Allocation& allocation, u64 lanes);  // And after.

  bool is_on() const { return on_; }

 private:
  enum Order { kBefore, kUnfenced, kUnordered };

  // Stretches are numbered from 1 within a launch.
  struct WaveState {
    u32 stretch;
    bool has_signalled;     // In this stretch.
    u32 heard, heard_near;  // The next stretch's number when it last listened, far and near.
  };

  Mark begin(const Wave& wave, const Allocation& allocation, Mark::Use use);
  Order order_of(const Wave& wave, u64 stamp);
  Order find_order(const Wave& wave, u64 stamp) const;
  void observe(const Wave& wave, Mark mark);
  void poll(const Wave& wave, const Allocation& allocation, u64 lanes);
  bool conflicts(const Wave& wave, Mark earlier, u32 bytes);
  void examine(const Wave& wave, const Allocation& allocation, int lane, u64 word, Mark own,
               Mark earlier);
  void report(const Wave& wave, int lane, Mark own, Mark earlier, Cause cause) const;

  const StreamOrder* streams_ = nullptr;
  bool on_ = false;
  u64 first_stamp_ = 0, horizon_ = 0;
  u32 workgroup_ = 0;
  WaveState waves_[kMaxWaves];
  u32 barrier_ = 0, fence_ = 0;  // The first stretch after the latest of each.
  u32 heard_ = 0;                // By any wave.
  u64 counter_ = 0;              // The address from which a wave last took a ticket.
  bool wrote_since_fence_ = false;
  u64 rewritten_ = 0;  // Lanes of the current store that repeat what an unordered one wrote.

  // Neighbouring words mostly bear the same stamp.
  u64 known_stamp_ = 0;
  Order known_order_ = kBefore;
};

}  // namespace tilework::emulator
