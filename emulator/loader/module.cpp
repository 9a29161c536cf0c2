#include "loader/module.hpp"

#include "machine/heap.hpp"
#include "support/fault.hpp"

namespace tilework::emulator {
namespace {

constexpr int kWave32Property = 10;

u64 load(const Elf& elf, Heap& heap) {
  const u64 base = heap.allocate(elf.image_size(), Allocation::kRuntime);
  if (!base) fail(Cause::kDamagedCode, "the code object asks for %lu bytes", elf.image_size());
  elf.load(reinterpret_cast<u8*>(base));
  heap.watch(base);
  return base;
}

}  // namespace

Module::Module(std::string code_object, const Target& target, Heap& heap)
    : elf_(std::move(code_object), target),
      heap_(heap),
      base_(load(elf_, heap)),
      wave32_(elf_, base_, target, 32),
      wave64_(elf_, base_, target, 64) {
  try {
    for (const KernelMetadata& metadata : read_metadata(elf_.metadata())) {
      const Variable place = variable(metadata.descriptor_symbol);
      KernelDescriptor descriptor{};
      if (place.size == sizeof descriptor) {
        descriptor = read_as<KernelDescriptor>(reinterpret_cast<void*>(place.address));
      }
      const u64 entry = place.address + descriptor.entry_offset;
      if (!descriptor.entry_offset || entry - base_ >= elf_.image_size() ||
          descriptor.lds_bytes > target.lds_bytes || descriptor.scratch_bytes > kMaxScratchBytes) {
        fail(Cause::kDamagedCode, "the code object is damaged: %s has no valid descriptor",
             std::string(metadata.name).c_str());
      }
      const bool wave32 = target.is_rdna() && bit(descriptor.properties, kWave32Property);
      kernels_.push_back({metadata, descriptor, entry, wave32 ? &wave32_ : &wave64_});
    }
  } catch (...) {
    heap_.release(base_);
    throw;
  }
}

Module::~Module() { heap_.release(base_); }

const Kernel* Module::kernel(std::string_view name) const {
  for (const Kernel& kernel : kernels_) {
    if (kernel.name == name) return &kernel;
  }
  return nullptr;
}

Module::Variable Module::variable(std::string_view name) const {
  const Symbol* symbol = elf_.symbol(name);
  return symbol ? Variable{base_ + symbol->offset, symbol->size} : Variable{};
}

}  // namespace tilework::emulator
