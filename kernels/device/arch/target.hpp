// The one place that asks which architecture is being built.
//
// A platform header gives thread numbers, barriers, memory access and conversions. An instruction
// header gives `MatrixInstruction<T, Size>`, a Size x Size product on a wave, with:
//   kPerLane, kLaneGroups     a lane holds kPerLane consecutive K of one of kLaneGroups ranges
//   kRowsPerLane              and that for so many rows of A, or of B,
//   operand_row, lane_group   which these name;
//   kResults                  it accumulates so many results,
//   result_row, result_column which lie here.
#pragma once

#include "device/arch/records.inc"

#if defined(__NVCC__)
#include "device/arch/mma_sync.hpp"
#include "device/arch/nvidia.hpp"
#elif defined(__gfx928__) || defined(TILEWORK_GFX928_STAND_IN)
#include "device/arch/mmac.hpp"
#elif TILEWORK_RDNA == 3
#include "device/arch/wmma.hpp"
#elif TILEWORK_RDNA == 4
#include "device/arch/wmma_rdna4.hpp"
#elif TILEWORK_CDNA
#include "device/arch/mfma.hpp"
#else
#error "tilework has no matrix instructions for this architecture"
#endif

namespace tilework {

// The deepest instruction that a slab of TileK holds a whole number of.
#if TILEWORK_CDNA >= 4
template <class T, int Size, int TileK, class Deep = DeepMatrixInstruction<T, Size>>
using InstructionFor =
    Choose<TileK % (Deep::kPerLane * Deep::kLaneGroups) == 0, Deep, MatrixInstruction<T, Size>>;
#else
template <class T, int Size, int TileK>
using InstructionFor = MatrixInstruction<T, Size>;
#endif

}  // namespace tilework
