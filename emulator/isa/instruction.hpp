// An instruction, decoded once into everything that running and checking it needs.
#pragma once

#include <string_view>

#include "support/bits.hpp"

namespace tilework::emulator {

struct Atomic;
struct Instruction;
struct FloatFormat;
struct MatrixOp;
struct ScalarOp;
struct VectorOp;
struct Wave;

// Scalar registers with names. All but the last two have their gfx9 numbers.
enum : u16 {
  kFlatScratch = 102,
  kVcc = 106,
  kFirstTtmp = 108,
  kM0 = 124,
  kExec = 126,
  kScc = 128,
  kNull = 130
};
constexpr int kScalarRegisters = 160;
constexpr int kFirstAgpr = 256;  // Accumulation registers follow the other vector registers.
constexpr int kVectorRegisters = 512;

// A bit for each vector register, then for each scalar one.
using RegisterSet = u64[12];

inline bool overlap(const RegisterSet& a, const RegisterSet& b) {
  u64 common = 0;
  for (int i = 0; i < 12; ++i) common |= a[i] & b[i];
  return common;
}

// How an instruction reads an operand's bits.
// clang-format off
enum class Type : u8 {
  kNone,
  kInt16, kF16, kInt32, kF32, kUnsigned64, kSigned64, kF64,
  kInt16Pair, kF16Pair, kInt32Pair, kF32Pair,
  kMask,       // One bit per lane, held in scalar registers.
  kLaneIndex,  // No operand: the lane's own number.
  kMode,       // No operand: the wave's settings for 8-bit floats.
};
// clang-format on

constexpr bool is_16_bit(Type type) { return type == Type::kInt16 || type == Type::kF16; }
constexpr bool is_pair(Type type) { return type >= Type::kInt16Pair && type <= Type::kF32Pair; }
constexpr bool is_64_bit(Type type) { return type >= Type::kUnsigned64 && type <= Type::kF64; }
constexpr int registers_of(Type type) {
  return is_64_bit(type) || type == Type::kInt32Pair || type == Type::kF32Pair ? 2 : 1;
}

struct Operand {
  enum Kind : u8 { kAbsent, kScalar, kVector, kInteger, kInlineFloat, kLiteral };

  Kind kind = kAbsent;
  u8 count = 0;  // Registers; 0 for constants.
  u16 index = 0;

  // The part of the register that is meant: SDWA's select, op_sel, or a .l or .h suffix.
  u8 shift = 0;
  u8 width = 32;
  bool sign_extended = false;
  bool widened_from_f16 = false;

  bool absolute = false;
  bool negated = false;

  // Packed operands: where each half comes from. `negated` is then the low half's.
  bool low_is_high = false;
  bool high_is_low = false;
  bool high_negated = false;

  u64 bits = 0;  // A constant.

  bool is_register() const { return kind == kScalar || kind == kVector; }
  int register_number() const { return index + (kind == kScalar ? kVectorRegisters : 0); }

  void select_half(bool high) {
    shift = high ? 16 : 0;
    width = 16;
  }

  // Gives a constant the bits that it has for an instruction of this type.
  Operand as(Type type) const;

  static Operand scalar(u16 index, u8 count) { return {kScalar, count, index}; }
  static Operand constant(u64 bits) {
    Operand operand{kInteger};
    operand.bits = bits;
    return operand;
  }
};

// The classes by which instructions are counted.
enum class Unit : u8 {
  kSalu,
  kValu,
  kMatrix,
  kLds,
  kVmem,
  kSmem,
  kBranch,
  kWait,
  kBarrier,
  kOther
};

struct VectorForm {
  enum Rest : u8 { kZero, kSignExtend, kPreserve };

  const VectorOp* op = nullptr;
  Rest rest = kZero;  // What becomes of the bits outside a narrow destination.
  bool clamp = false;
  bool writes_exec = false;
  f32 output_scale = 1;

  // DPP: the lane from which each lane takes its first source; negative for none.
  int (*source_lane)(int lane, int control) = nullptr;
  int control = 0;
  u64 enabled_lanes = ~u64{0};
  bool zero_if_missing = false;
  bool reads_inactive = false;
};

struct MemoryForm {
  enum Action : u8 { kNone, kLoad, kStore, kAtomic };

  Action action = kNone;
  u8 size = 0;  // Bytes per lane and address.
  bool is_signed = false;
  bool is_flat = false;
  bool to_lds = false;
  bool coherent = false;   // Bypasses a cache, as atomic and volatile accesses do.
  bool adds_lane = false;  // The addtid forms, in which each lane has the next dword.
  u8 transposed_bits = 0;  // The width of the elements that a load transposes, if it does.
  bool has_index = false;
  bool has_offset = false;
  i32 offset = 0;
  i32 second_offset = 0;
  const Atomic* atomic = nullptr;

  int lds_stride() const { return size <= 4 ? 4 : 16; }  // Between the lanes of a load into LDS.
};

struct ConversionForm {
  const FloatFormat *from = nullptr, *to = nullptr;
  int count = 0;  // Values in each lane.
};

enum class Element : u8 {
  kF64,
  kF32,
  kXf32,
  kF16,
  kBf16,
  kFp8,
  kBf8,
  kFp6,
  kBf6,
  kFp4,
  kI8,
  kU8,
  kI4,
  kU4,
  kI32
};

struct MatrixForm {
  const MatrixOp* op = nullptr;
  Element factors[2] = {};  // Of A and B, which modifiers may choose.
  u8 broadcast_size = 0, broadcast_block = 0, b_lane_pattern = 0;  // cbsz, abid and blgp.
  // A bit for each of A, B and C. WMMA negates the high halves of registers separately.
  u8 negated = 0, high_negated = 0;
  bool absolute_c = false;
  bool high_half = false;
  bool clamp = false;
};

// How many operations s_waitcnt lets stay outstanding; negative for any number.
struct WaitForm {
  i8 loads = -1;
  i8 stores = -1;
  i8 lds = -1;
  i8 scalar = -1;
};

using Handler = void (*)(Wave&, const Instruction&);

struct Instruction {
  Handler execute = nullptr;
  Unit unit = Unit::kOther;
  u8 indexed_by_m0 = 0;  // Bits 0 to 2 for the sources, bit 3 for the destination.
  WaitForm wait;
  bool writes_back = false;  // Flushes a die's L2 cache.
  u32 encoding = 0;          // The first word.

  // Every register that is touched, apart from EXEC, VCC, M0 and SCC where they are implied.
  Operand dst[2];
  Operand src[5];
  RegisterSet registers = {};  // Those of the operands, and of the second half's.

  const ScalarOp* scalar = nullptr;
  ConversionForm conversion;
  VectorForm vector;
  MemoryForm memory;
  MatrixForm matrix;
  const Instruction* second = nullptr;  // The other half of a dual-issue pair.
  const Instruction* target = nullptr;  // Of a branch, where it lies in the same listing.

  u64 address = 0;
  std::string_view text;

  u64 branch_address() const { return address + 4 + 4 * sign_extend(encoding, 16); }
};

template <class Visit>
void for_each_operand(const Instruction& instruction, Visit visit) {
  for (const Instruction* in = &instruction; in; in = in->second) {
    for (const Operand& source : in->src) visit(source);
    for (const Operand& destination : in->dst) visit(destination);
  }
}

}  // namespace tilework::emulator
