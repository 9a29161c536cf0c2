// A consumer's arithmetic on one stage. The forms on mma.sync leave wgmma's fragments too.
#pragma once

#include "device/hopper/multiply_diagonal.hpp"
#include "device/hopper/multiply_f64.hpp"
#include "device/hopper/ptx/matrix.hpp"
#include "device/hopper/thread_coord.hpp"

namespace tilework::hopper {

template <class S>
struct WarpgroupMultiply {
  using A = typename S::SlabA;
  using B = typename S::SlabB;
  // Packed groups make B block-diagonal, and only the blocks are multiplied.
  static constexpr int kN = B::kPacked ? S::kSquareSide : S::kColumns;
  static constexpr int kInstructionsPerSlice = S::kDepthBytes / kWgmmaBytes;
  static constexpr int kInstructions = S::kSlices * kInstructionsPerSlice;
  // Instructions issue no faster than they run. A short ring cannot spare the previous stage until
  // all have, and gets it back behind the first.
  static constexpr int kBeforeRelease = S::kLdsStages <= 4 && !B::kPacked ? 1 : kInstructions;

  template <class Release>
  static TILEWORK_DEVICE void start(typename S::Sums& sums, u32 stage, const ThreadCoord<S>& thread,
                                    Release release_previous) {
    const auto [a, b] = own_slabs(stage, thread);
    if constexpr (S::kGathers) fence_async_proxy();
    open_wgmma_group();
    TILEWORK_UNROLL
    for (int index = 0; index < kInstructions; ++index) {
      const int slice = index / kInstructionsPerSlice, depth = index % kInstructionsPerSlice;
      constexpr int kPerGroup = B::kLine / kWgmmaBytes;
      const int column = depth / kPerGroup * kN;
      TILEWORK_UNROLL
      for (int block = 0; block < S::kBlocks; ++block) {
        wgmma<typename S::In, kN, !A::kKMajor, !B::kKMajor>(
            sums[block] + column / 2, operand<A>(a, slice, block * kAtom, depth),
            operand<B>(b, slice, column, depth % kPerGroup));
      }
      if (index + 1 == kBeforeRelease) {
        commit_wgmma_group();
        wait_for_wgmma_groups<1>();
        release_previous();
      }
    }
    if (kBeforeRelease < kInstructions) commit_wgmma_group();
  }

  // For fp8: one block's product over one slice.
  template <int Count>
  static TILEWORK_DEVICE void start_slice(F32 (&sums)[Count], u32 stage,
                                          const ThreadCoord<S>& thread, int slice, int block) {
    using Given = typename S::ComputeType;
    using Swapped = Fp8Operands<typename S::B::Type, typename S::A::Type>;
    const auto [a, b] = own_slabs(stage, thread);
    pin_all(sums);
    open_wgmma_group();
    TILEWORK_UNROLL
    for (int depth = 0; depth < kInstructionsPerSlice; ++depth) {
      wgmma<Choose<S::kSwapOperands, Swapped, Given>, kN, false, false>(
          sums, operand<A>(a, slice, block * kAtom, depth), operand<B>(b, slice, 0, depth),
          depth > 0);
    }
    commit_wgmma_group();
  }

  template <int Count>
  static TILEWORK_DEVICE void finish_slice(F32 (&sums)[Count], bool next_has_started) {
    next_has_started ? wait_for_wgmma_groups<1>() : wait_for_wgmma_groups<0>();
    pin_all(sums);
  }

  static TILEWORK_DEVICE void finish(typename S::Sums& sums) {
    wait_for_wgmma_groups<0>();
    fence_accumulators(sums);
  }

  static TILEWORK_DEVICE void fence_accumulators(typename S::Sums& sums) {
    TILEWORK_UNROLL
    for (auto& block : sums) pin_all(block);
  }

 private:
  // In units of 16 bytes.
  struct Addresses {
    u32 a, b;
  };

  static TILEWORK_DEVICE Addresses own_slabs(u32 stage, const ThreadCoord<S>& thread) {
    // A descriptor has 14 bits for the address, and in a cluster the rank lies above them.
    const u32 base = stage / 16 & 0x3fff;
    return {base + A::offset(0, thread.first_row()) / 16,
            base + (A::kBytes + B::offset(0, thread.first_column())) / 16};
  }

  template <class Sum, int Count>
  static TILEWORK_DEVICE void pin_all(Sum (&sums)[Count]) {
    TILEWORK_UNROLL
    for (Sum& sum : sums) pin(sum);
  }

  template <class Slab>
  static TILEWORK_DEVICE u64 operand(u32 base, int slice, int row, int depth) {
    // Where lines run along M or N, each holds one K, and an instruction takes 16.
    constexpr int kInstructionBytes = Slab::kKMajor ? kWgmmaBytes : 2 * Slab::kGroupBytes;
    constexpr int kLeading = Slab::kKMajor ? 16
                             : Slab::kHalo ? Slab::kGroupBytes
                                           : Slab::kPieceBytes;
    return describe_operand<Slab::kLine, Slab::kGroupBytes, kLeading>(
        base + (Slab::offset(slice, row) + depth * kInstructionBytes) / 16);
  }
};

// For mma.sync, which has read its operands by the time it returns.
template <class S, class Arithmetic>
struct SynchronousMultiply {
  template <class Release>
  static TILEWORK_DEVICE void start(typename S::Sums& sums, u32 stage, const ThreadCoord<S>& thread,
                                    Release release_previous) {
    Arithmetic::multiply(sums, stage, thread);
    __syncwarp();
    release_previous();
  }

  static TILEWORK_DEVICE void finish(typename S::Sums&) { __syncwarp(); }
  static TILEWORK_DEVICE void fence_accumulators(typename S::Sums&) {}
};

template <class S>
using Multiply =
    Choose<S::kUsesWgmma, WarpgroupMultiply<S>,
           SynchronousMultiply<S, Choose<S::kAlwaysReduces, DiagonalMultiply<S>, WarpMultiply<S>>>>;

}  // namespace tilework::hopper
