// An instance of one of CK's own templates, in a shared object with its host code.
#pragma once

#include <string>

#include "ck/call.hpp"
#include "host/kernel.hpp"

namespace tilework {

class CkKernel final : public Kernel {
 public:
  // The file stays loaded, as it holds other instances too.
  CkKernel(const Device& device, const Fields& instance, const std::string& shared_object);

  static Plan plan_unloaded(const Fields& instance, const Fields& problem, int compute_units);
  Plan plan(const Fields& problem) const override;

 private:
  std::unique_ptr<BoundPlan> bind_checked(const Plan& plan,
                                          const Addresses& addresses) const override;

  adapters::Entry entry_{};
};

}  // namespace tilework
