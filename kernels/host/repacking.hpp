// Tensors that pass through a workspace, because the main kernel cannot access them in place.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "device/arguments.hpp"
#include "host/tensor.hpp"

namespace tilework {

// Which tensors a plan repacks.
struct RepackChoice {
  bool a = false, b = false, out = false;
  // A convolution's image and weights, with neighbouring pixels folded into the channels.
  bool fold = false;
  // The same for the gradient that backward data reads.
  bool fold_gradient = false;
  // A contraction's tensors change sides, which can spare a copy or bring N along the output.
  bool exchange = false;

  bool has(const std::string& side) const { return side == "a" ? a : side == "b" ? b : out; }
};

// The copy between a given tensor and its workspace. Strides count elements.
struct Repacking {
  struct Mode {
    int64_t extent, given_stride, packed_stride;
    std::array<int64_t, kRepackWindows> window_steps{};
  };
  // An element whose coordinate lies outside [0, size) is zero in the workspace.
  struct Window {
    int64_t size = 1, origin = 0;
  };

  size_t given, packed;
  std::vector<Mode> modes;  // In the workspace's order, fastest first.
  size_t line_modes;        // So many of them make a line, which is padded to whole vectors.
  int64_t given_origin = 0;
  std::array<Window, kRepackWindows> windows{};
  int64_t zeros = 0;  // So many of the first mode's last elements are not in the given tensor.
};

// `length` elements of `type`, rounded up to whole vectors.
int64_t padded_length(int64_t length, const std::string& type, int64_t vector_bytes = kRepackBytes);

// A workspace for `given`. Its labels lie in the order of `line` and then of `rest`, fastest first.
Tensor packed_like(const Tensor& given, const std::string& line, const std::string& rest,
                   int64_t vector_bytes = kRepackBytes);

}  // namespace tilework
