"""Kernels that run one matrix instruction on given registers, and the layouts to check them by.

A layout maps each matrix to arrays `row`, `col`, `lane` and `bit`: the element at (row, col) starts
at that bit of the lane's registers.
"""

import re
from dataclasses import dataclass

import ml_dtypes
import numpy as np

WORDS_PER_LANE = 32
_TYPES = {
    "f64": np.float64,
    "f32": np.float32,
    "xf32": np.float32,
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "fp8": ml_dtypes.float8_e4m3fn,
    "bf8": ml_dtypes.float8_e5m2,
    "i32": np.int32,
    "i8": np.int8,
    "iu8": np.int8,
}
_FNUZ_TYPES = {"fp8": ml_dtypes.float8_e4m3fnuz, "bf8": ml_dtypes.float8_e5m2fnuz}


@dataclass(frozen=True)
class Matrix:
    """A matrix instruction, as its mnemonic describes it."""

    name: str
    n: int
    k: int
    blocks: int
    types: dict
    arch: str

    @classmethod
    def named(cls, name, arch):
        pattern = r"v_\w+?_(\w+?)_(\d+)x\d+x(\d+)_?(?:(\d+)b_)?([a-z]+\d+)(?:_([a-z]+\d+)|_1k)?"
        d, n, k, blocks, a, b = re.fullmatch(pattern, name.replace("f8f6f4", "fp8")).groups()
        known = _TYPES | _FNUZ_TYPES if arch == "gfx942" else _TYPES
        types = {m: np.dtype(known[t]) for m, t in zip("ABD", (a, b or a, d), strict=True)}
        return cls(name, int(n), int(k), int(blocks or 1), types, arch)

    @property
    def lanes(self):
        return 32 if "wmma" in self.name else 64

    @property
    def is_rdna3(self):
        return self.arch.startswith("gfx11")

    @property
    def result_bits(self):
        """RDNA3 gives even a 16-bit result a register of its own."""
        return 32 if self.is_rdna3 else 8 * self.types["D"].itemsize

    def words(self, matrix):
        if matrix == "D":
            per_lane = self.n * self.n * self.blocks // self.lanes
            return per_lane * self.result_bits // 32
        per_lane = self.k if self.is_rdna3 else self.n * self.k * self.blocks // self.lanes
        return per_lane * self.types[matrix].itemsize // 4


def kernel_source(matrix):
    """Inline assembly, so that one pattern serves every instruction."""
    file = "v" if "wmma" in matrix.name else "a"
    modifiers = " neg_lo:[1,1,0]" if "iu8" in matrix.name else ""
    a, b, d = (f"Vector<int, {w}>" if (w := matrix.words(m)) > 1 else "int" for m in "ABD")
    return f"""
KERNEL {matrix.name}(const int* a, const int* b, int* d) {{
  const int first = THREAD * {WORDS_PER_LANE};
  auto sum = *({d}*)(d + first);
  asm("{matrix.name} %0, %1, %2, %0{modifiers}"
      : "+{file}"(sum) : "v"(*(const {a}*)(a + first)), "v"(*(const {b}*)(b + first)));
  *({d}*)(d + first) = sum;
}}"""


def layout_by_formula(matrix):
    """Blocks are stacked: block b has rows b n to (b + 1) n of A and D, and those columns of B."""
    n, k, name = matrix.n, matrix.k, matrix.name
    bits = {m: 8 * matrix.types[m].itemsize for m in "ABD"}
    i, depth = np.indices((n * matrix.blocks, k)).reshape(2, -1)
    if matrix.is_rdna3:
        i, depth = np.tile(i, 2), np.tile(depth, 2)
        lane, slot = i + 16 * (np.arange(i.size) >= i.size // 2), depth
    else:
        groups = matrix.lanes // (n * matrix.blocks)
        run = min(k // groups, 64 // bits["A"] if "wmma" in name else 16)
        lane = i + n * matrix.blocks * (depth // run % groups)
        slot = run * (depth // (run * groups)) + depth % run
    layout = {"A": (i, depth, lane, slot * bits["A"]), "B": (depth, i, lane, slot * bits["B"])}

    block, i, j = np.indices((matrix.blocks, n, n)).reshape(3, -1)
    if matrix.is_rdna3:
        lane, slot = j + 16 * (i % 2), i // 2
    elif "wmma" in name:
        lane, slot = j + 16 * (i // 8), i % 8
    elif "mmac" in name:
        lane, slot = i + 16 * (j % 4), j // 4
    elif bits["D"] == 64:
        lane, slot = j + 4 * block + 16 * (i % 4), i // 4
    elif n == 32:
        lane, slot = j + 32 * (i // 4 % 2), 16 * block + 4 * (i // 8) + i % 4
    elif n == 16:
        lane, slot = j + 16 * (i // 4), 4 * block + i % 4
    else:
        lane, slot = j + 4 * block, i
    return {**layout, "D": (block * n + i, block * n + j, lane, slot * matrix.result_bits)}


def check_layout(hip, module, matrix, layout):
    """Small random integers keep every sum whole, and any misplaced element changes some."""
    size = matrix.n * matrix.blocks
    shapes = {"A": (size, matrix.k), "B": (matrix.k, size), "D": (size, size)}
    # RDNA3's sums are inexact, and for a bf16 result it cuts off each of its eight steps.
    slack = {"float32": 1e-4, "float16": 1e-3, "bfloat16": 2}.get(matrix.types["D"].name, 0)
    slack *= matrix.is_rdna3
    generator = np.random.default_rng(1)
    for _ in range(4):
        values = {m: generator.integers(-3, 4, shape) for m, shape in shapes.items()}
        registers = {m: np.zeros((matrix.lanes, WORDS_PER_LANE), np.int32) for m in "ABD"}
        places = {}
        for m, (row, col, lane, bit) in layout.items():
            places[m] = lane, bit // (8 * matrix.types[m].itemsize)
            registers[m].view(matrix.types[m])[places[m]] = values[m][row, col]
        hip.launch(module, matrix.name, *registers.values(), threads=matrix.lanes)
        wanted = (values["A"] @ values["B"] + values["D"])[layout["D"][0], layout["D"][1]]
        got = registers["D"].view(matrix.types["D"])[places["D"]].astype(np.float64)
        np.testing.assert_allclose(got, wanted, rtol=0, atol=slack, err_msg=matrix.name)
