// A stand-in for the gfx928 builtins that hytlass uses, in code that is built for gfx90a. Results
// and indexing follow Hygon's sources; instructions and their counts are not gfx928's.
#pragma once

#include "../device/arch/mmac_stand_in.hpp"

#if defined(__HIP_DEVICE_COMPILE__)
#undef __gfx90a__
#define __gfx928__ 1
#endif

namespace tilework::stand_in {

// Inferred: the low 13 bits are dropped. hytlass's tfloat32_t has rounded them away before.
template <class Operand>
TILEWORK_STAND_IN Vector<float, 4> mmac_tf32(Operand a, Operand b, Vector<float, 4> sum) {
  return mmac_f32(__builtin_bit_cast(Words, a) & ~0x1fff, __builtin_bit_cast(Words, b) & ~0x1fff,
                  sum);
}

// MFMA's bytes are signed, so each is taken as seven low bits and one high bit.
TILEWORK_STAND_IN Vector<int, 4> mmac_u8(long a, long b, Vector<int, 4> sum) {
  constexpr long kLow = 0x7f7f7f7f7f7f7f7f, kBit = 0x0101010101010101;
  const long a_high = a >> 7 & kBit, b_high = b >> 7 & kBit;
  const Vector<int, 4> highs = mmac_s8(a_high, b_high, {});
  const Vector<int, 4> mixed = mmac_s8(a_high, b & kLow, mmac_s8(a & kLow, b_high, {}));
  return mmac_s8(a & kLow, b & kLow, sum) + 128 * mixed + 128 * 128 * highs;
}

// Each lane names 16 bytes of LDS, and together they make a matrix that is 32 elements wide, row
// after row. A lane receives two of its columns as MMAC operands: 16 apart, or else neighbours.
template <class T, bool Neighbours = false, class Pointer>
TILEWORK_STAND_IN Vector<T, 16 / sizeof(T)> read_matrix(Pointer pointer, int byte_offset = 0) {
  constexpr int kPerLane = 16 / sizeof(T), kDepth = kPerLane / 2;
  using InLds = const __attribute__((address_space(3))) T*;
  const int own = (unsigned long)(InLds)pointer + byte_offset;
  Vector<T, kPerLane> values;
#pragma unroll
  for (int i = 0; i < kPerLane; ++i) {
    const int column = Neighbours ? lane() % 16 * 2 + i / kDepth : lane() % 16 + i / kDepth * 16;
    const int element = (lane() / 16 * kDepth + i % kDepth) * 32 + column;
    const unsigned long start = __builtin_amdgcn_ds_bpermute(element / kPerLane * 4, own);
    values[i] = ((InLds)start)[element % kPerLane];
  }
  return values;
}

using Resource = Vector<int, 4>;
#define TILEWORK_RAW_LOAD(name, Result, suffix)           \
  __attribute__((device)) Result name(Resource, int, int, \
                                      int) __asm("llvm.amdgcn.raw.buffer.load." suffix)
TILEWORK_RAW_LOAD(load_ubyte, unsigned char, "i8");
TILEWORK_RAW_LOAD(load_ushort, unsigned short, "i16");
TILEWORK_RAW_LOAD(load_dword, int, "i32");
TILEWORK_RAW_LOAD(load_dwordx2, Words, "v2i32");
TILEWORK_RAW_LOAD(load_dwordx4, Resource, "v4i32");

template <int Index>
constexpr int no_index() {
  static_assert(Index == 0,
                "tilework's gfx928 stand-in knows buffer loads only with an index of 0");
  return 0;
}

}  // namespace tilework::stand_in

// clang-format off
#define __builtin_hcu_mmac_f32_16x16x16f16  ::tilework::stand_in::mmac_f16
#define __builtin_hcu_mmac_f32_16x16x16bf16 ::tilework::stand_in::mmac_bf16
#define __builtin_hcu_mmac_f32_16x16x8f32   ::tilework::stand_in::mmac_f32
#define __builtin_hcu_mmac_f32_16x16x8tf32  ::tilework::stand_in::mmac_tf32
#define __builtin_hcu_mmac_i32_16x16x32i8   ::tilework::stand_in::mmac_s8
#define __builtin_hcu_mmac_i32_16x16x32u8   ::tilework::stand_in::mmac_u8

#define TILEWORK_READ_MATRIX(Result, count, ...) \
  __builtin_bit_cast(::tilework::stand_in::Vector<Result, count>, ::tilework::stand_in::read_matrix __VA_ARGS__)
#define __builtin_hcu_ds_read_m32x8f32(...)      ::tilework::stand_in::read_matrix<float>(__VA_ARGS__)
#define __builtin_hcu_ds_read_m32x16f16(...)     TILEWORK_READ_MATRIX(__fp16, 8, <short>(__VA_ARGS__))
#define __builtin_hcu_ds_read_m32x32i8(...)      TILEWORK_READ_MATRIX(int, 4, <char>(__VA_ARGS__))
#define __builtin_hcu_ds_read_m32x32u8           __builtin_hcu_ds_read_m32x32i8
// Inferred: hytlass's copy trait alternates the two columns, but its MMA atom, like other users,
// passes each half of the result to MMAC whole.
#define __builtin_hcu_ds_read_m32x16f16_alt(...) TILEWORK_READ_MATRIX(__fp16, 8, <short, true>(__VA_ARGS__))

// The last two arguments are cache flags.
#define TILEWORK_BUFFER_LOAD(load, resource, index, offset, glc, slc) \
  ::tilework::stand_in::load(resource, offset, ::tilework::stand_in::no_index<index>(), (glc) | (slc) << 1)
#define __builtin_hcu_buffer_load_ubyte(...)   TILEWORK_BUFFER_LOAD(load_ubyte, __VA_ARGS__)
#define __builtin_hcu_buffer_load_ushort(...)  TILEWORK_BUFFER_LOAD(load_ushort, __VA_ARGS__)
#define __builtin_hcu_buffer_load_dword(...)   TILEWORK_BUFFER_LOAD(load_dword, __VA_ARGS__)
#define __builtin_hcu_buffer_load_dwordx2(...) TILEWORK_BUFFER_LOAD(load_dwordx2, __VA_ARGS__)
#define __builtin_hcu_buffer_load_dwordx4(...) TILEWORK_BUFFER_LOAD(load_dwordx4, __VA_ARGS__)
// clang-format on
