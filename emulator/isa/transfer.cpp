#include "isa/transfer.hpp"

#include "isa/atomics.hpp"
#include "isa/table.hpp"
#include "machine/launch.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

struct Width {
  const char* names;
  u8 size;
  bool is_signed;
};

// clang-format off
constexpr Width kWidths[] = {
    {"byte ubyte b8 u8",     1,  false},
    {"sbyte i8",             1,  true},
    {"short ushort b16 u16", 2,  false},
    {"sshort i16",           2,  true},
    {"dword b32",            4,  false},
    {"dwordx2 b64",          8,  false},
    {"dwordx3 b96",          12, false},
    {"dwordx4 b128",         16, false},
};
// clang-format on

// The lanes' values go one after another from the address in M0.
void forward_to_lds(Wave& wave, const MemoryForm& form) {
  Access& access = wave.access;
  const u32 first =
      field(wave.sgpr[kM0], 0, wave.launch->settings.target->isa == Isa::kCdna4 ? 18 : 16);
  for (int lane : SetBits{wave.exec()}) {
    if (form.size < 4) write_as(access.data[lane], extended(access.data[lane], form));
    access.address[lane] = first + form.offset + form.lds_stride() * lane;
  }
  access.size = round_up(form.size, 4);
  access.clipped = 0;
  store(wave, Space::kLds, wave.exec());
}

// A group of lanes reads a matrix row by row, and each lane receives one column.
void transpose_to_registers(Wave& wave, const Instruction& in) {
  const int width = in.memory.transposed_bits, per_lane = 8 * in.memory.size / width;
  const int group = in.unit == Unit::kLds ? 16 : 8, lanes_per_row = group / per_lane;
  for (int lane : SetBits{wave.exec()}) {
    const int column = lane % group, offset = column % per_lane * width;
    for (int row = 0; row < per_lane; ++row) {
      const u8* source = wave.access.data[lane - column + row * lanes_per_row + column / per_lane];
      wave.write_bits(in.dst[0], lane, row * width, width,
                      field(read_as<u16>(source + offset / 8), offset % 8, width));
    }
  }
}

}  // namespace

bool decode_operation(std::string operation, MemoryForm& form, int& half) {
  static const Table widths(kWidths);
  half = strip_part(operation, "_d16_hi") ? 1 : strip_part(operation, "_d16") ? 0 : kWhole;
  form.adds_lane = strip_part(operation, "_addtid");
  std::string_view rest = operation;
  const std::string_view verb = split_off(rest, "_");
  if (verb == "atomic" && (form.atomic = find_atomic(rest))) {
    form.action = MemoryForm::kAtomic;
    form.size = form.atomic->size;
    return true;
  }
  const Width* width = widths.find(rest);
  if (!width || !lists("load read store write", verb)) return false;
  form.action = lists("load read", verb) ? MemoryForm::kLoad : MemoryForm::kStore;
  form.size = width->size;
  form.is_signed = width->is_signed;
  if (form.action == MemoryForm::kStore && form.size < 4 && half == kWhole) half = 0;
  return true;
}

void select_data(Instruction& in, int half) {
  if (half != kWhole) {
    (in.memory.action == MemoryForm::kLoad ? in.dst[0] : in.src[0]).select_half(half);
  }
}

bool decode_cache_policy(Statement& statement, MemoryForm& form) {
  for (const char* name : {"glc", "sc0", "sc1", "scc", "dlc"}) {
    form.coherent |= statement.flag(name);
  }
  form.coherent |= statement.flag("scope");
  // Older targets spell a non-temporal access with the same bits and slc.
  if (statement.flag("slc")) form.coherent = false;
  statement.flag("nt");
  const std::string_view hint = statement.word("th");
  return statement.flag("glc") || statement.flag("sc0") || contains(hint, "RETURN");
}

void copy_from_registers(Wave& wave, const Operand& data, int size, int byte_offset) {
  for (int word = 0; 4 * word < size; ++word) {
    const Lanes& from = wave.vgpr[data.index + word];
    const int shift = data.shift, place = byte_offset + 4 * word, lanes = wave.size;
    for (int lane = 0; lane < lanes; ++lane) {
      write_as(wave.access.data[lane] + place, from[lane] >> shift);
    }
  }
}

void copy_to_registers(Wave& wave, const Instruction& in, int register_offset) {
  const MemoryForm& form = in.memory;
  const Operand& data = in.dst[0];
  const u64 active = wave.exec();
  Lanes* to = &wave.vgpr[data.index + register_offset];
  if (form.size < 4) {
    const u32 replaced = ones(data.width) << data.shift;
    for (int lane : SetBits{active}) {
      (*to)[lane] = ((*to)[lane] & ~replaced) |
                    (extended(wave.access.data[lane], form) << data.shift & replaced);
    }
    return;
  }
  if (form.size == 16 && active == ones(wave.size)) {
    // With all four words in one loop, compilers transpose them in registers.
    return for_all_lanes(wave.size, [to, &from = wave.access.data](int lane) {
      for (int word = 0; word < 4; ++word) to[word][lane] = read_as<u32>(from[lane] + 4 * word);
    });
  }
  for (int word = 0; word < form.size / 4; ++word) {
    const auto copy = [&](int lane) {
      to[word][lane] = read_as<u32>(wave.access.data[lane] + 4 * word);
    };
    if (active == ones(wave.size)) {
      for_all_lanes(wave.size, copy);
    } else {
      for (int lane : SetBits{active}) copy(lane);
    }
  }
}

void return_old_values(Wave& wave, int first_register, int count) {
  for (int word = 0; word < count; ++word) {
    for (int lane : SetBits{wave.exec()}) {
      wave.vgpr[first_register + word][lane] = wave.access.returned[lane] >> 32 * (word & 1);
    }
  }
}

void transfer(Wave& wave, const Instruction& in, Destinations lanes) {
  const MemoryForm& form = in.memory;
  Access& access = wave.access;
  const u64 dropped = wave.exec() & ~(lanes.global | lanes.lds | lanes.scratch);
  const auto in_each_space = [&](auto act) {
    if (lanes.global) act(Space::kGlobal, lanes.global);
    if (lanes.lds) act(Space::kLds, lanes.lds);
    if (lanes.scratch) act(Space::kScratch, lanes.scratch);
  };

  if (form.action == MemoryForm::kLoad) {
    for (int lane : SetBits{dropped | access.clipped}) std::memset(access.data[lane], 0, 16);
    in_each_space([&](Space space, u64 mask) { load(wave, space, mask); });
    if (form.to_lds) return forward_to_lds(wave, form);
    form.transposed_bits ? transpose_to_registers(wave, in) : copy_to_registers(wave, in);
  } else if (form.action == MemoryForm::kStore) {
    copy_from_registers(wave, in.src[0], form.size);
    in_each_space([&](Space space, u64 mask) { store(wave, space, mask); });
  } else {
    copy_from_registers(wave, in.src[0], form.size * form.atomic->operand_count());
    // LDS names the expected value as an operand of its own.
    if (in.src[2].kind == Operand::kVector) {
      copy_from_registers(wave, in.src[2], form.size, form.size);
    }
    for (int lane : SetBits{dropped}) access.returned[lane] = 0;
    in_each_space([&](Space space, u64 mask) { update(wave, space, mask, *form.atomic); });
    return_old_values(wave, in.dst[0].index, in.dst[0].count);
  }
}

}  // namespace tilework::emulator
