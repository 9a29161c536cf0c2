// The main loop over K, in each of its pipelines. All take any number of slabs, even zero.
#pragma once

#include "device/engine/block_scales.hpp"
#include "device/engine/blockwise_copy.hpp"
#include "device/engine/blockwise_gemm.hpp"
#include "device/engine/direct_load.hpp"

namespace tilework {

template <class C>
constexpr int kLdsBuffers = C::kPipeline == Pipeline::kDoubleBuffer ? 2 : 1;

// Calls body(k, phase) for each slab. The loop is unrolled over the phases, so that they can index
// registers and LDS buffers with constants.
template <class C, int Phases, class Body>
TILEWORK_DEVICE void for_each_slab(const Tile& tile, Body body) {
  for (u32 k = tile.k_begin;;) {
    TILEWORK_UNROLL
    for (int phase = 0; phase < Phases; ++phase) {
      body(k, phase);
      k += C::kTileK;
      if (k >= tile.k_end) return;
    }
  }
}

// Pipelines that hold `prefetch_stages` slabs in registers on their way to LDS.
template <class C, class Operation>
class PrefetchingLoop {
  using CopyA = BlockwiseCopy<C, Operation, typename C::A>;
  using CopyB = BlockwiseCopy<C, Operation, typename C::B>;
  using Gemm = BlockwiseGemm<C>;
  static constexpr int kStages = C::kPrefetchStages;
  static constexpr int kAhead = kStages * C::kTileK;
  static constexpr int kOffsetB = Slabs<C>::A::kBytes;
  // That spares the loop a branch. But an image's single elements take long to locate, and with
  // so few channels K is short.
  static constexpr bool kFetchesPastEnd = Operation::A::kWindows == 0 || C::A::kLoadWidth > 1;

 public:
  TILEWORK_DEVICE PrefetchingLoop(const Product& product, const Tile& tile)
      : product_(product), tile_(tile), a_(product, tile), b_(product, tile) {}

  TILEWORK_DEVICE void run(WaveTile<C>& wave, u8* lds) {
    TILEWORK_UNROLL
    for (int stage = 0; stage < kStages; ++stage)
      load_global(stage, tile_.k_begin + stage * C::kTileK);

    if constexpr (C::kPipeline == Pipeline::kLdsPrefetch) {
      run_with_lds_prefetch(wave, lds);
    } else if constexpr (C::kPipeline == Pipeline::kDoubleBuffer) {
      run_double_buffered(wave, lds);
    } else {
      run_single_buffered(wave, lds);
    }
  }

 private:
  TILEWORK_DEVICE void load_global(int stage, u32 k) {
    a_.load_global(a_registers_[stage], k);
    b_.load_global(b_registers_[stage], k);
  }

  // Stores the slab at `k`, and refills each operand's registers as soon as they are free.
  TILEWORK_DEVICE void write_lds_and_reload(int stage, u32 k, u8* slabs) {
    a_.write_lds(a_registers_[stage], slabs);
    a_.load_global(a_registers_[stage], k + kAhead);
    b_.write_lds(b_registers_[stage], slabs + kOffsetB);
    b_.load_global(b_registers_[stage], k + kAhead);
  }

  TILEWORK_DEVICE void run_single_buffered(WaveTile<C>& wave, u8* lds) {
    for_each_slab<C, kStages>(tile_, [&](u32 k, int stage) TILEWORK_INLINED {
      if constexpr (C::kPipeline == Pipeline::kMinimal) {
        if constexpr (kStages == 1) wait_for_register_loads();
        a_.write_lds(a_registers_[stage], lds);
        b_.write_lds(b_registers_[stage], lds + kOffsetB);
        lds_barrier();
        if (kFetchesPastEnd || k + kAhead < tile_.k_end) load_global(stage, k + kAhead);
      } else {
        write_lds_and_reload(stage, k, lds);
        lds_barrier();
      }
      add_slab(wave, product_, tile_, k,
               [&](auto& sums) TILEWORK_INLINED { Gemm::multiply(sums, lds); });
      lds_barrier();
    });
  }

  // A slab's operands are all in registers, so the next is stored while it is being multiplied.
  TILEWORK_DEVICE void run_with_lds_prefetch(WaveTile<C>& wave, u8* lds) {
    write_lds_and_reload(0, tile_.k_begin, lds);
    for_each_slab<C, kStages>(tile_, [&](u32 k, int phase) TILEWORK_INLINED {
      typename Gemm::Fragments fragments;
      lds_barrier();
      Gemm::read(fragments, lds);
      lds_barrier();
      write_lds_and_reload((phase + 1) % kStages, k + C::kTileK, lds);
      add_slab(wave, product_, tile_, k,
               [&](auto& sums) TILEWORK_INLINED { Gemm::multiply(sums, fragments); });
    });
    lds_barrier();
  }

  // One buffer fills while the other is multiplied, which takes one barrier a slab.
  TILEWORK_DEVICE void run_double_buffered(WaveTile<C>& wave, u8* lds) {
    static_assert(kStages <= 2, "stages alternate with the buffers");
    write_lds_and_reload(0, tile_.k_begin, lds);
    for_each_slab<C, 2>(tile_, [&](u32 k, int buffer) TILEWORK_INLINED {
      lds_barrier();
      write_lds_and_reload((buffer + 1) % kStages, k + C::kTileK,
                           lds + (1 - buffer) * Slabs<C>::kBytes);
      add_slab(wave, product_, tile_, k, [&](auto& sums) TILEWORK_INLINED {
        Gemm::multiply(sums, lds + buffer * Slabs<C>::kBytes);
      });
    });
    lds_barrier();
  }

  const Product& product_;
  const Tile& tile_;
  CopyA a_;
  CopyB b_;
  typename CopyA::Registers a_registers_[kStages] = {};
  typename CopyB::Registers b_registers_[kStages] = {};
};

// Pipelines whose loads write LDS themselves.
template <class C, class Operation>
class DirectLoop {
  static constexpr int kBuffers = kLdsBuffers<C>;

 public:
  TILEWORK_DEVICE DirectLoop(const Product& product, const Tile& tile)
      : product_(product), tile_(tile), a_(product, tile), b_(product, tile) {}

  TILEWORK_DEVICE void run(WaveTile<C>& wave, u8* lds) const {
    start(tile_.k_begin, lds);
    for_each_slab<C, kBuffers>(tile_, [&](u32 k, int buffer) TILEWORK_INLINED {
      await_slabs();
      if constexpr (kBuffers == 2) start(k + C::kTileK, lds + (1 - buffer) * Slabs<C>::kBytes);
      add_slab(wave, product_, tile_, k, [&](auto& sums) TILEWORK_INLINED {
        BlockwiseGemm<C>::multiply(sums, lds + buffer * Slabs<C>::kBytes);
      });
      if constexpr (kBuffers == 1) {
        lds_barrier();
        start(k + C::kTileK, lds);
      }
    });
    await_slabs();
  }

 private:
  TILEWORK_DEVICE void start(u32 k, u8* slabs) const {
    a_.start(k, slabs);
    b_.start(k, slabs + Slabs<C>::A::kBytes);
  }

  static TILEWORK_DEVICE void await_slabs() {
    wait_for_direct_loads();
    lds_barrier();
  }

  const Product& product_;
  const Tile& tile_;
  DirectLoad<C, Operation, typename C::A> a_;
  DirectLoad<C, Operation, typename C::B> b_;
};

// Adds the tile's range of K to the accumulators, and leaves LDS free for the epilogue.
template <class C, class Operation>
struct MainLoop {
  static constexpr int kLdsBytes = kLdsBuffers<C> * Slabs<C>::kBytes;

  static TILEWORK_DEVICE void run(WaveTile<C>& wave, const Product& product, const Tile& tile,
                                  u8* lds) {
    using Loop = Choose<C::kDirectLoad, DirectLoop<C, Operation>, PrefetchingLoop<C, Operation>>;
    Loop(product, tile).run(wave, lds);
  }
};

}  // namespace tilework
