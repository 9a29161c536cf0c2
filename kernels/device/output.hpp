// Where finished sums go: through the output operation, or into a workspace for a second stage.
#pragma once

#include "device/activation.hpp"
#include "device/tile.hpp"
#include "device/view.hpp"

namespace tilework {

template <class C>
constexpr bool kAddsAtomically = C::kSplitK > 1 && !C::kTwoStage;

template <class C, class Operation>
class Output {
  using Offset = OffsetOf<C>;
  using Math = typename C::EpilogueType;
  using Out = typename C::OutType;
  using D = typename C::DType;

 public:
  TILEWORK_DEVICE Output(const Product& product, u32 batch) : product_(product), batch_(batch) {}

  // Takes the sums of out(m, n) to out(m, n + N - 1).
  template <class Sum, int N>
  TILEWORK_DEVICE void write(u32 m, u32 n, const Packed<Sum, N>& sums) const {
    const Packed<Out, N> values = finish(m, n, sums);
    if constexpr (kAddsAtomically<C>) {
      const Offset offset = locate(product_.out, m, n);
      if (offset < kOutOfBounds<Offset>) add_atomically(view(product_.out).base() + offset, values);
    } else {
      overwrite(m, n, values);
    }
  }

  template <int N>
  TILEWORK_DEVICE void overwrite(u32 m, u32 n, const Packed<Out, N>& values) const {
    store(view(product_.out).buffer(), locate(product_.out, m, n), values);
  }

  template <int N>
  TILEWORK_DEVICE Packed<D, N> bias_at(u32 m, u32 n) const {
    if constexpr (C::OutOp::kBias) return read<N>(product_.bias, m, n, true);
    return {};
  }

  template <class Sum, int N>
  TILEWORK_DEVICE Packed<Out, N> finish(u32 m, u32 n, const Packed<Sum, N>& sums) const {
    return finish(m, n, sums, bias_at<N>(m, n));
  }

  template <class Sum, int N>
  TILEWORK_DEVICE Packed<Out, N> finish(u32 m, u32 n, const Packed<Sum, N>& sums,
                                        const Packed<D, N>& bias) const {
    using Op = typename C::OutOp;
    const Math alpha = static_cast<Math>(product_.scalars.alpha);
    const Math beta = Op::kBilinear ? static_cast<Math>(product_.scalars.beta) : Math{1};

    Packed<D, N> residual{}, multiplier{};
    // With beta at zero the source is not read: it may hold NaN.
    if constexpr (Op::kResidual) residual = read<N>(product_.residual, m, n, beta != 0);
    if constexpr (Op::kMultiplies) {
      const Matrix& like_out = product_.residual;
      multiplier = load<D, N>(view(like_out).second_buffer(), locate(like_out, m, n));
    }

    Packed<Out, N> values{};
    TILEWORK_UNROLL
    for (int i = 0; i < N; ++i) {
      Math value = convert<Math>(sums.get(i));
      if constexpr (kScalesSums) value *= operand_scale(m, n + i);
      if constexpr (Op::kScale) value *= alpha;
      if constexpr (Op::kBias) value += convert<Math>(bias.get(i));
      if constexpr (Op::kResidual) value += beta * convert<Math>(residual.get(i));
      if constexpr (Op::kMultiplies) value *= convert<Math>(multiplier.get(i));
      value = activated(value);
      if constexpr (kIsFp8<Out>) value *= *product_.scales.out;
      values.fill(i, convert<Out>(value));
    }
    return values;
  }

 private:
  // Block scales have been applied in the main loop.
  static constexpr bool kScalesSums =
      C::kScaling == Scaling::kTensor || C::kScaling == Scaling::kRow;

  TILEWORK_DEVICE F32 operand_scale(u32 m, u32 n) const {
    const Scales& scales = product_.scales;
    if constexpr (C::kScaling == Scaling::kTensor) return *scales.a * *scales.b;
    // Past the edge nothing is stored, so any scale will do.
    const u32 rows = product_.m.length, columns = product_.n.length;
    return scales.a[u64{batch_} * rows + smaller(m, rows - 1)] *
           scales.b[u64{batch_} * columns + smaller(n, columns - 1)];
  }

  TILEWORK_DEVICE Math activated(Math value) const {
    constexpr Activation kActivation = C::OutOp::kActivation;
    if constexpr (kActivation == Activation::kRelu) return larger(value, Math{0});
    if constexpr (kActivation == Activation::kGelu) return gelu(value);
    if constexpr (kActivation == Activation::kFastGelu) return fast_gelu(value);
    if constexpr (kActivation == Activation::kSilu) return silu(value);
    if constexpr (kActivation == Activation::kClamp) {
      return smaller(larger(value, static_cast<Math>(product_.scalars.clamp_min)),
                     static_cast<Math>(product_.scalars.clamp_max));
    }
    return value;
  }

  TILEWORK_DEVICE View<typename Operation::Out, Offset> view(const Matrix& matrix) const {
    return {matrix, product_.m, product_.n,
            batch_offset<Operation::kBatchModes>(product_.batch, matrix, batch_)};
  }

  TILEWORK_DEVICE Offset locate(const Matrix& matrix, u32 m, u32 n) const {
    const auto tensor = view(matrix);
    return tensor.locate(tensor.row(m, has_row<C>(product_, m)),
                         tensor.column(n, has_column<C>(product_, n)));
  }

  template <int N>
  TILEWORK_DEVICE Packed<D, N> read(const Matrix& matrix, u32 m, u32 n, bool wanted) const {
    return load<D, N>(view(matrix).buffer(), wanted ? locate(matrix, m, n) : kOutOfBounds<Offset>);
  }

  const Product& product_;
  u32 batch_;
};

// One split's sums for one batch, kept in the accumulator's type.
template <class C>
class Partials {
  using Offset = OffsetOf<C>;
  using Sum = typename C::AccType;

 public:
  TILEWORK_DEVICE Partials(const Product& product, u32 split, u32 batch)
      : product_(product),
        buffer_(static_cast<u8*>(product.partials) + (u64{split} * product.batch.length + batch) *
                                                         product.m.length * product.n.length *
                                                         sizeof(Sum)) {}

  template <class Staged, int N>
  TILEWORK_DEVICE void write(u32 m, u32 n, const Packed<Staged, N>& staged) const {
    Packed<Sum, N> sums{};
    TILEWORK_UNROLL
    for (int i = 0; i < N; ++i) sums.fill(i, convert<Sum>(staged.get(i)));
    store(buffer_, locate(m, n), sums);
  }

  template <int N>
  TILEWORK_DEVICE Packed<Sum, N> read(u32 m, u32 n) const {
    return load<Sum, N>(buffer_, locate(m, n));
  }

 private:
  TILEWORK_DEVICE Offset locate(u32 m, u32 n) const {
    const bool inside = has_row<C>(product_, m) && has_column<C>(product_, n);
    return inside ? (Offset{m} * product_.n.length + n) * kSizeOf<Sum> : kOutOfBounds<Offset>;
  }

  const Product& product_;
  Buffer<Offset> buffer_;
};

template <class C, class Operation>
TILEWORK_DEVICE auto destination_of(const Product& product, const Tile& tile) {
  if constexpr (C::kTwoStage) {
    return Partials<C>(product, tile.split, tile.batch);
  } else {
    return Output<C, Operation>(product, tile.batch);
  }
}

}  // namespace tilework
