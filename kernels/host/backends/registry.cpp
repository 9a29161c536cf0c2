// The one place that asks which back end an instance belongs to.
#include "host/backends/ck_kernel.hpp"
#include "host/backends/engines.hpp"
#include "host/errors.hpp"
#include "host/kernel.hpp"

namespace tilework {
namespace {

struct Backend {
  std::unique_ptr<Kernel> (*load)(const Device&, const Fields& instance, const std::string& file);
  Plan (*plan_unloaded)(const Fields& instance, const Fields& problem, int compute_units);
};

template <class Class>
Backend backend_with() {
  const auto load = [](const Device& device, const Fields& instance,
                       const std::string& file) -> std::unique_ptr<Kernel> {
    return std::make_unique<Class>(device, instance, file);
  };
  return {load, Class::plan_unloaded};
}

Backend backend_of(const Fields& instance) {
  const std::string name = instance.text("backend", "tilework");
  if (name == "ck") return backend_with<CkKernel>();
  require(name == "tilework", "backend=", name, " has no kernels that the host library can load");
  if (instance.text("pipeline") == "warp_specialized") return backend_with<HopperKernel>();
  if (instance.text("pipeline") == "depthwise") return backend_with<DepthwiseKernel>();
  if (instance.text("pipeline") == "direct") return backend_with<DirectKernel>();
  return backend_with<TiledKernel>();
}

}  // namespace

std::unique_ptr<Kernel> load_kernel(const Device& device, const Fields& instance,
                                    const std::string& file) {
  return backend_of(instance).load(device, instance, file);
}

Plan make_plan(const Fields& instance, const Fields& problem, int compute_units) {
  return backend_of(instance).plan_unloaded(instance, problem, compute_units);
}

}  // namespace tilework
