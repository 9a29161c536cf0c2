// What one instance has to launch for one problem.
#pragma once

#include <cstdint>
#include <cstring>
#include <functional>
#include <string>
#include <vector>

#include "host/driver.hpp"
#include "host/fields.hpp"
#include "host/side_stream.hpp"
#include "host/tensor.hpp"

namespace tilework {

using Bytes = std::vector<unsigned char>;
using Addresses = std::vector<Address>;  // One per tensor of the plan, in order.

constexpr const char* kMainKernel = "tilework_main";

struct Launch {
  std::string kernel;
  int64_t workgroups;
  int64_t block_size;
  // Makes the kernel's one argument once the buffers are known. It may fill workspaces.
  std::function<Bytes(const Device&, const Addresses&)> arguments;
  // On CUDA it may start before the previous kernel ends, and waits for that one itself.
  bool overlaps_previous = false;
  // Modelled, and only to choose among one instance's plans.
  double estimate_us = 0;
  // Of a warp-specialized main kernel, padding included: its tiles, and their steps in all.
  int64_t tiles = 0, steps = 0;
  // Its output is contiguous along neither side of a tile.
  bool scatters = false;
};

struct Plan {
  Fields problem;
  std::vector<Tensor> tensors;
  // Empty where the instance's own host code chooses the launches.
  std::vector<Launch> launches;
};

template <class Entry>
const Entry* upload_table(const Device& device, Address target, const std::vector<Entry>& entries) {
  const size_t bytes = entries.size() * sizeof(Entry);
  if (const SideStream* side = SideStream::current()) {
    side->upload(target, entries.data(), bytes);
  } else {
    device.upload(target, entries.data(), bytes);
    // A copy from pageable memory may still be under way, and launches go to other streams.
    device.synchronize();
  }
  return reinterpret_cast<const Entry*>(target);
}

template <class Argument>
Bytes bytes_of(const Argument& argument) {
  Bytes bytes(sizeof argument);
  std::memcpy(bytes.data(), &argument, sizeof argument);
  return bytes;
}

}  // namespace tilework
