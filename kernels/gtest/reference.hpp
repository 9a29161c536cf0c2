// What each family should compute, by the textbook's loops and none of the planner's index maps.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "gtest/guarded_tensor.hpp"
#include "host/fields.hpp"
#include "host/tensor.hpp"

namespace tilework::test {

// A tensor's values, densely in row-major order.
struct Array {
  Tensor layout;
  std::vector<double> values;

  static Array zeros_like(const Tensor& tensor);
};

using Arrays = std::map<std::string, Array>;

// Sums are exact while the inputs are small integers, but for the instance's `sum_error`.
Expected expected_output(const Fields& instance, const Fields& problem, const Arrays& inputs,
                         const Tensor& out);

}  // namespace tilework::test
