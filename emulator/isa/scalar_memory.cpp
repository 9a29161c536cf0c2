// Scalar loads, stores and atomics, through a pointer or a buffer descriptor.
#include "isa/atomics.hpp"
#include "isa/decode.hpp"
#include "isa/transfer.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

constexpr u64 kNoLimit = ~u64{0};

// The operands are the base in src[0], the offset in src[1] and the data in src[2]. Each dword
// travels as one lane of an access. Those at or past `limit` read zero and write nothing.
void transfer_scalars(Wave& wave, const Instruction& in, u64 base, u64 limit) {
  const MemoryForm& form = in.memory;
  const u64 offset = wave.read(in.src[1]) + form.offset;
  const int count =
      form.atomic ? 1 : (form.action == MemoryForm::kLoad ? in.dst[0] : in.src[2]).count;
  Access& access = wave.access;
  access.begin(form.size);
  u64 wanted = 0;
  for (int i = 0; i < count; ++i) {
    access.address[i] = (base + offset + 4 * i) & -u64(form.size < 4 ? form.size : 4);
    std::memcpy(access.data[i], &wave.sgpr[in.src[2].index + i], 16);
    if (form.action == MemoryForm::kLoad) write_as<u32>(access.data[i], 0);
    if (offset + 4 * i < limit || limit == kNoLimit) wanted |= u64{1} << i;
  }

  if (form.action == MemoryForm::kStore) return store(wave, Space::kGlobal, wanted);
  if (form.atomic) {
    access.returned[0] = 0;
    if (wanted) update(wave, Space::kGlobal, wanted, *form.atomic);
    if (in.dst[0].count) wave.write(in.dst[0], access.returned[0]);
    return;
  }
  load(wave, Space::kGlobal, wanted);
  for (int i = 0; i < count; ++i) wave.sgpr[in.dst[0].index + i] = extended(access.data[i], form);
}

void access_pointer(Wave& wave, const Instruction& in) {
  transfer_scalars(wave, in, wave.read(in.src[0]), kNoLimit);
}

void access_buffer(Wave& wave, const Instruction& in) {
  const u64 words = wave.read(in.src[0]), stride = field(words, 48, 14);
  transfer_scalars(wave, in, field(words, 0, 48),
                   wave.sgpr[in.src[0].index + 2] * (stride ? stride : 1));
}

}  // namespace

bool decode_scalar_memory(Statement& statement, Instruction& in) {
  std::string_view operation = statement.mnemonic.substr(2);
  const bool in_buffer = strip_prefix(operation, "buffer_");
  MemoryForm& form = in.memory;
  int half;
  if (lists("load_dwordx8 load_dwordx16 load_b256 load_b512", operation)) operation = "load_b32";
  if (!decode_operation(std::string(operation), form, half)) return false;
  if (!form.atomic && form.size > 4) form.size = 4;

  const bool returns = decode_cache_policy(statement, form) && form.atomic;
  const Operand data = statement.destination();
  (form.action == MemoryForm::kLoad ? in.dst[0] : in.src[2]) = data;
  if (returns) in.dst[0] = Operand::scalar(data.index, form.size / 4);
  in.src[0] = statement.source();
  in.src[1] = statement.source();
  form.offset = statement.number("offset");
  in.unit = Unit::kSmem;
  in.execute = in_buffer ? access_buffer : access_pointer;
  return data.kind == Operand::kScalar;
}

}  // namespace tilework::emulator
