#include "counters/tally.hpp"

#include "counters/patterns.hpp"
#include "machine/launch.hpp"
#include "machine/wave.hpp"

namespace tilework::emulator {

void Tally::absorb(Tally& other) {
  for (int i = 0; i < kCounterCount; ++i) {
    counts[i] += other.counts[i];
    other.counts[i] = 0;
  }
  for (const auto& [instruction, part] : other.sites) {
    Site& site = sites[instruction];
    site.accesses += part.accesses;
    site.bank_conflicts += part.bank_conflicts;
    site.segments += part.segments;
    site.excess_segments += part.excess_segments;
  }
  other.sites.clear();
}

void count_access(Wave& wave, Space space, u64 lanes, bool reads, bool writes) {
  const Access& access = wave.access;
  u64* const counts = wave.tally->counts;
  u64 bytes = count_ones(lanes & ~access.clipped) * access.size;
  for (int lane : SetBits{lanes & access.clipped}) bytes += access.clipped_size[lane];

  if (space == Space::kScratch) counts[kScratchBytes] += bytes;
  if (space == Space::kScratch || wave.current->unit == Unit::kSmem || !lanes) return;
  const bool lds = space == Space::kLds;
  if (reads) counts[lds ? kLdsReadBytes : kGlobalReadBytes] += bytes;
  if (writes) counts[lds ? kLdsWriteBytes : kGlobalWriteBytes] += bytes;

  const u64 conflicts =
      lds ? bank_conflicts(access, lanes, writes, wave.launch->settings.target->isa) : 0;
  const u64 segments = lds ? 0 : segments_touched(access, lanes);
  const u64 needed = (bytes + kSegmentBytes - 1) / kSegmentBytes;
  const u64 excess = segments > needed ? segments - needed : 0;
  counts[kLdsBankConflicts] += conflicts;
  counts[kGlobalSegments] += segments;
  counts[kGlobalExcessSegments] += excess;
  if (!wave.tally->profiled) return;
  Site& site = wave.tally->sites[wave.current];
  ++site.accesses;
  site.bank_conflicts += conflicts;
  site.segments += segments;
  site.excess_segments += excess;
}

u64 clock_of(const Wave& wave) { return wave.tally->counts[kInstructions]; }

}  // namespace tilework::emulator
