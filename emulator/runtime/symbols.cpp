// The API's access to __device__ and __constant__ variables.
#include "runtime/copies.hpp"
#include "runtime/registry.hpp"

namespace tilework::emulator {
namespace {

// Calls `body` with the `size` bytes at `offset` in the variable.
template <class Body>
Status with_part(const void* symbol, u64 offset, u64 size, Body body) {
  return api_call([&](Device& device) {
    const Module::Variable variable = registered_variable(device, symbol);
    if (!variable.address) return kInvalidSymbol;
    if (offset > variable.size || size > variable.size - offset) return kInvalidValue;
    return body(Module::Variable{variable.address + offset, variable.size - offset});
  });
}

Status copy_symbol(const void* symbol, bool to_symbol, u64 other, u64 size, u64 offset,
                   Direction direction, Stream* stream, bool host_waits) {
  return with_part(symbol, offset, size, [&](Module::Variable part) {
    Copy copy{{other, size}, {part.address, size}, size, direction};
    if (to_symbol) std::swap(copy.to, copy.from);
    return copy_in(stream, copy, host_waits);
  });
}

}  // namespace

TILEWORK_EXPORT Status hipGetSymbolAddress(u64* address, const void* symbol) {
  return with_part(symbol, 0, 0,
                   [&](Module::Variable part) { return answer(address, part.address); });
}

TILEWORK_EXPORT Status hipGetSymbolSize(u64* size, const void* symbol) {
  return with_part(symbol, 0, 0, [&](Module::Variable part) { return answer(size, part.size); });
}

TILEWORK_EXPORT Status hipMemcpyToSymbol(const void* symbol, u64 from, u64 size, u64 offset,
                                         Direction direction) {
  return copy_symbol(symbol, true, from, size, offset, direction, nullptr, true);
}
TILEWORK_EXPORT Status hipMemcpyToSymbolAsync(const void* symbol, u64 from, u64 size, u64 offset,
                                              Direction direction, Stream* stream) {
  return copy_symbol(symbol, true, from, size, offset, direction, stream, false);
}
TILEWORK_EXPORT Status hipMemcpyFromSymbol(u64 to, const void* symbol, u64 size, u64 offset,
                                           Direction direction) {
  return copy_symbol(symbol, false, to, size, offset, direction, nullptr, true);
}
TILEWORK_EXPORT Status hipMemcpyFromSymbolAsync(u64 to, const void* symbol, u64 size, u64 offset,
                                                Direction direction, Stream* stream) {
  return copy_symbol(symbol, false, to, size, offset, direction, stream, false);
}

}  // namespace tilework::emulator
