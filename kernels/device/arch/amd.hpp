// What AMD and Hygon targets share, from compiler builtins alone: HIP's headers take seconds.
#pragma once

#include "device/arch/records.inc"
#include "device/config.hpp"

#define TILEWORK_KERNEL(block_size, waves_per_simd)                                      \
  extern "C" __attribute__((global, amdgpu_flat_work_group_size(block_size, block_size), \
                            amdgpu_waves_per_eu(waves_per_simd))) void
#define TILEWORK_ARGUMENT const
#define TILEWORK_RESERVE_LDS(bytes) TILEWORK_LDS tilework::u8 tilework_lds[bytes]

namespace tilework {

#if defined(__gfx928__)
// Hygon has not published its register file, so this is the smallest of its relatives'.
constexpr int kWaveSize = 64, kRegistersPerSimdLane = 256;
#else
constexpr int kWaveSize = TILEWORK_WAVE_SIZE, kRegistersPerSimdLane = TILEWORK_REGISTER_FILE;
#endif

#if TILEWORK_RDNA
constexpr int kRawBufferFormat = 0x31004000;
constexpr int kWaitForLoadsOnly = 0x03f7, kWaitForLdsOnly = 0xfc07;
#else
constexpr int kRawBufferFormat = 0x00020000;
constexpr int kWaitForLoadsOnly = 0x0f70, kWaitForLdsOnly = 0xc07f;
#endif

template <class T, int N>
using Native = T __attribute__((ext_vector_type(N)));

TILEWORK_DEVICE u32 thread_index() { return __builtin_amdgcn_workitem_id_x(); }
TILEWORK_DEVICE u32 workgroup_index() { return __builtin_amdgcn_workgroup_id_x(); }
TILEWORK_DEVICE u32 thread_count() { return __builtin_amdgcn_grid_size_x(); }

// The word of the lane whose number differs from this one's by the bits of `distance`.
TILEWORK_DEVICE u32 exchange_lanes(u32 word, u32 distance) {
  return __builtin_amdgcn_ds_bpermute((thread_index() % kWaveSize ^ distance) * sizeof word, word);
}

// Reads memory that this launch does not write. As constant memory, it takes scalar loads even
// after the kernel's own stores.
template <class T>
TILEWORK_DEVICE T load_constant(const T* source) {
  const auto* words = (const __attribute__((address_space(4))) u32*)source;
  struct {
    u32 at[sizeof(T) / 4];
  } copy;
  TILEWORK_UNROLL
  for (u32 i = 0; i < sizeof(T) / 4; ++i) copy.at[i] = words[i];
  return bit_cast<T>(copy);
}

#if TILEWORK_RDNA >= 4
// Each counter has its own instruction here, and s_waitcnt would wait for all of them.
__attribute__((device)) void wait_dscnt(short) __asm("llvm.amdgcn.s.wait.dscnt");
__attribute__((device)) void wait_loadcnt(short) __asm("llvm.amdgcn.s.wait.loadcnt");
TILEWORK_DEVICE void wait_for_lds() { wait_dscnt(0); }
TILEWORK_DEVICE void wait_for_register_loads() { wait_loadcnt(0); }
TILEWORK_DEVICE void bare_barrier() {
  asm volatile("s_barrier_signal -1\ns_barrier_wait -1" ::: "memory");
}
#else
TILEWORK_DEVICE void wait_for_lds() { __builtin_amdgcn_s_waitcnt(kWaitForLdsOnly); }
// One wait for a whole slab, where the compiler would put one before each of its LDS stores.
TILEWORK_DEVICE void wait_for_register_loads() { __builtin_amdgcn_s_waitcnt(kWaitForLoadsOnly); }
TILEWORK_DEVICE void bare_barrier() { asm volatile("s_barrier" ::: "memory"); }
#endif

// A fence, and on some targets the barrier builtin, would also wait for the global loads that
// prefetching keeps in flight.
TILEWORK_DEVICE void lds_barrier() {
  keep_memory_order();
  wait_for_lds();
  bare_barrier();
}
TILEWORK_DEVICE void wait_for_direct_loads() { asm volatile("s_waitcnt vmcnt(0)" ::: "memory"); }

// No kernel starts before the one ahead of it in the stream has ended.
TILEWORK_DEVICE void launch_dependents() {}
TILEWORK_DEVICE void wait_for_previous_kernel() {}

// Makes a value opaque. The compiler would otherwise recompute it in the address of every load.
template <class T>
TILEWORK_DEVICE void compute_once(T& value) {
  asm("" : "+v"(value));
}

// The kernel's argument, loaded anew at this point. The compiler would otherwise load all of it at
// the start, and spill what the scalar registers cannot hold.
template <class T>
TILEWORK_DEVICE T reloaded_argument(const T& argument) {
  auto* address = __builtin_amdgcn_kernarg_segment_ptr();
  asm volatile("" : "+s"(address));
  T reloaded = load_constant((const T*)address);
  // A product's digits of the batch are known by now, and are few.
  if constexpr (kSame<T, Product>) reloaded.batch = argument.batch;
  return reloaded;
}

TILEWORK_DEVICE float f16_to_f32(u16 bits) { return bit_cast<_Float16>(bits); }
TILEWORK_DEVICE u16 f32_to_f16(float value) { return bit_cast<u16>(static_cast<_Float16>(value)); }

TILEWORK_DEVICE u16 f32_to_bf16(float value) {
  const u32 bits = bit_cast<u32>(value);
  const u32 nearest_even = bits + 0x7fff + (bits >> 16 & 1);
  return (value != value ? 0x7fff0000 : nearest_even) >> 16;
}

// The instruction overflows to NaN or infinity, so the value is clamped first. NaN stays NaN.
template <class T>
TILEWORK_DEVICE u8 f32_to_fp8(float value) {
#if TILEWORK_CDNA >= 3 || TILEWORK_RDNA >= 4
#if TILEWORK_CDNA == 3
  constexpr float kLargest = kSame<T, F8> ? 240 : 57344;
#else
  constexpr float kLargest = kSame<T, F8> ? 448 : 57344;
#endif
  value = value > kLargest ? kLargest : value < -kLargest ? -kLargest : value;
  if constexpr (kSame<T, F8>) return __builtin_amdgcn_cvt_pk_fp8_f32(value, 0, 0, false);
  return __builtin_amdgcn_cvt_pk_bf8_f32(value, 0, 0, false);
#else
  static_assert(sizeof(T) == 0, "this architecture has no fp8");
  return 0;
#endif
}

// Both are good to a unit in the last place.
TILEWORK_DEVICE float reciprocal(float value) { return __builtin_amdgcn_rcpf(value); }
TILEWORK_DEVICE float power_of_two(float exponent) { return __builtin_exp2f(exponent); }

TILEWORK_DEVICE i32 round_to_s32(float value) {
  // The instruction saturates, where a cast would be undefined.
  i32 result;
  asm("v_cvt_i32_f32 %0, %1" : "=v"(result) : "v"(__builtin_rintf(value)));
  return result;
}

template <class T>
TILEWORK_DEVICE void atomic_add(T* target, T value) {
  __hip_atomic_fetch_add(target, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

// Returns what the word held before.
TILEWORK_DEVICE u32 compare_and_swap(u32* target, u32 expected, u32 desired) {
  __hip_atomic_compare_exchange_strong(target, &expected, desired, __ATOMIC_RELAXED,
                                       __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  return expected;
}

// Keeps the compiler from moving instructions across this point.
TILEWORK_DEVICE void scheduling_fence() { __builtin_amdgcn_sched_barrier(0); }

template <int Level>
TILEWORK_DEVICE void set_wave_priority() {
  __builtin_amdgcn_s_setprio(Level);
}

// Asks for a memory instruction after each of `Count` matrix instructions.
template <int Count>
TILEWORK_DEVICE void interleave_memory_with_matrix() {
#if __has_builtin(__builtin_amdgcn_sched_group_barrier)
  constexpr int kMatrix = 0x8, kGlobalLoadOrLds = 0x20 | 0x80;
  TILEWORK_UNROLL
  for (int i = 0; i < Count; ++i) {
    __builtin_amdgcn_sched_group_barrier(kMatrix, 1, 0);
    __builtin_amdgcn_sched_group_barrier(kGlobalLoadOrLds, 1, 0);
  }
#endif
  // Unfenced, these requests let clang 19 move LDS reads past the next barrier. Clang 15 cannot
  // ask, but its scheduler does interleave within a fenced region.
  scheduling_fence();
}

}  // namespace tilework

#include "device/arch/amd_buffer.hpp"
