"""How a tile is shared among waves and matrix instructions."""

from collections.abc import Iterator
from functools import lru_cache
from math import log2
from typing import NamedTuple

from tilework.backends.common.arithmetic import divisors, nearest, nearest_multiple
from tilework.tables.findings import Violation, broken

MAX_BLOCK_SIZE = 1024
# Past this, a lane has too few registers left for operands and slabs in flight.
_COMFORTABLE_ACCUMULATORS = 128
# A lane of a 32-wide wave holds larger operand fragments, so four waves spill sooner.
_NARROW_WAVE_ACCUMULATORS = 64
_USUAL_WAVES = 4
_SMALLEST_WAVE_TILE = 32 * 32


class Shape(NamedTuple):
    """A matrix instruction as the rules see it."""

    m: int
    n: int
    k_per_lane: int
    lane_groups: int


class StatedTile(NamedTuple):
    block_size: int | None
    tile_m: int
    tile_n: int
    tile_k: int
    instr_m: int | None
    instr_n: int | None
    repeat_m: int | None
    repeat_n: int | None


class Geometry(NamedTuple):
    block_size: int
    shape: Shape
    # None where the tile is no whole number of instructions.
    repeat: tuple[int, int] | None
    violations: tuple[Violation, ...]


@lru_cache(maxsize=1 << 16)
def geometries(
    stated: StatedTile, shapes: tuple[Shape, ...], wave_size: int, acc_words: int, main_loop: bool
) -> tuple[Geometry, ...]:
    """The arrangements that the stated columns allow, best first, or one that says why not."""
    deep_enough = tuple(s for s in shapes if not main_loop or not _depth_violations(stated, s))
    # The depth has had its say; without it, more rows share one search.
    if found := _arrangements(stated._replace(tile_k=0), deep_enough, wave_size, acc_words):
        return found
    failures = [_failure(stated, shape, wave_size, main_loop) for shape in shapes]
    return (min(failures, key=lambda one: (one.repeat is None, len(one.violations))),)


@lru_cache(maxsize=1 << 14)
def _arrangements(
    stated: StatedTile, shapes: tuple[Shape, ...], wave_size: int, acc_words: int
) -> tuple[Geometry, ...]:
    found = (
        Geometry(block_size, shape, repeat, ())
        for shape in shapes
        for block_size, repeat in _wave_grids(stated, shape, wave_size)
        if block_size <= MAX_BLOCK_SIZE and stated.block_size in (None, block_size)
    )
    area = stated.tile_m * stated.tile_n
    return tuple(sorted(found, key=lambda one: _cost(one, area, wave_size, acc_words)))


def _wave_grids(
    stated: StatedTile, shape: Shape, wave_size: int
) -> list[tuple[int, tuple[int, int]]]:
    if stated.tile_m % shape.m or stated.tile_n % shape.n:
        return []
    count_m, count_n = stated.tile_m // shape.m, stated.tile_n // shape.n
    return [
        (count_m // m * (count_n // n) * wave_size, (m, n))
        for m in divisors(count_m)
        if stated.repeat_m in (None, m)
        for n in divisors(count_n)
        if stated.repeat_n in (None, n)
    ]


def _cost(geometry: Geometry, area: int, wave_size: int, acc_words: int) -> tuple[float, ...]:
    repeat_m, repeat_n = geometry.repeat or (1, 1)
    accumulators = area * acc_words // geometry.block_size
    wanted_waves = min(max(area / _SMALLEST_WAVE_TILE, 1), _USUAL_WAVES)
    if wave_size == 32 and area * acc_words > _USUAL_WAVES * wave_size * _NARROW_WAVE_ACCUMULATORS:
        wanted_waves *= 2
    return (
        max(accumulators, _COMFORTABLE_ACCUMULATORS),
        -geometry.shape.m,
        abs(log2(geometry.block_size / wave_size / wanted_waves)),
        # The squarest share of the tile reads the fewest operands from LDS.
        repeat_m + repeat_n,
        repeat_n,
    )


def _failure(stated: StatedTile, shape: Shape, wave_size: int, main_loop: bool) -> Geometry:
    depth = _depth_violations(stated, shape) if main_loop else ()
    grids = _wave_grids(stated, shape, wave_size)
    if not grids:
        block_size = stated.block_size or _USUAL_WAVES * wave_size
        return Geometry(block_size, shape, None, (*_tile_violations(stated, shape), *depth))
    wanted = stated.block_size or _USUAL_WAVES * wave_size
    needed, repeat = min(grids, key=lambda one: (one[0] > MAX_BLOCK_SIZE, abs(one[0] - wanted)))
    block_size = stated.block_size or needed
    if block_size == needed <= MAX_BLOCK_SIZE:
        return Geometry(block_size, shape, repeat, depth)
    violation = _block_violation(stated, shape, repeat, needed, wave_size)
    return Geometry(block_size, shape, repeat, (violation, *depth))


def _tile_violations(stated: StatedTile, shape: Shape) -> Iterator[Violation]:
    for axis, tile, side, repeat in (
        ("m", stated.tile_m, shape.m, stated.repeat_m),
        ("n", stated.tile_n, shape.n, stated.repeat_n),
    ):
        step = side * (repeat or 1)
        if tile % step:
            factors = f"instr_{axis} {side}" + (
                f" x repeat_{axis} {repeat} = {step}" if repeat else ""
            )
            yield broken(
                "tile-multiple",
                f"tile_{axis} {tile} is not a multiple of {factors}",
                f"tile_{axis}",
                nearest_multiple(tile, step),
                f"instr_{axis}",
            )


def _block_violation(
    stated: StatedTile, shape: Shape, repeat: tuple[int, int], needed: int, wave_size: int
) -> Violation:
    waves_m = stated.tile_m // (shape.m * repeat[0])
    waves_n = stated.tile_n // (shape.n * repeat[1])
    waves = (
        f"the {stated.tile_m}x{stated.tile_n} tile, at {repeat[0]}x{repeat[1]} instructions of "
        f"{shape.m}x{shape.n} a wave, makes {waves_m}x{waves_n} waves of {wave_size} threads"
    )
    others = StatedTile._fields
    if needed <= MAX_BLOCK_SIZE:
        fact = f"block_size {stated.block_size} does not fit: {waves}"
        return broken("block-size", fact, "block_size", needed, *others, excusable=True)
    axis, count, rest = ("m", waves_m, waves_n) if waves_m >= waves_n else ("n", waves_n, waves_m)
    current = repeat[axis == "n"]
    enough = [
        current * step
        for step in divisors(count)
        if count // step * rest * wave_size <= MAX_BLOCK_SIZE
    ]
    fact = f"{waves}, {needed} in all, and a workgroup has at most {MAX_BLOCK_SIZE}"
    return broken(
        "block-size", fact, f"repeat_{axis}", nearest(current, enough), *others, excusable=True
    )


def _depth_violations(stated: StatedTile, shape: Shape) -> tuple[Violation, ...]:
    depth = shape.k_per_lane * shape.lane_groups
    if stated.tile_k % depth == 0:
        return ()
    fact = (
        f"tile_k {stated.tile_k} is not a multiple of {depth}, "
        f"the depth of the {shape.m}x{shape.n} instruction"
    )
    valid = nearest_multiple(stated.tile_k, depth)
    return (broken("k-pack", fact, "tile_k", valid, "instr_m", "instr_n", excusable=True),)
