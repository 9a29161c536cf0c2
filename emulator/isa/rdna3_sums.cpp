#include "isa/rdna3_sums.hpp"

#include <math.h>

#include "support/floats.hpp"

namespace tilework::emulator {
namespace {

constexpr u32 kSign = 0x80000000, kExponent = 0x7f800000;
constexpr int kGridBits = 26;  // Between the largest term's weight and the unit.

f32 larger(f32 a, f32 b) { return a > b ? a : b; }
f32 power_of_two(f32 a) { return bit_cast<f32>(bit_cast<u32>(a) & kExponent); }

// The grid follows the factors' exponents, not the product's. A subnormal f16 has the least one.
f32 weight(f32 factor, Element element) {
  const f32 least = element == Element::kF16 && factor != 0 ? 0x1p-13f : 0;
  return larger(2 * power_of_two(factor), least);
}

// The same step in f32 and without branches. It holds while nothing nears the ends of the range.
[[gnu::always_inline]] inline f32 moderate_step(f32 first, f32 second, f32 product_weight, f32 c) {
  const u32 top =
      bit_cast<u32>(larger(product_weight, power_of_two(c))) | (bit_cast<u32>(c) & kSign);
  const f32 per_unit = bit_cast<f32>(((2 * 127u + kGridBits) << 23) - top);
  const auto units = [per_unit](f32 term) {
    return static_cast<i32>(term * per_unit) + (bit_cast<i32>(term * per_unit) >> 31);
  };
  const i32 total = static_cast<i32>(c * per_unit) + units(first) + units(second);
  return static_cast<f32>(total) * (bit_cast<f32>(top) * (1.0f / (1 << kGridBits))) + 0.0f;
}

u32 is_extreme(f32 a, f32 least, f32 most) {
  return (a != 0) & !((fabsf(a) >= least) & (fabsf(a) <= most));
}

struct Factor {
  Factor(const Slots<f32>& slots, Element element, int wave_size) : values(slots) {
    for (int k = 0; k < 16; ++k) {
      const f32* __restrict from = slots[k];
      for_all_lanes(wave_size, [&](int lane) {
        weights[k][lane] = weight(from[lane], element);
        extreme[lane] |= is_extreme(from[lane], 0x1p-35f, 0x1p60f);
      });
    }
  }

  const Slots<f32>& values;
  alignas(64) f32 weights[16][64];
  alignas(64) u32 extreme[64] = {};
};

}  // namespace

f32 rdna3_dot2(const f32 (&a)[2], const f32 (&b)[2], f32 c, Element factors, Element d) {
  c = flush_denormal(c);
  const f64 terms[] = {c, f64{flush_denormal(a[0])} * flush_denormal(b[0]),
                       f64{flush_denormal(a[1])} * flush_denormal(b[1])};
  if (const f64 plain = terms[0] + terms[1] + terms[2]; !isfinite(plain)) return plain;

  f64 top = d == Element::kF16 ? larger(power_of_two(c), 0x1p-14f) : power_of_two(c);
  for (int i = 0; i < 2; ++i) {
    // Halved first, since twice the largest bf16 is no f32.
    const auto wide = [=](f32 x) {
      return fabsf(x) > 2 ? 2.0 * weight(x / 2, factors) : weight(x, factors);
    };
    top = fmax(top, wide(a[i]) * wide(b[i]));
  }
  if (terms[0] == 0 && terms[1] == 0 && terms[2] == 0) return 0;
  const f64 unit = copysign(top / (1 << kGridBits), c);
  f64 total = 0;
  for (const f64 term : terms) total += trunc(term / unit) - (signbit(term / unit) != 0);

  if (d == Element::kF16) return f16(total * unit + 0.0);
  const f32 sum = flush_denormal(total * unit) + 0.0f;
  return d == Element::kBf16 ? bit_cast<f32>(bit_cast<u32>(sum) & 0xffff0000) : sum;
}

void rdna3_wmma(const Slots<f32>& a_slots, const Slots<f32>& b_slots, f32* sums, int wave_size,
                Element factors, Element d) {
  const Factor a(a_slots, factors, wave_size), b(b_slots, factors, wave_size);
  const auto first_lane = [=](int row) { return 16 * row & (wave_size - 1); };
  alignas(64) f32 before[256];
  std::memcpy(before, sums, sizeof before);

  for (int k = 0; k < 16; k += 2) {
    for (int row = 0; row < 16; ++row) {
      const int first = first_lane(row), own = first + row;
      const f32 a0 = a.values[k][own], a1 = a.values[k + 1][own];
      const f32 w0 = a.weights[k][own], w1 = a.weights[k + 1][own];
      const f32 *b0 = &b.values[k][first], *b1 = &b.values[k + 1][first];
      const f32 *v0 = &b.weights[k][first], *v1 = &b.weights[k + 1][first];
      f32* __restrict out = sums + 16 * row;
      TILEWORK_INDEPENDENT_ITERATIONS
      for (int j = 0; j < 16; ++j) {
        out[j] = moderate_step(a0 * b0[j], a1 * b1[j], larger(w0 * v0[j], w1 * v1[j]), out[j]);
      }
    }
  }

  const auto extreme_sum = [&](int i) { return is_extreme(before[i], 0x1p-99f, 0x1p124f); };
  u32 any_extreme = d != Element::kF32;
  for (int i = 0; i < 256; ++i) any_extreme |= extreme_sum(i);
  for (int lane = 0; lane < 64; ++lane) any_extreme |= a.extreme[lane] | b.extreme[lane];
  for (int i = 0; i < 256 && any_extreme; ++i) {
    const int own = first_lane(i / 16) + i / 16, column = first_lane(i / 16) + i % 16;
    if (d == Element::kF32 && !a.extreme[own] && !b.extreme[column] && !extreme_sum(i)) continue;
    sums[i] = before[i];
    for (int k = 0; k < 16 && !isnan(sums[i]); k += 2) {
      sums[i] = rdna3_dot2({a.values[k][own], a.values[k + 1][own]},
                           {b.values[k][column], b.values[k + 1][column]}, sums[i], factors, d);
    }
  }
}

}  // namespace tilework::emulator
