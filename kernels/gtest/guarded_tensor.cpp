#include "gtest/guarded_tensor.hpp"

#include <algorithm>

#include "host/errors.hpp"

namespace tilework::test {

std::vector<int64_t> offsets_of(const std::vector<int64_t>& shape,
                                const std::vector<int64_t>& strides) {
  std::vector<int64_t> offsets{0};
  for (size_t dimension = 0; dimension < shape.size(); ++dimension) {
    std::vector<int64_t> finer;
    finer.reserve(offsets.size() * shape[dimension]);
    for (int64_t offset : offsets) {
      for (int64_t i = 0; i < shape[dimension]; ++i)
        finer.push_back(offset + i * strides[dimension]);
    }
    offsets = std::move(finer);
  }
  return offsets;
}

GuardedTensor::GuardedTensor(const Device& device, const Tensor& tensor,
                             const std::vector<double>& values)
    : device_(device),
      tensor_(tensor),
      type_(ElementType::named(tensor.type)),
      byte_offsets_(offsets_of(tensor.shape, tensor.strides)),
      uploaded_(tensor.bytes() + 2 * kGuardBytes, type_.marker_byte()),
      buffer_(device.allocate(uploaded_.size())) {
  for (int64_t& offset : byte_offsets_) offset = kGuardBytes + offset * type_.bytes;
  for (size_t i = 0; i < values.size(); ++i) type_.write(values[i], &uploaded_[byte_offsets_[i]]);
  device_.upload(buffer_, uploaded_.data(), uploaded_.size());
}

std::vector<double> GuardedTensor::elements_in(const Bytes& bytes) const {
  std::vector<double> values;
  values.reserve(byte_offsets_.size());
  for (int64_t offset : byte_offsets_) values.push_back(type_.read(&bytes[offset]));
  return values;
}

std::string GuardedTensor::name_element(size_t index) const {
  std::string coordinates;
  for (size_t dimension = tensor_.shape.size(); dimension-- > 0;) {
    coordinates = join(dimension ? ", " : "", tensor_.labels[dimension], "=",
                       index % tensor_.shape[dimension], coordinates);
    index /= tensor_.shape[dimension];
  }
  return tensor_.name + "(" + coordinates + ")";
}

std::string GuardedTensor::compare(const Expected& expected) const {
  Bytes found(uploaded_.size());
  device_.download(found.data(), buffer_, found.size());

  if (tensor_.role == Role::kOutput) {
    const std::vector<double> values = elements_in(found);
    for (size_t i = 0; i < values.size(); ++i) {
      const double low = expected.low[i], high = expected.high[i];
      if (low <= values[i] && values[i] <= high) continue;
      return join("first wrong element: ", name_element(i), " is ", values[i], ", expected ", low,
                  low == high ? "" : join(" to ", high));
    }
  }
  if (tensor_.role != Role::kInput) {
    for (int64_t offset : byte_offsets_)
      std::copy_n(&uploaded_[offset], type_.bytes, &found[offset]);
  }
  const auto changed = std::mismatch(found.begin(), found.end(), uploaded_.begin()).first;
  if (changed == found.end()) return "";
  return join("first wrong element: ", tensor_.name, " was overwritten at byte ",
              changed - found.begin() - kGuardBytes, ", which the kernel must leave alone");
}

}  // namespace tilework::test
