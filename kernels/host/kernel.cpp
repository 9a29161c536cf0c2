#include "host/kernel.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "host/errors.hpp"

namespace tilework {
namespace {

struct PlanWithTables final : BoundPlan {
  explicit PlanWithTables(const Device& device) : device(device) {}
  ~PlanWithTables() override {
    for (Address table : tables) device.release(table);
  }
  void launch(Stream stream) const override { bound->launch(stream); }

  const Device& device;
  Addresses tables;
  std::unique_ptr<BoundPlan> bound;
};

// Takes down why each problem before the accepted one was refused.
std::optional<std::string> search_pattern(const Kernel& kernel, const std::string& pattern,
                                          std::set<std::string>& reasons) {
  const size_t open = pattern.find('{');
  if (open == std::string::npos) {
    try {
      kernel.plan(Fields(pattern));
      return pattern;
    } catch (const Refusal& refusal) {
      reasons.insert(refusal.what());
      return std::nullopt;
    }
  }
  std::vector<std::string> choices(1);
  size_t end = open + 1;
  for (int depth = 0; pattern[end] != '}' || depth > 0; ++end) {
    require(end < pattern.size(), "a brace is not closed in ", pattern);
    depth += (pattern[end] == '{') - (pattern[end] == '}');
    if (pattern[end] == '|' && depth == 0) {
      choices.emplace_back();
    } else {
      choices.back() += pattern[end];
    }
  }
  for (const std::string& choice : choices) {
    const std::string narrowed = pattern.substr(0, open) + choice + pattern.substr(end + 1);
    if (auto accepted = search_pattern(kernel, narrowed, reasons)) return accepted;
  }
  return std::nullopt;
}

}  // namespace

std::string Kernel::first_accepted(const std::string& pattern) const {
  std::set<std::string> reasons;
  if (auto accepted = search_pattern(*this, pattern, reasons)) return *accepted;
  std::string listed;
  for (const std::string& reason : reasons) listed += (listed.empty() ? "" : "; ") + reason;
  throw Refusal(listed);
}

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
  device_.enter_thread();
  return bind_checked(plan, addresses);
}

std::unique_ptr<BoundPlan> Kernel::bind_with_tables(const Plan& plan, Addresses addresses) const {
  const SideStream side(device_);
  auto owner = std::make_unique<PlanWithTables>(device_);
  for (size_t i = 0; i < std::min(addresses.size(), plan.tensors.size()); ++i) {
    if (plan.tensors[i].is_table)
      addresses[i] = owner->tables.emplace_back(device_.allocate(plan.tensors[i].bytes()));
  }
  owner->bound = bind(plan, addresses);
  return owner;
}

}  // namespace tilework
