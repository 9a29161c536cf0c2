// A device-only code object, loaded and launched through the runtime's module API.
#pragma once

#include <string>

#include "host/kernel.hpp"

namespace tilework {

class ModuleKernel : public Kernel {
 public:
  ModuleKernel(const Device& device, const Fields& instance, const std::string& code_object);
  ~ModuleKernel() override;

 private:
  std::unique_ptr<BoundPlan> bind_checked(const Plan& plan,
                                          const Addresses& addresses) const override;
  void* function(const std::string& name) const;
  void reserve_dynamic_lds();

  std::string image_;
  void* module_ = nullptr;
  unsigned dynamic_lds_bytes_ = 0;
};

}  // namespace tilework
