"""Defaults and rules for the way out: accumulators pass through LDS in rounds."""

from collections.abc import Iterator
from functools import lru_cache
from math import prod
from typing import NamedTuple

from tilework.backends.common.arithmetic import (
    WIDTHS,
    divisors,
    largest_divisor,
    nearest,
    nearest_cluster,
    widest,
)
from tilework.support.cells import Value, cell_text
from tilework.tables.findings import Derived, Violation, broken

# A round this small hides behind the slabs of nearly any tile, so it costs no occupancy.
_FREE_ROUND_BYTES = 16 * 1024
_ROUND_COLUMNS = (
    *("tile_m", "tile_n", "instr_m", "instr_n", "repeat_m", "repeat_n"),
    *("shuffle_repeat_m", "shuffle_repeat_n"),
)


class Output(NamedTuple):
    """What the operation asks of the stores."""

    shuffle_bytes: int
    preferred_width: int
    # The column, if any, that leaves no two neighbours along N together in memory.
    scattered_by: str


class Accumulators(NamedTuple):
    tile: tuple[int, int]
    repeat: tuple[int, int]
    block_size: int


class StatedShuffle(NamedTuple):
    shuffle_repeat_m: int | None
    shuffle_repeat_n: int | None
    out_cluster: tuple[int, ...] | None
    out_width: int | None


class _Shuffle(NamedTuple):
    repeat: tuple[int, int]
    round: tuple[int, int]
    cluster: tuple[int, ...]
    width: int


@lru_cache(maxsize=1 << 16)
def derive_shuffle(output: Output, held: Accumulators, stated: StatedShuffle) -> Derived:
    if malformed := tuple(_form_violations(output, held, stated)):
        return Derived({}, malformed)

    def cost(shuffle: _Shuffle) -> tuple[int, ...]:
        size = prod(shuffle.round)
        return (
            not _fits(shuffle),
            max(size * output.shuffle_bytes, _FREE_ROUND_BYTES),
            -shuffle.width,
            -prod(shuffle.cluster),
            size,
            shuffle.repeat[0],
        )

    best = min(_candidates(output, held, stated), key=cost)
    chosen: tuple[Value, ...] = (*best.repeat, best.cluster, best.width)
    values = dict(zip(StatedShuffle._fields, chosen, strict=True))
    violations = tuple(_round_violations(best, held.block_size))
    return Derived(values, violations, prod(best.round) * output.shuffle_bytes)


def _candidates(output: Output, held: Accumulators, stated: StatedShuffle) -> Iterator[_Shuffle]:
    for m in [stated.shuffle_repeat_m] if stated.shuffle_repeat_m else divisors(held.repeat[0]):
        for n in [stated.shuffle_repeat_n] if stated.shuffle_repeat_n else divisors(held.repeat[1]):
            rows, columns = held.tile[0] // held.repeat[0] * m, held.tile[1] // held.repeat[1] * n
            cluster = stated.out_cluster
            share = max(columns // cluster[1], 1) if cluster else columns
            width = stated.out_width or widest(share, output.preferred_width)
            if cluster is None:
                along_n = largest_divisor(columns // widest(columns, width), held.block_size)
                cluster = (largest_divisor(rows, held.block_size // along_n), along_n)
            yield _Shuffle((m, n), (rows, columns), cluster, width)


def _fits(shuffle: _Shuffle) -> bool:
    (rows, columns), (along_m, along_n) = shuffle.round, shuffle.cluster
    return rows % along_m == 0 and columns % (along_n * shuffle.width) == 0


def _form_violations(
    output: Output, held: Accumulators, stated: StatedShuffle
) -> Iterator[Violation]:
    for axis, count, repeat in zip("mn", stated[:2], held.repeat, strict=True):
        if count and repeat % count:
            fact = f"shuffle_repeat_{axis} {count} does not divide repeat_{axis} {repeat}"
            valid = nearest(count, divisors(repeat))
            yield broken("shuffle-repeat", fact, f"shuffle_repeat_{axis}", valid, f"repeat_{axis}")
    cluster, width = stated.out_cluster, stated.out_width
    if cluster is not None and (len(cluster) != 2 or 0 in cluster):
        fact = f"out_cluster {cell_text(cluster)} is not two lengths (m, n), nor CK's 1xMx1xN"
        lengths = cluster[1::2] if len(cluster) == 4 else (1, *cluster)[-2:]
        yield broken("out-cluster", fact, "out_cluster", tuple(max(one, 1) for one in lengths))
    if width is not None and width not in WIDTHS:
        fact = f"out_width {width} is not a power of two up to {WIDTHS[-1]}"
        yield broken("width", fact, "out_width", nearest(width, WIDTHS))
    elif width not in (None, 1) and output.scattered_by:
        fact = (
            f"out_width {width} needs N contiguous, and with this {output.scattered_by} it is not"
        )
        yield broken("combination", fact, "out_width", 1)


def _round_violations(shuffle: _Shuffle, block_size: int) -> Iterator[Violation]:
    cluster, (rows, columns) = shuffle.cluster, shuffle.round
    if prod(cluster) > block_size:
        fact = (
            f"out_cluster {cell_text(cluster)} has {prod(cluster)} threads, "
            f"and block_size is {block_size}"
        )
        valid = nearest_cluster(cluster, shuffle.round, block_size)
        yield broken("out-threads", fact, "out_cluster", valid, "block_size")
    if rows % cluster[0] or columns % cluster[1]:
        fact = f"out_cluster {cell_text(cluster)} does not divide a round of {rows}x{columns}"
        valid = nearest_cluster(cluster, shuffle.round, block_size)
        yield broken("out-cluster", fact, "out_cluster", valid, *_ROUND_COLUMNS)
    elif (share := columns // cluster[1]) % shuffle.width:
        fact = (
            f"out_width {shuffle.width} does not divide a thread's share of a round along N, "
            f"{columns} / {cluster[1]} = {share}"
        )
        others = ("out_cluster", *_ROUND_COLUMNS)
        yield broken("out-width", fact, "out_width", widest(share, shuffle.width), *others)
