// ck_tile has no instances: its users put a kernel together from a shape, a pipeline and an
// epilogue. This does so for one row. Include it after ck_tile's headers.
#pragma once

#include <type_traits>
#include <utility>

namespace tilework::tile_ops {

using ck_tile::index_t;

struct CompV3 {
  template <class Problem>
  using Pipeline = ck_tile::GemmPipelineAgBgCrCompV3<Problem>;
  template <class Problem>
  using Loop = ck_tile::BaseGemmPipelineAgBgCrCompV3<Problem>;
};

struct CompV4 {
  template <class Problem>
  using Pipeline = ck_tile::GemmPipelineAgBgCrCompV4<Problem>;
  template <class Problem>
  using Loop = ck_tile::BaseGemmPipelineAgBgCrCompV4<Problem>;
};

struct Memory {
  template <class Problem>
  using Pipeline = ck_tile::GemmPipelineAgBgCrMem<Problem>;
  template <class Problem>
  using Loop = ck_tile::BaseGemmPipelineAgBgCrMem<Problem>;
};

enum class Epilogue { kCShuffle, kDefault };

// `Tile`, `Waves`, `Instruction` and `Padding` are sequences over M, N and K.
template <class ALayout, class BLayout, class CLayout, class A, class B, class Acc, class C,
          class Tile, class Waves, class Instruction, class Padding, class MainLoop,
          ck_tile::GemmPipelineScheduler kScheduler, Epilogue kEpilogue, bool kIsPersistent,
          bool kSplitsK, int kMinBlocksPerCu>
struct Assembly {
  static constexpr bool kPersistent = kIsPersistent;
  static constexpr int kBlocksPerCu = kMinBlocksPerCu;
  static constexpr bool kPadM = Padding::at(0), kPadN = Padding::at(1), kPadK = Padding::at(2);
  static constexpr bool kTransposeC = false, kSparse = false;

  using Shape = ck_tile::TileGemmShape<Tile, Waves, Instruction>;
  using Partitioner = ck_tile::GemmSpatiallyLocalTilePartitioner<Shape, 8, 4>;
  using Traits =
      ck_tile::TileGemmUniversalTraits<kPadM, kPadN, kPadK, std::is_same_v<MainLoop, CompV4>,
                                       ALayout, BLayout, CLayout, kTransposeC, kSparse,
                                       kPersistent>;
  using Loop =
      typename MainLoop::template Loop<ck_tile::GemmPipelineProblem<A, B, Acc, Shape, Traits>>;

  // `kLoop` says whether there is a hot loop, and which tail. Without it, the kernel finds out.
  template <auto... kLoop>
  using Pipeline = typename MainLoop::template Pipeline<
      ck_tile::UniversalGemmPipelineProblem<A, B, Acc, Shape, Traits, kScheduler, kLoop...>>;

  using NoTensors = ck_tile::tuple<>;
  using Identity = ck_tile::element_wise::PassThrough;
  static constexpr auto kStore =
      kSplitsK ? ck_tile::memory_operation_enum::atomic_add : ck_tile::memory_operation_enum::set;
  using Output = std::conditional_t<
      kEpilogue == Epilogue::kCShuffle,
      ck_tile::CShuffleEpilogue<ck_tile::CShuffleEpilogueProblem<
          A, B, NoTensors, Acc, C, NoTensors, CLayout, Identity, Tile::at(0), Tile::at(1),
          Waves::at(0), Waves::at(1), Instruction::at(0), Instruction::at(1), Instruction::at(2),
          kTransposeC, kStore>>,
      ck_tile::DefaultGemm2DEpilogue<ck_tile::DefaultGemm2DEpilogueProblem<
          A, B, NoTensors, Acc, C, NoTensors, CLayout, Identity, Tile::at(0), Tile::at(1), kPadM,
          kPadN, Instruction::at(0), Instruction::at(1), Instruction::at(2), kTransposeC>>>;

  // Which of the pipeline's kernels serves a depth: whether it has a hot loop, and which tail.
  using Variant = std::pair<bool, ck_tile::TailNumber>;

  static Variant variant(index_t k, index_t splits) {
    const index_t slabs = ck_tile::integer_divide_ceil(k, splits * Tile::at(2));
    return {Loop::BlockHasHotloop(slabs), Loop::GetBlockLoopTailNum(slabs)};
  }

  // Calls `action.operator()<Pipeline>()`.
  template <class Action>
  static void with_pipeline(Variant variant, Action action) {
    const auto call = [&](auto has_hot_loop, auto tail) {
      action.template operator()<Pipeline<has_hot_loop.value, tail.value>>();
    };
    Loop::TailHandler(call, variant.first, variant.second);
  }

  static bool takes_splits(index_t splits) { return splits == 1 || kSplitsK; }

  // The splits of K add to the output.
  static void prepare(void* out, index_t m, index_t n, index_t stride, hipStream_t stream) {
    if (!kSplitsK) return;
    constexpr bool kRowMajor = std::is_same_v<CLayout, ck_tile::tensor_layout::gemm::RowMajor>;
    const auto [lines, length] = kRowMajor ? std::pair(m, n) : std::pair(n, m);
    ck_tile::hip_check_error(
        hipMemset2DAsync(out, stride * sizeof(C), 0, length * sizeof(C), lines, stream));
  }
};

}  // namespace tilework::tile_ops
