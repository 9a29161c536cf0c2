#include "gtest/elements.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace tilework::test {
namespace {

using Encoding = TypeEncoding;

template <class T>
void store(T element, unsigned char* target) {
  std::memcpy(target, &element, sizeof element);
}

template <class T>
T load(const void* source) {
  T element;
  std::memcpy(&element, source, sizeof element);
  return element;
}

int exponent_bias(const ElementType& type) {
  return (1 << (type.exponent_bits - 1)) - (type.encoding != Encoding::kFiniteUnsignedZero);
}

// These two work on a double's bits, as ilogb and ldexp took a quarter of a check's time.
int exponent_of(const ElementType& type, double value) {
  const int field = load<uint64_t>(&value) >> 52 & 0x7ff;
  return std::max(field - 1023, 1 - exponent_bias(type));
}

double power_of_two(int exponent) {
  const uint64_t bits = uint64_t(exponent + 1023) << 52;
  return load<double>(&bits);
}

// The functions below serve the floats of 8 and 16 bits, which C++ has no types for.
int sign_bit(const ElementType& type) { return 1 << (8 * type.bytes - 1); }

int largest_finite_bits(const ElementType& type) {
  if (type.encoding == Encoding::kFiniteUnsignedZero) return sign_bit(type) - 1;
  if (type.encoding == Encoding::kFiniteWithNan) return sign_bit(type) - 2;
  return sign_bit(type) - (1 << type.mantissa_bits) - 1;
}

int encode(const ElementType& type, double value) {
  const int exponent = exponent_of(type, value);
  // A significand that rounds up to two carries into the exponent by itself.
  const int significand =
      std::nearbyint(std::abs(value) * power_of_two(type.mantissa_bits - exponent));
  const int unlimited = ((exponent + exponent_bias(type) - 1) << type.mantissa_bits) + significand;
  const int magnitude =
      std::min(unlimited, largest_finite_bits(type) + (type.encoding == Encoding::kIeee));
  return magnitude | sign_bit(type) * ((value < 0) & (magnitude != 0));
}

double decode(const ElementType& type, int bits) {
  const int magnitude = bits & ~sign_bit(type), excess = magnitude - largest_finite_bits(type);
  const int sign = 1 - 2 * (bits != magnitude);
  if (excess > 0) return excess == 1 && type.encoding == Encoding::kIeee ? sign * INFINITY : NAN;
  if (bits == sign_bit(type) && type.encoding == Encoding::kFiniteUnsignedZero) return NAN;
  const int one = 1 << type.mantissa_bits, field = magnitude >> type.mantissa_bits;
  return sign * ((magnitude & (one - 1)) + (field ? one : 0)) *
         power_of_two(std::max(field, 1) - exponent_bias(type) - type.mantissa_bits);
}

}  // namespace

ElementType ElementType::named(const std::string& name) { return {type_named(name)}; }

void ElementType::write(double value, unsigned char* target) const {
  if (is_integer()) {
    const double whole = std::clamp(std::nearbyint(value), -largest() - 1, largest());
    return bytes == 1 ? store<int8_t>(whole, target) : store<int32_t>(whole, target);
  }
  if (is_power_of_two()) {
    return store<uint8_t>(std::lround(std::log2(std::abs(value))) + exponent_bias(*this), target);
  }
  if (bytes == 8) return store<double>(value, target);
  if (bytes == 4) return store<float>(value, target);
  if (bytes == 2) return store<uint16_t>(encode(*this, value), target);
  *target = encode(*this, value);
}

double ElementType::read(const unsigned char* source) const {
  if (is_integer()) return bytes == 1 ? load<int8_t>(source) : load<int32_t>(source);
  if (is_power_of_two())
    return *source == 0xff ? NAN : power_of_two(*source - exponent_bias(*this));
  if (bytes == 8) return load<double>(source);
  if (bytes == 4) return load<float>(source);
  return decode(*this, bytes == 2 ? load<uint16_t>(source) : *source);
}

double ElementType::round(double value) const {
  unsigned char element[8];
  write(value, element);
  return read(element);
}

double ElementType::largest() const {
  if (is_integer()) return (int64_t{1} << (8 * bytes - 1)) - 1;
  if (bytes <= 2) return decode(*this, largest_finite_bits(*this));
  return std::ldexp(2 - spacing(1), exponent_bias(*this));
}

double ElementType::spacing(double value) const {
  return is_integer() ? 1 : std::ldexp(1, exponent_of(*this, value) - mantissa_bits);
}

}  // namespace tilework::test
