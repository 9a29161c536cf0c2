// The global_, scratch_ and flat_ instructions: a vector address, a scalar one and an offset.
#include "isa/decode.hpp"
#include "isa/transfer.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

void set_addresses(Wave& wave, const Instruction& in) {
  const Operand& vector = in.src[1];
  const u64 base = wave.read(in.src[2]) + in.memory.offset;
  const Lanes* registers = &wave.vgpr[vector.index];
  const u32 low = vector.count > 0 ? ~0u : 0, high = vector.count > 1 ? ~0u : 0;
  u64* __restrict address = wave.access.address;
  wave.access.begin(in.memory.size);
  for_all_lanes(wave.size, [&](int lane) {
    address[lane] = base + join(registers[1][lane] & high, registers[0][lane] & low);
  });
  for (int lane = 0; in.memory.adds_lane && lane < wave.size; ++lane) address[lane] += 4 * lane;
}

void access_global(Wave& wave, const Instruction& in) {
  set_addresses(wave, in);
  transfer(wave, in, {wave.exec(), 0, 0});
}

void access_scratch(Wave& wave, const Instruction& in) {
  set_addresses(wave, in);
  transfer(wave, in, {0, 0, wave.exec()});
}

void access_flat(Wave& wave, const Instruction& in) {
  set_addresses(wave, in);
  Destinations lanes;
  for (int lane : SetBits{wave.exec()}) {
    const u32 aperture = wave.access.address[lane] >> 32;
    u64& space = aperture == kSharedAperture    ? lanes.lds
                 : aperture == kPrivateAperture ? lanes.scratch
                                                : lanes.global;
    space |= u64{1} << lane;
  }
  transfer(wave, in, lanes);
}

}  // namespace

bool decode_flat(Statement& statement, Instruction& in) {
  std::string_view rest = statement.mnemonic;
  const std::string_view family = split_off(rest, "_");
  std::string operation(rest);
  MemoryForm& form = in.memory;
  form.to_lds = strip_part(operation, "_lds");
  if (strip_part(operation, "_tr")) {
    form.transposed_bits = operation == "load_b128" ? 16 : 8;
    if (statement.wave_size != 32) return false;
  }
  int half;
  if (!decode_operation(operation, form, half)) return false;

  const bool returns = decode_cache_policy(statement, form) && form.action == MemoryForm::kAtomic;
  if ((form.action == MemoryForm::kLoad && !form.to_lds) || returns) {
    in.dst[0] = statement.destination();
  }
  if (!form.adds_lane) in.src[1] = statement.source();
  if (form.action != MemoryForm::kLoad) in.src[0] = statement.source();
  if (family != "flat") in.src[2] = statement.source();
  select_data(in, half);

  form.offset = statement.number("offset");
  form.is_flat = family == "flat";
  in.unit = Unit::kVmem;
  in.execute = form.is_flat ? access_flat : family == "global" ? access_global : access_scratch;
  return true;
}

}  // namespace tilework::emulator
