#include "machine/workgroup.hpp"

#include <optional>

#include "checkers/twin.hpp"
#include "checkers/wait_counters.hpp"
#include "counters/tally.hpp"
#include "loader/module.hpp"
#include "machine/initial_state.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

// Instructions in one turn of a wave. Long enough that turns nearly always end at a barrier.
constexpr int kSlice = 1 << 16;

bool is_vector(Unit unit) { return unit >= Unit::kValu && unit <= Unit::kVmem; }

// The instruction with M0 added to the registers that are indexed by it.
Instruction relocated(const Wave& wave, Instruction in) {
  const u32 m0 = wave.sgpr[kM0];
  const u32 chosen = in.indexed_by_m0         ? in.indexed_by_m0
                     : in.unit == Unit::kValu ? field(m0, 12, 4)
                                              : 0;
  const u32 distance = in.indexed_by_m0 ? m0 : field(m0, 0, 8);
  for (int i : SetBits{chosen}) {
    Operand& operand = i == 3 ? in.dst[0] : in.src[i];
    if (operand.kind != (in.unit == Unit::kSalu ? Operand::kScalar : Operand::kVector)) continue;
    const u64 limit = operand.kind == Operand::kScalar ? kVcc : kVectorRegisters;
    // As in hardware, an index out of range selects the first register.
    operand.index =
        u64{operand.index} + distance + operand.count <= limit ? operand.index + distance : 0;
  }
  return in;
}

}  // namespace

struct Workgroup::Slot {
  Wave wave;
  WaitCounters waits;
  Twin twin;
  bool has_twin;
  std::vector<u8> scratch;

  void checked_step(const Instruction& in) {
    waits.check(in);
    has_twin ? twin.execute_beside(wave, in) : in.execute(wave, in);
    if (in.unit < Unit::kLds) return;
    waits.advance(wave, in);
    wave.checkers->global.after(wave, in);
    if (in.unit == Unit::kBarrier) wave.checkers->lanes.reach_barrier(wave);
  }

  template <bool kChecked>
  void run() {
    const auto step = [this](const Instruction& in) {
      kChecked ? checked_step(in) : in.execute(wave, in);
    };
    u64* const counts = wave.tally->counts;
    for (int left = kSlice; left > 0 && wave.state == Wave::kRunning; --left) {
      const Instruction& in = *(wave.current = wave.next++);
      ++counts[kInstructions];
      ++counts[kFirstUnit + static_cast<int>(in.unit)];
      if (wave.skipping && is_vector(in.unit)) continue;
      in.indexed_by_m0 || wave.indexing ? step(relocated(wave, in)) : step(in);
    }
  }
};

Workgroup::Workgroup() = default;
Workgroup::~Workgroup() = default;

void Workgroup::start(const Launch& launch, u64 index, Tally& tally) {
  const bool checked = launch.settings.checkers;
  const int wave_size = launch.program->wave_size;
  launch_ = &launch;
  wave_count_ = (launch.block.volume() + wave_size - 1) / wave_size;
  ++tally.counts[kWorkgroups];
  tally.counts[kWaves] += wave_count_;

  std::memset(lds_, kUnwrittenByte, launch.lds_bytes);
  if (checked) {
    fill_as_unwritten_for_twin(twin_lds_, launch.lds_bytes, index);
    checkers_.waves.clear();
    checkers_.lds.reset(launch.lds_bytes);
    checkers_.global.reset(launch, index);
    checkers_.lanes.reset(launch);
  }
  const size_t scratch_bytes = size_t{launch.scratch_bytes} * wave_size;
  for (int i = 0; i < wave_count_; ++i) {
    // Not value-initialised: pages of registers that a kernel never uses stay untouched.
    if (i == static_cast<int>(slots_.size())) slots_.emplace_back(new Slot);
    Slot& slot = *slots_[i];
    slot.scratch.assign(scratch_bytes * (checked ? 2 : 1), 0);
    Wave& wave = slot.wave;
    set_initial_state(wave, launch, launch.grid.position(index), i);
    wave.workgroup = index;
    wave.tally = &tally;
    wave.lds = lds_;
    wave.scratch = slot.scratch.data();
    wave.checkers = checked ? &checkers_ : nullptr;
    if (!checked) continue;
    checkers_.waves.push_back(&wave);
    slot.has_twin = launch.settings.checks(Cause::kUninitialised);
    slot.waits.reset(wave);
    slot.twin.reset(wave, twin_lds_, wave.scratch + scratch_bytes);
  }
}

Workgroup::Progress Workgroup::run_slice() {
  int in_state[4] = {};
  std::optional<std::pair<const Wave*, Fault>> first_fault;
  for (int i = 0; i < wave_count_; ++i) {
    Slot& slot = *slots_[i];
    if (slot.wave.state == Wave::kPolling) slot.wave.state = Wave::kRunning;
    try {
      launch_->settings.checkers ? slot.run<true>() : slot.run<false>();
    } catch (const Fault& fault) {
      // Junk or a stray address may only be the effect of a race with a wave yet to run.
      if (fault.cause == Cause::kLdsRace || fault.cause == Cause::kGlobalRace) throw;
      if (!first_fault) first_fault = {&slot.wave, fault};
    }
    ++in_state[slot.wave.state];
  }
  if (first_fault) throw located(*first_fault->first, first_fault->second);
  if (in_state[Wave::kEnded] == wave_count_) return kFinished;
  if (in_state[Wave::kRunning]) return kWorking;
  if (in_state[Wave::kPolling]) return kPolling;

  // As in hardware, waves that have ended do not hold up a barrier.
  for (int i = 0; i < wave_count_; ++i) {
    if (Wave& wave = slots_[i]->wave; wave.state == Wave::kAtBarrier) wave.state = Wave::kRunning;
  }
  if (launch_->settings.checkers) {
    checkers_.lds.pass_barrier();
    checkers_.global.pass_barrier();
    checkers_.lanes.pass_barrier();
  }
  return kWorking;
}

void Workgroup::give_up() const {
  const Wave *waiting = nullptr, *running = nullptr;
  for (int i = wave_count_ - 1; i >= 0; --i) {
    const Wave& wave = slots_[i]->wave;
    if (wave.state != Wave::kEnded) (wave.state == Wave::kAtBarrier ? waiting : running) = &wave;
  }
  const std::string budget =
      format("the instruction budget of %lu per workgroup", launch_->settings.budget);
  if (!waiting) throw located(*running, {Cause::kBudget, "the launch is past " + budget});
  throw located(*waiting, {Cause::kStuckBarrier,
                           format("the barrier never completes: after %s, wave %d is still at %s",
                                  budget.c_str(), running->index,
                                  launch_->program->describe(*running->current).c_str())});
}

}  // namespace tilework::emulator
