// An instance loaded on a device, whichever back end built it.
#pragma once

#include <memory>
#include <string>

#include "host/driver.hpp"
#include "host/fields.hpp"
#include "host/plan.hpp"

namespace tilework {

// A plan and its buffers. Launching only enqueues work, so it can be captured in a graph.
class BoundPlan {
 public:
  virtual ~BoundPlan() = default;
  virtual void launch(Stream stream) const = 0;
};

class Kernel {
 public:
  virtual ~Kernel() = default;
  Kernel(const Kernel&) = delete;
  Kernel& operator=(const Kernel&) = delete;

  const Device& device() const { return device_; }
  const Fields& instance() const { return instance_; }

  // The tensors and workspaces that the problem needs. Throws Refusal with the reason.
  virtual Plan plan(const Fields& problem) const = 0;

  // The first problem that it accepts among those of a pattern such as `m={129|130} n=64`. Braces
  // nest, and the last ones vary fastest. If it accepts none, the Refusal gives every reason.
  std::string first_accepted(const std::string& pattern) const;

  // Refuses a missing or misaligned buffer. The result must not outlive the kernel.
  std::unique_ptr<BoundPlan> bind(const Plan& plan, const Addresses& addresses) const;
  // The result has tables of its own, whatever addresses they are given. They are idle, so nothing
  // is waited for, and a stream may be capturing.
  std::unique_ptr<BoundPlan> bind_with_tables(const Plan& plan, Addresses addresses) const;

 protected:
  Kernel(const Device& device, const Fields& instance) : device_(device), instance_(instance) {}

 private:
  virtual std::unique_ptr<BoundPlan> bind_checked(const Plan& plan,
                                                  const Addresses& addresses) const = 0;

  const Device& device_;
  const Fields instance_;
};

// `file` is what the instance's back end built.
std::unique_ptr<Kernel> load_kernel(const Device& device, const Fields& instance,
                                    const std::string& file);

// Needs no card, and so serves only the back ends that can plan without their built code.
Plan make_plan(const Fields& instance, const Fields& problem, int compute_units);

}  // namespace tilework
