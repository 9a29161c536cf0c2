#include "gtest/formula.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

namespace tilework::test {
namespace {

// For the larger of two numbers. One that wins by more than both errors keeps its own.
Estimate maximum(Estimate x, Estimate y) {
  if (x.value < y.value) std::swap(x, y);
  return {x.value, std::max(x.error, y.value + y.error - x.value)};
}

Estimate negated(Estimate x) { return {-x.value, x.error}; }

// clang-format off
const std::map<std::string, Estimate (*)(Estimate, Estimate)> kBinary = {
    {"add", [](Estimate x, Estimate y) { return Estimate{x.value + y.value, x.error + y.error}; }},
    {"sub", [](Estimate x, Estimate y) { return Estimate{x.value - y.value, x.error + y.error}; }},
    {"mul", [](Estimate x, Estimate y) {
       return Estimate{x.value * y.value,
                       x.error * (std::abs(y.value) + y.error) + y.error * std::abs(x.value)};
     }},
    {"max", maximum},
    {"min", [](Estimate x, Estimate y) { return negated(maximum(negated(x), negated(y))); }},
};

const std::map<std::string, double (*)(double)> kFunctions = {
    {"gelu",      [](double x) { return x / 2 * (1 + std::erf(x / std::sqrt(2))); }},
    {"fast_gelu", [](double x) {
       return x / 2 * (1 + std::tanh(std::sqrt(2 / M_PI) * (x + 0.044715 * x * x * x)));
     }},
    {"silu",      [](double x) { return x / (1 + std::exp(-x)); }},
    {"tanh",      [](double x) { return std::tanh(x); }},
    {"rsqrt",     [](double x) { return 1 / std::sqrt(x); }},
};
// clang-format on

// No function is steeper than this where it is used, and kernels' constants have six digits.
constexpr double kSteepest = 1.13, kApproximation = 0x1p-18;

}  // namespace

Estimate apply(const std::string& function, Estimate x, const ElementType& type) {
  const double own_error = (2 * type.spacing(1) + kApproximation) * std::abs(x.value);
  return {kFunctions.at(function)(x.value), kSteepest * x.error + own_error};
}

Estimates convert(Estimates numbers, const ElementType& type) {
  const double largest = type.largest();
  for (auto& [value, error] : numbers) {
    if (error == 0 && type.is_integer() && value == std::floor(value)) {
      const double period = 2 * (largest + 1);
      value -= period * std::floor(value / period + 0.5);
    } else if (value + error > largest || value - error < -largest - type.is_integer()) {
      error = INFINITY;  // Conversions differ in what they do on overflow.
    } else if (error != 0 || type.round(value) != value) {
      error += type.spacing(std::abs(value) + error);
    }
  }
  return numbers;
}

Estimates evaluate(const std::string& formula, const ElementType& type,
                   const std::function<Estimates(const std::string&)>& operand) {
  std::vector<Estimates> stack;
  std::istringstream steps(formula);
  for (std::string step; std::getline(steps, step, ',');) {
    if (const auto binary = kBinary.find(step); binary != kBinary.end()) {
      Estimates &left = stack.at(stack.size() - 2), &right = stack.back();
      std::transform(left.begin(), left.end(), right.begin(), left.begin(), binary->second);
      stack.pop_back();
    } else if (kFunctions.count(step)) {
      for (Estimate& x : stack.at(stack.size() - 1)) x = apply(step, x, type);
    } else {
      stack.push_back(operand(step));
    }
    stack.back() = convert(std::move(stack.back()), type);
  }
  return stack.at(0);
}

}  // namespace tilework::test
