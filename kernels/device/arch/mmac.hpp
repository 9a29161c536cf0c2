// MMAC: Hygon's gfx928. Its operands lie as MFMA's do, and its results do not.
#pragma once

#include "device/arch/amd.hpp"
#include "device/arch/mmac_builtins.hpp"
#include "device/packed.hpp"

namespace tilework {

template <class T, int Size>
struct MatrixInstruction {
  static_assert(Size == 16, "MMAC is 16x16 only");
  static constexpr int kPerLane = 8 / kSizeOf<T>;
  static constexpr int kLaneGroups = 4;
  static constexpr int kRowsPerLane = 1;
  static constexpr int kResults = 4;
  using Operand = Packed<T, kPerLane>;
  using Accumulator = Native<Choose<kSame<T, S8>, S32, F32>, kResults>;

  static TILEWORK_DEVICE u32 operand_row(u32 lane, int) { return lane % 16; }
  static TILEWORK_DEVICE u32 lane_group(u32 lane) { return lane / 16; }
  static TILEWORK_DEVICE u32 result_row(u32 lane, int) { return lane % 16; }
  static TILEWORK_DEVICE u32 result_column(u32 lane, int result) { return 4 * result + lane / 16; }

  static TILEWORK_DEVICE void multiply(Operand a, Operand b, Accumulator& sum) {
    sum = mmac(a, b, sum);
  }
};

}  // namespace tilework
