"""Finds tuning columns that agree with each other and with those that a row states."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import lcm
from typing import Any, NamedTuple

from tilework.backends.common.arithmetic import VECTOR_BYTES, largest_divisor, widest
from tilework.backends.tiled.copy import K_AXIS, ROW_AXIS, Operand, Slab, StatedCopy
from tilework.backends.tiled.copy_defaults import derive_copy
from tilework.backends.tiled.geometry import Geometry, Shape, StatedTile, geometries
from tilework.backends.tiled.shuffle import Accumulators, Output, StatedShuffle, derive_shuffle
from tilework.model.datatypes import type_bytes
from tilework.model.families import FAMILIES
from tilework.support.bulk import depends_on
from tilework.support.cells import Value
from tilework.tables.findings import Derived, Violation, broken

_NOTHING = Derived()
_BLANK_COPY = StatedCopy._make([None] * len(StatedCopy._fields))
_LDS_COLUMNS = ("tile_m", "tile_n", "tile_k")


@dataclass(frozen=True, slots=True, eq=False)
class Target:
    """All that tuning needs of an architecture; those that agree in it share their results."""

    shapes: tuple[Shape, ...]
    wave_size: int
    lds_limit_bytes: int


class Needs(NamedTuple):
    """All that tuning needs of the operation."""

    a: Operand
    b: Operand
    output: Output
    acc_words: int
    # 0 for the epilogue family, which has no main loop.
    lds_buffers: int


@dataclass(frozen=True, slots=True, eq=False)
class Request:
    """An operation's needs and a row's stated tuning. Equal ones are one object, quick to hash."""

    needs: Needs
    tile: StatedTile
    a: StatedCopy
    b: StatedCopy
    shuffle: StatedShuffle


class Tuning(NamedTuple):
    geometry: Geometry
    parts: tuple[Derived, ...]
    # None unless every part could be derived.
    lds_bytes: int | None
    accumulator_words: int | None
    violations: tuple[Violation, ...]

    def values(self) -> dict[str, Value]:
        block_size, shape, repeat, _ = self.geometry
        values: dict[str, Value] = {
            "block_size": block_size,
            "instr_m": shape.m,
            "instr_n": shape.n,
        }
        if repeat:
            values["repeat_m"], values["repeat_n"] = repeat
        for part in self.parts:
            values.update(part.values)
        return values


@depends_on(
    *("family", "specialization", "merged_groups", "pipeline", "direct_load"),
    *("a_type", "b_type", "out_type", "compute_type", "acc_type", "shuffle_type"),
    *("a_layout", "b_layout", "out_layout"),
)
def needs_of(operation: Mapping[str, Any]) -> Needs:
    family, merged = operation["family"], operation["merged_groups"]
    # A row for odd channel counts must not take wide accesses along C by default.
    along_c = ("a", "b") if family == "conv_fwd" else ("b", "out")
    narrow = along_c if operation["specialization"] == "odd_c" else ()

    def operand(name: str, k_contiguous: str) -> Operand:
        size = type_bytes(operation[f"{name}_type"])
        if merged > 1:
            together = 1 if (family, name) == ("conv_fwd", "b") else merged
        else:
            together = 1 if operation["specialization"] == "filter3x3" else 0
        width = 1 if name in narrow else VECTOR_BYTES // size
        return Operand(
            name,
            contiguous_axis=K_AXIS if operation[f"{name}_layout"] == k_contiguous else ROW_AXIS,
            storage_bytes=size,
            compute_bytes=type_bytes(operation["compute_type"]),
            preferred_width=widest(together, width) if together else width,
            width_divides=together,
            direct_load=operation["direct_load"],
        )

    scattered_by = (
        "merged_groups" if merged > 1 else "out_layout" * (operation["out_layout"] == "col")
    )
    out_width = VECTOR_BYTES // type_bytes(operation["out_type"])
    output = Output(
        type_bytes(operation["shuffle_type"]),
        1 if scattered_by or "out" in narrow else out_width,
        scattered_by,
    )
    buffers = (2 if operation["pipeline"] == "double_buffer" else 1) * FAMILIES[family].has_operands
    acc_words = 2 if operation["acc_type"] == "f64" else 1
    return Needs(operand("a", "row"), operand("b", "col"), output, acc_words, buffers)


@lru_cache(maxsize=1 << 16)
def tune(target: Target, stated: Request) -> Tuning:
    """The best arrangement that breaks no rule or, failing that, the one that breaks fewest."""
    best, needs = None, stated.needs
    for geometry in geometries(
        stated.tile, target.shapes, target.wave_size, needs.acc_words, needs.lds_buffers > 0
    ):
        tuning = _complete(target, stated, geometry)
        if not tuning.violations:
            return tuning
        if best is None or len(tuning.violations) < len(best.violations):
            best = tuning
        if _unpadded_bytes(needs, stated.tile) > target.lds_limit_bytes:
            break
    assert best is not None
    return best


def _unpadded_bytes(needs: Needs, tile: StatedTile) -> int:
    return (tile.tile_m + tile.tile_n) * tile.tile_k * needs.a.compute_bytes * needs.lds_buffers


def _complete(target: Target, stated: Request, geometry: Geometry) -> Tuning:
    needs, (tile_m, tile_n, tile_k) = stated.needs, stated.tile[1:4]
    block_size, shape, repeat, violations = geometry
    a = b = shuffle = _NOTHING
    slab_bytes = _unpadded_bytes(needs, stated.tile)
    # Sweeps are full of tiles that cannot fit, and whose copy columns hold nothing to check.
    hopeless = slab_bytes > target.lds_limit_bytes and stated.a == stated.b == _BLANK_COPY
    if needs.lds_buffers and not hopeless:
        a_slab = Slab(tile_m, tile_k, shape.lane_groups, block_size)
        b_slab = Slab(tile_n, tile_k, shape.lane_groups, block_size)
        has_room = slab_bytes < target.lds_limit_bytes
        for may_pad in (True, False) if has_room else (False,):
            a = derive_copy(needs.a, a_slab, stated.a, may_pad)
            b = derive_copy(needs.b, b_slab, stated.b, may_pad)
            slab_bytes = (a.lds_bytes + b.lds_bytes) * needs.lds_buffers
            if slab_bytes <= target.lds_limit_bytes:
                break
    if repeat:
        held = Accumulators((tile_m, tile_n), repeat, block_size)
        shuffle = derive_shuffle(needs.output, held, stated.shuffle)
    violations += a.violations + b.violations + shuffle.violations
    if slab_bytes > target.lds_limit_bytes:
        violations += (_slab_violation(slab_bytes, target.lds_limit_bytes, stated, shape),)
    if shuffle.lds_bytes > target.lds_limit_bytes:
        violations += (_round_violation(shuffle, target.lds_limit_bytes),)
    parts = (a, b, shuffle) if needs.lds_buffers else (shuffle,)
    lds_bytes = max(slab_bytes, shuffle.lds_bytes) if all(one.values for one in parts) else None
    words = repeat[0] * repeat[1] * shape.m * shape.n * needs.acc_words if repeat else None
    return Tuning(geometry, parts, lds_bytes, words, violations)


def _slab_violation(size: int, limit: int, stated: Request, shape: Shape) -> Violation:
    step = shape.k_per_lane * shape.lane_groups
    for copy in (stated.a, stated.b):
        on_k0 = max(copy.cluster[0], 1) if copy.cluster else 1
        step = lcm(step, (copy.k1 or 1) * lcm(shape.lane_groups, on_k0))
    fitting = stated.tile.tile_k * limit // size // step * step
    fact = f"the A and B slabs take {size} bytes of LDS, and the limit is {limit}"
    return broken("lds-size", fact, "tile_k", fitting or None, *_LDS_COLUMNS)


def _round_violation(shuffle: Derived, limit: int) -> Violation:
    fact = f"a shuffle round takes {shuffle.lds_bytes} bytes of LDS, and the limit is {limit}"
    counts: Mapping[str, Any] = shuffle.values
    column = max(("shuffle_repeat_m", "shuffle_repeat_n"), key=counts.__getitem__)
    fitting = counts[column] * limit // shuffle.lds_bytes
    valid = largest_divisor(counts[column], fitting) if fitting else None
    return broken("lds-size", fact, column, valid, *_LDS_COLUMNS, "repeat_m", "repeat_n")
