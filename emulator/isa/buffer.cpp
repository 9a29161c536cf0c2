// The buffer_ instructions: addresses within a resource descriptor, with its range check.
#include "isa/decode.hpp"
#include "isa/transfer.hpp"
#include "machine/launch.hpp"
#include "support/fault.hpp"

namespace tilework::emulator {
namespace {

struct Resource {
  Resource(const u32* words, const Target& target)
      : base(join(field(words[1], 0, 16), words[0])),
        stride(field(words[1], 16, 14)),
        records(words[2]),
        swizzled(target.is_rdna() ? field(words[1], 30, 2) : bit(words[1], 31)),
        adds_lane(bit(words[3], 23)),
        unchecked(target.is_rdna() && field(words[3], 28, 2) == 2) {}

  u64 base;
  u32 stride, records;
  bool swizzled, adds_lane, unchecked;
};

// gfx908 and gfx90a reach scratch through a descriptor that interleaves the lanes. Its base and
// the scalar offset count bytes of the whole wave.
void access_scratch(Wave& wave, const Instruction& in, const Resource& resource) {
  const u32 frame = (resource.base + static_cast<u32>(wave.read(in.src[3]))) / wave.size;
  for (int lane : SetBits{wave.exec()}) {
    wave.access.address[lane] = frame + in.memory.offset + wave.read(in.src[1], lane);
  }
  transfer(wave, in, {0, 0, wave.exec()});
}

void access_buffer(Wave& wave, const Instruction& in) {
  const MemoryForm& form = in.memory;
  const Resource resource(&wave.sgpr[in.src[2].index], *wave.launch->settings.target);
  Access& access = wave.access;
  access.begin(form.size);
  if (resource.swizzled && resource.adds_lane) return access_scratch(wave, in, resource);
  if (resource.swizzled && !wave.original) {
    fail(Cause::kUnsupported, "swizzled buffers are not modelled");
  }

  // The scalar offset is left out of the range check.
  const u64 base = resource.base + static_cast<u32>(wave.read(in.src[3]));
  const bool structured = resource.stride && (form.has_index || resource.adds_lane);
  const Lanes* registers = &wave.vgpr[in.src[1].index];
  u64 in_range = 0;
  for (int lane : SetBits{wave.exec()}) {
    const u64 index = (form.has_index ? registers[0][lane] : 0) + (resource.adds_lane ? lane : 0);
    const u32 offset = (form.has_offset ? registers[form.has_index][lane] : 0) + form.offset;
    access.address[lane] = base + index * resource.stride + offset;
    const i64 room = resource.unchecked ? (resource.records ? form.size : 0)
                     : structured       ? (index < resource.records ? form.size : 0)
                                        : i64{resource.records} - offset;
    if (room >= form.size) {
      in_range |= u64{1} << lane;
    } else if (room >= 4 && form.action != MemoryForm::kAtomic) {
      // Each dword of a wide access is checked by itself.
      in_range |= u64{1} << lane;
      access.clipped |= u64{1} << lane;
      access.clipped_size[lane] = room & ~3;
    }
  }
  transfer(wave, in, {in_range, 0, 0});
}

}  // namespace

bool decode_buffer(Statement& statement, Instruction& in) {
  MemoryForm& form = in.memory;
  int half;
  if (!decode_operation(std::string(statement.mnemonic.substr(7)), form, half)) return false;
  form.to_lds = statement.flag("lds");
  form.has_index = statement.flag("idxen");
  form.has_offset = statement.flag("offen");
  form.offset = statement.number("offset");
  const bool returns = decode_cache_policy(statement, form) && form.action == MemoryForm::kAtomic;

  if (form.action != MemoryForm::kLoad) in.src[0] = statement.source();
  if (form.action == MemoryForm::kLoad && !form.to_lds) in.dst[0] = statement.destination();
  if (returns) {
    in.dst[0] = in.src[0];
    in.dst[0].count = form.size / 4;
  }
  for (int i = 1; i < 4; ++i) in.src[i] = statement.source().as(Type::kInt32);
  select_data(in, half);
  in.unit = Unit::kVmem;
  in.execute = access_buffer;
  return in.src[2].kind == Operand::kScalar;
}

}  // namespace tilework::emulator
