#include "checkers/wait_counters.hpp"

#include "checkers/checkers.hpp"
#include "machine/launch.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

// The largest value of the counter for LDS. That for vector memory is 63 everywhere.
constexpr int kFullVectorCounter = 63;
int full_lds_counter(const Target& target) { return target.is_rdna() ? 63 : 15; }

// A 16-bit load leaves the other half of its register free for use.
u8 halves_of(const Operand& operand) {
  return operand.width == 32 ? 3 : operand.shift < 16 ? 1 : 2;
}

bool is_memory(Unit unit) {
  return unit == Unit::kVmem || unit == Unit::kLds || unit == Unit::kSmem;
}

}  // namespace

void WaitCounters::reset(const Wave& wave) {
  wave_ = &wave;
  std::memcpy(done_, issued_, sizeof done_);
  std::memset(loaded_, 0, sizeof loaded_);
}

void WaitCounters::examine(const Instruction& in) {
  for (const Operand& source : in.src) examine(source, "read");
  // Loads may queue up for one register, but anything else would be overwritten by a late load.
  if (!is_memory(in.unit)) {
    for (const Operand& destination : in.dst) examine(destination, "overwritten");
  }
  if (in.second) examine(*in.second);
}

void WaitCounters::examine(const Operand& operand, const char* verb) {
  const int first = operand.register_number();
  for (int number = first; number < first + operand.count; ++number) {
    const Pending& pending = registers_[number];
    if (pending.ticket <= done_[pending.queue]) {
      loaded_[number / 64] &= ~(u64{1} << number % 64);
    } else if (pending.halves & halves_of(operand)) {
      report(number, verb);
    }
  }
}

void WaitCounters::report(int number, const char* verb) const {
  constexpr const char* kJointWaits[] = {"s_waitcnt vmcnt", "s_waitcnt lgkmcnt",
                                         "s_waitcnt lgkmcnt"};
  constexpr const char* kSplitWaits[] = {"s_wait_loadcnt", "s_wait_dscnt", "s_wait_kmcnt"};
  const Pending& pending = registers_[number];
  const auto& waits =
      wave_->launch->settings.target->isa == Isa::kRdna4 ? kSplitWaits : kJointWaits;
  const Partner load = partner(*wave_, pending.load);
  if (!is_news(*wave_, Cause::kMissingWait, load)) return;
  flag(*wave_, Cause::kMissingWait,
       format("%c%d is %s before an %s covers its load (%s)", "vas"[number / kFirstAgpr],
              number % kFirstAgpr, verb, waits[pending.queue], load.cite().c_str()),
       load);
}

void WaitCounters::advance(Wave& wave, const Instruction& in) {
  if (is_memory(in.unit)) {
    issue(wave, in);
    // A full counter stalls the wave until the oldest access is done, and compilers rely on that.
    const i8 full_lds = full_lds_counter(*wave_->launch->settings.target);
    const auto in_flight = [this](Queue queue) { return i64(issued_[queue] - done_[queue]); };
    if (in_flight(kVectorMemory) > kFullVectorCounter || in_flight(kLds) > full_lds) {
      wait(wave, {kFullVectorCounter, -1, full_lds, -1});
    }
  }
  if (in.unit == Unit::kWait) wait(wave, in.wait);
}

void WaitCounters::issue(Wave& wave, const Instruction& in) {
  const MemoryForm& form = in.memory;
  const Operand& result = in.dst[0];
  const Target& target = *wave_->launch->settings.target;
  Queue queue = in.unit == Unit::kVmem  ? kVectorMemory
                : in.unit == Unit::kLds ? kLds
                                        : kScalarMemory;
  // RDNA has another counter for what returns nothing, but RDNA4's global_inv counts as a load.
  const bool counted_apart = queue == kVectorMemory && !result.count && target.is_rdna() &&
                             !starts_with(in.text, "global_inv");
  if (!counted_apart) ++issued_[queue];
  if (form.is_flat) {
    ++issued_[kLds];
    if (wave.exec() && wave.access.address[lowest_one(wave.exec())] >> 32 == kSharedAperture) {
      queue = kLds;
    }
  }
  if (form.to_lds) wave.checkers->lds.hold_in_flight(wave, issued_[queue]);
  const int first = result.register_number();
  for (int number = first; number < first + result.count; ++number) {
    registers_[number] = {issued_[queue], wave.current, queue, halves_of(result)};
    loaded_[number / 64] |= u64{1} << number % 64;
  }
}

void WaitCounters::wait(Wave& wave, WaitForm limits) {
  const auto drain = [this](Queue queue, int outstanding) {
    if (outstanding >= 0 && issued_[queue] > done_[queue] + outstanding) {
      done_[queue] = issued_[queue] - outstanding;
    }
  };
  drain(kVectorMemory, limits.loads);
  drain(kLds, limits.lds);
  if (limits.scalar == 0) drain(kScalarMemory, 0);
  if (limits.loads >= 0) wave.checkers->lds.land(wave, done_[kVectorMemory]);
}

}  // namespace tilework::emulator
