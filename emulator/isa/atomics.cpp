#include "isa/atomics.hpp"

#include <type_traits>

#include "isa/table.hpp"
#include "support/floats.hpp"

namespace tilework::emulator {
namespace {

template <class F, class T>
constexpr Atomic with_signature(const char* names, Atomic::Role role, T (F::*)(T, T) const) {
  return {names, role, sizeof(T),
          [](u64 old, u64 data, u64) {
            u64 result = 0;
            write_as(&result, stateless<F>()(read_as<T>(&old), read_as<T>(&data)));
            return result;
          },
          !std::is_integral_v<T>};
}

template <class F>
constexpr Atomic atomic(const char* names, F, Atomic::Role role = Atomic::kCombine) {
  return with_signature(names, role, &F::operator());
}

u64 swap_if_equal(u64 old, u64 data, u64 expected) { return old == expected ? data : old; }

template <class T>
u64 swap_if_equal_as(u64 old, u64 data, u64 expected) {
  return read_as<T>(&old) == read_as<T>(&expected) ? data : old;
}

u64 mask_and_or(u64 old, u64 mask, u64 bits) { return (old & ~mask) | bits; }
u64 wrap(u64 old, u64 step, u64 addend) { return old >= step ? old - step : old + addend; }

template <class T>
Pair<T> add_pairs(Pair<T> a, Pair<T> b) {
  return {a.low + b.low, a.high + b.high};
}

// clang-format off
constexpr Atomic kAtomics[] = {
    atomic("add add_u32",      [](u32 old, u32 x) { return old + x; }),
    atomic("add_x2 add_u64",   [](u64 old, u64 x) { return old + x; }),
    atomic("sub sub_u32",      [](u32 old, u32 x) { return old - x; }),
    atomic("sub_x2 sub_u64",   [](u64 old, u64 x) { return old - x; }),
    atomic("rsub_u32",         [](u32 old, u32 x) { return x - old; }),
    atomic("rsub_u64",         [](u64 old, u64 x) { return x - old; }),
    atomic("cond_sub_u32",     [](u32 old, u32 x) { return old < x ? old : old - x; }),
    atomic("csub_u32 sub_clamp_u32", [](u32 old, u32 x) { return old < x ? 0 : old - x; }),
    atomic("inc inc_u32",      [](u32 old, u32 x) { return old >= x ? 0 : old + 1; }),
    atomic("inc_x2 inc_u64",   [](u64 old, u64 x) { return old >= x ? 0 : old + 1; }),
    atomic("dec dec_u32",      [](u32 old, u32 x) { return old == 0 || old > x ? x : old - 1; }),
    atomic("dec_x2 dec_u64",   [](u64 old, u64 x) { return old == 0 || old > x ? x : old - 1; }),
    atomic("smin min_i32",     [](i32 old, i32 x) { return x < old ? x : old; }),
    atomic("smin_x2 min_i64",  [](i64 old, i64 x) { return x < old ? x : old; }),
    atomic("umin min_u32",     [](u32 old, u32 x) { return x < old ? x : old; }),
    atomic("umin_x2 min_u64",  [](u64 old, u64 x) { return x < old ? x : old; }),
    atomic("smax max_i32",     [](i32 old, i32 x) { return x > old ? x : old; }),
    atomic("smax_x2 max_i64",  [](i64 old, i64 x) { return x > old ? x : old; }),
    atomic("umax max_u32",     [](u32 old, u32 x) { return x > old ? x : old; }),
    atomic("umax_x2 max_u64",  [](u64 old, u64 x) { return x > old ? x : old; }),
    atomic("and and_b32",      [](u32 old, u32 x) { return old & x; }),
    atomic("and_x2 and_b64",   [](u64 old, u64 x) { return old & x; }),
    atomic("or or_b32",        [](u32 old, u32 x) { return old | x; }),
    atomic("or_x2 or_b64",     [](u64 old, u64 x) { return old | x; }),
    atomic("xor xor_b32",      [](u32 old, u32 x) { return old ^ x; }),
    atomic("xor_x2 xor_b64",   [](u64 old, u64 x) { return old ^ x; }),

    atomic("add_f32",     [](f32 old, f32 x) { return old + x; }),
    atomic("add_f64",     [](f64 old, f64 x) { return old + x; }),
    atomic("min_f32 min_num_f32", [](f32 old, f32 x) { return minimum(old, x); }),
    atomic("min_f64 min_num_f64", [](f64 old, f64 x) { return minimum(old, x); }),
    atomic("max_f32 max_num_f32", [](f32 old, f32 x) { return maximum(old, x); }),
    atomic("max_f64 max_num_f64", [](f64 old, f64 x) { return maximum(old, x); }),
    atomic("pk_add_f16",  [](Pair<f16> old, Pair<f16> x) { return add_pairs(old, x); }),
    atomic("pk_add_bf16", [](Pair<bf16> old, Pair<bf16> x) { return add_pairs(old, x); }),

    atomic("swap swap_b32 wrxchg_b32 storexchg_b32",    [](u32, u32 x) { return x; }, Atomic::kExchange),
    atomic("swap_x2 swap_b64 wrxchg_b64 storexchg_b64", [](u64, u64 x) { return x; }, Atomic::kExchange),
    {"cmpswap cmpswap_b32 cmpst_b32 cmpstore_b32",    Atomic::kCompareAndSwap, 4, swap_if_equal},
    {"cmpswap_x2 cmpswap_b64 cmpst_b64 cmpstore_b64", Atomic::kCompareAndSwap, 8, swap_if_equal},
    {"cmpswap_f32 cmpst_f32 cmpstore_f32",            Atomic::kCompareAndSwap, 4, swap_if_equal_as<f32>},
    {"cmpst_f64 cmpstore_f64",                        Atomic::kCompareAndSwap, 8, swap_if_equal_as<f64>},
    {"mskor_b32", Atomic::kCombine, 4, mask_and_or},
    {"mskor_b64", Atomic::kCombine, 8, mask_and_or},
    {"wrap_b32",  Atomic::kCombine, 4, wrap},
};
// clang-format on

}  // namespace

const Atomic* find_atomic(std::string_view name) {
  static const Table table(kAtomics);
  return table.find(name);
}

}  // namespace tilework::emulator
