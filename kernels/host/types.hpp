// The element types that a tensor can have.
#pragma once

#include <string>

#include "host/errors.hpp"

namespace tilework {

// What a float does with its highest exponent, and with the sign of zero.
enum class TypeEncoding { kInteger, kIeee, kFiniteWithNan, kFiniteUnsignedZero, kPowerOfTwo };

struct TypeRecord {
  const char* name;
  int bytes;
  TypeEncoding encoding;
  int exponent_bits, mantissa_bits;
};

inline constexpr TypeRecord kTypes[] = {
#include "host/types.inc"
};

inline const TypeRecord& type_named(const std::string& name) {
  const TypeRecord* found = nullptr;
  for (const TypeRecord& type : kTypes) {
    if (name == type.name) found = &type;
  }
  require(found, name, " is not an element type");
  return *found;
}

}  // namespace tilework
