// A program for the tests of `tilework emulate`. Its argument chooses what it does.
#include <hip/hip_runtime.h>

#include <cassert>
#include <cstdlib>
#include <string>

__global__ void transpose(float* matrix, bool synchronise) {
  __shared__ float tile[32][32];
  tile[threadIdx.y][threadIdx.x] = threadIdx.x;
  if (synchronise) __syncthreads();
  matrix[threadIdx.x * 32 + threadIdx.y] = tile[threadIdx.x][threadIdx.y];
}

__global__ void greet(int limit) {
  printf("%s %02d: %.1f%%\n", "a text that needs more than one packet to reach the host, from lane",
         int(threadIdx.x), 1.5 * threadIdx.x);
  assert(threadIdx.x < limit);
}

__global__ void wait_for_nobody() {
  while (true) __builtin_amdgcn_s_sleep(1);
}

int main(int, char** argv) {
  const std::string action = argv[1];
  float* matrix;
  hipMalloc(&matrix, 32 * 32 * sizeof(float));
  if (action == "print" || action == "assert") greet<<<1, 2>>>(action == "print" ? 2 : 1);
  transpose<<<1, dim3(32, 32)>>>(matrix, action.find("race") == action.npos);
  if (action == "race_and_abort" && hipDeviceSynchronize() != hipSuccess) std::abort();
  if (action == "abort") std::abort();
  if (action == "texture") hipDestroyTextureObject(nullptr);
  if (action == "race_twice") transpose<<<1, dim3(32, 32)>>>(matrix + 1, false);
  if (action == "wait") wait_for_nobody<<<1, 1>>>();
  return action == "seven" ? 7 : 0;
}
