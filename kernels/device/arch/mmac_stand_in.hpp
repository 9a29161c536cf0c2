// MMAC's exact register layout on gfx90a, for checking gfx928's indexing without its compiler.
// Users' programs include this too, so it needs no other header.
#pragma once

#define TILEWORK_STAND_IN __attribute__((device, always_inline)) inline

namespace tilework::stand_in {

template <class T, int N>
using Vector = T __attribute__((ext_vector_type(N)));
using Words = Vector<int, 2>;

TILEWORK_STAND_IN unsigned lane() {
#if defined(TILEWORK_FLAT_WORKGROUPS)
  return __builtin_amdgcn_workitem_id_x() % 64;  // The kernel holds this in a register anyway.
#else
  return __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0));
#endif
}

// Swapping MFMA's operands transposes its result, which leaves a lane four adjacent columns.
// MMAC's are four apart, so B's sixteen columns are transposed as a 4x4 block first.
template <class Result, class Operand>
TILEWORK_STAND_IN Result with_columns_transposed(Operand b) {
  const unsigned own = lane(), source = 4 * ((own & 48) + own % 16 / 4 + own % 4 * 4);
  const Words words = __builtin_bit_cast(Words, b);
  return __builtin_bit_cast(Result, Words{__builtin_amdgcn_ds_bpermute(source, words[0]),
                                          __builtin_amdgcn_ds_bpermute(source, words[1])});
}

template <class Operand>
TILEWORK_STAND_IN Vector<float, 4> mmac_f16(Operand a, Operand b, Vector<float, 4> sum) {
  using Halves = Vector<_Float16, 4>;
  return __builtin_amdgcn_mfma_f32_16x16x16f16(with_columns_transposed<Halves>(b),
                                               __builtin_bit_cast(Halves, a), sum, 0, 0, 0);
}

template <class Operand>
TILEWORK_STAND_IN Vector<float, 4> mmac_bf16(Operand a, Operand b, Vector<float, 4> sum) {
  using Shorts = Vector<short, 4>;
  return __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(with_columns_transposed<Shorts>(b),
                                                   __builtin_bit_cast(Shorts, a), sum, 0, 0, 0);
}

// For f32 and s8 an MFMA is half as deep.
template <class Operand>
TILEWORK_STAND_IN Vector<float, 4> mmac_f32(Operand a, Operand b, Vector<float, 4> sum) {
  using Floats = Vector<float, 2>;
  const Floats left = with_columns_transposed<Floats>(b), right = __builtin_bit_cast(Floats, a);
  sum = __builtin_amdgcn_mfma_f32_16x16x4f32(left[0], right[0], sum, 0, 0, 0);
  return __builtin_amdgcn_mfma_f32_16x16x4f32(left[1], right[1], sum, 0, 0, 0);
}

TILEWORK_STAND_IN Vector<int, 4> mmac_s8(long a, long b, Vector<int, 4> sum) {
  const Words left = with_columns_transposed<Words>(b), right = __builtin_bit_cast(Words, a);
  sum = __builtin_amdgcn_mfma_i32_16x16x16i8(left[0], right[0], sum, 0, 0, 0);
  return __builtin_amdgcn_mfma_i32_16x16x16i8(left[1], right[1], sum, 0, 0, 0);
}

}  // namespace tilework::stand_in
