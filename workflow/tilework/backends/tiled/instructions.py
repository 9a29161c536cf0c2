"""Which matrix instructions a row may use on an architecture."""

from functools import cache
from typing import NamedTuple

from tilework.backends.tiled.geometry import Shape
from tilework.backends.tiled.tuning import Target
from tilework.model.architectures import ARCHITECTURES, Architecture
from tilework.model.datatypes import ANY_TYPE
from tilework.tables.findings import Violation, broken

# MFMAs that compute several blocks at once. CK has them for f16 and f32; our kernels do not.
_MULTI_BLOCK_ROWS = (4, 8, 16, 32, 64)
_MULTI_BLOCK_TYPES = ("f16", "f32", ANY_TYPE)

# Stands for fp8 under MX scales, which has instructions of its own.
MX = "MX scales"

_shared_target = cache(Target)


class Usable(NamedTuple):
    # None where nothing about the row can be checked.
    target: Target | None
    violations: tuple[Violation, ...] = ()
    unsupported: str = ""


@cache
def select_instructions(
    arch_name: str, dtype: str, m: int | None, n: int | None, wmma_only: bool
) -> Usable:
    """`m` and `n` are the stated instruction sides, of which one implies the other."""
    arch = ARCHITECTURES[arch_name]
    m, n = m or n, n or m
    shapes = tuple(one for one in _shapes(arch, dtype) if m is None or (one.m, one.n) == (m, n))
    if shapes and not (wmma_only and m not in (None, 16)):
        return Usable(_shared_target(shapes, arch.wave_size, arch.lds_limit_bytes))
    sides = {one.m for other in ARCHITECTURES.values() for one in _shapes(other, dtype)}
    if not sides:
        fact = f"no matrix instruction computes in {dtype}"
        return Usable(None, (broken("instruction", fact, "compute_type", "s8"),))
    kind = "" if dtype == ANY_TYPE else f" for {dtype}"
    if m is None or n is None:
        return Usable(None, (), f"{arch.name} has no matrix instruction{kind}")
    if m == n and m in sides and not (wmma_only and m != 16):
        return Usable(None, (), f"{arch.name} has no {m}x{n} matrix instruction{kind}")

    # The other rules still apply to a shape that we cannot build.
    assumed = _shared_target((Shape(m, n, 1, 1),), arch.wave_size, arch.lds_limit_bytes)
    if n == 64 and m in _MULTI_BLOCK_ROWS and dtype in _MULTI_BLOCK_TYPES and not wmma_only:
        reason = f"tilework's kernels do not use the {m}x{n} matrix instruction"
        return Usable(assumed if arch.matrix_instruction == "MFMA" else None, (), reason)
    side = 16 if wmma_only else min(sides, key=lambda one: abs(one - m) + abs(one - n))
    fact = f"there is no {m}x{n} {'WMMA' if wmma_only else 'matrix'} instruction{kind}"
    violation = broken("instruction", fact, "instr_m x instr_n", (side, side), "instr_m", "instr_n")
    return Usable(assumed, (violation,))


def _shapes(arch: Architecture, dtype: str) -> list[Shape]:
    if dtype == MX:
        return [Shape(one.side, *one) for one in arch.mx_instructions]
    if dtype != ANY_TYPE:
        return [Shape(one.side, *one) for one in arch.instructions.get(dtype, ())]
    deepest_first = sorted(
        (one for ones in arch.instructions.values() for one in ones), reverse=True
    )
    return list({one.side: Shape(one.side, *one) for one in deepest_first}.values())
