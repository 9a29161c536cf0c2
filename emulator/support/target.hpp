// What the emulator needs to know of each architecture.
#pragma once

#include "support/bits.hpp"

namespace tilework::emulator {

// Generations of the instruction set, in the order in which their features accumulate.
enum class Isa : u8 { kCdna1, kCdna2, kCdna3, kCdna4, kRdna3, kRdna4 };

struct Target {
  const char* name;
  u32 elf_machine;  // The low byte of a code object's e_flags.
  Isa isa;
  int major, minor;
  u32 lds_bytes;  // The most that a workgroup may have.
  // Reported to programs that ask, after the largest card of the architecture.
  int compute_units;
  int l2_bytes;

  bool is_rdna() const { return isa >= Isa::kRdna3; }
  int wave_size() const { return is_rdna() ? 32 : 64; }  // An RDNA kernel may ask for 64.
  bool has_ocp_fp8() const { return isa != Isa::kCdna3; }
  // Each of the card's dies has an L2 cache, which keeps stores until a fence writes it back.
  bool has_l2_per_die() const { return isa == Isa::kCdna3 || isa == Isa::kCdna4; }
};

inline constexpr Target kTargets[] = {
#include "support/targets.inc"
};

constexpr u32 kMaxLdsBytes = 160 << 10;  // Of any architecture.
constexpr u32 kMaxWorkgroupSize = 1024;
constexpr int kMaxWaves = kMaxWorkgroupSize / 32;
constexpr u32 kMaxArgumentBytes = 1 << 20;
constexpr u32 kMaxScratchBytes = 256 << 10;  // Per lane.

// Flat addresses with these high words are in LDS and in scratch.
constexpr u32 kSharedAperture = 0x10000;
constexpr u32 kPrivateAperture = 0x20000;

}  // namespace tilework::emulator
