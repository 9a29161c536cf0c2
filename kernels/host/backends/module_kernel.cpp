#include "host/backends/module_kernel.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

#include "host/errors.hpp"

namespace tilework {
namespace {

// CUlaunchAttribute and CUlaunchConfig.
struct CudaLaunchAttribute {
  int id;
  alignas(8) int value[16];
};
struct CudaLaunchConfig {
  unsigned grid[3], block[3], dynamic_lds_bytes;
  Stream stream;
  const CudaLaunchAttribute* attributes;
  unsigned attribute_count;
};

constexpr int kCudaMaxDynamicSharedBytes = 8;
constexpr int kCudaProgrammaticSerialization = 6;

std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw DeviceError("cannot read the code object " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

class BoundLaunches final : public BoundPlan {
 public:
  struct Step {
    void* function;
    unsigned workgroups, block_size, dynamic_lds_bytes;
    Bytes arguments;
    bool overlaps_previous;
  };

  BoundLaunches(const Device& device, std::vector<Step> steps)
      : device_(device), steps_(std::move(steps)) {}

  void launch(Stream stream) const override {
    device_.enter_thread();
    for (const Step& step : steps_) {
      device_.is_cuda() ? launch_on_cuda(step, stream) : launch_on_hip(step, stream);
    }
  }

 private:
  // Older HIP runtimes take arguments only as one buffer, in this list of markers and values.
  void launch_on_hip(const Step& step, Stream stream) const {
    const size_t bytes = step.arguments.size();
    const auto marker = [](uintptr_t number) { return reinterpret_cast<const void*>(number); };
    const void* extra[] = {marker(1), step.arguments.data(), marker(2), &bytes, marker(3)};
    device_.launch(step.function, step.workgroups, 1u, 1u, step.block_size, 1u, 1u,
                   step.dynamic_lds_bytes, stream, static_cast<void**>(nullptr), &extra[0]);
  }

  void launch_on_cuda(const Step& step, Stream stream) const {
    const CudaLaunchAttribute overlap{kCudaProgrammaticSerialization, {1}};
    const CudaLaunchConfig config{{step.workgroups, 1, 1},
                                  {step.block_size, 1, 1},
                                  step.dynamic_lds_bytes,
                                  stream,
                                  &overlap,
                                  step.overlaps_previous ? 1u : 0u};
    const void* arguments[] = {step.arguments.data()};
    device_.launch(&config, step.function, &arguments[0], static_cast<void**>(nullptr));
  }

  const Device& device_;
  const std::vector<Step> steps_;
};

}  // namespace

ModuleKernel::ModuleKernel(const Device& device, const Fields& instance,
                           const std::string& code_object)
    : Kernel(device, instance),
      image_(read_file(code_object)),
      usable_compute_units_(device.compute_units()) {
  device.call({"hipModuleLoadData", "cuModuleLoadData"}, &module_, image_.data());
  if (device.is_cuda()) reserve_dynamic_lds(), leave_out_stranded_units();
}

ModuleKernel::~ModuleKernel() { device().attempt({"hipModuleUnload", "cuModuleUnload"}, module_); }

void ModuleKernel::reserve_dynamic_lds() {
  Address address = 0;
  size_t bytes = 0;
  device().call({nullptr, "cuModuleGetGlobal_v2"}, &address, &bytes, module_,
                "tilework_dynamic_lds_bytes");
  device().download(&dynamic_lds_bytes_, address, sizeof dynamic_lds_bytes_);
  device().call({nullptr, "cuFuncSetAttribute"}, function(kMainKernel), kCudaMaxDynamicSharedBytes,
                static_cast<int>(dynamic_lds_bytes_));
}

// A cluster cannot span two groups of processors, whose sizes differ from card to card.
void ModuleKernel::leave_out_stranded_units() {
  const unsigned size = instance().number_or("cluster_m", 1) * instance().number_or("cluster_n", 1);
  if (size == 1) return;
  const unsigned block_size = instance().number("block_size");
  const CudaLaunchConfig config{
      {size, 1, 1}, {block_size, 1, 1}, dynamic_lds_bytes_, nullptr, nullptr, 0};
  int clusters = 0;
  device().call({nullptr, "cuOccupancyMaxActiveClusters"}, &clusters, function(kMainKernel),
                &config);
  usable_compute_units_ = std::min<int>(usable_compute_units_, clusters * size);
}

void* ModuleKernel::function(const std::string& name) const {
  void* function = nullptr;
  device().call({"hipModuleGetFunction", "cuModuleGetFunction"}, &function, module_, name.c_str());
  return function;
}

std::unique_ptr<BoundPlan> ModuleKernel::bind_checked(const Plan& plan,
                                                      const Addresses& addresses) const {
  std::vector<BoundLaunches::Step> steps;
  for (const Launch& launch : plan.launches) {
    steps.push_back({function(launch.kernel), static_cast<unsigned>(launch.workgroups),
                     static_cast<unsigned>(launch.block_size),
                     launch.kernel == kMainKernel ? dynamic_lds_bytes_ : 0,
                     launch.arguments(device(), addresses), launch.overlaps_previous});
  }
  return std::make_unique<BoundLaunches>(device(), std::move(steps));
}

}  // namespace tilework
