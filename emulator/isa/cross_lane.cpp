// Instructions that move values between lanes, or between a lane and a scalar register.
#include "isa/decode.hpp"
#include "isa/table.hpp"
#include "machine/wave.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

using In = const Instruction&;

int chosen_lane(const Wave& wave, In in) { return wave.read(in.src[1]) & (wave.size - 1); }

void read_lane(Wave& wave, In in) {
  wave.write(in.dst[0], wave.read(in.src[0], chosen_lane(wave, in)));
}

void read_first_lane(Wave& wave, In in) {
  wave.write(in.dst[0], wave.read(in.src[0], wave.exec() ? lowest_one(wave.exec()) : 0));
}

void write_lane(Wave& wave, In in) {
  wave.vgpr[in.dst[0].index][chosen_lane(wave, in)] = wave.read(in.src[0]);
}

void swap(Wave& wave, In in) {
  const Operand &a = in.dst[0], &b = in.dst[1];
  for (int lane : SetBits{wave.exec()}) {
    u32 &x = wave.vgpr[a.index][lane], &y = wave.vgpr[b.index][lane];
    const u32 difference = field(x >> a.shift ^ y >> b.shift, 0, a.width);
    x ^= difference << a.shift;
    y ^= difference << b.shift;
  }
}

// Every active lane takes `data` from the lane that `source_of` names.
template <class SourceOf>
void pull(Wave& wave, In in, const Operand& data, SourceOf source_of) {
  const u64 readable = in.vector.reads_inactive ? ones(wave.size) : wave.exec();
  Lanes result = wave.vgpr[in.dst[0].index];
  for (int lane : SetBits{wave.exec()}) {
    const int source = source_of(lane);
    if (bit(readable, source)) {
      result[lane] = wave.vgpr[data.index][source];
    } else if (in.vector.zero_if_missing) {
      result[lane] = 0;
    }
  }
  wave.vgpr[in.dst[0].index] = result;
}

// RDNA3 permutes within each 32 lanes, even in a wave of 64.
int addressed_lane(const Wave& wave, In in, int lane) {
  const int reach = in.vector.control - 1;
  return (lane & ~reach) | ((wave.read(in.src[0], lane) + in.memory.offset) / 4 & reach);
}

void permute_backward(Wave& wave, In in) {
  pull(wave, in, in.src[1], [&](int lane) { return addressed_lane(wave, in, lane); });
}

void permute_forward(Wave& wave, In in) {
  Lanes received{};
  for (int lane : SetBits{wave.exec()}) {
    received[addressed_lane(wave, in, lane)] = wave.read(in.src[1], lane);
  }
  for (int lane : SetBits{wave.exec()}) wave.vgpr[in.dst[0].index][lane] = received[lane];
}

void swizzle(Wave& wave, In in) {
  const u32 pattern = in.memory.offset;
  pull(wave, in, in.src[0], [pattern](int lane) -> int {
    const u32 low = field(pattern, 0, 5), middle = field(pattern, 5, 5),
              high = field(pattern, 10, 5);
    if (pattern >= 0xe000) {
      return (lane & 32) | reverse_bits(lane, 5) >> count_ones(low) | (lane & low);
    }
    if (pattern >= 0xc000) {
      return (lane & (32 | low)) | ((bit(pattern, 10) ? lane - middle : lane + middle) & 31 & ~low);
    }
    if (pattern >= 0x8000) return (lane & ~3) | field(pattern, 2 * (lane & 3), 2);
    return ((lane & (32 | low)) | middle) ^ high;
  });
}

template <int kOtherRow>
void permute_rows(Wave& wave, In in) {
  const u64 selectors = join(wave.read(in.src[2]), wave.read(in.src[1]));
  pull(wave, in, in.src[0],
       [=](int lane) { return ((lane & ~15) ^ kOtherRow) | field(selectors, 4 * (lane & 15), 4); });
}

template <int kOtherRow>
void permute_rows_by_lane(Wave& wave, In in) {
  pull(wave, in, in.src[0],
       [&](int lane) { return ((lane & ~15) ^ kOtherRow) | (wave.read(in.src[1], lane) & 15); });
}

// Swaps each odd run of lanes in the first register with the even run before it in the second.
template <int kRun>
void swap_runs(Wave& wave, In in) {
  Lanes &first = wave.vgpr[in.dst[0].index], &second = wave.vgpr[in.dst[1].index];
  const Lanes old_first = first, old_second = second;
  for (int lane : SetBits{wave.exec()}) {
    if (lane & kRun) first[lane] = old_second[lane - kRun];
    if (!(lane & kRun)) second[lane] = old_first[lane + kRun];
  }
}

void permute_halves(Wave& wave, In in) {
  if (wave.size == 64) pull(wave, in, in.src[0], [](int lane) { return lane ^ 32; });
}

struct CrossLaneOp {
  const char* names;
  int destinations;
  Handler execute;
};

// clang-format off
constexpr CrossLaneOp kOps[] = {
    {"v_readlane_b32",        1, read_lane},
    {"v_readfirstlane_b32",   1, read_first_lane},
    {"v_writelane_b32",       1, write_lane},
    {"v_swap_b32 v_swap_b16", 2, swap},
    {"v_permlane16_b32",      1, permute_rows<0>},
    {"v_permlanex16_b32",     1, permute_rows<16>},
    {"v_permlane16_var_b32",  1, permute_rows_by_lane<0>},
    {"v_permlanex16_var_b32", 1, permute_rows_by_lane<16>},
    {"v_permlane16_swap_b32", 2, swap_runs<16>},
    {"v_permlane32_swap_b32", 2, swap_runs<32>},
    {"v_permlane64_b32",      1, permute_halves},
    {"ds_bpermute_fi_b32",    1, permute_backward},
    {"ds_bpermute_b32",       1, permute_backward},
    {"ds_permute_b32",        1, permute_forward},
    {"ds_swizzle_b32",        1, swizzle},
};
// clang-format on

}  // namespace

bool decode_cross_lane(Statement& statement, Instruction& in) {
  static const Table table(kOps);
  const CrossLaneOp* op = table.find(statement.mnemonic);
  if (!op) return false;
  for (int i = 0; i < op->destinations; ++i) in.dst[i] = statement.destination();
  for (int i = 0; i < 3 && statement.operands_left(); ++i) {
    in.src[i] = statement.source().as(Type::kInt32);
  }
  in.execute = op->execute;

  if (starts_with(statement.mnemonic, "ds_")) {
    // These pass through the LDS crossbar and count in lgkmcnt, but touch no memory.
    in.unit = Unit::kLds;
    statement.flag("offset");
    in.memory.offset = field(in.encoding, 0, 16);
    in.vector.control = statement.target.isa == Isa::kRdna3 ? 32 : statement.wave_size;
    in.vector.reads_inactive = contains(statement.mnemonic, "_fi_");
    in.vector.zero_if_missing = true;
  } else {
    in.unit = Unit::kValu;
    const auto options = statement.list("op_sel");
    in.vector.reads_inactive = options.at(0) || op->execute == permute_halves;
    in.vector.zero_if_missing = options.at(1);
    for (const char* name : {"bound_ctrl", "fi"}) statement.flag(name);  // Of the swaps.
  }
  return true;
}

}  // namespace tilework::emulator
