"""A seeded generator of expression kernels whose results C++ defines exactly.

Operands are a lane's own values, values that all lanes share (which compilers keep in scalar
registers), and constants. The same text compiles for the host.
"""

import random

import numpy as np

INTEGERS = ("i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64")
FLOATS = ("f16", "f32", "f64")
OPERANDS = 4

_PRELUDE = """
#ifndef DEVICE
#define DEVICE
#endif
using i8 = signed char; using u8 = unsigned char; using i16 = short; using u16 = unsigned short;
using i32 = int; using u32 = unsigned; using i64 = long; using u64 = unsigned long;
using f16 = _Float16; using f32 = float; using f64 = double;
#define INLINE template <class T> DEVICE inline __attribute__((always_inline))
template <class T> using Two = T __attribute__((ext_vector_type(2)));
INLINE T from_bits(u64 bits) { T x; __builtin_memcpy(&x, &bits, sizeof x); return x; }
// Neither a NaN's bits nor, after min and max, a zero's sign are defined.
INLINE u64 to_bits(T x) { u64 b = 0; __builtin_memcpy(&b, &x, sizeof x); return x != x ? 1 : b; }
INLINE T plus_zero(T x) { return x == 0 ? T(0) : x; }
INLINE T quiet(T x) { return x != x ? T(__builtin_nanf("")) : x; }
// LLVM 22 turns these into min and max for gfx12.
INLINE T least(T a, T b) { return plus_zero(a < b ? a : b); }
INLINE T most(T a, T b) { return plus_zero(a > b ? a : b); }
INLINE T divisor(T x) { return x == 0 || x == T(-1) ? 7 : x; }
INLINE T in_range(T x, T low, T high) { return x >= low && x <= high ? x : 1; }
INLINE T add_sat(T a, T b) {
  T sum;
  const T top = T(-1) > 0 ? T(-1) : T(~0ul >> (65 - 8 * sizeof a));
  return __builtin_add_overflow(a, b, &sum) ? (b < 0 ? T(~top) : top) : sum;
}
INLINE T repeat(T x, T step, u32 times) {
  for (u32 i = 0; i < times; ++i) x = x < step ? T(x + step) : T(step - x);
  return x;
}
INLINE T fold(Two<T> pair) { return pair.x - pair.y; }
"""

# {a}, {b} and {c} have the result's type, {T}; {n} is any 32-bit integer; {w} is T's width.
_ANY_TYPE = (
    *(f"{{a}} {operator} {{b}}" for operator in "+-*"),
    "-{a}",
    "{a} * {b} + {c}",
    "least({a}, {b})",
    "most(most({a}, {b}), {c})",
    "least(most({a}, {T}(0)), {T}(1))",
    "repeat({a}, {b}, {n} & 3)",
    "fold<{T}>(Two<{T}>{{{a}, {b}}} * Two<{T}>{{{c}, 2}} + Two<{T}>{{1, {a}}})",
)
_INTEGER = (
    *(f"{{a}} {operator} {{b}}" for operator in ("&", "|", "^", "& ~", "| ~", "^ ~")),
    "{a} << ({n} & ({w} - 1))",
    "{a} >> ({n} & ({w} - 1))",
    "({a} << {k}) + {b}",
    "{a} >> {k} & 0x1f",
    "({a} & {c}) | ({b} & ~{c})",
    "{a} / divisor({b})",
    "{a} % divisor({b})",
    "{a} / {T}(10)",
    "{a} < 0 ? -{a} : {a}",
    "add_sat({a}, {b})",
    "least(most({a}, {T}(3)), {T}(100))",
    "i64({a}) * i64({b}) >> 32",
    "({n} & 0xffffff) * ({n} >> 20) + {c}",
    "__builtin_popcountl({a})",
    "__builtin_clz(u32({a}) | 1) + __builtin_ctzl({b} | 1ul << 63)",
    "__builtin_rotateright{w}({a}, {n})",
    "__builtin_bitreverse{w}({a})",
    "__builtin_bswap32({a})",
)
# {f} is the suffix of C's functions; halves are computed as floats, which rounds the same.
_FLOAT = (
    "{a} / {b}",
    "__builtin_fabs{f}({a})",
    "__builtin_copysign{f}({a}, quiet({b}))",
    "plus_zero(__builtin_fmin{f}(quiet({a}), quiet({b})))",
    "plus_zero(__builtin_fmax{f}(quiet({a}), quiet({b})))",
    *(f"__builtin_{name}{{f}}({{a}})" for name in ("floor", "ceil", "trunc", "rint")),
)
_WIDE_FLOAT = ("__builtin_fma{f}({a}, {b}, {c})", "__builtin_fma{f}(-{a}, {b}, -{c})")
_INTEGER_CONSTANTS = ("0", "1", "-1", "5", "-16", "64", "255", "0x8000", "0x12345678", "-70000")
_FLOAT_CONSTANTS = ("0.0", "0.5", "1.0", "-2.0", "4.0", "0.1", "-3.75", "1000.0")


class _Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def statement_list(self, count):
        """Each statement may use those before it; all reach the result."""
        self.variables = []
        self.shared = self.random.choice([0.1, 0.1, 0.95])
        lines = []
        for number in range(count):
            kind = self.random.choice(INTEGERS + FLOATS * 2)
            lines.append(f"const {kind} t{number} = {self.expression(kind, 2)};")
            self.variables.append((kind, f"t{number}"))
        digest = " + ".join(f"{2 * i + 1} * to_bits(t{i})" for i in range(count))
        return "\n  ".join([*lines, f"return {digest};"])

    def expression(self, kind, depth):
        if depth == 0:
            return self.leaf(kind)
        choice = self.random.random()
        if choice < 0.15:
            return self.conversion(kind, depth)
        if choice < 0.3:
            a, b = (self.expression(kind, depth - 1) for _ in range(2))
            return f"({self.condition(depth)} ? {a} : {b})"
        special = _INTEGER if kind in INTEGERS else _FLOAT + _WIDE_FLOAT * (kind != "f16")
        operands = {name: self.expression(kind, depth - 1) for name in "abc"}
        pattern = self.random.choice(_ANY_TYPE + special)
        fields = {"T": kind, "w": kind[1:], "f": "" if kind == "f64" else "f"}
        text = pattern.format(**operands, **fields, n=self.leaf("u32"), k=self.random.randint(1, 7))
        return f"{kind}({text})"

    def condition(self, depth):
        kind = self.random.choice(INTEGERS + FLOATS)
        operator = self.random.choice(["<", "<=", "==", "!=", ">", ">="])
        text = f"{self.expression(kind, depth - 1)} {operator} {self.leaf(kind)}"
        return self.random.choice([f"({text})", f"!({text})"])

    def conversion(self, kind, depth):
        # Compilers narrow 64-bit values to halves in two steps or in one, as they please.
        sources = [s for s in INTEGERS + FLOATS if not (kind == "f16" and s[1:] == "64")]
        source = self.random.choice(sources)
        value = self.expression(source, depth - 1)
        if source in FLOATS and kind in INTEGERS:
            high = min(2 ** (int(kind[1:]) - 2), 2**15 if source == "f16" else 2**62)
            value = f"in_range<{source}>({value}, {-high * (kind[0] == 'i')}, {high})"
        # LLVM 22 narrows a product by adding +0 to it, which loses the sign of a zero.
        return f"plus_zero(f16({value}))" if kind == "f16" else f"{kind}({value})"

    def leaf(self, kind):
        choice = self.random.random()
        if choice < 0.2:
            constants = _INTEGER_CONSTANTS if kind in INTEGERS else _FLOAT_CONSTANTS
            return f"{kind}({self.random.choice(constants)})"
        if choice < 0.4 and (earlier := [name for k, name in self.variables if k == kind]):
            return self.random.choice(earlier)
        place = "shared" if self.random.random() < self.shared else "own"
        word = f"{place}[{self.random.randrange(OPERANDS)}]"
        shift = self.random.randrange(0, 64, int(kind[1:]))
        if kind in FLOATS and self.random.random() < 0.7:
            return f"{kind}(f32(i16({word} >> {shift})) / 64 + 0.25f)"
        return f"from_bits<{kind}>({word} >> {shift})"


def expression_source(seed, count):
    """Defines `expression_N(inputs, results)` as kernels, or for the host, with a lane count."""
    generator = _Generator(seed)
    parts = [_PRELUDE]
    for number in range(count):
        body = generator.statement_list(6)
        call = f"results[i] = value_{number}(inputs + {OPERANDS} * (i + 1), inputs);"
        parameters = "const u64* __restrict inputs, u64* __restrict results"
        parts.append(f"""
static DEVICE u64 value_{number}(const u64* own, const u64* shared) {{
  {body}
}}
#ifdef KERNEL
KERNEL expression_{number}({parameters}) {{ const u32 i = THREAD; {call} }}
#else
extern "C" void expression_{number}({parameters}, u32 lanes) {{
  for (u32 i = 0; i < lanes; ++i) {call}
}}
#endif""")
    return "".join(parts)


def operands(seed, lanes):
    """The shared operands, then each lane's: random bits, small numbers and extremes."""
    generator = np.random.default_rng(seed)
    shape = (lanes + 1, OPERANDS)
    bits = generator.integers(0, 2**64, shape, dtype=np.uint64)
    small = generator.integers(-3, 4, shape).astype(np.uint64)
    extremes = generator.choice(np.array([0, 0x8000, 0x7FFF, 0xFFFF], np.uint16), (*shape, 4))
    choice = generator.integers(0, 5, shape)
    return np.select([choice == 0, choice == 1], [small, extremes.view(np.uint64)[..., 0]], bits)
