// Asynchronous copies between global memory and LDS, and the LDS accesses around them.
#pragma once

#include "device/hopper/arguments.hpp"
#include "device/hopper/ptx/sync.hpp"

namespace tilework::hopper {

struct Coordinates {
  i32 at[kCoordinates];
};

// Where TMA keeps a byte of lines that are `LineBytes` long and start on a multiple of 1024.
template <int LineBytes = kLineBytes>
TILEWORK_DEVICE u32 swizzled(u32 offset) {
  return offset ^ (offset >> 3 & (LineBytes - 16));
}

TILEWORK_DEVICE void prefetch_map(const void* map) {
  asm volatile("prefetch.tensormap [%0];" ::"l"(map) : "memory");
}

// A map in global memory may be cached from an earlier use of its address.
TILEWORK_DEVICE void acquire_map(const void* map) {
  asm volatile("fence.proxy.tensormap::generic.acquire.gpu [%0], 128;" ::"l"(map) : "memory");
}

// `receivers` has a bit for each workgroup of the cluster that gets the box, if Multicast.
template <int Rank, bool Im2col, bool Multicast>
TILEWORK_DEVICE void load_box(u32 target, const void* map, const Coordinates& corner,
                              Barrier barrier, u16 receivers) {
  const i32* at = corner.at;
#define TILEWORK_LOAD_AS(form, rest)                                                         \
  asm volatile("cp.async.bulk.tensor." form " [%0], [%1, " rest ";" ::"r"(target), "l"(map), \
               "r"(barrier.address), "h"(receivers), "r"(at[0]), "r"(at[1]), "r"(at[2]),     \
               "r"(at[3]), "r"(at[4]), "h"(u16(at[5])), "h"(u16(at[6])), "h"(u16(at[7]))     \
               : "memory")
#define TILEWORK_LOAD(rank, mode, rest)                                                          \
  if constexpr (Multicast) {                                                                     \
    TILEWORK_LOAD_AS(rank ".shared::cluster.global" mode                                         \
                          ".mbarrier::complete_tx::bytes.multicast::cluster",                    \
                     rest ", %3");                                                               \
  } else {                                                                                       \
    TILEWORK_LOAD_AS(rank ".shared::cluster.global" mode ".mbarrier::complete_tx::bytes", rest); \
  }
  if constexpr (!Im2col && Rank == 3) {
    TILEWORK_LOAD("3d", "", "{%4, %5, %6}], [%2]")
  } else if constexpr (!Im2col) {
    TILEWORK_LOAD("5d", "", "{%4, %5, %6, %7, %8}], [%2]")
  } else if constexpr (Rank == 3) {
    TILEWORK_LOAD("3d", ".im2col", "{%4, %5, %6}], [%2], {%9}")
  } else if constexpr (Rank == 4) {
    TILEWORK_LOAD("4d", ".im2col", "{%4, %5, %6, %7}], [%2], {%9, %10}")
  } else {
    TILEWORK_LOAD("5d", ".im2col", "{%4, %5, %6, %7, %8}], [%2], {%9, %10, %11}")
  }
#undef TILEWORK_LOAD
#undef TILEWORK_LOAD_AS
}

template <int Rank>
TILEWORK_DEVICE void store_box(const void* map, const Coordinates& corner, u32 source) {
  const i32* at = corner.at;
  if constexpr (Rank == 3) {
    asm volatile(
        "cp.async.bulk.tensor.3d.global.shared::cta.bulk_group [%0, {%2, %3, %4}], [%1];" ::"l"(
            map),
        "r"(source), "r"(at[0]), "r"(at[1]), "r"(at[2])
        : "memory");
  } else {
    asm volatile(
        "cp.async.bulk.tensor.5d.global.shared::cta.bulk_group [%0, {%2, %3, %4, %5, %6}], [%1];" ::
            "l"(map),
        "r"(source), "r"(at[0]), "r"(at[1]), "r"(at[2]), "r"(at[3]), "r"(at[4])
        : "memory");
  }
}

// All three are multiples of 16 bytes.
TILEWORK_DEVICE void store_bytes(void* target, u32 source, u32 bytes) {
  asm volatile("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], %2;" ::"l"(target),
               "r"(source), "r"(bytes)
               : "memory");
}

TILEWORK_DEVICE void commit_stores() { asm volatile("cp.async.bulk.commit_group;" ::: "memory"); }

// Until all but the thread's last `Pending` groups of stores have been read out of LDS.
template <int Pending>
TILEWORK_DEVICE void wait_for_store_sources() {
  asm volatile("cp.async.bulk.wait_group.read %0;" ::"n"(Pending) : "memory");
}

// Writes zeros, and reads nothing, unless `exists`. Whole chunks can pass by the L1 cache, of which
// the stages leave little.
template <int Bytes>
TILEWORK_DEVICE void copy_to_lds(u32 target, const void* source, bool exists) {
#define TILEWORK_COPY(level)                                                        \
  asm volatile(                                                                     \
      "{ .reg .pred absent; setp.eq.u32 absent, %3, 0;"                             \
      "  cp.async." level ".shared.global [%0], [%1], %2, absent; }" ::"r"(target), \
      "l"(source), "n"(Bytes), "r"(u32{exists})                                     \
      : "memory")
  if constexpr (Bytes == kChunkBytes) {
    TILEWORK_COPY("cg");
  } else {
    TILEWORK_COPY("ca");
  }
#undef TILEWORK_COPY
}

// A chunk of which only the first `bytes` are read; zeros follow them.
TILEWORK_DEVICE void copy_chunk_to_lds(u32 target, const void* source, u32 bytes) {
  asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16, %2;" ::"r"(target), "l"(source),
               "r"(bytes)
               : "memory");
}

TILEWORK_DEVICE void commit_copies() { asm volatile("cp.async.commit_group;" ::: "memory"); }

// Until all but the thread's last `Pending` groups of copies have landed.
template <int Pending>
TILEWORK_DEVICE void wait_for_copies() {
  asm volatile("cp.async.wait_group %0;" ::"n"(Pending) : "memory");
}

// A lane's share of four 8x8 matrices of 16-bit elements.
struct Matrices {
  u32 pairs[4];
};

// Each lane names the address of one row, or of one column.
TILEWORK_DEVICE void store_matrices(u32 line, const Matrices& matrices, bool by_columns) {
  const u32* pairs = matrices.pairs;
#define TILEWORK_STORE_MATRICES(form)                                     \
  asm volatile("stmatrix.sync.aligned.m8n8.x4" form                       \
               ".shared.b16 [%0], {%1, %2, %3, %4};" ::"r"(line),         \
               "r"(pairs[0]), "r"(pairs[1]), "r"(pairs[2]), "r"(pairs[3]) \
               : "memory")
  if (by_columns) {
    TILEWORK_STORE_MATRICES(".trans");
  } else {
    TILEWORK_STORE_MATRICES("");
  }
#undef TILEWORK_STORE_MATRICES
}

TILEWORK_DEVICE Matrices load_transposed_matrices(u32 line) {
  Matrices matrices;
  u32* pairs = matrices.pairs;
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(pairs[0]), "=r"(pairs[1]), "=r"(pairs[2]), "=r"(pairs[3])
               : "r"(line)
               : "memory");
  return matrices;
}

TILEWORK_DEVICE u8* lds_pointer(u32 address) {
  return static_cast<u8*>(__cvta_shared_to_generic(address));
}

}  // namespace tilework::hopper
