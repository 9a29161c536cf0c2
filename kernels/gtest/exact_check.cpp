#include "gtest/exact_check.hpp"

#include <deque>
#include <random>

#include "gtest/guarded_tensor.hpp"
#include "gtest/reference.hpp"

namespace tilework::test {
namespace {

int largest_magnitude(const Fields& instance, const Fields& problem, const Tensor& tensor) {
  // Far enough to saturate s8, from both sides.
  if (tensor.name == "accumulator") return 200;
  // Splits may be rounded to 16 bits one by one, which is exact only while they stay small.
  if (problem.number_or("split_k", instance.number("split_k")) > 1) return 1;
  // A formula may round either way, so its sums are kept to those that bf16 holds.
  return instance.has("formula") ? 2 : 3;
}

std::vector<double> draw(const Fields& instance, const Fields& problem, const Tensor& tensor,
                         std::minstd_rand& random) {
  // With beta at zero the source keeps its NaN, which must not reach the result.
  const bool unread = tensor.name == "residual" && instance.text("out_op") == "bilinear" &&
                      problem.real("beta", 1) == 0;
  if (tensor.role != Role::kInput || unread) return {};
  const int largest = largest_magnitude(instance, problem, tensor);
  std::vector<double> values = Array::zeros_like(tensor).values;
  for (double& value : values) {
    const int drawn = uint32_t(random()) / 16 % (2 * largest);
    value = drawn - largest + (drawn >= largest);
  }
  return values;
}

}  // namespace

std::string check_exactly(const Kernel& kernel, const std::string& problem_text) {
  const Fields problem(problem_text);
  const Plan plan = kernel.plan(problem);
  const Fields& instance = kernel.instance();

  std::minstd_rand random;
  std::deque<GuardedTensor> buffers;
  Addresses addresses;
  Arrays inputs;
  for (const Tensor& tensor : plan.tensors) {
    const auto& buffer =
        buffers.emplace_back(kernel.device(), tensor, draw(instance, problem, tensor, random));
    addresses.push_back(buffer.address());
    if (tensor.role == Role::kInput)
      inputs[tensor.name] = {Array::zeros_like(tensor).layout, buffer.uploaded()};
  }

  const auto bound = kernel.bind(plan, addresses);
  bound->launch(nullptr);
  kernel.device().synchronize();

  for (size_t i = 0; i < buffers.size(); ++i) {
    const Tensor& tensor = plan.tensors[i];
    const std::string difference = buffers[i].compare(
        tensor.role == Role::kOutput ? expected_output(instance, problem, inputs, tensor)
                                     : Expected());
    if (!difference.empty()) return difference;
  }
  return "";
}

}  // namespace tilework::test
