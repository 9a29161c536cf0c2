// A convolution of few channels, restated as one of many.
//
// A pixel of the folded image holds a whole column of the filter's reach, and the pixels up to the
// next stride across. The filter is then one row at stride 1, over pixels that follow each other in
// memory. That copies far less than im2col, which would write out every tap.
#pragma once

#include "host/families/convolution_shape.hpp"
#include "host/repacking.hpp"

namespace tilework {

class Fold {
 public:
  Fold(const ConvolutionShape& shape, const std::string& type);

  const ConvolutionShape& shape() const { return folded_; }

  // The copies, all but their tensors' indices. `packed` has the folded shape.
  Repacking of_image(const Tensor& given, const Tensor& packed) const;
  Repacking of_weight(const Tensor& given, const Tensor& packed) const;

 private:
  const ConvolutionShape shape_;
  const SpatialAxis width_, height_;
  const int64_t taps_across_;  // In one folded pixel.
  ConvolutionShape folded_;
};

}  // namespace tilework
