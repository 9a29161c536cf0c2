// A convolution of few channels, restated as one of many.
#pragma once

#include <memory>

#include "host/families/convolution_shape.hpp"
#include "host/repacking.hpp"

namespace tilework {

class Fold {
 public:
  virtual ~Fold() = default;

  const ConvolutionShape& shape() const { return folded_; }

  // The copies, all but their tensors' indices. `packed` has the folded shape. The image is the
  // input, or else the gradient of the output.
  virtual Repacking of_image(const Tensor& given, const Tensor& packed) const = 0;
  virtual Repacking of_weight(const Tensor& given, const Tensor& packed) const = 0;

 protected:
  explicit Fold(const ConvolutionShape& shape);

  const ConvolutionShape shape_;
  const SpatialAxis width_, height_;
  ConvolutionShape folded_;
};

// A fold changes the width and the height, and leaves the depth.
constexpr size_t kFoldedAxes = 2;

// None where the choice asks for none.
std::unique_ptr<Fold> fold_for(const Fields& instance, const ConvolutionShape& shape,
                               const RepackChoice& repack);

}  // namespace tilework
