#include "host/hopper/tiling.hpp"

#include <algorithm>
#include <numeric>

#include "host/errors.hpp"

namespace tilework::hopper {
namespace {

void spread(Tiling tiling, size_t mode, int64_t elements, int boxed, std::vector<Tiling>& found) {
  if (elements == 1) return found.push_back(std::move(tiling));
  if (mode == tiling.modes.size() || boxed == kMaxBoxedModes) return;
  // A mode that already has a box keeps it.
  if (tiling.modes[mode].box > 1) return spread(tiling, mode + 1, elements, boxed, found);
  for (int64_t box = elements; box >= 1; box /= 2) {
    tiling.modes[mode].box = box;
    spread(tiling, mode + 1, elements / box, boxed + (box > 1), found);
  }
}

}  // namespace

Tiling Tiling::of(const PerMode& extents, const std::vector<PerMode>& strides,
                  const std::set<size_t>& pinned) {
  Tiling tiling;
  auto continues_last = [&](size_t source) {
    if (tiling.modes.empty()) return false;
    const Mode& last = tiling.modes.back();
    if (pinned.count(source) || pinned.count(last.source)) return false;
    return std::all_of(strides.begin(), strides.end(), [&](const PerMode& stride) {
      return stride[source] == stride[last.source] * last.extent;
    });
  };
  int64_t weight = 1;
  for (size_t source = 0; source < extents.size(); weight *= extents[source++]) {
    if (extents[source] == 1 && !pinned.count(source)) continue;
    if (continues_last(source)) {
      tiling.modes.back().extent *= extents[source];
    } else {
      tiling.modes.push_back({source, extents[source], weight});
    }
  }
  if (tiling.modes.empty()) tiling.modes.push_back({0, 1, 1});
  tiling.inner_order.resize(tiling.modes.size());
  std::iota(tiling.inner_order.begin(), tiling.inner_order.end(), 0);
  tiling.outer_order = tiling.inner_order;
  return tiling;
}

size_t Tiling::find(size_t source) const {
  auto matches = [&](const Mode& mode) { return mode.source == source; };
  return std::find_if(modes.begin(), modes.end(), matches) - modes.begin();
}

std::vector<Digit> Tiling::digits() const {
  std::vector<Digit> digits;
  auto append = [&](Digit digit) {
    if (digit.radix == 1) return;
    if (!digits.empty() && digits.back().mode == digit.mode) {
      digits.back().radix *= digit.radix;
    } else {
      digits.push_back(digit);
    }
  };
  for (size_t mode : inner_order) append({mode, modes[mode].box, 1});
  for (size_t mode : outer_order) {
    append({mode, ceil_div(modes[mode].extent, modes[mode].box), modes[mode].box});
  }
  if (digits.empty()) digits.push_back({0, 1, 0});
  return digits;
}

int64_t Tiling::length() const {
  if (modes.size() == 1) return modes[0].extent;
  int64_t length = 1;
  for (const Mode& mode : modes) {
    length = checked_product(length, ceil_div(mode.extent, mode.box) * mode.box, "a boxed axis");
  }
  return length;
}

std::vector<int64_t> Tiling::reach(int64_t count) const {
  if (modes.size() == 1) return {count};
  std::vector<int64_t> reach(modes.size(), 1);
  for (size_t mode : inner_order) {
    reach[mode] = std::min(modes[mode].box, count);
    count /= reach[mode];
  }
  return reach;
}

std::vector<Tiling> Tiling::boxings(int64_t elements) const {
  std::vector<Tiling> found;
  auto has_box = [](const Mode& mode) { return mode.box > 1; };
  spread(*this, 0, elements, std::count_if(modes.begin(), modes.end(), has_box), found);
  // Among equals, the order of `spread` favours wide boxes in the fast modes.
  std::stable_sort(found.begin(), found.end(),
                   [](const Tiling& a, const Tiling& b) { return a.length() < b.length(); });
  return found;
}

Unboxing Tiling::unboxing() const {
  Unboxing result{};
  std::vector<CoordStep> coord_steps;
  for (size_t mode = 0; mode < kMaxModes; ++mode) {
    coord_steps.push_back({mode, 1});
    result.extents[mode] = mode < modes.size() ? modes[mode].extent : 1;
    result.weights[mode] = mode < modes.size() ? modes[mode].weight : 0;
  }
  result.coord_map = coord_map<AxisCoordMap>(coord_steps);
  result.length = length();
  return result;
}

}  // namespace tilework::hopper
