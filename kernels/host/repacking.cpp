#include "host/repacking.hpp"

#include "host/fields.hpp"

namespace tilework {
namespace {

// A line that straddles two of the cache's takes two requests. The gaps cost memory but no traffic,
// so they are left out only where they could take a tensor past what 32 bits address.
int64_t pitch_of(int64_t line, const Tensor& given) {
  constexpr int64_t kCacheLineBytes = 128, kMostSpacedBytes = int64_t{1} << 29;
  const int64_t size = size_of(given.type);
  int64_t unit = kRepackBytes / size;
  while (unit < line && unit * size < kCacheLineBytes) unit *= 2;
  return given.bytes() > kMostSpacedBytes ? line : ceil_div(line, unit) * unit;
}

}  // namespace

int64_t padded_length(int64_t length, const std::string& type, int64_t vector_bytes) {
  const int64_t vector = vector_bytes / size_of(type);
  return ceil_div(length, vector) * vector;
}

Tensor packed_like(const Tensor& given, const std::string& line, const std::string& rest,
                   int64_t vector_bytes) {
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
      packed.tail = padded_length(stride, given.type, vector_bytes) - stride;
      stride = pitch_of(stride + packed.tail, given);
    }
  }
  return packed;
}

}  // namespace tilework
