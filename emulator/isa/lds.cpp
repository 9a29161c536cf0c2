// The ds_ loads, stores and atomics.
#include <utility>

#include "isa/atomics.hpp"
#include "isa/decode.hpp"
#include "isa/transfer.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

void set_addresses(Wave& wave, const Lanes& base, u32 offset, int size) {
  wave.access.begin(size);
  u64* __restrict address = wave.access.address;
  for_all_lanes(wave.size, [&](int lane) { address[lane] = base[lane] + offset; });
}

void access_one(Wave& wave, const Instruction& in) {
  set_addresses(wave, wave.vgpr[in.src[1].index], in.memory.offset, in.memory.size);
  transfer(wave, in, {0, wave.exec(), 0});
}

void access_by_lane(Wave& wave, const Instruction& in) {
  Lanes base;
  for_all_lanes(wave.size, [&](int lane) { base[lane] = 4 * lane; });
  set_addresses(wave, base, field(wave.sgpr[kM0], 0, 16) + in.memory.offset, 4);
  transfer(wave, in, {0, wave.exec(), 0});
}

// ds_append and ds_consume move a counter by the number of active lanes, which all get its old
// value.
template <int kDirection>
void count_lanes(Wave& wave, const Instruction& in) {
  Access& access = wave.access;
  access.begin(4);
  access.address[0] = field(wave.sgpr[kM0], 0, 16) + in.memory.offset;
  write_as<i32>(access.data[0], kDirection * count_ones(wave.exec()));
  update(wave, Space::kLds, 1, *in.memory.atomic);
  for (int lane : SetBits{wave.exec()}) wave.vgpr[in.dst[0].index][lane] = access.returned[0];
}

void access_two(Wave& wave, const Instruction& in) {
  const MemoryForm& form = in.memory;
  const Lanes base = wave.vgpr[in.src[1].index];  // The first load may overwrite it.
  for (int i = 0; i < 2; ++i) {
    set_addresses(wave, base, i == 0 ? form.offset : form.second_offset, form.size);
    if (form.action == MemoryForm::kLoad) {
      load(wave, Space::kLds, wave.exec());
      copy_to_registers(wave, in, i * form.size / 4);
    } else if (form.atomic) {
      copy_from_registers(wave, in.src[2 * i], form.size);
      update(wave, Space::kLds, wave.exec(), *form.atomic);
      return_old_values(wave, in.dst[0].index + i * form.size / 4, form.size / 4);
    } else {
      copy_from_registers(wave, in.src[2 * i], form.size);
      store(wave, Space::kLds, wave.exec());
    }
  }
}

}  // namespace

bool decode_lds(Statement& statement, Instruction& in) {
  std::string operation(statement.mnemonic.substr(3));
  const bool returns = strip_part(operation, "_rtn");
  const int stride = strip_part(operation, "st64") || strip_part(operation, "_stride64") ? 64 : 1;
  bool two_addresses = strip_part(operation, "_2addr");
  for (const char* verb : {"read2_", "write2_", "wrxchg2_"}) {
    if (starts_with(operation, verb)) two_addresses = strip_part(operation, "2");
  }

  MemoryForm& form = in.memory;
  in.unit = Unit::kLds;
  if (operation == "append" || operation == "consume") {
    form = {MemoryForm::kAtomic, 4};
    form.atomic = find_atomic("add");
    form.offset = statement.number("offset");
    in.dst[0] = statement.destination();
    in.execute = operation == "append" ? count_lanes<1> : count_lanes<-1>;
    return true;
  }
  for (const int bits : {4, 8, 16}) {
    if (strip_part(operation, format("_tr_b%d", bits))) form.transposed_bits = bits;
  }
  int half;
  if (!decode_operation(operation, form, half) &&
      !decode_operation("atomic_" + operation, form, half)) {
    in.unit = Unit::kOther;
    return false;
  }
  if (form.action == MemoryForm::kLoad || returns) in.dst[0] = statement.destination();
  if (!form.adds_lane) in.src[1] = statement.source();
  if (form.action != MemoryForm::kLoad) in.src[0] = statement.source();
  if (statement.operands_left()) in.src[2] = statement.source();
  // gfx9 puts the expected value first.
  if (starts_with(operation, "cmpst_")) std::swap(in.src[0], in.src[2]);
  select_data(in, half);

  form.offset =
      two_addresses ? statement.number("offset0") * stride * form.size : statement.number("offset");
  form.second_offset = statement.number("offset1") * stride * form.size;
  in.execute = two_addresses ? access_two : form.adds_lane ? access_by_lane : access_one;
  return true;
}

}  // namespace tilework::emulator
