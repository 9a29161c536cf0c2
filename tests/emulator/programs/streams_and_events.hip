// Work ordered across two streams.
#include "harness.hpp"

__global__ void affine(int* values, int scale, int offset) {
  values[threadIdx.x] = values[threadIdx.x] * scale + offset;
}

int main() {
  hipStream_t first, second;
  hipEvent_t start, done;
  HIP(hipStreamCreate(&first));
  HIP(hipStreamCreateWithFlags(&second, hipStreamNonBlocking));
  HIP(hipEventCreate(&start));
  HIP(hipEventCreate(&done));
  const Buffer<int> values(8);
  HIP(hipEventRecord(start, first));
  HIP(hipMemsetD32Async(values.data, 2, 8, first));
  affine<<<1, 8, 0, first>>>(values.data, 3, 1);
  HIP(hipEventRecord(done, first));
  HIP(hipStreamWaitEvent(second, done, 0));
  affine<<<1, 8, 0, second>>>(values.data, 10, 0);
  int result[8];
  HIP(hipMemcpyAsync(result, values.data, sizeof result, hipMemcpyDeviceToHost, second));
  HIP(hipStreamSynchronize(second));
  EXPECT(result[7] == 70);
  float milliseconds = -1;
  HIP(hipEventElapsedTime(&milliseconds, start, done));
  EXPECT(milliseconds > 0);
  HIP(hipEventDestroy(done));
  HIP(hipStreamDestroy(second));
  return verdict();
}
