// tilework's own engines. They share their problems' lowering, and differ in their launches.
#pragma once

#include "host/backends/module_kernel.hpp"
#include "host/backends/products.hpp"
#include "host/hopper/plan.hpp"
#include "host/planning/depthwise.hpp"
#include "host/planning/direct.hpp"
#include "host/planning/tiled.hpp"

namespace tilework {

template <LaunchPlanner kPlanLaunches>
class EngineKernel final : public ModuleKernel {
 public:
  using ModuleKernel::ModuleKernel;

  static Plan plan_unloaded(const Fields& instance, const Fields& problem, int compute_units) {
    return plan_products(instance, problem, compute_units, kPlanLaunches);
  }

  Plan plan(const Fields& problem) const override {
    return plan_unloaded(instance(), problem, usable_compute_units());
  }
};

using TiledKernel = EngineKernel<plan_tiled>;
using DepthwiseKernel = EngineKernel<plan_depthwise>;
using DirectKernel = EngineKernel<plan_direct>;
using HopperKernel = EngineKernel<plan_warp_specialized>;

}  // namespace tilework
