// Kernel arguments. The host library fills these and the kernels read them, so the file includes
// nothing and holds plain data only.
#pragma once

namespace tilework {

using i8 = signed char;
using i32 = int;
using i64 = long long;
using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned int;
using u64 = unsigned long long;

constexpr int kMaxModes = 6;
constexpr int kMaxBatchModes = 3;
constexpr int kMaxWindows = 3;
constexpr int kHelperBlockSize = 256;

// Division of a number below 2^31 by a multiplication: (2 n * multiplier) >> 32 >> shift.
struct Divisor {
  u32 value;
  u32 multiplier;
  u32 shift;

  static constexpr Divisor of(u32 value) {
    u32 shift = 0;
    while ((u64{1} << shift) < value) ++shift;
    return {value, static_cast<u32>(((u64{1} << (31 + shift)) + value - 1) / value), shift};
  }
};

// M, N, K or the batch. An index along it is a mixed-radix number whose first mode is fastest.
struct Axis {
  u32 length;
  Divisor modes[kMaxModes];
};

// What one step in each mode of an axis adds to a tensor's address and window coordinates.
struct AxisSteps {
  i64 bytes[kMaxModes];
  i32 window[kMaxWindows];
};

// A tensor seen as a batch of matrices. An element exists only where each of its window
// coordinates, origin + row part + column part, lies in [0, size): convolution's zero border.
struct Matrix {
  void* data;
  void* second;  // A tensor of the same shape that a binary element-wise operation reads.
  i64 origin_bytes;
  i64 batch_bytes[kMaxBatchModes];
  AxisSteps rows;
  AxisSteps columns;
  i32 window_origin[kMaxWindows];
  u32 window_size[kMaxWindows];
};

struct Scalars {
  double alpha;
  double beta;
  double a_scale;
  double b_scale;
  double clamp_min;
  double clamp_max;
};

// The elements of K, and B's columns, that share one of fp8's block scales.
constexpr u32 kScaleBlock = 128, kMxBlock = 32;

// Dense. By rows: a[batch][m] and b[batch][n]. By blocks: a[batch][K][m] and b[batch][N][K].
// MX scales are bytes: a[batch][m][K] and b[batch][n][K].
struct Scales {
  const float *a, *b, *out;
};

// out(m, n) = out_op(sum over k of a_op(a(m, k)) * b_op(b(n, k)), bias(n), residual(m, n)).
struct Product {
  Axis batch, m, n, k;
  Matrix a, b, out, bias, residual;
  Scalars scalars;
  Scales scales;
  void* partials;  // Two-stage sums, dense as [split][batch][m][n].
};

// One GEMM of a group, as it lies in device memory. Leading dimensions count elements.
struct Group {
  void* a;
  void* b;
  void* out;
  u32 m, n, k;
  u32 lda, ldb, ldo;
  u32 first_tile;  // Not read by persistent kernels, which count tiles from the sizes.
  u32 reserved;
};

struct Groups {
  const Group* groups;
  const Scales* scales;  // For each group.
  u32 count;
};

// target[batch][column][row] = source[batch][row][column]
struct Transposition {
  const void* source;
  void* target;
  u32 batches, rows, columns;
};

// The cache moves so many bytes at once, and is slow to move fewer.
constexpr int kSectorBytes = 32;

// A thread repacks so many bytes of so many lines at a time.
constexpr int kRepackBytes = 16;
constexpr int kRepackLines = 2;
// A thread turns so many vectors of one line.
constexpr int kTurnVectors = 4;
constexpr int kRepackModes = 12;
constexpr int kRepackWindows = 2;

struct RepackMode {
  i64 source_bytes, target_bytes;
  Divisor extent;
  u32 window[kRepackWindows];
};

struct RepackAxis {
  u32 length, count;
  RepackMode modes[kRepackModes];
};

struct RepackWindows {
  u32 origin[kRepackWindows], size[kRepackWindows];
};

// One tensor's copy, as a matrix. A workgroup has `lanes` threads along each of `lines_per_pass`
// lines, and takes that many lines `passes` times. One that `turns` takes as many vectors and
// lines, once.
struct RepackJob {
  void *source, *target;
  i64 origin_bytes;  // In the given tensor.
  u32 first_workgroup, lines_per_pass, passes;
  u32 given_columns;  // The rest of a line is padding.
  bool turns;
  Divisor lanes, workgroups_per_line;
  RepackWindows windows;
  RepackAxis line, lines;
};

struct RepackJobs {
  const RepackJob* jobs;
  u32 count;
};

}  // namespace tilework
