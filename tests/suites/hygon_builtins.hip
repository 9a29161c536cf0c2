// hytlass's builtins, called as it calls them, against products that the host works out.
#include <gtest/gtest.h>
#include <hip/hip_runtime.h>

#include <vector>

template <class T, int N>
using Vector = T __attribute__((ext_vector_type(N)));

enum Kind { kF16, kF16Alt, kBF16, kF32, kTF32, kS8, kU8 };

// out(m, n) = sum of a(k, m) b(k, n), where both lie in LDS as rows of 32.
template <Kind K, class T, class Sum>
__global__ void product(const T* a, const T* b, Sum* out) {
#if defined(__gfx928__)
  __shared__ Vector<int, 4> tiles[2][64];
  const int lane = threadIdx.x;
  for (int side = 0; side < 2; ++side) {
    const auto base = __builtin_bit_cast(Vector<int, 2>, side ? b : a);
    const Vector<int, 4> resource = {base[0], base[1], 1024, 0x20000};
    tiles[side][lane] = __builtin_hcu_buffer_load_dwordx4(resource, 0, 16 * lane, false, false);
  }
  __syncthreads();
  const auto read = [&](short offset) {
    void* const own = &tiles[0][lane];
    using Halves = Vector<long, 2>;
    if constexpr (K == kF16Alt) {
      return __builtin_bit_cast(Halves, __builtin_hcu_ds_read_m32x16f16_alt((__fp16*)own, offset));
    } else if constexpr (sizeof(T) == 2) {
      return __builtin_bit_cast(Halves, __builtin_hcu_ds_read_m32x16f16((__fp16*)own, offset));
    } else if constexpr (sizeof(T) == 4) {
      return __builtin_bit_cast(Halves, __builtin_hcu_ds_read_m32x8f32((float*)own, offset));
    } else if constexpr (K == kS8) {
      return __builtin_bit_cast(Halves, __builtin_hcu_ds_read_m32x32i8((int*)own, offset));
    } else {
      return __builtin_bit_cast(Halves, __builtin_hcu_ds_read_m32x32u8((int*)own, offset));
    }
  };
  const auto left = read(0), right = read(1024);
  const auto place = [](int i, int half) { return K == kF16Alt ? 2 * i + half : i + 16 * half; };
  for (int i = 0; i < 2; ++i) {
    for (int j = 0; j < 2; ++j) {
      const long x = left[i], y = right[j];
      Vector<Sum, 4> d = 1;
      if constexpr (K <= kF16Alt) d = __builtin_hcu_mmac_f32_16x16x16f16(x, y, d);
      if constexpr (K == kBF16) d = __builtin_hcu_mmac_f32_16x16x16bf16(x, y, d);
      if constexpr (K == kF32) d = __builtin_hcu_mmac_f32_16x16x8f32(x, y, d);
      if constexpr (K == kTF32) d = __builtin_hcu_mmac_f32_16x16x8tf32(x, y, d);
      if constexpr (K == kS8) d = __builtin_hcu_mmac_i32_16x16x32i8(x, y, d);
      if constexpr (K == kU8) d = __builtin_hcu_mmac_i32_16x16x32u8(x, y, d);
      for (int r = 0; r < 4; ++r)
        out[place(lane % 16, i) * 32 + place(lane / 16 + 4 * r, j)] = d[r];
    }
  }
#endif
}

__global__ void narrow_loads(const int* data, int* out) {
#if defined(__gfx928__)
  const auto base = __builtin_bit_cast(Vector<int, 2>, data);
  const Vector<int, 4> resource = {base[0], base[1], 8, 0x20000};
  out[0] = __builtin_hcu_buffer_load_ubyte(resource, 0, 3, false, false);
  out[1] = __builtin_hcu_buffer_load_ushort(resource, 0, 2, true, false);
  out[2] = __builtin_hcu_buffer_load_dword(resource, 0, 8, false, true);
  out[3] = __builtin_hcu_buffer_load_dwordx2(resource, 0, 0, false, false)[1];
#endif
}

template <class T>
T* shared_with_device(int count) {
  T* memory = nullptr;
  EXPECT_EQ(hipMallocManaged(&memory, count * sizeof(T)), hipSuccess);
  return memory;
}

template <Kind K, class T, class Sum>
void check() {
  constexpr int kCount = 1024 / sizeof(T);
  T* const stored = shared_with_device<T>(2 * kCount);
  Sum* const out = shared_with_device<Sum>(32 * 32);
  std::vector<int> values;
  for (unsigned i = 0; i < 2 * kCount; ++i) {
    values.push_back(int(i * 2654435761u >> 24) - (K == kU8 ? 0 : 128));
    // The part that tf32 must drop.
    const float exact = values[i], noisy = exact * (1 + 0x1p-13f);
    if constexpr (K == kBF16) stored[i] = __builtin_bit_cast(unsigned, exact) >> 16;
    if constexpr (K != kBF16) stored[i] = K == kTF32 ? noisy : exact;
  }
  product<K><<<1, 64>>>(stored, stored + kCount, out);
  ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
  for (int at = 0; at < 32 * 32; ++at) {
    int sum = 1;
    for (int row = 0; row < kCount; row += 32) {
      sum += values[row + at / 32] * values[kCount + row + at % 32];
    }
    ASSERT_EQ(out[at], sum) << at;
  }
}

TEST(Hygon, F16) { check<kF16, _Float16, float>(); }
TEST(Hygon, F16Alt) { check<kF16Alt, _Float16, float>(); }
TEST(Hygon, BF16) { check<kBF16, unsigned short, float>(); }
TEST(Hygon, F32) { check<kF32, float, float>(); }
TEST(Hygon, TF32) { check<kTF32, float, float>(); }
TEST(Hygon, S8) { check<kS8, signed char, int>(); }
TEST(Hygon, U8) { check<kU8, unsigned char, int>(); }

TEST(Hygon, NarrowLoadsReadZeroPastTheEnd) {
  int* const data = shared_with_device<int>(7);
  data[0] = 0x81828384, data[1] = 5, data[2] = 6;
  narrow_loads<<<1, 1>>>(data, data + 3);
  ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
  EXPECT_EQ(std::vector(data + 3, data + 7), (std::vector{0x81, 0x8182, 0, 5}));
}
