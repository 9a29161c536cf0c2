#include "host/hopper/tensor_map.hpp"

#include "host/errors.hpp"

namespace tilework::hopper {
namespace {

// The limits and the enumerators are those of cuda.h.
constexpr int64_t kAlignment = 16;
constexpr int64_t kMaxBox = 256;
constexpr int64_t kMaxSpacing = 8;
constexpr int64_t kMaxExtent = (int64_t{1} << 31) - kMaxBox;
constexpr int64_t kStrideLimit = int64_t{1} << 40;
constexpr int kNoInterleave = 0;
constexpr int kFillWithZeros = 0;

// Copies move bits, so unsigned integers stand for every type of their size.
int data_type(int64_t bytes) { return bytes == 1 ? 0 : bytes == 2 ? 1 : bytes == 4 ? 2 : 4; }
int swizzle(int64_t line_bytes) { return line_bytes == 128 ? 3 : line_bytes == 64 ? 2 : 1; }
// L2 fetches 256 bytes at once where the next line is wanted too. That measured slower than 128 by
// 2 to 4% if lines straddle those of the cache, and by up to 1% if they mostly come from it.
int l2_promotion(int64_t contiguous_bytes, int64_t stride_bytes, bool is_reused) {
  return !is_reused && contiguous_bytes >= 256 && stride_bytes % kLineBytes == 0 ? 3 : 2;
}

}  // namespace

std::string TensorMap::why_unencodable(size_t rank) const {
  if (dimensions.size() > rank) {
    return join("it needs ", dimensions.size(), " dimensions and TMA has ", rank);
  }
  if (dimensions[0].stride != 1 && dimensions[0].extent > 1) return "its lines are not contiguous";
  if (origin * element_bytes % kAlignment != 0) return "it does not start on 16 bytes";
  for (size_t index = 0; index < dimensions.size(); ++index) {
    const Dimension& dimension = dimensions[index];
    const int64_t stride = dimension.stride * element_bytes;
    if (dimension.extent > kMaxExtent)
      return join("an extent of ", dimension.extent, " is too long");
    if (index > 0 && dimension.extent > 1 &&
        (stride % kAlignment != 0 || stride < 0 || stride >= kStrideLimit)) {
      return join("a stride of ", stride, " bytes is not a multiple of 16 below 2^40");
    }
    if (dimension.spacing < 1 || dimension.spacing > kMaxSpacing ||
        dimension.box * dimension.spacing > kMaxBox) {
      return join("it takes ", dimension.box, " pixels at a stride of ", dimension.spacing);
    }
  }
  return "";
}

void TensorMap::encode(const Device& device, const Addresses& addresses, size_t rank,
                       u8* target) const {
  uint64_t extents[kMaxRank], strides[kMaxRank];
  uint32_t boxes[kMaxRank], spacings[kMaxRank];
  for (size_t index = 0; index < rank; ++index) {
    const Dimension dimension = index < dimensions.size() ? dimensions[index] : Dimension{1, 0};
    extents[index] = dimension.extent;
    strides[index] = dimension.extent > 1 ? dimension.stride * element_bytes : kAlignment;
    boxes[index] = dimension.box * dimension.spacing;
    spacings[index] = dimension.spacing;
  }
  const Address address = addresses[tensor] + origin * element_bytes;
  require(address % kAlignment == 0, "TMA needs buffers that are aligned to 16 bytes");
  const int type = data_type(element_bytes);
  const int pattern = swizzle(boxes[0] * element_bytes);
  const int promotion = l2_promotion(extents[0] * element_bytes, strides[1], is_reused);
  if (pixels == 0) {
    device.call({nullptr, "cuTensorMapEncodeTiled"}, target, type, static_cast<uint32_t>(rank),
                address, &extents[0], &strides[1], &boxes[0], &spacings[0], kNoInterleave, pattern,
                promotion, kFillWithZeros);
  } else {
    device.call({nullptr, "cuTensorMapEncodeIm2col"}, target, type, static_cast<uint32_t>(rank),
                address, &extents[0], &strides[1], lower_corner.data(), upper_corner.data(),
                boxes[0], static_cast<uint32_t>(pixels), &spacings[0], kNoInterleave, pattern,
                promotion, kFillWithZeros);
  }
}

}  // namespace tilework::hopper
