// What a code object's MessagePack note says of its kernels.
#pragma once

#include <string_view>
#include <vector>

#include "support/target.hpp"

namespace tilework::emulator {

struct Argument {
  std::string_view kind;  // Those that the runtime supplies start with "hidden_".
  u32 offset = 0;
  u32 size = 0;
};

struct KernelMetadata {
  std::string_view name;
  std::string_view descriptor_symbol;
  std::vector<Argument> arguments;
  u32 argument_bytes = 0;
  u32 max_workgroup_size = kMaxWorkgroupSize;
  u32 vgprs = 0;
  u32 agprs = 0;
};

// The results point into `notes`.
std::vector<KernelMetadata> read_metadata(const std::vector<std::string_view>& notes);

}  // namespace tilework::emulator
