// The checkers that watch a whole workgroup.
#pragma once

#include <vector>

#include "checkers/global_races.hpp"
#include "checkers/lanes.hpp"
#include "checkers/lds_races.hpp"

namespace tilework::emulator {

struct Checkers {
  std::vector<const Wave*> waves;
  LdsRaces lds;
  GlobalRaces global;
  LaneChecks lanes;
};

}  // namespace tilework::emulator
