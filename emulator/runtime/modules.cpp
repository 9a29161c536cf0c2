// The module API: code objects that a program loads and launches itself.
#include "loader/image.hpp"
#include "runtime/launcher.hpp"
#include "support/files.hpp"

namespace tilework::emulator {
namespace {

Status load_module(Module** module, const void* image, u64 size) {
  return api_call([&](Device& device) {
    if (!module || !image) return kInvalidValue;
    const Target& target = *device.settings.target;
    *module = hand_out(new Module(extract_code_object(image, target, size), target, device.heap));
    return kSuccess;
  });
}

// A fault is this call's own result, and leaves the device ready for the next launch.
Status launch(const Kernel* kernel, const LaunchRequest& request, Stream* handle) {
  return with_stream(handle, [&](Device& device, Stream& stream) {
    return kernel ? launch_kernel(device, stream, *kernel, request) : kInvalidHandle;
  });
}

}  // namespace

TILEWORK_EXPORT Status hipModuleLoadData(Module** module, const void* image) {
  return load_module(module, image, ~u64{0});
}

TILEWORK_EXPORT Status hipModuleLoadDataEx(Module** module, const void* image, unsigned, void*,
                                           void**) {
  return hipModuleLoadData(module, image);
}

TILEWORK_EXPORT Status hipModuleLoad(Module** module, const char* path) {
  return api_call([&](Device&) {
    const auto image = path ? read_file(path) : std::nullopt;
    return image ? load_module(module, image->data(), image->size()) : kFileNotFound;
  });
}

TILEWORK_EXPORT Status hipModuleUnload(Module* module) {
  return api_call([&](Device& device) {
    device.order.host_waits_for_all();
    return destroy(module) ? kSuccess : kInvalidHandle;
  });
}

TILEWORK_EXPORT Status hipModuleGetFunction(const Kernel** kernel, const Module* module,
                                            const char* name) {
  return api_call([&](Device&) {
    if (!kernel || !module || !name) return kInvalidValue;
    *kernel = module->kernel(name);
    return *kernel ? kSuccess : kNotFound;
  });
}

TILEWORK_EXPORT Status hipModuleGetGlobal(u64* address, u64* size, const Module* module,
                                          const char* name) {
  return api_call([&](Device&) {
    if (!module || !name) return kInvalidValue;
    const Module::Variable variable = module->variable(name);
    if (address) *address = variable.address;
    if (size) *size = variable.size;
    return variable.address ? kSuccess : kNotFound;
  });
}

TILEWORK_EXPORT Status hipModuleLaunchKernel(const Kernel* kernel, u32 grid_x, u32 grid_y,
                                             u32 grid_z, u32 block_x, u32 block_y, u32 block_z,
                                             u32 lds_bytes, Stream* stream, void** arguments,
                                             void** extra) {
  return launch(
      kernel, {{grid_x, grid_y, grid_z}, {block_x, block_y, block_z}, lds_bytes, arguments, extra},
      stream);
}

TILEWORK_EXPORT Status hipModuleLaunchCooperativeKernel(const Kernel* kernel, u32 grid_x,
                                                        u32 grid_y, u32 grid_z, u32 block_x,
                                                        u32 block_y, u32 block_z, u32 lds_bytes,
                                                        Stream* stream, void** arguments) {
  return launch(
      kernel,
      {{grid_x, grid_y, grid_z}, {block_x, block_y, block_z}, lds_bytes, arguments, nullptr, true},
      stream);
}

// Its grid is counted in threads.
TILEWORK_EXPORT Status hipExtModuleLaunchKernel(const Kernel* kernel, u32 x, u32 y, u32 z,
                                                u32 block_x, u32 block_y, u32 block_z,
                                                u64 lds_bytes, Stream* stream, void** arguments,
                                                void** extra, Event* start, Event* stop) {
  return api_call([&](Device&) {
    if (!block_x || !block_y || !block_z) return kInvalidConfiguration;
    if (x % block_x || y % block_y || z % block_z) {
      fail(Cause::kUnsupported, "a grid must be a whole number of workgroups");
    }
    return between_events(start, stop, stream, [&] {
      return launch(kernel,
                    {{x / block_x, y / block_y, z / block_z},
                     {block_x, block_y, block_z},
                     lds_bytes,
                     arguments,
                     extra},
                    stream);
    });
  });
}

}  // namespace tilework::emulator
