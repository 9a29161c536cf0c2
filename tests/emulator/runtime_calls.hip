// Graphs, cooperative launches, pools, attributes, callbacks and two devices, through HIP's own
// headers, so that the layouts and numbers are checked too.
#include <hip/hip_runtime.h>

#include <hip/hip_cooperative_groups.h>

#include "harness.hpp"

// HIP 5.2 declares it, but its library lacks it.
#pragma weak hipLaunchHostFunc

__device__ int per_device;

__global__ void affine(int* values, int scale, int offset) {
  values[threadIdx.x] = values[threadIdx.x] * scale + offset;
}

__global__ void rotate(int* values, int turns) {
  for (int turn = 0; turn < turns; ++turn) {
    const int next = values[(blockIdx.x + 1) % gridDim.x];
    cooperative_groups::this_grid().sync();
    if (threadIdx.x == 0) values[blockIdx.x] = next;
    cooperative_groups::this_grid().sync();
  }
}

void count_call(void* count) { ++*static_cast<int*>(count); }

void captured_graph(hipStream_t stream) {
  const Buffer<int> values(std::vector<int>(8, 1));
  hipGraph_t graph;
  hipGraphExec_t executable;
  hipStreamCaptureStatus state;
  int calls = 0;
  HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  affine<<<1, 8, 0, stream>>>(values.data, 3, 1);
  HIP(hipLaunchHostFunc(stream, count_call, &calls));
  HIP(hipStreamIsCapturing(stream, &state));
  HIP(hipStreamEndCapture(stream, &graph));
  EXPECT(state == hipStreamCaptureStatusActive && calls == 0 && values.read()[7] == 1);
  HIP(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  HIP(hipGraphDestroy(graph));
  for (int i = 0; i < 2; ++i) HIP(hipGraphLaunch(executable, stream));
  EXPECT(values.read()[7] == 13 && calls == 2);
  HIP(hipGraphExecDestroy(executable));
  EXPECT(hipGraphLaunch(executable, stream) == hipErrorInvalidValue);

  HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  EXPECT(hipStreamSynchronize(stream) == hipErrorStreamCaptureUnsupported);
  EXPECT(hipStreamEndCapture(stream, &graph) == hipErrorStreamCaptureInvalidated);
  EXPECT(hipStreamEndCapture(stream, &graph) == hipErrorIllegalState);
}

void built_graph(hipStream_t stream) {
  Buffer<int> values(8);
  int result[2][4] = {}, scale = 5, offset = 1;
  void* arguments[] = {&values.data, &scale, &offset};
  hipMemsetParams fill{values.data, 4, 1, 0, 2, 8};
  hipKernelNodeParams launch{dim3(8), nullptr,   reinterpret_cast<void*>(affine),
                             dim3(1), arguments, 0};
  hipMemcpy3DParms copy{};
  copy.srcPtr = make_hipPitchedPtr(values.data, 16, 16, 2);
  copy.dstPtr = make_hipPitchedPtr(result, 16, 16, 2);
  copy.dstPos = make_hipPos(4, 0, 0);
  copy.extent = make_hipExtent(12, 2, 1);
  copy.kind = hipMemcpyDeviceToHost;

  hipGraph_t graph;
  hipGraphNode_t fill_node, launch_node, copy_node;
  hipGraphExec_t executable;
  HIP(hipGraphCreate(&graph, 0));
  HIP(hipGraphAddKernelNode(&launch_node, graph, nullptr, 0, &launch));
  HIP(hipGraphAddMemcpyNode(&copy_node, graph, &launch_node, 1, &copy));
  HIP(hipGraphAddMemsetNode(&fill_node, graph, nullptr, 0, &fill));
  HIP(hipGraphAddDependencies(graph, &fill_node, &launch_node, 1));
  HIP(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  const auto run = [&] {
    HIP(hipGraphLaunch(executable, stream));
    HIP(hipStreamSynchronize(stream));
    return result[1][3];
  };
  scale = 7;
  EXPECT(run() == 11 && result[1][0] == 0);
  HIP(hipGraphExecKernelNodeSetParams(executable, launch_node, &launch));
  EXPECT(run() == 15);
  hipGraphExecUpdateResult outcome;
  HIP(hipGraphExecUpdate(executable, graph, &copy_node, &outcome));
  EXPECT(run() == 11);
  size_t count = 0;
  hipGraphNodeType type;
  HIP(hipGraphGetNodes(graph, nullptr, &count));
  HIP(hipGraphNodeGetType(fill_node, &type));
  // HIP 5.2 numbers the types from 1, and later releases, like the emulator, from 0.
  EXPECT(count == 3 && type == hipGraphNodeTypeMemset - hipGraphNodeTypeKernel);
  HIP(hipGraphAddDependencies(graph, &launch_node, &fill_node, 1));
  EXPECT(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0) == hipErrorInvalidValue);
}

void cooperative_launch() {
  auto values = any_bits<int>(24);
  Buffer<int> buffer(values);
  int turns = 3;
  void* arguments[] = {&buffer.data, &turns};
  HIP(hipLaunchCooperativeKernel(rotate, 24, 128, arguments, 0, nullptr));
  std::rotate(values.begin(), values.begin() + turns, values.end());
  expect_values(buffer.read(), values);
  EXPECT(hipLaunchCooperativeKernel(rotate, 1 << 20, 128, arguments, 0, nullptr) ==
         hipErrorCooperativeLaunchTooLarge);
}

void pools_and_attributes(hipStream_t stream) {
  hipMemPoolProps properties{};
  properties.allocType = hipMemAllocationTypePinned;
  properties.location = {hipMemLocationTypeDevice, 1};
  hipMemPool_t pool;
  char* memory;
  uint64_t used = 1, most = 0, size = 0;
  int ordinal = 0;
  HIP(hipMemPoolCreate(&pool, &properties));
  HIP(hipMallocFromPoolAsync(reinterpret_cast<void**>(&memory), 1000, pool, stream));
  HIP(hipPointerGetAttribute(&size, HIP_POINTER_ATTRIBUTE_RANGE_SIZE, memory + 9));
  HIP(hipPointerGetAttribute(&ordinal, HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, memory));
  HIP(hipFreeAsync(memory, stream));
  HIP(hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, &used));
  HIP(hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemHigh, &most));
  EXPECT(used == 0 && most == 1000 && size == 1000 && ordinal == 1);
  HIP(hipMemPoolDestroy(pool));
  HIP(hipDeviceGetDefaultMemPool(&pool, 0));
  EXPECT(hipMemPoolDestroy(pool) == hipErrorInvalidValue);
}

void two_devices() {
  int count = 0, value = 5, bus = 0;
  hipDeviceProp_t properties;
  HIP(hipGetDeviceCount(&count));
  HIP(hipMemcpyToSymbol(per_device, &value, sizeof value));
  HIP(hipSetDevice(1));
  HIP(hipMemcpyFromSymbol(&value, per_device, sizeof value));
  HIP(hipGetDeviceProperties(&properties, 1));
  HIP(hipDeviceGetAttribute(&bus, hipDeviceAttributePciBusId, 1));
  EXPECT(count == 2 && value == 0 && bus == 1 && properties.pciBusID == 1);
  HIP(hipDeviceEnablePeerAccess(0, 0));
  EXPECT(hipDeviceEnablePeerAccess(0, 0) == hipErrorPeerAccessAlreadyEnabled);
  EXPECT(hipSetDevice(2) == hipErrorInvalidDevice);
  HIP(hipSetDevice(0));
}

int main() {
  hipStream_t stream;
  HIP(hipStreamCreate(&stream));
  captured_graph(stream);
  built_graph(stream);
  cooperative_launch();
  pools_and_attributes(stream);
  two_devices();
  EXPECT(hipStreamAddCallback(stream, nullptr, nullptr, 0) == hipErrorInvalidValue);
  EXPECT(hipLaunchHostFunc(stream, nullptr, nullptr) == hipErrorInvalidValue);
  HIP(hipStreamDestroy(stream));
  EXPECT(hipStreamDestroy(stream) == hipErrorInvalidHandle);
  EXPECT(hipEventRecord(nullptr, nullptr) == hipErrorInvalidHandle);
  return verdict();
}
