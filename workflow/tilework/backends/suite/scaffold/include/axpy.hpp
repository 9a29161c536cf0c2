#pragma once

#include <hip/hip_runtime.h>

// y = a * x + y
template <typename T, int kBlockSize>
__global__ __launch_bounds__(kBlockSize) void axpy_kernel(T a, const T* x, T* y, int count) {
  const int index = blockIdx.x * kBlockSize + threadIdx.x;
  if (index < count) y[index] += a * x[index];
}

template <typename T, int kBlockSize>
hipError_t axpy(T a, const T* x, T* y, int count) {
  const int blocks = (count + kBlockSize - 1) / kBlockSize;
  axpy_kernel<T, kBlockSize><<<blocks, kBlockSize>>>(a, x, y, count);
  return hipGetLastError();
}
