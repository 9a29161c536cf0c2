"""The arithmetic that defaults and rules share."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from math import isqrt

WIDTHS = (1, 2, 4, 8, 16)
# The widest load or store that one lane can issue.
VECTOR_BYTES = 16


@cache
def divisors(number: int) -> tuple[int, ...]:
    small = [one for one in range(1, isqrt(number) + 1) if number % one == 0]
    return tuple(sorted({*small, *(number // one for one in small)}))


def largest_divisor(number: int, limit: int) -> int:
    """The largest divisor of `number` that is at most `limit`, which must be positive."""
    candidates = divisors(number)
    return candidates[bisect_right(candidates, limit) - 1]


def widest(length: int, limit: int) -> int:
    """The largest power of two that divides `length`, up to `limit`, itself a power of two."""
    return min(length & -length, limit)


def nearest(value: int, candidates: Iterable[int]) -> int | None:
    return min(candidates, key=lambda one: (abs(one - value), one), default=None)


def nearest_multiple(value: int, step: int) -> int:
    return max(1, (value + step // 2) // step) * step


def nearest_cluster(
    cluster: tuple[int, ...], box: tuple[int, ...], threads: int
) -> tuple[int, ...]:
    """A grid like `cluster` that divides `box` and has at most `threads` threads."""
    lengths: dict[int, int] = {}
    # The longest axis gives way, since it is nearly always the one that spans the rows.
    for axis in sorted(range(len(box)), key=lambda one: cluster[one]):
        fitting = [length for length in divisors(box[axis]) if length <= threads]
        lengths[axis] = nearest(cluster[axis], fitting) or 1
        threads //= lengths[axis]
    return tuple(lengths[axis] for axis in range(len(box)))
