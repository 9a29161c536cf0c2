#include "host/tensor.hpp"

#include <utility>

#include "host/errors.hpp"
#include "host/fields.hpp"
#include "host/types.hpp"

namespace tilework {
namespace {

std::string describe_size(const Tensor& tensor) {
  std::string text = "the size of " + tensor.name + " (";
  for (size_t i = 0; i < tensor.shape.size(); ++i) {
    text += join(i ? " " : "", tensor.labels[i], "=", tensor.shape[i]);
  }
  return text + ")";
}

}  // namespace

int64_t size_of(const std::string& type) { return type_named(type).bytes; }

Tensor Tensor::dense(std::string name, Role role, std::string type, std::string labels,
                     std::vector<int64_t> shape, const std::string& memory_order) {
  Tensor tensor{std::move(name), role, std::move(type), std::move(labels), std::move(shape), {}};
  tensor.strides.resize(tensor.shape.size());
  const std::string what = describe_size(tensor);
  int64_t stride = 1;
  for (auto label = memory_order.rbegin(); label != memory_order.rend(); ++label) {
    tensor.strides[tensor.labels.find(*label)] = stride;
    stride = checked_product(stride, tensor.extent(*label), what);
  }
  return tensor;
}

Tensor Tensor::workspace(std::string name, std::string type, int64_t elements) {
  return dense(std::move(name), Role::kWorkspace, std::move(type), "i", {elements}, "i");
}

Tensor Tensor::table(std::string name, int64_t bytes) {
  Tensor tensor = workspace(std::move(name), "s8", bytes);
  tensor.is_table = true;
  return tensor;
}

int64_t Tensor::stride(char label) const {
  const size_t dimension = labels.find(label);
  return dimension == std::string::npos ? 0 : strides[dimension];
}

int64_t Tensor::span() const {
  const std::string what = describe_size(*this);
  int64_t span = 1;
  for (size_t i = 0; i < shape.size(); ++i) {
    if (shape[i] == 0) return 0;
    span = checked_sum(span, checked_product(shape[i] - 1, strides[i], what), what);
  }
  return span;
}

int64_t Tensor::bytes() const {
  return checked_product(span() + tail, size_of(type), describe_size(*this));
}

}  // namespace tilework
