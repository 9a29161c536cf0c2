// Branches, calls, barriers, waits, hardware registers, and the hints that change nothing here.
#include "checkers/checkers.hpp"
#include "counters/tally.hpp"
#include "isa/decode.hpp"
#include "isa/table.hpp"
#include "loader/program.hpp"
#include "machine/hostcall.hpp"
#include "machine/launch.hpp"
#include "machine/wave.hpp"
#include "support/fault.hpp"
#include "support/text.hpp"

namespace tilework::emulator {
namespace {

using In = const Instruction&;

void jump(Wave& wave, u64 address) {
  // A twin only records that it would go elsewhere.
  wave.next = wave.original ? wave.original->next : wave.launch->program->at(address);
}

void branch_if(bool taken, Wave& wave, In in) {
  if (taken && in.target) wave.next = in.target;
  if (taken && !in.target) jump(wave, in.branch_address());
}

void call(Wave& wave, In in, u64 address) {
  wave.write(in.dst[0], in.address + 4);
  jump(wave, address);
}

void set_mode(Wave& wave, unsigned offset, unsigned width, u32 value) {
  wave.mode = (wave.mode & ~(ones(width) << offset)) | (value & ones(width)) << offset;
  if (field(wave.mode, 0, 4)) {
    fail(Cause::kUnsupported, "only rounding to nearest even is modelled");
  }
}

// The part of a hardware register that s_getreg or s_setreg names.
struct HardwareField {
  enum { kMode = 1, kApertures = 15, kScratchLow = 20, kScratchHigh = 21, kShaderCycles = 29 };
  enum { kSchedulingMode = 26 };

  explicit HardwareField(In in)
      : id(field(in.encoding, 0, 6)),
        offset(field(in.encoding, 6, 5)),
        width(field(in.encoding, 11, 5) + 1) {}
  unsigned id, offset, width;
};

void get_register(Wave& wave, In in) {
  const HardwareField part(in);
  // The others say where the wave runs, which is always the first slot of the first unit.
  const u32 value = part.id == part.kMode           ? wave.mode
                    : part.id == part.kApertures    ? kSharedAperture | kPrivateAperture >> 16
                    : part.id == part.kShaderCycles ? clock_of(wave)
                                                    : 0;
  wave.write(in.dst[0], field(value, part.offset, part.width));
}

void set_register(Wave& wave, In in) {
  const HardwareField part(in);
  if (part.id == part.kMode) return set_mode(wave, part.offset, part.width, wave.read(in.src[0]));
  if (part.id == part.kScratchLow || part.id == part.kScratchHigh) return;
  if (part.id == part.kSchedulingMode) return;
  fail(Cause::kUnsupported, "hardware register %u cannot be set", part.id);
}

void return_message(Wave& wave, In in) {
  constexpr u32 kGetRealTime = 131;
  wave.write(in.dst[0], field(in.encoding, 0, 8) == kGetRealTime ? clock_of(wave) : 0);
}

// M0 holds the index in its low byte and, from bit 12, the operands that it applies to.
void start_indexing(Wave& wave, In in) {
  wave.sgpr[kM0] = field(wave.read(in.src[0]), 0, 8) | field(in.encoding, 8, 4) << 12;
  wave.indexing = true;
}

void set_m0_field(Wave& wave, unsigned offset, unsigned width, u32 value) {
  wave.sgpr[kM0] = (wave.sgpr[kM0] & ~(ones(width) << offset)) | field(value, 0, width) << offset;
}

void sleep(Wave& wave, In) {
  if (!serve_hostcalls(*wave.launch)) wave.state = Wave::kPolling;
}

// The barrier of a whole grid on gfx908 and gfx90a. Its operand is the number of waves less one.
void meet_other_workgroups(Wave& wave, In in) {
  if (wave.original || wave.probe || !wave.exec()) return;
  u64* const arrivals = wave.launch->grid_barrier;
  if (!wave.awaited_arrivals) {
    const u64 waves = wave.read(in.src[0], lowest_one(wave.exec())) + 1;
    if (wave.checkers) wave.checkers->global.signal(wave);
    wave.awaited_arrivals = round_up(__atomic_add_fetch(arrivals, 1, __ATOMIC_SEQ_CST), waves);
  }
  if (__atomic_load_n(arrivals, __ATOMIC_SEQ_CST) < wave.awaited_arrivals) {
    wave.next = wave.current;
    wave.state = Wave::kPolling;
  } else {
    wave.awaited_arrivals = 0;
    if (wave.checkers) wave.checkers->global.listen(wave);
  }
}

void trap(Wave&, In) {
  fail(Cause::kTrap, "the kernel trapped, as a failed assertion or abort() does");
}

void nothing(Wave&, In) {}
void fence(Wave&, In) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

struct ControlOp {
  const char* names;
  Unit unit;
  std::string_view operands;  // d for a destination, s for a source; the rest is in the encoding.
  Handler execute;
};

// clang-format off
constexpr ControlOp kOps[] = {
    {"s_branch",         Unit::kBranch, "",   [](Wave& w, In in) { branch_if(true, w, in); }},
    {"s_cbranch_scc0",   Unit::kBranch, "",   [](Wave& w, In in) { branch_if(!w.scc(), w, in); }},
    {"s_cbranch_scc1",   Unit::kBranch, "",   [](Wave& w, In in) { branch_if(w.scc(), w, in); }},
    {"s_cbranch_vccz",   Unit::kBranch, "",   [](Wave& w, In in) { branch_if(!w.mask_at(kVcc), w, in); }},
    {"s_cbranch_vccnz",  Unit::kBranch, "",   [](Wave& w, In in) { branch_if(w.mask_at(kVcc), w, in); }},
    {"s_cbranch_execz",  Unit::kBranch, "",   [](Wave& w, In in) { branch_if(!w.exec(), w, in); }},
    {"s_cbranch_execnz", Unit::kBranch, "",   [](Wave& w, In in) { branch_if(w.exec(), w, in); }},
    {"s_setpc_b64",      Unit::kBranch, "s",  [](Wave& w, In in) { jump(w, w.read(in.src[0])); }},
    {"s_swappc_b64",     Unit::kBranch, "ds", [](Wave& w, In in) { call(w, in, w.read(in.src[0])); }},
    {"s_call_b64",       Unit::kBranch, "d",  [](Wave& w, In in) { call(w, in, in.branch_address()); }},
    {"s_getpc_b64",      Unit::kSalu,   "d",  [](Wave& w, In in) { w.write(in.dst[0], in.address + 4); }},

    // RDNA4 splits the barrier into a signal and a wait. Waves meet at the wait.
    {"s_barrier s_barrier_wait",  Unit::kBarrier, "", [](Wave& w, In) { w.state = Wave::kAtBarrier; }},
    {"s_barrier_signal",          Unit::kOther,   "", nothing},
    {"s_barrier_signal_isfirst",  Unit::kSalu,    "", [](Wave& w, In) { w.scc() = w.index == 0; }},
    {"ds_gws_barrier",            Unit::kOther,   "s", meet_other_workgroups},
    {"s_endpgm",                  Unit::kOther,   "", [](Wave& w, In) { w.state = Wave::kEnded; }},
    {"s_sleep s_sleep_var",       Unit::kOther,   "", sleep},
    {"s_trap s_sethalt",          Unit::kOther,   "", trap},

    // Memory answers at once, so waits matter only to the checkers.
    {"s_waitcnt s_waitcnt_vmcnt s_waitcnt_lgkmcnt s_waitcnt_vscnt s_waitcnt_expcnt s_wait_idle "
     "s_wait_loadcnt s_wait_storecnt s_wait_dscnt s_wait_kmcnt s_wait_loadcnt_dscnt "
     "s_wait_storecnt_dscnt s_wait_expcnt s_wait_samplecnt s_wait_bvhcnt",
                         Unit::kWait,    "",  nothing},
    {"buffer_wbinvl1 buffer_wbinvl1_vol buffer_wbl2 buffer_invl2 buffer_inv buffer_gl0_inv "
     "buffer_gl1_inv global_inv global_wb global_wbinv",
                         Unit::kVmem,    "",  fence},
    {"s_nop v_nop ds_nop s_delay_alu s_clause s_waitcnt_depctr s_setprio s_wakeup s_sendmsg "
     "s_set_inst_prefetch_distance s_icache_inv s_dcache_inv s_dcache_inv_vol s_dcache_wb "
     "s_dcache_wb_vol s_gl1_inv s_incperflevel s_decperflevel s_ttracedata s_version "
     "s_ttracedata_imm s_wait_alu s_wait_event s_dcache_discard s_dcache_discard_x2 s_atc_probe "
     "s_atc_probe_buffer s_prefetch_inst s_prefetch_inst_pc_rel s_prefetch_data "
     "s_prefetch_data_pc_rel s_buffer_prefetch_data v_clrexcp v_pipeflush",
                         Unit::kOther,   "",  nothing},

    {"s_getreg_b32",                        Unit::kSalu,  "d", get_register},
    {"s_setreg_b32 s_setreg_imm32_b32",     Unit::kSalu,  "s", set_register},
    {"s_sendmsg_rtn_b32 s_sendmsg_rtn_b64", Unit::kSalu,  "d", return_message},
    {"s_memtime s_memrealtime",             Unit::kSalu,  "d", [](Wave& w, In in) { w.write(in.dst[0], clock_of(w)); }},
    {"s_round_mode",                        Unit::kOther, "",  [](Wave& w, In in) { set_mode(w, 0, 4, in.encoding); }},
    {"s_denorm_mode",                       Unit::kOther, "",  [](Wave& w, In in) { set_mode(w, 4, 4, in.encoding); }},
    {"s_set_gpr_idx_on",                    Unit::kSalu,  "s", start_indexing},
    {"s_set_gpr_idx_off",                   Unit::kOther, "",  [](Wave& w, In) { w.indexing = false; }},
    {"s_set_gpr_idx_idx",                   Unit::kSalu,  "s", [](Wave& w, In in) { set_m0_field(w, 0, 8, w.read(in.src[0])); }},
    {"s_set_gpr_idx_mode",                  Unit::kSalu,  "",  [](Wave& w, In in) { set_m0_field(w, 12, 4, in.encoding); }},
    {"s_setvskip",                          Unit::kSalu,  "ss", [](Wave& w, In in) { w.skipping = bit(w.read(in.src[0]), w.read(in.src[1]) & 31); }},
};
// clang-format on

WaitForm decode_wait(Statement& statement, u32 encoding) {
  const std::string_view name = statement.mnemonic;
  const Target& target = statement.target;
  // RDNA4 still takes the older s_waitcnt, but then waits for everything.
  if (name == "s_wait_idle" || (name == "s_waitcnt" && target.isa == Isa::kRdna4))
    return {0, 0, 0, 0};

  const i8 low = field(encoding, 0, 6), high = field(encoding, 8, 6);
  WaitForm wait;
  if (contains(name, "loadcnt")) wait.loads = contains(name, "_dscnt") ? high : low;
  if (contains(name, "storecnt")) wait.stores = contains(name, "_dscnt") ? high : low;
  if (contains(name, "dscnt")) wait.lds = low;
  if (contains(name, "kmcnt")) wait.scalar = low;
  if (contains(name, "vscnt")) wait.stores = low;
  if (target.isa == Isa::kRdna4) return wait;

  wait.loads = contains(name, "vmcnt") ? low : statement.number("vmcnt", -1);
  wait.lds = wait.scalar = contains(name, "lgkmcnt") ? low : statement.number("lgkmcnt", -1);
  if (!target.is_rdna()) wait.stores = wait.loads;
  return wait;
}

}  // namespace

bool decode_control(Statement& statement, Instruction& in) {
  static const Table table(kOps);
  const ControlOp* op = table.find(statement.mnemonic);
  if (!op) return false;
  if (contains(op->operands, "d")) in.dst[0] = statement.destination();
  if (contains(op->operands, "s")) in.src[0] = statement.source();
  if (contains(op->operands, "ss")) in.src[1] = statement.source();
  in.writes_back = statement.mnemonic == "buffer_wbl2";
  if (op->unit == Unit::kWait) in.wait = decode_wait(statement, in.encoding);
  statement.ignore_rest();
  in.unit = op->unit;
  in.execute = op->execute;
  return true;
}

}  // namespace tilework::emulator
