// Elements of each type, to and from double, written without help from the code under test.
#pragma once

#include <string>

#include "host/types.hpp"

namespace tilework::test {

struct ElementType : TypeRecord {
  static ElementType named(const std::string& name);

  // To nearest even. Integers and the floats that have no infinity saturate.
  void write(double value, unsigned char* target) const;
  double read(const unsigned char* source) const;
  double round(double value) const;

  bool is_integer() const { return encoding == TypeEncoding::kInteger; }
  // It has no sign: a value is written as the power of two nearest to its magnitude.
  bool is_power_of_two() const { return encoding == TypeEncoding::kPowerOfTwo; }
  double largest() const;
  // The distance between neighbouring numbers of that size.
  double spacing(double value) const;
  // NaN in most floating-point types, and an unlikely number in the others.
  unsigned char marker_byte() const { return is_integer() ? 0x81 : 0xff; }
};

}  // namespace tilework::test
