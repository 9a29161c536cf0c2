// A problem of any family, restated as matrix products over views of its tensors.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "device/arguments.hpp"
#include "host/fields.hpp"
#include "host/repacking.hpp"
#include "host/tensor.hpp"

namespace tilework {

// One number per mode of an axis, the fastest mode first.
using PerMode = std::vector<int64_t>;

// The coordinate origin + row_step * (index in row_mode) + column_step * (index in column_mode).
// Elements outside [0, size) read as zero and are not written.
struct Window {
  int64_t size, origin;
  size_t row_mode, column_mode;
  int64_t row_step, column_step;
};

// Rows and columns are M and K for A, N and K for B, and M and N for the rest.
struct View {
  size_t tensor = 0;
  std::optional<size_t> second;  // The other input of a binary element-wise operation.
  int64_t origin = 0;            // Like the strides, in elements.
  PerMode batch, rows, columns;
  std::vector<Window> windows;
};

struct MatrixProduct {
  PerMode batch, m, n, k;  // Extents.
  View a, b, out;
  // A multiplier is the residual's second tensor, and stands in for a first where there is none.
  std::optional<View> bias, residual;
  struct {
    std::optional<size_t> a, b, out;
  } scales;
};

// Channels-first tensors pass through a channels-last workspace.
struct LayoutChange {
  std::string operand;  // "a", "b" or "out"
  size_t source, target;
  int64_t batches, channels, pixels;
};

struct Lowering {
  std::vector<Tensor> tensors;
  // One as a rule; one per group of a grouped GEMM, and per stride phase of backward data.
  std::vector<MatrixProduct> products;
  std::vector<LayoutChange> layout_changes;
  std::vector<Repacking> repackings;  // In the order of their workspaces.
  Scalars scalars{};

  size_t add(Tensor tensor) {
    tensors.push_back(std::move(tensor));
    return tensors.size() - 1;
  }

  // Adds the workspace through which a tensor passes, laid out as `packed_like` says.
  size_t add_repacked(const Fields& instance, size_t given, const std::string& line,
                      const std::string& rest);
  // Null for any other tensor.
  const Repacking* repacking_of(size_t workspace) const;
  // The tensor that a workspace stands for, or else the tensor itself.
  const Tensor& given(size_t index) const;
};

// What a repacked line is padded to. TMA is slow on lines that end within a sector of the cache.
int64_t line_unit_bytes(const Fields& instance, const Tensor& given);

int64_t length_of(const PerMode& extents, const std::string& axis);

Lowering lower(const Fields& instance, const Fields& problem, const RepackChoice& repack = {});

}  // namespace tilework
