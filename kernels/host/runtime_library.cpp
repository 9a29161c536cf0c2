#include "host/runtime_library.hpp"

#include <dlfcn.h>

#include <cstdlib>
#include <vector>

#include "host/errors.hpp"

namespace tilework {
namespace {

void* open_first(const std::vector<std::string>& names) {
  std::string first_error;
  for (const std::string& name : names) {
    if (void* library = dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL)) return library;
    if (first_error.empty()) first_error = dlerror();
  }
  throw DeviceError("no GPU runtime: " + first_error);
}

}  // namespace

void* open_cuda_runtime() { return open_first({"libcuda.so.1"}); }

void* open_hip_runtime(const std::string& arch) {
  if (const char* chosen = std::getenv("TILEWORK_HIP_LIBRARY")) return open_first({chosen});
  std::vector<std::string> names{"libamdhip64.so", "libamdhip64.so.7", "libamdhip64.so.6",
                                 "libamdhip64.so.5"};
  if (arch == "gfx928") names.insert(names.begin(), "libgalaxyhip.so");
  // PyTorch brings a runtime of its own, and a second one would not know its streams.
  for (const std::string& name : names) {
    if (void* library = dlopen(name.c_str(), RTLD_NOW | RTLD_NOLOAD)) return library;
  }
  std::vector<std::string> roots{"/opt/rocm", "/opt/dtk"}, candidates = names;
  if (const char* rocm = std::getenv("ROCM_PATH")) roots.insert(roots.begin(), rocm);
  for (const std::string& root : roots) {
    for (const std::string& name : names) candidates.push_back(root + "/lib/" + name);
  }
  return open_first(candidates);
}

void* open_with_runtime(const std::string& file, void* runtime_symbol) {
  Dl_info runtime;
  dladdr(runtime_symbol, &runtime);
  dlopen(runtime.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_GLOBAL);
  if (dlsym(RTLD_DEFAULT, runtime.dli_sname) != runtime_symbol)
    throw DeviceError(join("another HIP runtime in this process hides ", runtime.dli_fname));
  // A name with no slash would be looked for on the loader's path.
  const std::string path = file.find('/') == std::string::npos ? "./" + file : file;
  void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (!library) throw DeviceError(join("cannot load ", dlerror()));
  return library;
}

}  // namespace tilework
