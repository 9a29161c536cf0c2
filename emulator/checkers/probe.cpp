#include "checkers/probe.hpp"

#include <memory>

#include "checkers/checkers.hpp"
#include "counters/tally.hpp"
#include "machine/launch.hpp"

namespace tilework::emulator {
namespace {

// More than a loop over a tile is likely to make; and a long turn of a loop built at -O0.
constexpr int kReadsOfAWait = 300, kInstructionsBetweenReads = 1000;

// What flags and counters hold before they are set.
constexpr u32 (*kEarlierValues[])(u32) = {
    [](u32) { return 0u; },          [](u32) { return ~0u; },         [](u32) { return 1u; },
    [](u32 now) { return now - 1; }, [](u32 now) { return now + 1; }, [](u32 now) { return now; },
};

bool spins(const Wave& wave, const Instruction* start, Probe probe) {
  const auto copy = std::make_unique<Wave>(wave);
  std::vector<u8> scratch(wave.scratch, wave.scratch + wave.launch->scratch_bytes * wave.size);
  Tally uncounted;
  copy->scratch = scratch.data();
  copy->tally = &uncounted;
  copy->checkers = nullptr;
  copy->probe = &probe;
  copy->next = start;
  try {
    for (int idle = 0; idle < kInstructionsBetweenReads; ++idle) {
      const Instruction& in = *(copy->current = copy->next++);
      const int reads = probe.reads;
      if (in.unit == Unit::kBarrier || in.indexed_by_m0 || copy->indexing) return false;
      in.execute(*copy, in);
      if (copy->state == Wave::kEnded) return false;
      if (probe.reads >= kReadsOfAWait) return true;
      if (probe.reads > reads) idle = 0;
    }
  } catch (const Fault&) {
    // The value that was pretended led it astray.
  }
  return false;
}

}  // namespace

bool would_wait_on(const Wave& wave, Space space, u64 address) {
  for (const auto pretend : kEarlierValues) {
    if (spins(wave, wave.current, {space, address, pretend})) return true;
  }
  return false;
}

bool is_awaited(const Wave& wave, Space space, u64 address) {
  for (const Wave* other : wave.checkers->waves) {
    if (other == &wave || other->state == Wave::kEnded || other->state == Wave::kAtBarrier)
      continue;
    if (spins(*other, other->next, {space, address, [](u32 now) { return now; }})) return true;
  }
  return false;
}

void Probe::intercept(Wave& copy, Space accessed, u64 lanes) {
  Access& access = copy.access;
  bool touched = false;
  for (int lane : SetBits{accessed == space ? lanes : 0}) {
    const u64 first = space == Space::kLds ? u32(access.address[lane]) : access.address[lane];
    if (address - first >= static_cast<u64>(access.size)) continue;
    for (u8* word = access.data[lane]; word < access.data[lane] + access.size; word += 4) {
      write_as(word, pretend(read_as<u32>(word)));
    }
    touched = true;
  }
  reads += touched;
}

}  // namespace tilework::emulator
