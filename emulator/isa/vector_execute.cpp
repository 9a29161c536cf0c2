#include "isa/vector_execute.hpp"

#include "isa/vector_op.hpp"
#include "machine/launch.hpp"

namespace tilework::emulator {
namespace {

// Each lane's bit in its half of a mask. With a table, loops between masks and lanes vectorise.
constexpr Lanes kLaneBits = [] {
  Lanes bits{};
  for (int lane = 0; lane < 64; ++lane) bits.lane[lane] = 1u << lane % 32;
  return bits;
}();

void spread(Lanes& lanes, u64 mask, int wave_size) {
  for (int first = 0; first < wave_size; first += 32) {
    const u32 word = mask >> first;
    for (int i = 0; i < 32; ++i) lanes[first + i] = word & kLaneBits[i] ? ~0u : 0;
  }
}

u64 gather(const Lanes& lanes, int wave_size) {
  u64 mask = 0;
  for (int first = 0; first < wave_size; first += 32) {
    u32 word = 0;
    for (int i = 0; i < 32; ++i) word |= -lanes[first + i] & kLaneBits[i];
    mask |= u64{word} << first;
  }
  return mask;
}

template <class T, class Function>
void transform(Lanes* registers, int wave_size, Function function) {
  for_all_lanes(wave_size, [&](int lane) {
    set_lane<T>(registers, lane, function(lane_value<T>(registers, lane)));
  });
}

void flush_denormals(Lanes* value, Type type, int wave_size) {
  for (int i = 0; i < registers_of(type); ++i) transform<f32>(value + i, wave_size, flush_denormal);
}

bool is_flushed(const Wave& wave, Type type) {
  return wave.flushes_f32_denormals() && (type == Type::kF32 || type == Type::kF32Pair);
}

bool is_modified(const Operand& source) {
  return (source.shift | source.sign_extended | source.widened_from_f16 | source.absolute |
          source.negated | source.low_is_high | source.high_is_low | source.high_negated) != 0 ||
         source.width != 32;
}

template <class Half>
void arrange_pair(Lanes* value, const Operand& source, int wave_size) {
  constexpr Half kSign = Half{1} << (8 * sizeof(Half) - 1);
  transform<Pair<Half>>(value, wave_size, [source](Pair<Half> pair) {
    return Pair<Half>{
        Half((source.low_is_high ? pair.high : pair.low) ^ source.negated * kSign),
        Half((source.high_is_low ? pair.low : pair.high) ^ source.high_negated * kSign)};
  });
}

void modify(Lanes* value, const Operand& source, Type type, int wave_size) {
  if (is_pair(type) && registers_of(type) == 2) return arrange_pair<u32>(value, source, wave_size);
  if (is_pair(type)) return arrange_pair<u16>(value, source, wave_size);
  if (source.width != 32) {
    const u32 shift = source.shift, kept = ones(source.width);
    const u32 sign = source.sign_extended ? 1u << (source.width - 1) : 0;
    transform<u32>(value, wave_size, [=](u32 a) { return ((a >> shift & kept) ^ sign) - sign; });
  }
  if (source.widened_from_f16) {
    transform<u32>(value, wave_size,
                   [](u32 a) { return bit_cast<u32>(f32{bit_cast<f16>(u16(a))}); });
  }
  if (source.absolute || source.negated) {
    const u32 sign = is_16_bit(type) ? 1u << 15 : 1u << 31;
    const u32 cleared = source.absolute ? sign : 0, flipped = source.negated ? sign : 0;
    transform<u32>(value + registers_of(type) - 1, wave_size,
                   [=](u32 a) { return (a & ~cleared) ^ flipped; });
  }
}

// The source's value in every lane: the registers themselves where possible, else built in `room`.
const Lanes* fetch(const Wave& wave, const Operand& source, Type type, Lanes* room) {
  const bool as_stored = !is_modified(source) && !is_flushed(wave, type);
  if (source.kind == Operand::kVector) {
    if (as_stored) return &wave.vgpr[source.index];
    for (int i = 0; i < registers_of(type); ++i) room[i] = wave.vgpr[source.index + i];
  } else if (type == Type::kMask) {
    spread(*room, wave.read(source), wave.size);
  } else if (type == Type::kLaneIndex) {
    for_all_lanes(wave.size, [&](int lane) { (*room)[lane] = lane; });
  } else if (type == Type::kMode) {
    for (u32& lane : room->lane) lane = Fp8Mode::of(wave).flags;
  } else {
    for (int i = 0; i < registers_of(type); ++i) {
      const u32 word = wave.read(source) >> 32 * i;
      for (u32& lane : room[i].lane) lane = word;
    }
  }
  if (is_modified(source)) modify(room, source, type, wave.size);
  if (is_flushed(wave, type)) flush_denormals(room, type, wave.size);
  return room;
}

// Applies DPP to the first source, and returns the lanes that still write their result.
u64 exchange_lanes(const Wave& wave, const VectorForm& form, const Lanes* from, Lanes* to) {
  const u64 readable = form.reads_inactive ? ones(wave.size) : wave.exec();
  u64 writing = form.enabled_lanes;
  for (int lane = 0; lane < wave.size; ++lane) {
    const int source = form.source_lane(lane, form.control);
    const bool found = source >= 0 && bit(readable, source);
    for (int i = 0; i < registers_of(form.op->sources[0]); ++i) {
      to[i][lane] = found ? from[i][source] : 0;
    }
    if (!found && !form.zero_if_missing) writing &= ~(u64{1} << lane);
  }
  return writing;
}

void scale_and_clamp(Lanes* value, const VectorForm& form, int wave_size) {
  const auto adjust = [&form](f64 a) {
    a *= form.output_scale;
    return !form.clamp ? a : a > 1 ? 1 : a > 0 ? a : 0;
  };
  switch (form.op->result) {
    case Type::kF16:
      return transform<f16>(value, wave_size, adjust);
    case Type::kF64:
      return transform<f64>(value, wave_size, adjust);
    case Type::kF16Pair:
      return transform<Pair<f16>>(
          value, wave_size, [&](Pair<f16> a) { return Pair<f16>{adjust(a.low), adjust(a.high)}; });
    default:
      for (int i = 0; i < registers_of(form.op->result); ++i) {
        transform<f32>(value + i, wave_size, adjust);
      }
  }
}

// Puts a narrow result in its place within the register.
void position(Lanes& value, const Lanes& old, const Instruction& in, int wave_size) {
  const u32 shift = in.dst[0].shift, kept = ones(in.dst[0].width);
  const u32 sign = in.vector.rest == VectorForm::kSignExtend ? 1u << (in.dst[0].width - 1) : 0;
  const u32 preserved = in.vector.rest == VectorForm::kPreserve ? ~(kept << shift) : 0;
  for_all_lanes(wave_size, [&](int lane) {
    value[lane] = (((value[lane] & kept) ^ sign) - sign) << shift | (old[lane] & preserved);
  });
}

struct Result {
  Lanes value[3];
  u64 lanes;
};

void compute(const Wave& wave, const Instruction& in, Result& result) {
  const VectorForm& form = in.vector;
  const VectorOp& op = *form.op;
  Lanes room[5][2];
  const Lanes* sources[4] = {};
  for (int i = 0; i < 4 && op.sources[i] != Type::kNone; ++i) {
    sources[i] = fetch(wave, in.src[i], op.sources[i], room[i]);
  }
  result.lanes = wave.exec();
  if (form.source_lane) {
    result.lanes &= exchange_lanes(wave, form, sources[0], room[4]);
    sources[0] = room[4];
  }
  op.apply(result.value, sources, wave.size);
  if (form.clamp || form.output_scale != 1) scale_and_clamp(result.value, form, wave.size);
  if (is_flushed(wave, op.result)) flush_denormals(result.value, op.result, wave.size);
}

void commit(Wave& wave, const Instruction& in, Result& result) {
  const VectorOp& op = *in.vector.op;
  if (op.result == Type::kMask) {
    const u64 mask = gather(result.value[0], wave.size) & result.lanes;
    wave.set_mask(in.dst[0].index, mask);
    if (in.vector.writes_exec) wave.set_mask(kExec, mask);
    return;
  }
  Lanes* const target = &wave.vgpr[in.dst[0].index];
  if (in.dst[0].width != 32) position(result.value[0], *target, in, wave.size);
  const bool all_lanes = result.lanes == ones(wave.size);
  Lanes writing;
  if (!all_lanes) spread(writing, result.lanes, wave.size);
  for (int i = 0; i < registers_of(op.result); ++i) {
    Lanes& value = result.value[i];
    if (!all_lanes) {
      for_all_lanes(wave.size, [&](int lane) {
        value[lane] = (value[lane] & writing[lane]) | (target[i][lane] & ~writing[lane]);
      });
    }
    copy_register(&target[i], &value, wave.size);
  }
  if (op.has_carry) {
    wave.set_mask(in.dst[1].index, gather(result.value[2], wave.size) & result.lanes);
  }
}

}  // namespace

Fp8Mode Fp8Mode::of(const Wave& wave) {
  return {wave.launch->settings.target->has_ocp_fp8() * kOcp |
          wave.saturates_conversions() * kSaturates};
}

void execute_uniform(Wave& wave, const Instruction& instruction) {
  Result result;
  compute(wave, instruction, result);
  wave.write(instruction.dst[0], result.value[0][0]);
}

void execute_vector(Wave& wave, const Instruction& instruction) {
  Result result;
  compute(wave, instruction, result);
  commit(wave, instruction, result);
}

void execute_dual(Wave& wave, const Instruction& instruction) {
  Result first, second;
  compute(wave, instruction, first);
  compute(wave, *instruction.second, second);
  commit(wave, instruction, first);
  commit(wave, *instruction.second, second);
}

}  // namespace tilework::emulator
