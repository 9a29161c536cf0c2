// The C and D of a matrix instruction.
#pragma once

#include "isa/matrix.hpp"
#include "machine/launch.hpp"
#include "support/floats.hpp"

namespace tilework::emulator {

// Lists of values are in the order of their registers and lanes.
class Accumulator {
 public:
  Accumulator(Wave& wave, const Instruction& in)
      : wave_(wave), in_(in), form_(in.matrix), isa_(wave.launch->settings.target->isa) {
    count_ = form_.op->n * form_.op->n * form_.op->blocks / wave.size;
  }

  void read(f32* values) const {
    for (int i = 0; i < count_; ++i, values += wave_.size) {
      if (form_.op->d == Element::kF32) {
        read_words(i, values);
        continue;
      }
      for (int lane = 0; lane < wave_.size; ++lane) {
        values[lane] = widen(wave_.read_bits(in_.src[2], lane, half_offset(i), 16), half_format());
      }
    }
    values -= count_ * wave_.size;
    if (!form_.absolute_c && !bit(form_.negated, 2)) return;
    for (int i = 0; i < count_ * wave_.size; ++i) {
      if (form_.absolute_c) values[i] = __builtin_fabsf(values[i]);
      if (bit(form_.negated, 2)) values[i] = -values[i];
    }
  }

  void write(const f32* values) const {
    for (int i = 0; i < count_; ++i, values += wave_.size) {
      if (bits_of(form_.op->d) == 32) {
        copy_register(&wave_.vgpr[in_.dst[0].index + i], values, wave_.size);
        continue;
      }
      for (int lane = 0; lane < wave_.size; ++lane) {
        wave_.write_bits(in_.dst[0], lane, half_offset(i), 16, narrow(values[lane], half_format()));
      }
    }
  }

  template <class T>
  void add(const T* products) const {
    if (form_.op->d == Element::kF64) return add_doubles(products);
    if (form_.op->d == Element::kI32) return add_integers(products);
    const int size = count_ * wave_.size;
    const bool flushes =
        wave_.launch->settings.card_arithmetic && isa_ == Isa::kCdna2 && bits_of(form_.op->a) == 16;
    const auto each = [&](auto sum) {
      if (is_plain_f32()) {
        for (int i = 0; i < count_; ++i, products += wave_.size) {
          const u32* c = wave_.vgpr[in_.src[2].index + i].lane;
          u32* d = wave_.vgpr[in_.dst[0].index + i].lane;
          for_all_lanes(wave_.size, [=](int lane) {
            d[lane] = bit_cast<u32>(sum(bit_cast<f32>(c[lane]), products[lane]));
          });
        }
        return;
      }
      alignas(64) f32 values[32 * 64];
      read(values);
      for (int i = 0; i < size; ++i) values[i] = sum(values[i], products[i]);
      write(values);
    };
    if (flushes) return each([](f32 c, T x) { return flush_denormal(flush_denormal(c) + x); });
    each([](f32 c, T x) { return static_cast<f32>(c + x); });
  }

 private:
  // Whether D can be written while C is still being read.
  bool is_plain_f32() const {
    const Operand &c = in_.src[2], &d = in_.dst[0];
    return form_.op->d == Element::kF32 && c.kind == Operand::kVector && !form_.absolute_c &&
           !bit(form_.negated, 2) && (d.index <= c.index || d.index >= c.index + c.count);
  }

  FloatFormat half_format() const { return form_.op->d == Element::kF16 ? kHalf : kBfloat; }

  // RDNA3 gives each 16-bit value a register, and RDNA4 packs them.
  int half_offset(int index) const {
    return isa_ == Isa::kRdna4 ? 16 * index : 32 * index + 16 * form_.high_half;
  }

  void read_words(int index, void* words) const {
    const Operand& c = in_.src[2];
    if (c.kind == Operand::kVector)
      return copy_register(words, &wave_.vgpr[c.index + index], wave_.size);
    for_all_lanes(wave_.size,
                  [&](int lane) { write_as<u32>(static_cast<u32*>(words) + lane, c.bits); });
  }

  template <class T>
  void add_integers(const T* products) const {
    Lanes d[32];
    for (int i = 0; i < count_; ++i, products += wave_.size) {
      u32* __restrict sums = d[i].lane;
      read_words(i, sums);
      const auto each = [&](auto sum) {
        for_all_lanes(wave_.size,
                      [=](int lane) { sums[lane] = sum(sums[lane], i32(products[lane])); });
      };
      if (form_.clamp) each([](i32 c, i64 x) { return saturate<i32>(c + x); });
      if (!form_.clamp) each([](u32 c, i32 x) { return c + x; });
    }
    for (int i = 0; i < count_; ++i)
      copy_register(&wave_.vgpr[in_.dst[0].index + i], &d[i], wave_.size);
  }

  template <class T>
  void add_doubles(const T* products) const {
    Lanes d[8];
    Operand c = in_.src[2];
    for (int i = 0; i < count_; ++i, c.index += 2) {
      for (int lane = 0; lane < 64; ++lane) {
        const f64 old = bit_cast<f64>(wave_.read(c, lane));
        const u64 sum = bit_cast<u64>((bit(form_.negated, 2) ? -old : old) + *products++);
        d[2 * i][lane] = sum;
        d[2 * i + 1][lane] = sum >> 32;
      }
    }
    std::memcpy(&wave_.vgpr[in_.dst[0].index], d, 2 * count_ * sizeof(Lanes));
  }

  Wave& wave_;
  const Instruction& in_;
  const MatrixForm& form_;
  const Isa isa_;
  int count_;  // Values in each lane.
};

}  // namespace tilework::emulator
