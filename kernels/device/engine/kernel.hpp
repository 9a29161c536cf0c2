// The tile engine's kernel, for the `Config` and `Operation` defined before this file.
#pragma once

#include "device/engine/epilogue.hpp"
#include "device/output.hpp"

namespace tilework {

using Accumulation = Operation::Accumulation<Operation>;

constexpr int kLdsBytes = larger(Accumulation::kLdsBytes, Epilogue<Config>::kLdsBytes);

// Promising two waves per SIMD makes the compiler keep to half the registers, which it otherwise
// overshoots for no gain. That is safe while the accumulators take at most half of those.
constexpr int kAccumulatorRegisters = sizeof(WaveTile<Config>) / 4;
constexpr int kWavesPerSimd = 4 * kAccumulatorRegisters <= kRegistersPerSimdLane ? 2 : 1;

// Each mode takes scalar registers, and so does each load that tests its own bounds. With many of
// either, the main loop has none to spare for the output's numbers.
template <class C, class Op>
TILEWORK_DEVICE decltype(auto) for_epilogue(const Product& product,
                                            const typename Op::Arguments& arguments) {
  constexpr int kModes = Op::A::kRowModes + Op::A::kColumnModes + Op::B::kRowModes;
  if constexpr (kModes > 3 && (kModes > 8 || C::A::kLoadWidth == 1 || C::B::kLoadWidth == 1)) {
    return reloaded_argument(arguments);
  } else {
    return product;
  }
}

}  // namespace tilework

TILEWORK_RESERVE_LDS(tilework::kLdsBytes);

TILEWORK_KERNEL(tilework::Config::kBlockSize, tilework::kWavesPerSimd)
tilework_main(TILEWORK_ARGUMENT tilework::Operation::Arguments arguments) {
  using namespace tilework;
  Operation::for_each_tile(
      arguments, [&](const Product& product, const Tile& tile) TILEWORK_INLINED {
        WaveTile<Config> wave;
        Accumulation::run(wave, product, tile, tilework_lds);
        const Product& finished = for_epilogue<Config, Operation>(product, arguments);
        Epilogue<Config>::run(wave, tile, destination_of<Config, Operation>(finished, tile),
                              tilework_lds);
      });
}
