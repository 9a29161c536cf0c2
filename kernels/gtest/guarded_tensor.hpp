// A tensor on the device, in a buffer whose gaps and guard bands hold a marker.
#pragma once

#include <string>
#include <vector>

#include "gtest/elements.hpp"
#include "host/plan.hpp"

namespace tilework::test {

// The offset of every element of a box, in row-major order.
std::vector<int64_t> offsets_of(const std::vector<int64_t>& shape,
                                const std::vector<int64_t>& strides);

// The values that each element may have, in row-major order. Mostly `low` equals `high`.
struct Expected {
  std::vector<double> low, high;
};

class GuardedTensor {
 public:
  // With no `values` the elements hold the marker too. Values are in row-major order.
  GuardedTensor(const Device& device, const Tensor& tensor, const std::vector<double>& values);
  ~GuardedTensor() { device_.release(buffer_); }
  GuardedTensor(const GuardedTensor&) = delete;
  GuardedTensor& operator=(const GuardedTensor&) = delete;

  Address address() const { return buffer_ + kGuardBytes; }

  // The elements as they were uploaded, which differ from `values` where strides overlap.
  std::vector<double> uploaded() const { return elements_in(uploaded_); }

  // Empty when the elements are as expected and nothing else changed; else the first difference.
  std::string compare(const Expected& expected) const;

 private:
  static constexpr int64_t kGuardBytes = 1024;

  std::vector<double> elements_in(const Bytes& bytes) const;
  std::string name_element(size_t index) const;

  const Device& device_;
  const Tensor tensor_;
  const ElementType type_;
  std::vector<int64_t> byte_offsets_;
  Bytes uploaded_;
  Address buffer_;
};

}  // namespace tilework::test
