// Buffer instructions check their offset in hardware, which makes an edge guard free of branches.
#pragma once

#include "device/arch/amd.hpp"

namespace tilework {

using BufferResource = Native<i32, 4>;

// Only recent clangs have builtins for these, but every one from 15 on has the LLVM intrinsics.
#define TILEWORK_BUFFER_ACCESS(Type, suffix)                                                  \
  __attribute__((device)) Type raw_load_##suffix(                                             \
      BufferResource, i32, i32, i32) __asm("llvm.amdgcn.raw.buffer.load." #suffix);           \
  __attribute__((device)) void raw_store(Type, BufferResource, i32, i32,                      \
                                         i32) __asm("llvm.amdgcn.raw.buffer.store." #suffix); \
  TILEWORK_DEVICE void raw_load(Type& value, BufferResource resource, i32 offset) {           \
    value = raw_load_##suffix(resource, offset, 0, 0);                                        \
  }

using TwoWords = Native<u32, 2>;
using FourWords = Native<u32, 4>;
TILEWORK_BUFFER_ACCESS(u8, i8)
TILEWORK_BUFFER_ACCESS(u16, i16)
TILEWORK_BUFFER_ACCESS(u32, i32)
TILEWORK_BUFFER_ACCESS(TwoWords, v2i32)
TILEWORK_BUFFER_ACCESS(FourWords, v4i32)
#undef TILEWORK_BUFFER_ACCESS

using LdsWord = __attribute__((address_space(3))) u32;
__attribute__((device)) void raw_load_to_lds(BufferResource, LdsWord*, i32 bytes, i32 offset, i32,
                                             i32, i32) __asm("llvm.amdgcn.raw.buffer.load.lds");

// 2 GiB of global memory. At a negative offset, loads give zero and stores are dropped.
class HardwareBuffer {
 public:
  TILEWORK_DEVICE explicit HardwareBuffer(u8* base) {
    const u64 address = reinterpret_cast<u64>(base);
    resource_ = {static_cast<i32>(address), static_cast<i32>(address >> 32 & 0xffff),
                 static_cast<i32>(1u << 31), kRawBufferFormat};
  }

  // A resource is the same for all lanes, so this cannot move its address.
  TILEWORK_DEVICE void advance(u32 bytes) { start_ += bytes; }

  template <class Chunk>
  TILEWORK_DEVICE Chunk load(u32 offset) const {
    Chunk chunk;
    raw_load(chunk, resource_, start_ + offset);
    return chunk;
  }

  template <class Chunk>
  TILEWORK_DEVICE void store(u32 offset, Chunk chunk) const {
    raw_store(chunk, resource_, start_ + offset, 0, 0);
  }

  // Each lane's bytes land at `wave_target` + Bytes x its lane number.
  template <int Bytes>
  TILEWORK_DEVICE void load_to_lds(u32 offset, u8* wave_target) const {
    raw_load_to_lds(resource_, (LdsWord*)wave_target, Bytes, start_ + offset, 0, 0, 0);
  }

 private:
  BufferResource resource_;
  u32 start_ = 0;
};

// A value that is known to be the same in every lane, moved to a scalar register.
TILEWORK_DEVICE u32 wave_uniform(u32 value) { return __builtin_amdgcn_readfirstlane(value); }

template <class Portable>
using SmallBuffer = HardwareBuffer;

}  // namespace tilework
