// The smooth activations, in f32. Device code has no math library, so they rest on exp2 alone.
#pragma once

#include "device/arch/target.hpp"

namespace tilework {

constexpr F32 kLog2E = 1.44269504f;

// x / (1 + 2^exponent)
TILEWORK_DEVICE F32 times_sigmoid(F32 x, F32 exponent) {
  return x * reciprocal(1 + power_of_two(exponent));
}

TILEWORK_DEVICE F32 silu(F32 x) { return times_sigmoid(x, -kLog2E * x); }

// The tanh form, as (1 + tanh u) / 2 is the sigmoid of 2u.
TILEWORK_DEVICE F32 fast_gelu(F32 x) {
  constexpr F32 kLinear = -kLog2E * 1.59576912f, kCubic = -kLog2E * 0.0713548163f;
  return times_sigmoid(x, x * (kLinear + kCubic * x * x));
}

// The normal distribution's tail is Abramowitz and Stegun's 26.2.17, good to 7.5e-8.
TILEWORK_DEVICE F32 gelu(F32 x) {
  const F32 t = reciprocal(1 + 0.2316419f * (x < 0 ? -x : x));
  const F32 series =
      t * (0.319381530f +
           t * (-0.356563782f + t * (1.781477937f + t * (-1.821255978f + t * 1.330274429f))));
  const F32 tail = 0.398942280f * power_of_two(-kLog2E / 2 * x * x) * series;
  return x * (x < 0 ? tail : 1 - tail);
}

}  // namespace tilework
