// The state of one wave: what its instructions read and write.
#pragma once

#include "isa/instruction.hpp"
#include "machine/access.hpp"

namespace tilework::emulator {

struct Checkers;
struct Launch;
struct Probe;
struct Tally;

// One vector register. A wave of 32 uses the first half.
struct alignas(64) Lanes {
  u32 lane[64];

  u32& operator[](int index) { return lane[index]; }
  const u32& operator[](int index) const { return lane[index]; }
};

#ifdef __clang__
#define TILEWORK_INDEPENDENT_ITERATIONS _Pragma("clang loop vectorize(assume_safety)")
#else
#define TILEWORK_INDEPENDENT_ITERATIONS _Pragma("GCC ivdep")
#endif

// No lane may read what another writes. Runs of a fixed length let compilers vectorise with no code
// for a remainder.
template <class Body>
[[gnu::always_inline]] inline void for_all_lanes(int wave_size, Body body) {
  for (int first = 0; first < wave_size; first += 32) {
    TILEWORK_INDEPENDENT_ITERATIONS
    for (int i = 0; i < 32; ++i) body(first + i);
  }
}

inline void copy_register(void* to, const void* from, int wave_size) {
  wave_size == 64 ? std::memcpy(to, from, 256) : std::memcpy(to, from, 128);
}

struct Wave {
  enum State : u8 { kRunning, kPolling, kAtBarrier, kEnded };

  // The margins keep the operands of damaged code inside the arrays.
  Lanes vgpr[kVectorRegisters + 32];
  u32 sgpr[kScalarRegisters + 16];
  u32 mode;       // The MODE register.
  bool indexing;  // Between s_set_gpr_idx_on and s_set_gpr_idx_off.
  bool skipping;  // s_setvskip has switched vector instructions off.

  State state;
  const Instruction* current;
  const Instruction* next;

  int size;
  int index;  // Within the workgroup.
  u64 workgroup;
  const Launch* launch;
  Tally* tally;
  u8* lds;
  u8* scratch;  // Lane after lane.

  Access access;         // Of the latest memory instruction.
  u64 last_poll;         // A digest of the latest coherent read.
  u64 awaited_arrivals;  // At the grid's barrier, or 0.

  Checkers* checkers;    // Null if all are off.
  Probe* probe;          // Set only in a copy that runs ahead; see checkers/probe.hpp.
  const Wave* original;  // Set only in a twin; see checkers/twin.hpp.
  bool twin_must_follow;

  u32& scc() { return sgpr[kScc]; }
  bool flushes_f32_denormals() const { return field(mode, 4, 2) == 0; }
  bool saturates_conversions() const { return bit(mode, 23); }  // FP16_OVFL

  u64 mask_at(int first) const { return size == 64 ? read_as<u64>(&sgpr[first]) : sgpr[first]; }
  void set_mask(int first, u64 mask) {
    sgpr[first] = mask;
    if (size == 64) sgpr[first + 1] = mask >> 32;
  }
  u64 exec() const { return mask_at(kExec); }

  // A scalar operand or a constant.
  u64 read(const Operand& operand) const {
    if (operand.kind != Operand::kScalar) return operand.bits;
    return operand.count > 1 ? read_as<u64>(&sgpr[operand.index]) : sgpr[operand.index];
  }
  void write(const Operand& operand, u64 value) {
    sgpr[operand.index] = value;
    if (operand.count > 1) sgpr[operand.index + 1] = value >> 32;
  }

  // Any operand, as one lane sees it.
  u64 read(const Operand& operand, int lane) const {
    if (operand.kind != Operand::kVector) return read(operand);
    return join(operand.count > 1 ? vgpr[operand.index + 1][lane] : 0, vgpr[operand.index][lane]);
  }

  // Up to 32 bits from anywhere in an operand's registers. A constant fills every register.
  u32 read_bits(const Operand& operand, int lane, int offset, int width) const {
    if (operand.kind != Operand::kVector) return field(read(operand), offset % 32, width);
    const Lanes* registers = &vgpr[operand.index + offset / 32];
    return field(join(registers[1][lane], registers[0][lane]), offset % 32, width);
  }
  void write_bits(const Operand& operand, int lane, int offset, int width, u32 value) {
    Lanes* registers = &vgpr[operand.index + offset / 32];
    const u64 change = u64{read_bits(operand, lane, offset, width) ^ value} << offset % 32;
    registers[0][lane] ^= change;
    registers[1][lane] ^= change >> 32;
  }
};

}  // namespace tilework::emulator
