// The matrix instruction of f64, which f32 reaches by exact widening. Operands pass through
// registers, and a lane takes 16 bytes' worth of K at a time. That puts K out of order, but in the
// same way for A and B.
#pragma once

#include "device/hopper/ptx/copy.hpp"
#include "device/hopper/ptx/matrix.hpp"
#include "device/hopper/thread_coord.hpp"
#include "device/memory.hpp"

namespace tilework::hopper {

template <class S>
struct WarpMultiply {
  using In = typename S::In;
  using A = typename S::SlabA;
  using B = typename S::SlabB;
  static constexpr int kRun = 16 / kSizeOf<In>;

  static TILEWORK_DEVICE void multiply(typename S::Sums& sums, u32 stage,
                                       const ThreadCoord<S>& thread) {
    static_assert(S::kBlocks == 1, "one block of f64 sums fills the registers");
    TILEWORK_UNROLL
    for (int part = 0; part < 2 * S::kSlices; ++part) {
      const u32 a = stage + A::offset(part / 2, 0), b = stage + A::kBytes + B::offset(part / 2, 0);
      // Four lanes take runs 0, 2, 5, 7 and then 1, 3, 4, 6 of a slice, which the swizzle spreads
      // over all banks whether lines run along K or across it.
      const u32 k = (thread.lane_column() + (part % 2 ^ thread.lane_column() / 4)) * kRun;
      F64 upper[kRun], lower[kRun];
      read<A>(upper, a, thread.warp_row(0), thread.lane_row(), k);
      read<A>(lower, a, thread.warp_row(0) + 8, thread.lane_row(), k);
      TILEWORK_UNROLL
      for (int fragment = 0; fragment < S::kFragments; ++fragment) {
        F64 column[kRun];
        read<B>(column, b + B::offset(0, thread.first_column()), fragment * kFragmentColumns,
                thread.lane_row(), k);
        TILEWORK_UNROLL
        for (int i = 0; i < kRun; i += 2) {
          mma_f64(sums[0] + fragment * kSumsPerFragment, upper + i, lower + i, column + i);
        }
      }
    }
  }

 private:
  // From row `eight` + `row` of a slice, where `eight` is a multiple of 8.
  template <class Slab>
  static TILEWORK_DEVICE void read(F64 (&values)[kRun], u32 slice, u32 eight, u32 row, u32 k) {
    const RawMemory lds(lds_pointer(slice));
    if constexpr (Slab::kKMajor) {
      const u32 offset = eight * kLineBytes + swizzled(row * kLineBytes + k * kSizeOf<In>);
      const auto run = load<In, kRun>(lds, offset);
      TILEWORK_UNROLL
      for (int i = 0; i < kRun; ++i) values[i] = run.get(i);
    } else {
      const u32 piece = eight / Slab::kPieceRows * Slab::kPieceBytes;
      const u32 along = (eight % Slab::kPieceRows + row) * kSizeOf<In>;
      TILEWORK_UNROLL
      for (int i = 0; i < kRun; ++i) {
        values[i] = lds.load<In>(piece + swizzled((k + i) * kLineBytes + along));
      }
    }
  }
};

}  // namespace tilework::hopper
