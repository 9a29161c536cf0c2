// The platform layer for nvcc.
#pragma once

#include "device/config.hpp"

#define TILEWORK_KERNEL(block_size, waves_per_simd) \
  extern "C" __global__ void __launch_bounds__(block_size)
#define TILEWORK_ARGUMENT const __grid_constant__
// Static LDS ends at 48 KiB, so it is dynamic, and the host reads its size from the code object.
#define TILEWORK_RESERVE_LDS(bytes)                                \
  extern "C" {                                                     \
  __constant__ tilework::u32 tilework_dynamic_lds_bytes = (bytes); \
  }                                                                \
  extern __shared__ __align__(1024) tilework::u8 tilework_lds[]

namespace tilework {

constexpr int kWaveSize = 32;
constexpr int kRegistersPerSimdLane = 512;

struct alignas(8) TwoWords {
  u32 words[2];
};
struct alignas(16) FourWords {
  u32 words[4];
};

TILEWORK_DEVICE u32 thread_index() { return threadIdx.x; }
TILEWORK_DEVICE u32 workgroup_index() { return blockIdx.x; }
TILEWORK_DEVICE u32 thread_count() { return gridDim.x * blockDim.x; }
TILEWORK_DEVICE u32 wave_uniform(u32 value) { return value; }

template <class T>
TILEWORK_DEVICE const T& load_constant(const T* source) {
  return *source;
}

// The word of the lane whose number differs from this one's by the bits of `distance`.
TILEWORK_DEVICE u32 exchange_lanes(u32 word, u32 distance) {
  return __shfl_xor_sync(~0u, word, distance);
}

TILEWORK_DEVICE void lds_barrier() { __syncthreads(); }
TILEWORK_DEVICE void wait_for_direct_loads() { asm volatile("cp.async.wait_all;" ::: "memory"); }

// With an early launch, the stream's next kernel sets itself up while this one runs. It must wait
// before it touches any tensor.
TILEWORK_DEVICE void launch_dependents() { asm volatile("griddepcontrol.launch_dependents;"); }
TILEWORK_DEVICE void wait_for_previous_kernel() {
  asm volatile("griddepcontrol.wait;" ::: "memory");
}

// The scoreboard waits by itself, and ptxas shares common terms by itself.
TILEWORK_DEVICE void wait_for_register_loads() {}
template <class T>
TILEWORK_DEVICE void compute_once(T&) {}

// Instructions read arguments where they lie, so none is held in a register.
template <class T>
TILEWORK_DEVICE const T& reloaded_argument(const T& argument) {
  return argument;
}

TILEWORK_DEVICE float f16_to_f32(u16 bits) {
  float value;
  asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
  return value;
}

TILEWORK_DEVICE u16 f32_to_f16(float value) {
  u16 bits;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
  return bits;
}

TILEWORK_DEVICE u16 f32_to_bf16(float value) {
  u16 bits;
  asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
  return bits;
}

template <class T>
TILEWORK_DEVICE u8 f32_to_fp8(float value) {
  u16 pair;
  if constexpr (kSame<T, F8>) {
    asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %1;" : "=h"(pair) : "f"(value));
  } else {
    asm("cvt.rn.satfinite.e5m2x2.f32 %0, %1, %1;" : "=h"(pair) : "f"(value));
  }
  return pair;
}

// Both are good to two units in the last place.
TILEWORK_DEVICE float reciprocal(float value) {
  asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(value));
  return value;
}

TILEWORK_DEVICE float power_of_two(float exponent) {
  asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(exponent));
  return exponent;
}

TILEWORK_DEVICE i32 round_to_s32(float value) { return __float2int_rn(value); }

template <class T>
TILEWORK_DEVICE void atomic_add(T* target, T value) {
  atomicAdd(target, value);
}

TILEWORK_DEVICE u32 compare_and_swap(u32* target, u32 expected, u32 desired) {
  return atomicCAS(target, expected, desired);
}

// ptxas takes no scheduling hints. Tables mark the schedulers unsupported here, so these are
// declared for the templates that name them and never defined.
__device__ void scheduling_fence();
template <int Level>
__device__ void set_wave_priority();
template <int Count>
__device__ void interleave_memory_with_matrix();

// There are no range-checked accesses: the portable buffer serves, with asynchronous copies added.
template <class Portable>
struct SmallBuffer : Portable {
  TILEWORK_DEVICE explicit SmallBuffer(u8* base) : Portable(base) {}

  // Opaque, or each access would load the first address anew and add both offsets to it.
  TILEWORK_DEVICE void advance(u32 bytes) {
    Portable::advance(bytes);
    asm("" : "+l"(this->base_));
    __builtin_assume(__isGlobal(this->base_));
  }

  template <int Bytes>
  TILEWORK_DEVICE void load_to_lds(u32 offset, u8* wave_target) const {
    static_assert(Bytes == 4, "direct loads move a word");
    const bool exists = Portable::exists(offset);
    const u32 target = __cvta_generic_to_shared(wave_target) + thread_index() % kWaveSize * 4;
    asm volatile("cp.async.ca.shared.global [%0], [%1], 4, %2;" ::"r"(target),
                 "l"(this->base_ + (exists ? offset : 0)), "r"(exists ? 4 : 0)
                 : "memory");
  }
};

}  // namespace tilework
