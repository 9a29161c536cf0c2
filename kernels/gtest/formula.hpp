// An epilogue that the instance states as postfix steps, such as `c,d0,add,0,max`.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gtest/elements.hpp"

namespace tilework::test {

// A value, and how far a correct kernel may be from it.
struct Estimate {
  double value, error;
};

using Estimates = std::vector<Estimate>;

// A number that the type cannot hold may become either neighbour. Integers wrap.
Estimates convert(Estimates numbers, const ElementType& type);

// Of `gelu`, `silu` and their like, computed in `type`.
Estimate apply(const std::string& function, Estimate x, const ElementType& type);

// `operand` gives each element of a name or a constant. Every step is converted to `type`.
Estimates evaluate(const std::string& formula, const ElementType& type,
                   const std::function<Estimates(const std::string&)>& operand);

}  // namespace tilework::test
