"""A problem of any family as the matrix products that a kernel runs for it."""

import re
from functools import cache
from math import prod
from typing import NamedTuple

from tilework.model.families import CONV_FAMILIES
from tilework.model.families.fields import broadcast
from tilework.model.families.sliding_window import SlidingWindow
from tilework.problems.api import Problem


class Shape(NamedTuple):
    batch: int
    m: int
    n: int
    k: int
    # A weight gradient's filter taps, as a factor of n; the other factor is channels.
    n_taps: int = 1


@cache
def shapes_of(problem: Problem) -> tuple[Shape, ...]:
    if problem.family in CONV_FAMILIES:
        return (_convolution(problem),)
    fields = problem.fields
    if problem.family == "contraction":
        a, b, out = map(set, einsum_operands(problem))
        axes = (a & b & out, a - b, b - a, (a & b) - out)
        batch, m, n, k = (prod(int(fields[letter]) for letter in axis) for axis in axes)
        return (Shape(batch, m, n, k),)
    groups = max(value.count(":") for value in fields.values()) + 1
    sizes = zip(*(broadcast(fields, key, ":", groups) for key in "mnk"), strict=True)
    return tuple(Shape(int(fields.get("batch", 1)), m, n, k) for m, n, k in sizes if m and n)


def einsum_operands(problem: Problem) -> list[str]:
    return re.split(",|->", problem.fields["expr"])


def _convolution(problem: Problem) -> Shape:
    window = SlidingWindow.of(problem.fields)
    images, groups, c, k = (int(problem.fields[key]) for key in "ngck")
    taps, outputs = prod(window.filter), images * prod(window.output())
    if problem.family == "conv_fwd":
        return Shape(groups, outputs, k, taps * c)
    if problem.family == "conv_bwd_weight":
        return Shape(groups, k, taps * c, outputs, n_taps=taps)
    # Under a stride, each input pixel meets only its share of the taps.
    share = taps / prod(window.stride)
    return Shape(groups, images * prod(window.input), c, round(share * k))
