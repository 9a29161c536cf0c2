#include "host/kernel.hpp"

#include "host/errors.hpp"

namespace tilework {

std::unique_ptr<BoundPlan> Kernel::bind(const Plan& plan, const Addresses& addresses) const {
  require(addresses.size() == plan.tensors.size(), "the plan has ", plan.tensors.size(),
          " tensors, but ", addresses.size(), " addresses were given");
  for (size_t i = 0; i < addresses.size(); ++i) {
    const Tensor& tensor = plan.tensors[i];
    if (tensor.span() == 0) continue;
    require(addresses[i] != 0, tensor.name, " has no buffer");
    require(addresses[i] % tensor.alignment == 0, tensor.name, " must be aligned to ",
            tensor.alignment, " bytes");
  }
  return bind_checked(plan, addresses);
}

}  // namespace tilework
