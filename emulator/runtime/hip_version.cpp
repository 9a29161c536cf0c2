#include "runtime/hip_version.hpp"

#include <dlfcn.h>
#include <link.h>

#include "runtime/device.hpp"

namespace tilework::emulator {
namespace {

int version_needed_by(const link_map& object) {
  constexpr char kStem[] = "libamdhip64.so.";
  u64 strings = 0;
  for (const auto* entry = object.l_ld; entry && entry->d_tag != DT_NULL; ++entry) {
    if (entry->d_tag == DT_STRTAB) strings = entry->d_un.d_ptr;
  }
  // The dynamic linker relocates this entry only where the section is writable.
  if (strings < object.l_addr) strings += object.l_addr;
  for (const auto* entry = object.l_ld; entry && entry->d_tag != DT_NULL; ++entry) {
    if (entry->d_tag != DT_NEEDED) continue;
    const char* name = reinterpret_cast<const char*>(strings + entry->d_un.d_val);
    if (std::strncmp(name, kStem, sizeof kStem - 1) == 0) return name[sizeof kStem - 1] - '0';
  }
  return 0;
}

}  // namespace

int linked_hip_version() {
  for (const link_map* object = _r_debug.r_map; object; object = object->l_next) {
    if (const int version = version_needed_by(*object)) return version;
  }
  return 6;
}

TILEWORK_EXPORT Status hipRuntimeGetVersion(int* version) {
  return answer(version, linked_hip_version() * 10'000'000);
}
TILEWORK_EXPORT Status hipDriverGetVersion(int* version) { return hipRuntimeGetVersion(version); }

TILEWORK_EXPORT Status hipGetProcAddress(const char* name, void** function, int version, u64,
                                         int* outcome) {
  return api_call([&](Device&) {
    if (!name || !function) return kInvalidValue;
    if (version >= 600 && std::strcmp(name, "hipGetDeviceProperties") == 0) {
      name = "hipGetDevicePropertiesR0600";
    }
    Dl_info self;
    dladdr(reinterpret_cast<void*>(linked_hip_version), &self);
    void* const library = dlopen(self.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
    *function = std::strncmp(name, "hip", 3) == 0 ? dlsym(library, name) : nullptr;
    if (outcome) *outcome = !*function;
    return *function ? kSuccess : kInvalidValue;
  });
}

}  // namespace tilework::emulator
