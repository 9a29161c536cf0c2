#include "checkers/twin.hpp"

#include "checkers/findings.hpp"
#include "machine/heap.hpp"
#include "machine/launch.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

// Large and finite in every type. Both signs occur, so that neither min nor max hides it all.
constexpr u8 kPositiveJunk = 0x60, kNegativeJunk = 0xe0;
u8 junk_at(u64 address) {
  return bit(address / 4 * 0x9e3779b97f4a7c15, 63) ? kNegativeJunk : kPositiveJunk;
}

// The registers that instructions use without naming them.
constexpr Operand kFlags[] = {{Operand::kScalar, 2, kExec},
                              {Operand::kScalar, 1, kScc},
                              {Operand::kScalar, 2, kVcc},
                              {Operand::kScalar, 1, kM0}};

void report(const Wave& wave, const std::string& effect, const Instruction& load) {
  const Partner origin = partner(wave, &load);
  if (!is_news(wave, Cause::kUninitialised, origin)) return;
  const char* memory = load.unit == Unit::kLds ? "LDS"
                       : load.memory.is_flat   ? "LDS or global memory"
                                               : "global memory";
  flag(wave, Cause::kUninitialised,
       format("%s depends on uninitialised %s (read by %s)", effect.c_str(), memory,
              origin.cite().c_str()),
       origin);
}

// Copying a struct copies its padding: fewer than 8 bytes of junk, unchanged, beside real data.
bool differs_only_in_padding(const u8* original, const u8* twin, int size) {
  int junk = 0;
  for (int i = 0; i < size; ++i) {
    if (original[i] == twin[i]) continue;
    if (original[i] != kUnwrittenByte || (twin[i] != kPositiveJunk && twin[i] != kNegativeJunk)) {
      return false;
    }
    ++junk;
  }
  return junk < 8 && junk < size && original[0] == twin[0];
}

}  // namespace

void fill_as_unwritten_for_twin(u8* bytes, u32 count, u64 seed) {
  for (u32 address = 0; address < count; address += 4) {
    write_as(bytes + address, junk_at(address + 4 * seed) * 0x01010101u);
  }
}

void replay_load(Wave& twin, u64 lanes) {
  const Access& original = twin.original->access;
  Access& access = twin.access;
  // A load into LDS has replaced its addresses by now.
  const bool knows_addresses = !twin.current->memory.to_lds;
  for (int lane : SetBits{lanes}) {
    std::memcpy(access.data[lane], original.data[lane], 16);
    const bool same_place = bit(original.global_lanes, lane) &&
                            (!knows_addresses || access.address[lane] == original.address[lane]);
    const u32 junk = !same_place                                ? ones(access.size)
                     : bit(original.lanes_with_unwritten, lane) ? original.unwritten[lane]
                                                                : 0;
    for (int i : SetBits{junk}) access.data[lane][i] = junk_at(access.address[lane] + i);
  }
}

void Twin::reset(const Wave& original, u8* lds, u8* scratch) {
  wave_.original = &original;
  wave_.checkers = nullptr;
  wave_.probe = nullptr;
  wave_.launch = original.launch;
  wave_.tally = original.tally;
  wave_.size = original.size;
  wave_.lds = lds;
  wave_.scratch = scratch;
  scratch_origin_ = nullptr;
  if (differing_ == 0) return;
  std::memset(scalar_origins_, 0, sizeof scalar_origins_);
  std::memset(vector_origins_, 0, sizeof vector_origins_);
  differing_ = 0;
}

const Instruction*& Twin::origin(const Operand& operand, int offset) {
  return (operand.kind == Operand::kScalar ? scalar_origins_
                                           : vector_origins_)[operand.index + offset];
}

const Instruction* Twin::origin_of_operands(const Instruction& in) {
  const Instruction* found = nullptr;
  for_each_operand(in, [&](const Operand& operand) {
    for (int i = 0; i < operand.count && !found; ++i) found = origin(operand, i);
  });
  return found;
}

const Instruction* Twin::origin_of_flags(const Instruction& in) {
  const bool scalar = in.unit == Unit::kSalu || in.unit == Unit::kBranch || in.memory.to_lds;
  for (const Operand& flag : kFlags) {
    for (int i = 0; i < flag.count; ++i) {
      if (origin(flag, i)) return origin(flag, i);
    }
    if (!scalar) break;
  }
  return nullptr;
}

void Twin::catch_up(const Wave& original, const Operand& operand) {
  for (int i = 0, index = operand.index; i < operand.count; ++i, ++index) {
    if (origin(operand, i)) continue;
    if (operand.kind == Operand::kScalar) wave_.sgpr[index] = original.sgpr[index];
    if (operand.kind == Operand::kVector) wave_.vgpr[index] = original.vgpr[index];
  }
}

void Twin::compare(const Wave& original, const Operand& operand, const Instruction* cause) {
  for (int i = 0, index = operand.index; i < operand.count; ++i, ++index) {
    const bool differs =
        operand.kind == Operand::kScalar
            ? wave_.sgpr[index] != original.sgpr[index]
            : std::memcmp(&wave_.vgpr[index], &original.vgpr[index], 4 * wave_.size) != 0;
    const Instruction*& entry = origin(operand, i);
    differing_ += differs - (entry != nullptr);
    entry = differs ? cause : nullptr;
  }
}

void Twin::compare_stores(const Wave& original, const Instruction& in, const Instruction* cause) {
  const Access &first = original.access, &second = wave_.access;
  if (const u64 lanes = first.global_lanes ^ second.global_lanes) {
    return report(original, format("whether lane %d stores", lowest_one(lanes)), *cause);
  }
  for (int lane : SetBits{first.global_lanes}) {
    const u64 address = first.address[lane];
    if (address != second.address[lane]) {
      return report(original, format("the address at which lane %d stores", lane), *cause);
    }
    const int size = first.size_of(lane);
    if (std::memcmp(first.data[lane], second.data[lane], size) == 0) continue;
    if (!differs_only_in_padding(first.data[lane], second.data[lane], size)) {
      return report(original, format("the value that lane %d stores at 0x%lx", lane, address),
                    *cause);
    }
    const Allocation& allocation = *original.launch->heap->live_at(address);
    for (int i = 0; i < size && allocation.written && !in.memory.atomic; ++i) {
      if (first.data[lane][i] != second.data[lane][i]) {
        allocation.written[address - allocation.base + i] = 0;
      }
    }
  }
}

void Twin::execute_beside(Wave& original, const Instruction& in) {
  const bool accesses_memory = in.memory.action != MemoryForm::kNone;
  const bool computes =
      in.unit != Unit::kWait && in.unit != Unit::kBarrier && in.unit != Unit::kOther;
  const Instruction* cause = differing_ && computes ? origin_of_operands(in) : nullptr;
  const Instruction* flags_cause = differing_ && computes ? origin_of_flags(in) : nullptr;
  if (!cause && !flags_cause && !accesses_memory) return in.execute(original, in);

  for_each_operand(in, [&](const Operand& operand) { catch_up(original, operand); });
  for (const Operand& flag : kFlags) catch_up(original, flag);
  wave_.mode = original.mode;
  wave_.current = original.current;
  wave_.next = original.next;
  original.twin_must_follow = false;
  in.execute(original, in);
  if (!cause && !flags_cause && !original.twin_must_follow) return;
  in.execute(wave_, in);

  const bool spills = accesses_memory && original.access.in_scratch;
  if (in.memory.action == MemoryForm::kLoad && original.twin_must_follow) {
    cause = spills ? scratch_origin_ : original.current;
  }
  if (spills && cause) scratch_origin_ = cause;
  if (!cause) cause = flags_cause ? flags_cause : original.current;
  for (const Instruction* half = &in; half; half = half->second) {
    for (const Operand& destination : half->dst) compare(original, destination, cause);
  }
  if (in.unit == Unit::kSalu) compare(original, kFlags[1], cause);
  if (in.vector.writes_exec) compare(original, kFlags[0], cause);
  if (accesses_memory && in.memory.action != MemoryForm::kLoad) compare_stores(original, in, cause);
  // Branches on EXEC only skip code that no lane runs, so the twin can always go along.
  if (wave_.next != original.next && in.unit == Unit::kBranch && !contains(in.text, "exec")) {
    report(original, "a branch", *cause);
  }
}

}  // namespace tilework::emulator
