// A bias that all rows share. Each lane loads a pair of every 64 columns, and hands it to the lanes
// that hold those columns' sums, which costs far less than an address for each.
#pragma once

#include "device/hopper/traits.hpp"
#include "device/packed.hpp"

namespace tilework::hopper {

template <class S>
class WarpBias {
  static constexpr int kLanesPerRow = kFragmentColumns / 2;
  static constexpr int kFragmentsPerLoad = kWaveSize / kLanesPerRow;
  static constexpr int kLoads = steps_to_cover(S::kFragments, kFragmentsPerLoad);

 public:
  using Pair = Packed<typename S::DType, 2>;
  // The tile's columns must be the product's own N, and neighbours in the bias.
  static constexpr bool kApplies =
      S::OutOp::kBias && S::kDigitsN == 1 && !S::kSwapOperands && S::kOutWidth > 1;

  template <class Output>
  TILEWORK_DEVICE WarpBias(const Output& output, u32 first_column, u32 lane) : lane_(lane) {
    if constexpr (kApplies) {
      TILEWORK_UNROLL
      for (int i = 0; i < kLoads; ++i) {
        loaded_[i] = output.template bias_at<2>(0, first_column + 2 * (i * kWaveSize + lane));
      }
    }
  }

  TILEWORK_DEVICE Pair of_fragment(int fragment) const {
    if constexpr (!kApplies) return {};
    const u32 holder = fragment % kFragmentsPerLoad * kLanesPerRow + lane_ % kLanesPerRow;
    Pair pair = loaded_[fragment / kFragmentsPerLoad];
    TILEWORK_UNROLL
    for (auto& word : pair.words) word = __shfl_sync(~0u, u32{word}, holder);
    return pair;
  }

 private:
  u32 lane_;
  Pair loaded_[kLoads];
};

}  // namespace tilework::hopper
