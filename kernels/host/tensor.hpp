// A buffer that a plan needs, and how its elements lie in it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tilework {

enum class Role { kInput, kOutput, kWorkspace };

int64_t size_of(const std::string& type);

struct Tensor {
  std::string name;
  Role role;
  std::string type;
  std::string labels;  // One letter per dimension.
  std::vector<int64_t> shape;
  std::vector<int64_t> strides;  // In elements.
  int64_t alignment = 16;        // In bytes.
  int64_t tail = 0;              // Elements that pad each line of a repacked tensor, the last too.
  bool is_table = false;         // A workspace that is filled when the plan is bound.

  // `memory_order` lists the labels from the slowest to the contiguous one.
  static Tensor dense(std::string name, Role role, std::string type, std::string labels,
                      std::vector<int64_t> shape, const std::string& memory_order);
  static Tensor workspace(std::string name, std::string type, int64_t elements);
  static Tensor table(std::string name, int64_t bytes);

  int64_t extent(char label) const { return shape[labels.find(label)]; }
  // Zero for a label that the tensor lacks: it repeats along that dimension.
  int64_t stride(char label) const;
  // From the first element to the last, gaps included.
  int64_t span() const;
  int64_t bytes() const;
};

}  // namespace tilework
