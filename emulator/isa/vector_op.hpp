// Turns a lambda over one lane's values into a row of the vector ALU's table. The lambda's
// signature gives the operands' types; modifiers, masks and encodings are the same for all rows
// and are handled in vector_decode.cpp and vector_execute.cpp.
#pragma once

#include <utility>

#include "isa/table.hpp"
#include "machine/wave.hpp"
#include "support/floats.hpp"

namespace tilework::emulator {

struct LaneIndex {
  u32 value;
};

// How the wave converts 8-bit floats.
struct Fp8Mode {
  enum : u32 { kOcp = 1, kSaturates = 2 };
  u32 flags;

  static Fp8Mode of(const Wave& wave);
  FloatFormat fp8() const { return flags & kOcp ? kFp8Ocp : kFp8Fnuz; }
  FloatFormat bf8() const { return flags & kOcp ? kBf8Ocp : kBf8Fnuz; }
  Rounding rounding() const { return {Rounding::kNearestEven, (flags & kSaturates) != 0}; }
};

// A result with a second, one-bit result.
template <class T>
struct WithCarry {
  T value;
  bool carry;
};

struct VectorOp {
  using Apply = void (*)(Lanes* result, const Lanes* const* sources, int wave_size);

  const char* names;
  Apply apply;  // Fills result[0], result[1] for 64 bits, and result[2] for a carry.
  Type result;
  bool has_carry;
  Type sources[4];
};

// clang-format off
template <class T> constexpr Type kTypeOf = sizeof(T) == 2 ? Type::kInt16 : Type::kInt32;
template <> inline constexpr Type kTypeOf<u64> = Type::kUnsigned64;
template <> inline constexpr Type kTypeOf<i64> = Type::kSigned64;
template <> inline constexpr Type kTypeOf<f16> = Type::kF16;
template <> inline constexpr Type kTypeOf<f32> = Type::kF32;
template <> inline constexpr Type kTypeOf<f64> = Type::kF64;
template <> inline constexpr Type kTypeOf<bool> = Type::kMask;
template <> inline constexpr Type kTypeOf<LaneIndex> = Type::kLaneIndex;
template <> inline constexpr Type kTypeOf<Fp8Mode> = Type::kMode;
template <> inline constexpr Type kTypeOf<Pair<f16>> = Type::kF16Pair;
template <> inline constexpr Type kTypeOf<Pair<f32>> = Type::kF32Pair;
template <class T> constexpr Type kTypeOf<Pair<T>> = sizeof(T) == 2 ? Type::kInt16Pair : Type::kInt32Pair;
template <class T> constexpr Type kTypeOf<WithCarry<T>> = kTypeOf<T>;

template <class T> constexpr bool kHasCarry = false;
template <class T> constexpr bool kHasCarry<WithCarry<T>> = true;
// clang-format on

template <class T>
[[gnu::always_inline]] inline T lane_value(const Lanes* registers, int lane) {
  if constexpr (sizeof(T) == 8) {
    return bit_cast<T>(join(registers[1][lane], registers[0][lane]));
  } else if constexpr (sizeof(T) == 4) {
    return bit_cast<T>(registers[0][lane]);
  } else if constexpr (sizeof(T) == 2) {
    return bit_cast<T>(static_cast<u16>(registers[0][lane]));
  } else {
    return registers[0][lane] != 0;
  }
}

template <class T>
[[gnu::always_inline]] inline void set_lane(Lanes* registers, int lane, T value) {
  if constexpr (kHasCarry<T>) {
    set_lane(registers, lane, value.value);
    registers[2][lane] = value.carry;
  } else if constexpr (sizeof(T) == 8) {
    registers[0][lane] = bit_cast<u64>(value);
    registers[1][lane] = bit_cast<u64>(value) >> 32;
  } else if constexpr (sizeof(T) == 4) {
    registers[0][lane] = bit_cast<u32>(value);
  } else if constexpr (sizeof(T) == 2) {
    registers[0][lane] = bit_cast<u16>(value);
  } else {
    registers[0][lane] = value;
  }
}

template <class F, class... Sources, size_t... kIndex>
constexpr VectorOp::Apply over_all_lanes(std::index_sequence<kIndex...>) {
  return [](Lanes* __restrict result, const Lanes* const* sources, int wave_size) {
    const Lanes* const source[] = {sources[kIndex]...};
    for_all_lanes(wave_size, [&](int lane) {
      set_lane(result, lane, stateless<F>()(lane_value<Sources>(source[kIndex], lane)...));
    });
  };
}

template <class F, class Result, class... Sources>
constexpr VectorOp op_with_signature(const char* names, Result (F::*)(Sources...) const) {
  return {names,
          over_all_lanes<F, Sources...>(std::index_sequence_for<Sources...>()),
          kTypeOf<Result>,
          kHasCarry<Result>,
          {kTypeOf<Sources>...}};
}

// A source that the statement does not spell out is VCC if it is a mask, and else the destination.
// So v_fmac_f32 shares the row of v_fma_f32. The row for an integer result with the clamp bit set
// has "+clamp" after its name, and one in which RDNA3 differs has "+rdna3".
template <class F>
constexpr VectorOp op(const char* names, F) {
  return op_with_signature(names, &F::operator());
}

void add_integer_ops(Table<VectorOp>&);
void add_bit_ops(Table<VectorOp>&);
void add_float_ops(Table<VectorOp>&);
void add_transcendental_ops(Table<VectorOp>&);
void add_conversion_ops(Table<VectorOp>&);
void add_comparison_ops(Table<VectorOp>&);
void add_packed_ops(Table<VectorOp>&);

// The outcomes of a comparison. A predicate is the set of outcomes for which it holds.
enum Outcome : u32 { kLess = 1, kEqual = 2, kGreater = 4, kUnordered = 8 };

}  // namespace tilework::emulator
