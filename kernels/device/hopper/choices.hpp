// Named values of the warp-specialized pipeline's columns, needed before a row's Config.
#pragma once

namespace tilework {

enum class Fetch { kTma, kIm2col, kGather, kShifted };

}  // namespace tilework
