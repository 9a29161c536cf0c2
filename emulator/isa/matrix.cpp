// Multiplies unpacked factors and adds C. N adjacent lanes of a register of D, a run, hold one row.
#include "isa/matrix.hpp"

#include <algorithm>
#include <cmath>

#include "counters/tally.hpp"
#include "isa/matrix_accumulator.hpp"
#include "isa/rdna3_sums.hpp"
#include "machine/launch.hpp"

namespace tilework::emulator {
namespace {

using E = Element;

// Where the operands of one row of D lie.
struct RowSources {
  int a_lane;
  int first_b_lane;
};

// `index` counts the runs through all registers of D.
template <int kN>
RowSources mfma_row(const MatrixForm& form, int index) {
  constexpr int kRuns = 64 / kN;
  const MatrixOp& op = *form.op;
  const int run = index % kRuns;
  int reg = index / kRuns, block, row;
  if constexpr (kN == 4) {
    block = run % op.blocks;
    row = op.d == E::kF64 ? run / op.blocks : reg;
  } else {
    block = reg / (kN / kRuns);
    reg %= kN / kRuns;
    row = op.d == E::kF64 ? reg * kRuns + run : reg / 4 * 4 * kRuns + run * 4 + reg % 4;
  }
  const int a_block = (block >> form.broadcast_size << form.broadcast_size) + form.broadcast_block;
  return {(a_block & (op.blocks - 1)) * kN + row, block * kN};
}

RowSources wmma_row(Isa isa, int wave_size, int index) {
  const int run = index & (wave_size / 16 - 1), reg = index >> wave_size / 32;
  // RDNA3 programs must repeat A and B in every 16 lanes. Each run reads its own copy, so one that
  // does not gets wrong results here too.
  if (isa == Isa::kRdna3) return {16 * run + index, 16 * run};
  return {run % 2 * 8 + run / 2 * 4 + reg, 0};
}

void count_cycles(Wave& wave, const MatrixForm& form) {
  if (wave.original) return;
  const Isa isa = wave.launch->settings.target->isa;
  const bool newer = isa == Isa::kCdna3 || isa == Isa::kCdna4 || isa == Isa::kRdna4;
  int cycles = newer ? form.op->newer_cycles : form.op->cycles;
  if (isa == Isa::kCdna4 && form.op->d == E::kF64) cycles *= 2;
  if (form.op->a == E::kFp8 && bits_of(form.factors[0]) < 8 && bits_of(form.factors[1]) < 8) {
    cycles /= 2;
  }
  wave.tally->counts[kMatrixCycles] += cycles;
}

// How K is spread: over groups of lanes, `stride` apart, and over the slots of each lane.
struct Depth {
  int groups, stride, slots;
};

// Computes 64 values at a time, which is as many sums as the host keeps in its registers.
template <class T, int kN, bool kSharesB>
void multiply_rows(const Slots<T>& a, const Slots<T>& b, Depth depth, const RowSources* rows,
                   T* products) {
  typedef T Row __attribute__((vector_size(kN * sizeof(T)), aligned(sizeof(T))));
  constexpr int kRows = 64 / kN;
  Row sums[kRows] = {};
  for (int first = 0; first < depth.groups * depth.stride; first += depth.stride) {
    for (int slot = 0; slot < depth.slots; ++slot) {
#pragma GCC unroll 16
      for (int i = 0; i < kRows; ++i) {
        const T factor = a[slot][first + rows[i].a_lane];
        const Row& columns =
            reinterpret_cast<const Row&>(b[slot][first + rows[kSharesB ? 0 : i].first_b_lane]);
#if __has_builtin(__builtin_elementwise_fma)
        sums[i] = __builtin_elementwise_fma(factor - Row{}, columns, sums[i]);
#else
        for (int j = 0; j < kN; ++j) sums[i][j] = std::fma(factor, columns[j], sums[i][j]);
#endif
      }
    }
  }
#pragma GCC unroll 16
  for (int i = 0; i < kRows; ++i) reinterpret_cast<Row*>(products)[i] = sums[i];
}

template <class T, int kN, bool kSharesB>
void multiply(Wave& wave, const Instruction& in) {
  const MatrixOp& op = *in.matrix.op;
  const Target& target = *wave.launch->settings.target;
  const int stride = kN * op.blocks;
  // K is never spread thinner than one register a lane.
  const int groups =
      target.isa == Isa::kRdna3 ? 1 : std::min(wave.size / stride, op.k * bits_of(op.a) / 32);
  const Depth depth{groups, stride, op.k / groups};
  alignas(64) Slots<T> a, b;
  load_factor(wave, in, 0, depth.slots, a);
  load_factor(wave, in, 1, depth.slots, b);

  alignas(64) T products[32 * 64];
  for (int first = 0; first < stride; first += 64 / kN) {
    RowSources rows[64 / kN];
    for (int i = 0; i < 64 / kN; ++i) {
      rows[i] = target.is_rdna() ? wmma_row(target.isa, wave.size, first + i)
                                 : mfma_row<kN>(in.matrix, first + i);
    }
    multiply_rows<T, kN, kSharesB>(a, b, depth, rows, products + first * kN);
  }
  Accumulator(wave, in).add(products);
  count_cycles(wave, in.matrix);
}

// As it should be. One copy then serves every row, which saves the host most of its loads.
bool is_repeated(const Wave& wave, const Operand& operand) {
  u32 differences[16] = {};
  for (int first = 16; first < wave.size; first += 16) {
    for (int i = 0; i < operand.count; ++i) {
      const Lanes& lanes = wave.vgpr[operand.index + i];
      for (int j = 0; j < 16; ++j) differences[j] |= lanes[j] ^ lanes[first + j];
    }
  }
  u32 any = 0;
  for (const u32 bits : differences) any |= bits;
  return !any;
}

void multiply_like_rdna3(Wave& wave, const Instruction& in) {
  if (!wave.launch->settings.card_arithmetic) {
    return (is_repeated(wave, in.src[1]) ? multiply<f32, 16, true> : multiply<f32, 16, false>)(wave,
                                                                                               in);
  }
  alignas(64) Slots<f32> a, b;
  load_factor(wave, in, 0, 16, a);
  load_factor(wave, in, 1, 16, b);
  alignas(64) f32 sums[256];
  const Accumulator accumulator(wave, in);
  accumulator.read(sums);
  rdna3_wmma(a, b, sums, wave.size, in.matrix.op->a, in.matrix.op->d);
  accumulator.write(sums);
  count_cycles(wave, in.matrix);
}

}  // namespace

Handler handler_for(const Instruction& in, const Target& target) {
  const MatrixOp& op = *in.matrix.op;
  if (target.isa == Isa::kRdna3) {
    return op.d == E::kI32 ? multiply<f32, 16, false> : multiply_like_rdna3;
  }
  if (op.n == 4) return op.d == E::kF64 ? multiply<f64, 4, false> : multiply<f32, 4, false>;
  if (op.d == E::kF64 || in.src[3].kind != Operand::kAbsent) {
    return op.n == 16 ? multiply<f64, 16, true> : multiply<f64, 32, true>;
  }
  return op.n == 16 ? multiply<f32, 16, true> : multiply<f32, 32, true>;
}

}  // namespace tilework::emulator
