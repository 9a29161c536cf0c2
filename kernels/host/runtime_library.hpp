// Finding the GPU runtime's shared library. Each function throws DeviceError.
#pragma once

#include <string>

namespace tilework {

void* open_cuda_runtime();

// TILEWORK_HIP_LIBRARY, else the one that the process holds already, else the first to be found on
// the loader's path or in a usual installation.
void* open_hip_runtime(const std::string& arch);

// Opens `file`, whose undefined symbols are bound to the library that holds `runtime_symbol`.
void* open_with_runtime(const std::string& file, void* runtime_symbol);

}  // namespace tilework
