// From the registers of A and B to numbers.
#include <array>

#include "isa/matrix.hpp"
#include "machine/launch.hpp"
#include "support/floats.hpp"

namespace tilework::emulator {
namespace {

using E = Element;

template <const FloatFormat& kFormat>
const f32* values_of() {
  static const auto table = [] {
    std::array<f32, 1 << kFormat.bits()> values;
    for (u32 bits = 0; bits < values.size(); ++bits) values[bits] = widen(bits, kFormat);
    return values;
  }();
  return table.data();
}

const f32* values_of(Element element, const Target& target) {
  if (element == E::kFp8)
    return target.has_ocp_fp8() ? values_of<kFp8Ocp>() : values_of<kFp8Fnuz>();
  if (element == E::kBf8)
    return target.has_ocp_fp8() ? values_of<kBf8Ocp>() : values_of<kBf8Fnuz>();
  if (element == E::kFp4) return values_of<kFp4>();
  return element == E::kFp6 ? values_of<kFp6>() : values_of<kBf6>();
}

// Both halves of a register in one go, since parting them costs more than converting them.
template <class Convert>
void unpack_halves(const Wave& wave, const Operand& operand, int count, Slots<f32>& slots,
                   Convert convert) {
  for (int slot = 0; slot < count; slot += 2) {
    const u32* __restrict words = wave.vgpr[operand.index + slot / 2].lane;
    f32* __restrict low = slots[slot], * __restrict high = slots[slot + 1];
    for_all_lanes(wave.size, [=](int lane) {
      low[lane] = convert(words[lane]);
      high[lane] = convert(words[lane] >> 16);
    });
  }
}

// 8-bit products and their sums are exact in f32, which the host multiplies faster than integers.
void unpack(const Wave& wave, const Operand& operand, Element element, int count,
            Slots<f32>& slots) {
  const int width = bits_of(element);
  const auto each = [&](auto convert) {
    for (int slot = 0; slot < count; ++slot) {
      const u32* __restrict words = wave.vgpr[operand.index + slot * width / 32].lane;
      const int shift = slot * width % 32;
      f32* __restrict values = slots[slot];
      for_all_lanes(wave.size, [=](int lane) { values[lane] = convert(words[lane] >> shift); });
    }
  };
  const auto halves = [&](auto convert) { unpack_halves(wave, operand, count, slots, convert); };
  // clang-format off
  switch (element) {
    case E::kF32:  return each([](u32 x) { return bit_cast<f32>(x); });
    case E::kXf32: return each([](u32 x) { return bit_cast<f32>(x & ~0x1fffu); });
    case E::kF16:  return halves([](u16 x) { return static_cast<f32>(bit_cast<f16>(x)); });
    case E::kBf16: return halves([](u32 x) { return bit_cast<f32>(x << 16); });
    case E::kI8:   return each([](i8 x) { return x; });
    case E::kU8:   return each([](u8 x) { return x; });
    case E::kI4:   return each([](i32 x) { return ((x & 15) ^ 8) - 8; });
    case E::kU4:   return each([](i32 x) { return x & 15; });
    default:       break;
  }
  // clang-format on
  const f32* values = values_of(element, *wave.launch->settings.target);
  if (width != 6)
    return each([values, mask = u32(ones(width))](u32 x) { return values[x & mask]; });
  for (int slot = 0; slot < count; ++slot) {
    for (int lane = 0; lane < wave.size; ++lane) {
      slots[slot][lane] = values[wave.read_bits(operand, lane, slot * width, width)];
    }
  }
}

void flush_subnormals(Slots<f32>& slots, int count, f32 least_normal) {
  for (int slot = 0; slot < count; ++slot) {
    for (f32& x : slots[slot])
      x = __builtin_fabsf(x) < least_normal ? __builtin_copysignf(0, x) : x;
  }
}

// A lane of an f8f6f4 instruction holds one run of 32 values of K, but two runs of 16 if they have
// 8 bits. Regrouped into one, they line up with narrower types and with the scales.
void join_runs(Slots<f32>& slots, int n) {
  const int groups = 64 / n;
  Slots<f32> split;
  std::memcpy(split, slots, sizeof split);
  for (int k = 0; k < 32 * groups; ++k) {
    std::memcpy(&slots[k % 32][k / 32 * n],
                &split[k / 16 / groups * 16 + k % 16][k / 16 % groups * n], n * sizeof(f32));
  }
}

int lane_under_pattern(int lane, int pattern) {
  const int choices[] = {lane, lane % 32, lane % 32 + 32, (lane + 16) % 64};
  return pattern < 4 ? choices[pattern] : lane % 16 + 16 * (pattern - 4);
}

template <class T>
void modify(const Wave& wave, const MatrixForm& form, int which, int count, Slots<T>& slots) {
  const int pattern = which == 1 ? form.b_lane_pattern : 0;
  if (!pattern && !bit(form.negated | form.high_negated, which)) return;
  for (int slot = 0; slot < count; ++slot) {
    const T sign = bit(slot % 2 ? form.high_negated : form.negated, which) ? -1 : 1;
    T values[64];
    std::memcpy(values, slots[slot], sizeof values);
    for (int lane = 0; lane < wave.size; ++lane) {
      slots[slot][lane] = values[lane_under_pattern(lane, pattern)] * sign;
    }
  }
}

}  // namespace

void load_factor(const Wave& wave, const Instruction& in, int which, int count, Slots<f32>& slots) {
  const Element element = in.matrix.factors[which];
  unpack(wave, in.src[which], element, count, slots);
  const Settings& settings = wave.launch->settings;
  if (settings.card_arithmetic && settings.target->isa == Isa::kCdna2 && bits_of(element) == 16) {
    flush_subnormals(slots, count, element == E::kF16 ? 0x1p-14f : 0x1p-126f);
  }
  if (count == 32 && bits_of(element) == 8) join_runs(slots, in.matrix.op->n);
  modify(wave, in.matrix, which, count, slots);
}

void load_factor(const Wave& wave, const Instruction& in, int which, int count, Slots<f64>& slots) {
  if (in.matrix.factors[which] == E::kF64) {
    for (int lane = 0; lane < 64; ++lane) {
      slots[0][lane] = bit_cast<f64>(wave.read(in.src[which], lane));
    }
    return modify(wave, in.matrix, which, count, slots);
  }
  // Scaled values can lie outside the range of f32.
  alignas(64) Slots<f32> unscaled;
  load_factor(wave, in, which, count, unscaled);
  const Operand& operand = in.src[3 + which];
  f64 scales[64];
  for (int lane = 0; lane < 64; ++lane) {
    scales[lane] = widen_e8m0(wave.read(operand, lane) >> operand.shift);
  }
  for (int slot = 0; slot < count; ++slot) {
    for (int lane = 0; lane < 64; ++lane) slots[slot][lane] = unscaled[slot][lane] * scales[lane];
  }
}

}  // namespace tilework::emulator
