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

// clang-format off
inline constexpr Target kTargets[] = {
    {"gfx908",  0x30, Isa::kCdna1,  9, 0,  64 << 10, 120, 8 << 20},
    {"gfx90a",  0x3f, Isa::kCdna2,  9, 0,  64 << 10, 110, 8 << 20},
    {"gfx942",  0x4c, Isa::kCdna3,  9, 4,  64 << 10, 304, 4 << 20},
    {"gfx950",  0x4f, Isa::kCdna4,  9, 5, 160 << 10, 256, 4 << 20},
    {"gfx1100", 0x41, Isa::kRdna3, 11, 0,  64 << 10,  96, 6 << 20},
    {"gfx1101", 0x46, Isa::kRdna3, 11, 0,  64 << 10,  60, 4 << 20},
    {"gfx1102", 0x47, Isa::kRdna3, 11, 0,  64 << 10,  32, 2 << 20},
    {"gfx1150", 0x43, Isa::kRdna3, 11, 5,  64 << 10,  16, 2 << 20},
    {"gfx1151", 0x4a, Isa::kRdna3, 11, 5,  64 << 10,  40, 2 << 20},
    {"gfx1200", 0x48, Isa::kRdna4, 12, 0,  64 << 10,  32, 4 << 20},
    {"gfx1201", 0x4e, Isa::kRdna4, 12, 0,  64 << 10,  64, 8 << 20},
};
// clang-format on

constexpr u32 kMaxLdsBytes = 160 << 10;  // Of any architecture.
constexpr u32 kMaxWorkgroupSize = 1024;
constexpr u32 kMaxArgumentBytes = 1 << 20;
constexpr u32 kMaxScratchBytes = 256 << 10;  // Per lane.

// Flat addresses with these high words are in LDS and in scratch.
constexpr u32 kSharedAperture = 0x10000;
constexpr u32 kPrivateAperture = 0x20000;

}  // namespace tilework::emulator
