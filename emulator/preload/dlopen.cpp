// Part of each library that is preloaded under one of HIP's names, and not of the emulator itself.
// A program that opens the real runtime by its path gets the preloaded one instead.
#include <dlfcn.h>
#include <string.h>

extern "C" __attribute__((visibility("default"))) void* dlopen(const char* path,
                                                               int flags) noexcept {
  const char* slash = path ? strrchr(path, '/') : nullptr;
  const char* name = slash ? slash + 1 : path;
  if (name && strncmp(name, "libamdhip64", 11) == 0) path = "libamdhip64.so";
  const auto next =
      reinterpret_cast<void* (*)(const char*, int) noexcept>(dlsym(RTLD_NEXT, "dlopen"));
  // This must be a tail call: the dynamic linker takes the search path from whoever called it.
  return next(path, flags);
}
