// How RDNA3 adds products of 16-bit floats, in WMMA and in v_dot2.
//
// Each step adds two products to the sum. The three terms are cut to whole units of a common grid,
// and one whose sign opposes the sum's enters as its ones' complement, a unit short. So even small
// integers come out inexact: -1 + 3 * 8 + 8 * 4 gives 55.000004. Others measured this on gfx1100
// and gfx1151 (ROCm/rocm-systems issue 12056).
#pragma once

#include "isa/matrix.hpp"

namespace tilework::emulator {

// One step, whose factors are f16 or bf16. The result is a value of the type `d`.
f32 rdna3_dot2(const f32 (&a)[2], const f32 (&b)[2], f32 c, Element factors, Element d);

// Adds A B to a WMMA's 256 sums, which are in the order of D's registers and lanes.
void rdna3_wmma(const Slots<f32>& a, const Slots<f32>& b, f32* sums, int wave_size, Element factors,
                Element d);

}  // namespace tilework::emulator
