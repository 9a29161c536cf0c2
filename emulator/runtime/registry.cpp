#include "runtime/registry.hpp"

#include <map>

#include "loader/image.hpp"

namespace tilework::emulator {
namespace {

// What the compiler embeds around an offload bundle.
struct FatBinaryWrapper {
  u32 magic, version;
  const void* bundle;
};

struct FatBinary {
  const void* bundle;
  Module* modules[kMaxDevices];  // Each device has variables of its own.
  // The device reaches a __managed__ variable through a pointer of the same name.
  std::vector<std::pair<const char*, u64>> managed_variables;

  const Module& loaded(Device& device) {
    Module*& module = modules[current_device()];
    if (module) return *module;
    const Target& target = *device.settings.target;
    module = new Module(extract_code_object(bundle, target), target, device.heap);
    for (const auto& [name, address] : managed_variables) {
      const Module::Variable pointer = module->variable(name);
      if (pointer.size == sizeof address) {
        write_as(reinterpret_cast<void*>(pointer.address), address);
      }
    }
    return *module;
  }
};

struct Entry {
  FatBinary* binary;
  const char* name;
  Module::Variable managed{};
};

std::map<const void*, Entry>& entries() {
  static auto* all = new std::map<const void*, Entry>;
  return *all;
}

// Inline functions and templates are registered by every file that uses them; the first one stays.
void add(const void* stand_in, Entry entry) {
  api_call([&](Device&) {
    entries().emplace(stand_in, entry);
    return kSuccess;
  });
}

}  // namespace

const Kernel* registered_kernel(Device& device, const void* stand_in) {
  const auto found = entries().find(stand_in);
  return found == entries().end() ? nullptr
                                  : found->second.binary->loaded(device).kernel(found->second.name);
}

Module::Variable registered_variable(Device& device, const void* stand_in) {
  const auto found = entries().find(stand_in);
  if (found == entries().end()) return {};
  const Entry& entry = found->second;
  return entry.managed.address ? entry.managed : entry.binary->loaded(device).variable(entry.name);
}

TILEWORK_EXPORT FatBinary* __hipRegisterFatBinary(const FatBinaryWrapper* wrapper) {
  return new FatBinary{wrapper->bundle, {}, {}};
}

TILEWORK_EXPORT void __hipUnregisterFatBinary(FatBinary* binary) {
  api_call([&](Device& device) {
    device.order.host_waits_for_all();
    for (auto entry = entries().begin(); entry != entries().end();) {
      entry = entry->second.binary == binary ? entries().erase(entry) : std::next(entry);
    }
    for (const Module* module : binary->modules) delete module;
    delete binary;
    return kSuccess;
  });
}

TILEWORK_EXPORT void __hipRegisterFunction(FatBinary* binary, const void* stand_in, char*,
                                           const char* name) {
  add(stand_in, {binary, name});
}
TILEWORK_EXPORT void __hipRegisterVar(FatBinary* binary, const void* stand_in, char*,
                                      const char* name) {
  add(stand_in, {binary, name});
}

TILEWORK_EXPORT void __hipRegisterManagedVar(FatBinary* binary, u64* pointer, const void* initial,
                                             const char* name, u64 size) {
  api_call([&](Device& device) {
    *pointer = device.heap.allocate(size, Allocation::kManaged);
    if (!*pointer) return kOutOfMemory;
    device.heap.watch(*pointer);
    std::memcpy(reinterpret_cast<void*>(*pointer), initial, size);
    binary->managed_variables.emplace_back(name, *pointer);
    add(reinterpret_cast<void*>(*pointer), {binary, name, {*pointer, size}});
    return kSuccess;
  });
}

}  // namespace tilework::emulator
