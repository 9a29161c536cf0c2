// What passes between the host library and a shared object of CK instances. The two may have
// different C++ libraries, so only plain data crosses, and no exception does.
#pragma once

#include <cstdint>

namespace tilework::adapters {

constexpr int kMaxRank = 12, kMaxDs = 8, kMaxSpatialDims = 3;

// Dimensions are in CK's order:
//   matrix       batch, rows, columns
//   contraction  M and K modes (A), N and K modes (B), M and N modes (the rest)
//   image        g, n, channel, pixels
//   weight       g, k, c, taps
struct Operand {
  void* data;
  int64_t bytes;
  int32_t rank;
  int32_t lengths[kMaxRank], strides[kMaxRank];
};

// out = operation(a x b, ds...). Backward data has the gradient as A and the weight as B; backward
// weight has the gradient as A and the input as B.
struct Product {
  Operand a, b, out, ds[kMaxDs];
  void *a_second, *b_second;  // For a binary operation on A or B.
};

struct Window {
  int32_t stride[kMaxSpatialDims], dilation[kMaxSpatialDims];
  int32_t pad[kMaxSpatialDims], pad_end[kMaxSpatialDims];
};

struct Scalars {
  float alpha, beta, a_scale, b_scale;
};

struct Call {
  const Product* products;  // Several only in a grouped GEMM.
  int32_t product_count;
  int32_t split_k;
  Window window;
  Scalars scalars;
};

struct Needs {
  int64_t workspace_bytes;
  // If not zero, B must be pre-shuffled for a matrix instruction of this many columns.
  int32_t preshuffle_columns;
};

// Each function returns null, or why it failed: a text that lasts until the thread's next call.
struct Entry {
  // Touches no buffer, so any aligned addresses will do.
  const char* (*plan)(const Call& call, Needs& needs);
  const char* (*bind)(const Call& call, void* workspace, void*& bound);
  const char* (*launch)(void* bound, void* stream);
  void (*unbind)(void* bound);
};

}  // namespace tilework::adapters
