// A device-only code object, loaded and launched through the runtime's module API.
#pragma once

#include <string>

#include "host/kernel.hpp"

namespace tilework {

class ModuleKernel : public Kernel {
 public:
  ModuleKernel(const Device& device, const Fields& instance, const std::string& code_object);
  ~ModuleKernel() override;

 protected:
  int usable_compute_units() const { return usable_compute_units_; }

 private:
  std::unique_ptr<BoundPlan> bind_checked(const Plan& plan,
                                          const Addresses& addresses) const override;
  void* function(const std::string& name) const;
  void reserve_dynamic_lds();
  void leave_out_stranded_units();

  std::string image_;
  void* module_ = nullptr;
  unsigned dynamic_lds_bytes_ = 0;
  int usable_compute_units_;
};

}  // namespace tilework
