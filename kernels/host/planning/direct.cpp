#include "host/planning/direct.hpp"

#include <algorithm>
#include <limits>

#include "host/errors.hpp"
#include "host/planning/strips.hpp"

namespace tilework {
namespace {

// Parts add up their sums within a wave, and this is the narrowest.
constexpr int64_t kWaveLanes = 32;
// Where planes lie apart, so many lanes of a part still read neighbouring pixels.
constexpr int64_t kFewestNeighbours = 4;

class DirectPlanner : StripPlanner {
 public:
  DirectPlanner(const Fields& instance, Lowering& lowering, const MatrixProduct& product)
      : StripPlanner(instance, lowering, product) {
    job_.planes = product.k[0];
    job_.image_plane_bytes = product.a.columns[0] * size_in(product.a);
    job_.weight_plane_bytes = product.b.columns[0] * size_in(product.b);
    job_.weight_channel_bytes = product.b.rows[0] * size_in(product.b);
    job_.map_channel_bytes = product.out.columns[0] * size_in(product.out);
    share_out_channels(product.batch[0], product.n[0]);
    cut_into_strips(instance.number("tile_m"), 1);
  }

  Launch plan(int compute_units) {
    share_out_planes(resident_workgroups(compute_units));
    return filter_launch(compute_units);
  }

 private:
  void share_out_channels(int64_t groups, int64_t channels) {
    const int64_t vector = instance_.number("repeat_n"), tile = instance_.number("tile_n");
    const int64_t weights = std::max<int64_t>(int64_t{job_.planes} * job_.taps.value, 1);
    const int64_t room = depthwise::kDirectTaps * tile / vector;
    require(weights <= room, "a result is the sum of ", weights, " products, and tile_n=", tile,
            " with repeat_n=", vector, " has room for the weights of ", room);
    const int64_t padded = ceil_div(channels, vector) * vector;
    require(groups * padded <= std::numeric_limits<i32>::max(), "the channels overflow an index");
    job_.group_channels = channels;
    job_.padded_channels = Divisor::of(padded);
    const bool neighbours = job_.map_channel_bytes == size_in(roles_.map);
    job_.stores_vectors = neighbours && padded == channels;
    if (job_.stores_vectors) align_to_vectors(roles_.map);
    share_out_vectors(groups * padded / vector,
                      neighbours ? std::min(tile / vector, room / weights) : 1);
  }

  // Parts fill a card that the strips would not, and read a pixel's neighbouring channels together.
  void share_out_planes(int64_t resident) {
    const int64_t lanes = job_.lanes.value;
    const bool neighbours = job_.image_plane_bytes == size_in(roles_.image);
    const int64_t most = std::min({neighbours ? kWaveLanes : kWaveLanes / kFewestNeighbours,
                                   block_size_ / lanes, int64_t{job_.planes} / 2});
    const bool long_pixels = neighbours && job_.planes * size_in(roles_.image) > kSectorBytes;
    const int64_t threads = job_.strips * lanes * job_.channel_blocks.value;
    int64_t parts = 1;
    while (2 * parts <= most && (long_pixels || threads * parts < resident * block_size_)) {
      parts *= 2;
    }
    job_.parts = Divisor::of(parts);
    job_.part_spacing = Divisor::of(neighbours ? 1 : kWaveLanes / parts);
    job_.slots = block_size_ / parts / lanes;
  }
};

}  // namespace

std::vector<Launch> plan_direct(const Fields& instance, Lowering& lowering, int compute_units) {
  std::vector<Launch> launches;
  for (const MatrixProduct& product : lowering.products) {
    launches.push_back(DirectPlanner(instance, lowering, product).plan(compute_units));
  }
  return launches;
}

}  // namespace tilework
