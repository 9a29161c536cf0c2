// The pixels of a line of the image that a strip meets under a few taps. Each is loaded once, and
// serves several of the strip's pixels under different taps.
#pragma once

#include "device/depthwise/arguments.hpp"
#include "device/view.hpp"

namespace tilework::depthwise {

template <class Own, int Stride, int Taps>
class Reach {
  using Offset = typename Own::Offset;
  static constexpr int kLoads = (Own::kPixels - 1) * Stride + Taps;

 public:
  struct Values {
    typename Own::Channels at[kLoads];
  };

  // Its taps start at x + `first_tap`, and its pixels lie `step` apart.
  TILEWORK_DEVICE Reach(const Own& strip, Offset line, u32 x, int first_tap, u32 step)
      : job_(strip.job), first_tap_(first_tap), taps_(job_.axes[0].taps.value - x) {
    // Or each load's coordinate and address would be a variable of the loop over the taps.
    u32 first = strip.meets(0, x + first_tap);
    compute_once(first);
    TILEWORK_UNROLL
    for (int i = 0; i < kLoads; ++i) {
      const u32 coordinate = first + i * step;
      const Offset bytes = line + coordinate * Offset(job_.axes[0].image_bytes);
      offsets_[i] = coordinate < job_.axes[0].size ? bytes : kOutOfBounds<Offset>;
    }
  }

  // From the line that lies so many bytes further on.
  TILEWORK_DEVICE Values fetch(Offset further) const {
    Buffer<Offset> image(static_cast<u8*>(job_.image));
    image.advance(further);
    Values values;
    TILEWORK_UNROLL
    for (int i = 0; i < kLoads; ++i) {
      Own::widen(values.at[i], load<typename Own::In, Own::kChannels>(image, offsets_[i]));
    }
    return values;
  }

  // Calls `use(pixel, tap, image)`, with `tap` counted from x.
  template <class Use>
  TILEWORK_DEVICE void apply(const Values& values, Use use) const {
    TILEWORK_UNROLL
    for (int tap = 0; tap < Taps; ++tap) {
      if (first_tap_ + tap >= taps_) break;
      TILEWORK_UNROLL
      for (int pixel = 0; pixel < Own::kPixels; ++pixel) {
        use(pixel, first_tap_ + tap, values.at[pixel * Stride + tap]);
      }
    }
  }

 private:
  const Arguments& job_;
  const int first_tap_;
  const u32 taps_;
  Offset offsets_[kLoads];
};

}  // namespace tilework::depthwise
