#include "checkers/lanes.hpp"

#include "checkers/findings.hpp"
#include "support/text.hpp"

namespace tilework::emulator {

void LaneChecks::reset(const Launch& launch) {
  std::memset(absences_, 0, sizeof absences_);
  finds_races_ = launch.settings.checks(Cause::kWaveRace);
  writers_.assign(finds_races_ ? launch.lds_bytes : 0, {});
}

void LaneChecks::pass_barrier() { writers_.assign(writers_.size(), {}); }

void LaneChecks::check_presence(const Wave& wave, u64 lanes, const char* deed) const {
  const Absence& absence = absences_[wave.index];
  if (!(absence.lanes & lanes)) return;
  const Partner barrier = partner(wave, absence.barrier);
  if (!is_news(wave, Cause::kDivergentBarrier, barrier)) return;
  flag(wave, Cause::kDivergentBarrier,
       format("lane %d %s after it skipped a barrier that others of its wave took (%s)",
              lowest_one(absence.lanes & lanes), deed, barrier.cite().c_str()),
       barrier);
}

void LaneChecks::reach_barrier(const Wave& wave) {
  if (!wave.exec()) return;
  check_presence(wave, wave.exec(), "reaches a barrier");
  const u64 absent =
      ones(wave.launch->block.volume() - wave.index * wave.size) & ones(wave.size) & ~wave.exec();
  if (absent != absences_[wave.index].lanes) absences_[wave.index] = {absent, wave.current};
}

void LaneChecks::use_lds(const Wave& wave, u64 lanes, bool reads, bool writes) {
  check_presence(wave, lanes, "uses LDS");
  if (!finds_races_ || (reads && writes)) return;
  if (writes) store(wave, lanes, "LDS");
  for (int lane : SetBits{lanes}) {
    const u32 first = wave.access.address[lane];
    for (u32 address = first; address < first + wave.access.size; ++address) {
      Writer& writer = writers_[address];
      if (writes) writer = {wave.current, u8(wave.index), u8(lane)};
      if (!writer.store || writer.wave != wave.index || writer.lane == lane) continue;
      const Partner other = partner(wave, writer.store);
      if (!is_news(wave, Cause::kWaveRace, other)) break;
      flag(wave, Cause::kWaveRace,
           format("lane %d reads LDS at 0x%x, which lane %d of its wave wrote (%s) with no barrier "
                  "between",
                  lane, address, writer.lane, other.cite().c_str()),
           other);
    }
  }
}

void LaneChecks::store(const Wave& wave, u64 lanes, const char* memory) const {
  const Access& access = wave.access;
  for (int lane : SetBits{finds_races_ ? lanes : 0}) {
    for (int other : SetBits{lanes & ones(lane)}) {
      if (access.address[lane] != access.address[other] ||
          std::memcmp(access.data[lane], access.data[other], access.size_of(lane)) == 0) {
        continue;
      }
      return flag(wave, Cause::kWaveRace,
                  format("lanes %d and %d write different values to %s at 0x%lx", other, lane,
                         memory, access.address[lane]));
    }
  }
}

}  // namespace tilework::emulator
