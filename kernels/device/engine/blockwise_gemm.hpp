// From a pair of slabs in LDS to matrix instructions.
#pragma once

#include "device/engine/slab.hpp"
#include "device/engine/wave_tile.hpp"

namespace tilework {

template <class C>
class BlockwiseGemm {
  using Wave = WaveTile<C>;
  using Instruction = typename Wave::Instruction;
  using Element = typename C::ComputeType;

  // A lane reads this much K at a time: whole packets of both slabs, and whole operands.
  static constexpr int kPack = larger(larger(C::A::kK1, C::B::kK1), Instruction::kPerLane);
  static constexpr int kOperandsPerPack = kPack / Instruction::kPerLane;
  static constexpr int kSteps = C::kTileK / (kPack * Instruction::kLaneGroups);
  static_assert(kSteps * kPack * Instruction::kLaneGroups == C::kTileK,
                "tile_k must give every lane group whole packs");

  struct Fragment {
    Packed<Element, kPack> rows[Instruction::kRowsPerLane];
  };
  struct Step {
    Fragment a[C::kRepeatM];
    Fragment b[C::kRepeatN];
  };

 public:
  // All that a wave needs of both slabs.
  struct Fragments {
    Step steps[kSteps];
  };

  static TILEWORK_DEVICE void read(Fragments& fragments, u8* slabs) {
    TILEWORK_UNROLL
    for (int step = 0; step < kSteps; ++step) read_step(fragments.steps[step], slabs, step);
  }

  // `Sums` is a WaveTile, or something that scales the products on their way into one.
  template <class Sums>
  static TILEWORK_DEVICE void multiply(Sums& sums, const Fragments& fragments) {
    TILEWORK_UNROLL
    for (int step = 0; step < kSteps; ++step) multiply_step(sums, fragments.steps[step], step);
    interleave_if_asked();
  }

  // Reads each step just before its use, which takes the fewest registers.
  template <class Sums>
  static TILEWORK_DEVICE void multiply(Sums& sums, u8* slabs) {
    TILEWORK_UNROLL
    for (int step = 0; step < kSteps; ++step) {
      Step operands;
      read_step(operands, slabs, step);
      if constexpr (C::kScheduler == Scheduler::kInterwave) {
        multiply_in_a_burst(sums, operands, step);
      } else {
        multiply_step(sums, operands, step);
      }
    }
    interleave_if_asked();
  }

 private:
  template <class Shape>
  static TILEWORK_DEVICE Fragment read_pack(u8* slab, u32 first_row, int step) {
    constexpr int kPackets = kPack / Shape::kK1;
    const u32 pack = step * Instruction::kLaneGroups + Instruction::lane_group(Wave::lane());
    Fragment fragment{};
    TILEWORK_UNROLL
    for (int r = 0; r < Instruction::kRowsPerLane; ++r) {
      const u32 row = first_row + Instruction::operand_row(Wave::lane(), r);
      TILEWORK_UNROLL
      for (int packet = 0; packet < kPackets; ++packet) {
        const u32 offset = Shape::offset(pack * kPackets + packet, row, 0);
        fragment.rows[r].fill(packet * Shape::kK1,
                              load<Element, Shape::kK1>(RawMemory(slab), offset));
      }
    }
    return fragment;
  }

  // Any order of K gives the same sums if A and B share it, but scales need the instruction's own.
  template <class Shape>
  static TILEWORK_DEVICE Fragment read_in_order(u8* slab, u32 first_row, int step) {
    constexpr int kRun = Instruction::kRun, kGroups = Instruction::kLaneGroups;
    constexpr int kPiece = smaller(Shape::kK1, kRun);
    const u32 row = first_row + Instruction::operand_row(Wave::lane(), 0);
    Fragment fragment{};
    TILEWORK_UNROLL
    for (int slot = 0; slot < kPack; slot += kPiece) {
      const u32 run =
          (step * kPack + slot) / kRun * kGroups + Instruction::lane_group(Wave::lane());
      const u32 k = run * kRun + slot % kRun;
      const u32 offset = Shape::offset(k / Shape::kK1, row, k % Shape::kK1);
      fragment.rows[0].fill(slot, load<Element, kPiece>(RawMemory(slab), offset));
    }
    return fragment;
  }

  template <class Shape>
  static TILEWORK_DEVICE Fragment read_fragment(u8* slab, u32 first_row, int step) {
    if constexpr (C::kScaling == Scaling::kMx) {
      return read_in_order<Shape>(slab, first_row, step);
    } else {
      return read_pack<Shape>(slab, first_row, step);
    }
  }

  static TILEWORK_DEVICE void read_step(Step& operands, u8* slabs, int step) {
    using A = typename Slabs<C>::A;
    using B = typename Slabs<C>::B;
    TILEWORK_UNROLL
    for (int i = 0; i < C::kRepeatM; ++i) {
      operands.a[i] = read_fragment<A>(slabs, Wave::first_row(i), step);
    }
    TILEWORK_UNROLL
    for (int j = 0; j < C::kRepeatN; ++j) {
      operands.b[j] = read_fragment<B>(slabs + A::kBytes, Wave::first_column(j), step);
    }
  }

  static TILEWORK_DEVICE auto operand(const Fragment& fragment, int index) {
    constexpr int kPerLane = Instruction::kPerLane;
    typename Instruction::Operand result{};
    TILEWORK_UNROLL
    for (int r = 0; r < Instruction::kRowsPerLane; ++r) {
      result.fill(r * kPerLane, fragment.rows[r].template slice<kPerLane>(index * kPerLane));
    }
    return result;
  }

  // Consecutive instructions go to different accumulators, so none waits for the one before.
  template <class Sums>
  static TILEWORK_DEVICE void multiply_step(Sums& sums, const Step& operands, int step) {
    TILEWORK_UNROLL
    for (int k = 0; k < kOperandsPerPack; ++k) {
      TILEWORK_UNROLL
      for (int i = 0; i < C::kRepeatM; ++i) {
        TILEWORK_UNROLL
        for (int j = 0; j < C::kRepeatN; ++j) {
          sums.add_product(step, i, j, operand(operands.a[i], k), operand(operands.b[j], k));
        }
      }
    }
  }

  // At raised priority one wave keeps the matrix unit while its neighbour on the SIMD moves data.
  template <class Sums>
  static TILEWORK_DEVICE void multiply_in_a_burst(Sums& sums, const Step& operands, int step) {
    scheduling_fence();
    set_wave_priority<1>();
    multiply_step(sums, operands, step);
    scheduling_fence();
    set_wave_priority<0>();
  }

  static TILEWORK_DEVICE void interleave_if_asked() {
    if constexpr (C::kScheduler == Scheduler::kIntrawave) {
      // About one slot for each fragment read; more would only lengthen the build.
      interleave_memory_with_matrix<kSteps*(C::kRepeatM + C::kRepeatN)>();
    }
  }
};

}  // namespace tilework
