// What follows from a row's columns: the warps' roles, and how LDS is laid out.
#pragma once

#include "device/arch/target.hpp"
#include "device/hopper/arguments.hpp"
#include "device/hopper/choices.hpp"
#include "device/view.hpp"

namespace tilework {

template <class C>
struct Gemm;
template <class C>
struct GroupedGemm;
template <class C>
struct Contraction;
template <class C>
struct ConvolutionBackwardData;
template <class C>
struct ConvolutionBackwardWeight;

namespace hopper {

TILEWORK_CONSTEXPR int rounded_up(int count, int unit) {
  return steps_to_cover(count, unit) * unit;
}

// A repacked or directly stored output need not be the dense matrix that its operation expects.
template <class Op>
struct WithAnyOutput : Op {
  using Out = IndexMap<kMaxModes, kMaxModes>;
};

template <class C, class Op>
struct KernelTraits : C {
  using In = typename C::A::Type;
  using Sum = typename C::AccType;

  static constexpr bool kGrouped = kSame<Op, GroupedGemm<C>>;
  static constexpr bool kPlain = kGrouped || kSame<Op, Gemm<C>>;
  static constexpr bool kContraction = kSame<Op, Contraction<C>>;
  static constexpr bool kManyJobs = kGrouped || kSame<Op, ConvolutionBackwardData<C>>;
  static constexpr bool kWeightGradient = kSame<Op, ConvolutionBackwardWeight<C>>;
  static constexpr bool kPromotes = kIsFp8<In>;
  static constexpr bool kGathers = C::kFetch == Fetch::kGather;
  static constexpr bool kShifts = C::kFetch == Fetch::kShifted;
  static constexpr bool kFetchesWithTma = !kGathers && !kShifts;
  using Operation = Choose<!kPlain && (C::kDirectStore || kWeightGradient), WithAnyOutput<Op>, Op>;
  static constexpr int kRank = kPlain ? 3 : kMaxRank;

  // The most digits of a CoordMap: one for each mode, and one more for each mode that a box cuts.
  static constexpr int kPixelDigits = C::kSpatialDims + 1 + kMaxBoxedModes;
  static constexpr int kTapDigits = C::kSpatialDims + 2;
  static constexpr int kAnyDigits = kMaxModes + kMaxBoxedModes;
  static constexpr int kBatchDigits = kContraction ? kMaxBatchModes : 1;
  static constexpr int kDigitsM = kContraction                ? kAnyDigits
                                  : kPlain || kWeightGradient ? 1
                                                              : kPixelDigits;
  static constexpr int kDigitsN = kContraction ? kMaxModes : kWeightGradient ? kTapDigits : 1;
  static constexpr int kDigitsK = kContraction      ? kAnyDigits
                                  : kPlain          ? 1
                                  : kWeightGradient ? kPixelDigits
                                                    : kTapDigits;

  static constexpr int kGroupChannels = kAtom / C::kPackedGroups;
  static constexpr int kSquareSide = larger(kGroupChannels, kNarrowestGroup);
  static constexpr bool kWidensWeights = kSquareSide > kGroupChannels && !kWeightGradient;
  static constexpr bool kAlwaysReduces = C::kPackedGroups > 1 && kWeightGradient;
  static constexpr bool kUsesWgmma = !kSame<Sum, F64> && !kAlwaysReduces;
  static constexpr bool kMayReduce = kAlwaysReduces || C::kStreamK || C::kSplitK > 1;

  // A team of consumer warpgroups shares a tile. With ping-pong, two teams take turns.
  static constexpr int kTeamSize = C::kConsumersM * C::kConsumersN;
  static constexpr int kTeams = C::kPingPong ? 2 : 1;
  static constexpr int kConsumers = kTeams * kTeamSize;
  static constexpr int kWarpsPerGroup = kWarpgroupSize / kWaveSize;
  static constexpr int kClusterSize = C::kClusterM * C::kClusterN;

  // A consumer's share: blocks of 64 rows, all equally wide. Of a packed weight gradient, a warp
  // holds one square of each atom.
  static constexpr int kBlocks = C::kTileM / C::kConsumersM / kAtom;
  static constexpr int kColumns = C::kTileN / C::kConsumersN;
  static constexpr int kFragments =
      (kAlwaysReduces ? kColumns / kAtom * kSquareSide : kColumns) / kFragmentColumns;
  using Sums = Sum[kBlocks][kFragments * kSumsPerFragment];

  // A processor has 512 registers for each lane of a warpgroup. Producers give up most of theirs,
  // unless a lone consumer can have all that a lane may address anyway.
  static constexpr bool kMovesRegisters = kConsumers > 1;
  static constexpr int kStartRegisters = kRegistersPerSimdLane / (kConsumers + 1) / 8 * 8;
  static constexpr int kProducerRegisters = !kFetchesWithTma       ? 72
                                            : kConsumers > 2       ? 32
                                            : kPlain && !kPromotes ? 40
                                                                   : 56;
  static constexpr int kConsumerRegisters =
      smaller(248, (kStartRegisters + (kStartRegisters - kProducerRegisters) / kConsumers) / 8 * 8);
  static constexpr int kMainLoopRegisters = 32;
  static constexpr int kSpareRegisters =
      larger<int>(kConsumerRegisters - kMainLoopRegisters - sizeof(Sums) / sizeof(u32), 0);

  static constexpr int kSliceDepth = slice_depth(C::kTileK, kSizeOf<In>);
  static constexpr int kDepthBytes = kSliceDepth * kSizeOf<In>;
  static constexpr int kSlices = C::kTileK / kSliceDepth;
  static constexpr int kHaloTaps = halo_taps(kSlices, C::kWideHalo, kWeightGradient);

  // An operand's part of a stage: slices, each of pieces that one TMA load brings.
  template <bool IsB>
  struct Slab {
    static constexpr bool kIsB = IsB;
    static constexpr int kRows = IsB ? C::kTileN : C::kTileM;
    static constexpr int kMulticast = IsB ? C::kClusterM : C::kClusterN;
    static constexpr bool kKMajor =
        (IsB != C::kSwapOperands ? C::B::kVectorAxis : C::A::kVectorAxis) == kAxisK1;
    static constexpr bool kIsImage = C::kSpatialDims > 0 && IsB == kWeightGradient;
    static constexpr bool kIm2col = kIsImage && C::kFetch == Fetch::kIm2col;
    static constexpr bool kPacked = IsB && !kIsImage && C::kPackedGroups > 1;
    // One piece with its halo stands for a slice of A, or an atom of B, for each tap.
    static constexpr bool kHalo = kIsImage && C::kHalo;
    static constexpr bool kIsRow = C::kSpatialDims == 1;
    static constexpr int kTapsDown = kIsRow ? 1 : kHaloTaps;
    static constexpr int kTapsAcross = kIsRow || C::kWideHalo ? kHaloTaps : 1;
    static constexpr int kStoredSlices = kHalo && !IsB ? 1 : kSlices;
    static constexpr int kPieceRows = kHalo && IsB ? kTapsAcross * kTapsDown * kAtom
                                      : !kKMajor   ? kLineBytes / kSizeOf<In>
                                      : kPlain     ? plain_piece_rows(kRows, kMulticast)
                                                   : boxed_piece_rows(kRows);
    // Lines that run along the rows are whole, so the last piece may reach past the tile.
    static constexpr int kPieces = steps_to_cover(kRows, kPieceRows);
    static constexpr int kRowBytes = kPacked ? kSquareSide * kSizeOf<In> : kDepthBytes;
    static constexpr int kLine = kPacked || kKMajor ? kRowBytes : kLineBytes;
    // From eight lines to the next eight, which with a halo are an image row apart.
    static constexpr int kGroupBytes = (kHalo && !kIsRow ? kHaloSide + kTapsAcross - 1 : 8) * kLine;
    static constexpr int kLoadBytes = !kHalo   ? kPieceRows * kRowBytes
                                      : kIsRow ? (kAtom + kTapsAcross - 1) * kLine
                                               : (kHaloSide + kTapsDown - 1) * kGroupBytes;
    // Each piece starts where the swizzle does.
    static constexpr int kPieceBytes = rounded_up(kLoadBytes, 8 * kLine);
    static constexpr int kSliceBytes = kPieces * kPieceBytes;
    static constexpr int kBytes = rounded_up(kStoredSlices * kSliceBytes, 8 * kLineBytes);

    static TILEWORK_CONSTEXPR u32 offset(u32 slice, u32 row) {
      if constexpr (!kHalo) return row * kRowBytes + slice * kSliceBytes;
      // The swizzle follows the address, so an operand may start at any line.
      const u32 tap = IsB ? row % kPieceRows / kAtom : slice;
      return row / kPieceRows * kPieceBytes + (IsB ? slice * kSliceBytes : 0) +
             tap % kTapsDown * kGroupBytes + tap / kTapsDown * kLine;
    }
  };
  using SlabA = Slab<false>;
  using SlabB = Slab<true>;

  // The sets of scales that come with a stage. Wherever a consumer's columns start, a run as long
  // as their largest power of two lies in one block.
  static constexpr bool kByBlock = C::kScaling == Scaling::kBlock;
  static constexpr int kScaleSets = kByBlock ? kSlices : C::kScaling == Scaling::kRow;
  static constexpr int kRunColumns = smaller<int>(kColumns & -kColumns, kScaleBlock);
  static constexpr int kScaleRuns = kByBlock ? C::kTileN / kRunColumns : 1;

  // backends/hopper/defaults.py adds up the same sizes.
  static constexpr int kStageBytes = SlabA::kBytes + SlabB::kBytes;
  // A further chunk spreads the rows over the banks.
  static constexpr int kShiftedRowBytes =
      kColumns * kSizeOf<typename C::OutType> + kSectorBytes + kChunkBytes;
  static constexpr int kStoreBufferBytes =
      kWarpRows * (C::kShiftedStore ? kShiftedRowBytes : kLineBytes);
  static constexpr int kPositionBytes = 32;
  static constexpr int kStoreOffset = C::kLdsStages * kStageBytes;
  static constexpr int kPositionOffset =
      kStoreOffset +
      (kAlwaysReduces ? 0 : kConsumers * kWarpsPerGroup * C::kStoreBuffers * kStoreBufferBytes);
  static constexpr int kTailOffset =
      kPositionOffset + (kGathers ? (C::kTileM + C::kTileN) * kPositionBytes : 0);
  static constexpr int kStageTailBytes = kShifts ? kStageBytes / kLineBytes * kChunkBytes : 0;
  static constexpr int kScaleOffset = kTailOffset + C::kLdsStages * kStageTailBytes;
  static constexpr int kScaleSetBytes =
      (kByBlock ? kScaleRuns * C::kTileM : C::kTileM + C::kTileN) * kSizeOf<F32>;
  static constexpr int kBarrierOffset = kScaleOffset + C::kLdsStages * kScaleSets * kScaleSetBytes;
  static constexpr int kLdsBytes = kBarrierOffset + (2 * C::kLdsStages + 2) * 8;
};

}  // namespace hopper
}  // namespace tilework
