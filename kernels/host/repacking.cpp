#include "host/repacking.hpp"

#include "host/fields.hpp"

namespace tilework {

int64_t padded_length(int64_t length, const std::string& type) {
  const int64_t vector = kRepackBytes / size_of(type);
  return ceil_div(length, vector) * vector;
}

Tensor packed_like(const Tensor& given, const std::string& line, const std::string& rest) {
  Tensor packed = given;
  packed.name = "packed_" + given.name;
  packed.role = Role::kWorkspace;
  int64_t stride = 1;
  for (const std::string* labels : {&line, &rest}) {
    for (char label : *labels) {
      packed.strides[given.labels.find(label)] = stride;
      stride = checked_product(stride, given.extent(label), packed.name);
    }
    if (labels == &line) {
      packed.tail = padded_length(stride, given.type) - stride;
      stride += packed.tail;
    }
  }
  return packed;
}

}  // namespace tilework
