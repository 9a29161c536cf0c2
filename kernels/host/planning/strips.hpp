// What the depthwise and direct pipelines share: a product as a filter that slides under strips.
#pragma once

#include <optional>

#include "device/depthwise/arguments.hpp"
#include "host/lowering.hpp"
#include "host/plan.hpp"

namespace tilework {

class StripPlanner {
 protected:
  // A product's views and axes by the parts that they play here.
  struct Roles {
    const View &image, &map, &weights;
    const PerMode &pixels, &taps;  // (pixels, n) and (channel, taps)
    const PerMode &image_pixels, &map_pixels, &weight_taps;
  };

  StripPlanner(const Fields& instance, Lowering& lowering, const MatrixProduct& product);

  int64_t size_in(const View& view) const { return size_of(lowering_.tensors[view.tensor].type); }
  // The workgroups that the card holds at once.
  int64_t resident_workgroups(int compute_units) const;

  // For a tensor that is accessed `repeat_n` channels at a time.
  void align_to_vectors(const View& view);
  // A lane takes one vector of channels, and a workgroup at most `most` of them.
  void share_out_vectors(int64_t vectors, int64_t most);
  // A strip covers so many pixels across and down.
  void cut_into_strips(int64_t across, int64_t down);
  // Among at most `most` workgroups, each of which takes `at_once` strips. Returns how many.
  int64_t share_out_strips(int64_t most, int64_t at_once);

  Launch filter_launch(int compute_units);
  Launch launch(const char* kernel, int64_t workgroups, int64_t block_size,
                std::optional<size_t> partials) const;

  const Fields& instance_;
  Lowering& lowering_;
  const bool weight_gradient_;
  const Roles roles_;
  const int64_t block_size_;
  depthwise::Arguments job_{};

 private:
  Roles roles_of(const MatrixProduct& product) const;
  // Which of the product's axes of pixels the kernel's axis is.
  size_t product_axis(size_t axis) const;
  void describe_axis(size_t axis);

  int64_t weight_origin_;
};

}  // namespace tilework
