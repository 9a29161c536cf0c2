// The workgroup's cooperative copy of a slab: global memory, to registers, to LDS.
#pragma once

#include "device/engine/slab.hpp"
#include "device/input_op.hpp"

namespace tilework {

// Splits `index` over a box whose axes nest as `Order` lists them, the last one fastest.
template <class Lengths, class Order>
TILEWORK_CONSTEXPR u32 coordinate(u32 index, int axis) {
  constexpr u32 kInner = Lengths::at(Order::at(2));
  constexpr u32 kMiddle = Lengths::at(Order::at(1));
  constexpr int kInnerAxis = Order::at(2), kMiddleAxis = Order::at(1);
  if (axis == kInnerAxis) return index % kInner;
  return axis == kMiddleAxis ? index / kInner % kMiddle : index / kInner / kMiddle;
}

// The cluster of threads is laid over the slab as often as it takes along K0 and the rows, so
// neighbouring threads touch neighbouring addresses in every access.
template <class C, class Operation, class Side>
class BlockwiseCopy {
  using Shape = Slab<C, Side>;
  using Stored = typename Side::Type;
  using Cluster = typename Side::Cluster;
  using Position = typename TileWindow<C, Operation, Side>::Position;

  static constexpr int kClusterK0 = Cluster::at(kAxisK0);
  static constexpr int kClusterRows = Cluster::at(kAxisRows);
  static constexpr int kThreads = kClusterK0 * kClusterRows * Cluster::at(kAxisK1);

  // The extent of one load.
  static constexpr int kWidth = Side::kLoadWidth;
  static constexpr int kRowWidth = Side::kVectorAxis == kAxisRows ? kWidth : 1;
  static constexpr int kK1Width = kWidth / kRowWidth;

  // One thread's loads along each axis.
  static constexpr int kK1Share = Shape::kK1 / Cluster::at(kAxisK1);
  static constexpr int kK0Loads = Shape::kK0 / kClusterK0;
  static constexpr int kRowLoads = Shape::kRows / kClusterRows / kRowWidth;
  static constexpr int kK1Loads = kK1Share / kK1Width;
  using Loads = List<kK0Loads, kRowLoads, kK1Loads>;
  static_assert(kK0Loads * kRowLoads * kK1Loads * kWidth * kThreads == Shape::kRows * C::kTileK,
                "the cluster and the load width must divide the slab");

  static constexpr int kTensors = Side::kOp == InputOp::kScaleAdd ? 2 : 1;

 public:
  struct Registers {
    Packed<Stored, kWidth> loaded[kTensors][kK0Loads][kRowLoads][kK1Loads];
  };

  TILEWORK_DEVICE BlockwiseCopy(const Product& product, const Tile& tile)
      : window_(product, tile),
        buffer_(window_.tensor().buffer()),
        second_buffer_(window_.tensor().second_buffer()) {
    TILEWORK_UNROLL
    for (int i = 0; i < kRowLoads; ++i) rows_[i] = window_.row(row(i));
  }

  TILEWORK_DEVICE void load_global(Registers& registers, u32 slab_k) const {
    if (!is_in_cluster()) return;
    const auto& tensor = window_.tensor();
    Position columns[kK0Loads][kK1Loads];
    TILEWORK_UNROLL
    for (int i = 0; i < kK0Loads; ++i) {
      TILEWORK_UNROLL
      for (int l = 0; l < kK1Loads; ++l) {
        columns[i][l] = window_.column(slab_k, k0(i) * Shape::kK1 + k1(l * kK1Width));
      }
    }
    TILEWORK_UNROLL
    for (int access = 0; access < kK0Loads * kRowLoads * kK1Loads; ++access) {
      const int i = coordinate<Loads, typename Side::AccessOrder>(access, kAxisK0);
      const int j = coordinate<Loads, typename Side::AccessOrder>(access, kAxisRows);
      const int l = coordinate<Loads, typename Side::AccessOrder>(access, kAxisK1);
      const auto offset = tensor.locate(rows_[j], columns[i][l]);
      registers.loaded[0][i][j][l] = load<Stored, kWidth>(buffer_, offset);
      if constexpr (kTensors == 2) {
        registers.loaded[1][i][j][l] = load<Stored, kWidth>(second_buffer_, offset);
      }
    }
    // To save registers the compiler would sink the loads to their use, and prefetch nothing.
    if constexpr (C::kScheduler != Scheduler::kIntrawave) keep_memory_order();
  }

  TILEWORK_DEVICE void write_lds(const Registers& registers, u8* slab) const {
    if (!is_in_cluster()) return;
    TILEWORK_UNROLL
    for (int i = 0; i < kK0Loads; ++i) {
      TILEWORK_UNROLL
      for (int r = 0; r < kRowLoads * kRowWidth; ++r) {
        TILEWORK_UNROLL
        for (int first = 0; first < kK1Share; first += Side::kStoreWidth) {
          const auto packet = apply_input_op<Side::kOp, typename Shape::Element>(
              gather(registers, 0, i, r, first), gather(registers, kTensors - 1, i, r, first),
              window_.scale());
          const u32 slab_row = row(r / kRowWidth) + r % kRowWidth;
          store(RawMemory(slab), Shape::offset(k0(i), slab_row, k1(first)), packet);
          // Without this the compiler would join the stores that the table asked to keep narrow.
          if constexpr (Side::kStoreWidth < kK1Share) keep_memory_order();
        }
      }
    }
  }

 private:
  static TILEWORK_DEVICE bool is_in_cluster() {
    return kThreads == C::kBlockSize || thread_index() < kThreads;
  }
  static TILEWORK_DEVICE u32 place(int axis) {
    return coordinate<Cluster, typename Side::ArrangeOrder>(thread_index() % kThreads, axis);
  }
  static TILEWORK_DEVICE u32 k0(int load) { return load * kClusterK0 + place(kAxisK0); }
  static TILEWORK_DEVICE u32 row(int load) {
    return (load * kClusterRows + place(kAxisRows)) * kRowWidth;
  }
  static TILEWORK_DEVICE u32 k1(int element) { return place(kAxisK1) * kK1Share + element; }

  // The elements of one LDS store. Where loads run along the rows, this is the transposition.
  static TILEWORK_DEVICE auto gather(const Registers& registers, int tensor, int k0_load,
                                     int row_in_share, int first) {
    constexpr int kRun = smaller(kK1Width, Side::kStoreWidth);
    Packed<Stored, Side::kStoreWidth> packet{};
    TILEWORK_UNROLL
    for (int e = 0; e < Side::kStoreWidth; e += kRun) {
      const auto& vector =
          registers.loaded[tensor][k0_load][row_in_share / kRowWidth][(first + e) / kK1Width];
      packet.fill(e,
                  vector.template slice<kRun>(row_in_share % kRowWidth + (first + e) % kK1Width));
    }
    return packet;
  }

  TileWindow<C, Operation, Side> window_;
  // Built in uniform control flow, so that the descriptors stay in scalar registers.
  Buffer<OffsetOf<C>> buffer_, second_buffer_;
  Position rows_[kRowLoads];
};

}  // namespace tilework
