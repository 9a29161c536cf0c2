// Launching, and asking about, the __global__ functions of a compiled program.
#include "runtime/launcher.hpp"
#include "runtime/registry.hpp"

namespace tilework::emulator {
namespace {

// What stands between <<< and >>>. They nest when an argument's expression launches a kernel too.
struct Configuration {
  Dim3 grid, block;
  u64 lds_bytes;
  void* stream;
};
thread_local std::vector<Configuration> configurations;

struct FunctionAttributes {
  int binary_version, cache_mode;
  u64 constant_bytes, scratch_bytes;
  int max_dynamic_lds_bytes, max_threads, registers, preferred_carveout, ptx_version;
  u64 lds_bytes;
};

template <class Body>
Status with_kernel(const void* function, Body body) {
  return api_call([&](Device& device) {
    const Kernel* kernel = registered_kernel(device, function);
    return kernel ? body(*kernel) : kInvalidDeviceFunction;
  });
}

Status launch(const void* function, const LaunchRequest& request, Stream* handle) {
  return with_stream(handle, [&](Device& device, Stream& stream) {
    return keeping_failure(device, [&] {
      const Kernel* kernel = registered_kernel(device, function);
      return kernel ? launch_kernel(device, stream, *kernel, request) : kInvalidDeviceFunction;
    });
  });
}

FunctionAttributes attributes_of(const Kernel& kernel) {
  FunctionAttributes result{};
  result.scratch_bytes = kernel.descriptor.scratch_bytes;
  result.lds_bytes = kernel.descriptor.lds_bytes;
  result.max_dynamic_lds_bytes = kernel.program->target.lds_bytes - kernel.descriptor.lds_bytes;
  result.max_threads = kernel.max_workgroup_size;
  result.registers = kernel.vgprs;
  return result;
}

}  // namespace

TILEWORK_EXPORT Status __hipPushCallConfiguration(Dim3 grid, Dim3 block, u64 lds_bytes,
                                                  void* stream) {
  configurations.push_back({grid, block, lds_bytes, stream});
  return kSuccess;
}

TILEWORK_EXPORT Status __hipPopCallConfiguration(Dim3* grid, Dim3* block, u64* lds_bytes,
                                                 void** stream) {
  if (configurations.empty()) return remember(kMissingConfiguration);
  const Configuration& top = configurations.back();
  *grid = top.grid;
  *block = top.block;
  *lds_bytes = top.lds_bytes;
  *stream = top.stream;
  configurations.pop_back();
  return kSuccess;
}

TILEWORK_EXPORT Status hipLaunchKernel(const void* function, Dim3 grid, Dim3 block,
                                       void** arguments, u64 lds_bytes, Stream* stream) {
  return launch(function, {grid, block, lds_bytes, arguments, nullptr}, stream);
}

TILEWORK_EXPORT Status hipLaunchCooperativeKernel(const void* function, Dim3 grid, Dim3 block,
                                                  void** arguments, u32 lds_bytes, Stream* stream) {
  return launch(function, {grid, block, lds_bytes, arguments, nullptr, true}, stream);
}

TILEWORK_EXPORT Status hipExtLaunchKernel(const void* function, Dim3 grid, Dim3 block,
                                          void** arguments, u64 lds_bytes, Stream* stream,
                                          Event* start, Event* stop) {
  return between_events(start, stop, stream, [&] {
    return hipLaunchKernel(function, grid, block, arguments, lds_bytes, stream);
  });
}

TILEWORK_EXPORT Status hipGetFuncBySymbol(const Kernel** result, const void* function) {
  return with_kernel(function, [&](const Kernel& kernel) { return answer(result, &kernel); });
}

TILEWORK_EXPORT Status hipFuncGetAttributes(FunctionAttributes* attributes, const void* function) {
  return with_kernel(
      function, [&](const Kernel& kernel) { return answer(attributes, attributes_of(kernel)); });
}

TILEWORK_EXPORT Status hipFuncGetAttribute(int* value, unsigned attribute, const Kernel* kernel) {
  if (!kernel) return remember(kInvalidHandle);
  const FunctionAttributes all = attributes_of(*kernel);
  // In the order of hipFunction_attribute.
  const int values[] = {all.max_threads,        int(all.lds_bytes), int(all.constant_bytes),
                        int(all.scratch_bytes), all.registers,      all.ptx_version,
                        all.binary_version,     all.cache_mode,     all.max_dynamic_lds_bytes,
                        all.preferred_carveout};
  return attribute < std::size(values) ? answer(value, values[attribute]) : remember(kInvalidValue);
}

TILEWORK_EXPORT Status hipFuncSetAttribute(const void*, int, int) { return kSuccess; }
TILEWORK_EXPORT Status hipFuncSetCacheConfig(const void*, int) { return kSuccess; }
TILEWORK_EXPORT Status hipFuncSetSharedMemConfig(const void*, int) { return kSuccess; }

TILEWORK_EXPORT Status hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* count,
                                                                          const Kernel* kernel,
                                                                          int threads,
                                                                          u64 lds_bytes) {
  return kernel && threads > 0 ? answer(count, workgroups_per_unit(*kernel, threads, lds_bytes))
                               : remember(kInvalidValue);
}

TILEWORK_EXPORT Status hipOccupancyMaxActiveBlocksPerMultiprocessor(int* count,
                                                                    const void* function,
                                                                    int threads, u64 lds_bytes) {
  return with_kernel(function, [&](const Kernel& kernel) {
    return hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(count, &kernel, threads, lds_bytes);
  });
}

TILEWORK_EXPORT Status hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* count, const void* function, int threads, u64 lds_bytes, unsigned) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(count, function, threads, lds_bytes);
}

TILEWORK_EXPORT Status hipOccupancyMaxPotentialBlockSize(int* workgroups, int* threads,
                                                         const void* function, u64 lds_bytes,
                                                         int limit) {
  return with_kernel(function, [&](const Kernel& kernel) {
    const int most = kernel.max_workgroup_size;
    if (const Status status = answer(threads, limit > 0 && limit < most ? limit : most)) {
      return status;
    }
    return answer(workgroups, workgroups_per_unit(kernel, *threads, lds_bytes) *
                                  kernel.program->target.compute_units);
  });
}

}  // namespace tilework::emulator
