"""The rows that could serve a problem: those of the tables, and a grid of tiles made to suit it."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tilework.model.datatypes import DATA_TYPES
from tilework.model.families import FAMILIES
from tilework.model.families.fields import fields_text
from tilework.model.families.sliding_window import SlidingWindow
from tilework.problems.api import Problem
from tilework.tables.row import Row
from tilework.tables.rows import row_from_cells
from tilework.tuning.shapes import einsum_operands

_SIDES = (16, 32, 64, 128, 256)
# Larger tiles spill their sums.
_MOST_TILE_BYTES = 256 * 128 * 4
_DEPTH_BYTES = (64, 128)
SPLITS = (4, 16, 64)


class Offer(NamedTuple):
    # That of the instance which the workflow makes of the row.
    name: str
    row: Row
    # What the model judges in its place.
    modelled_as: Row | None = None


def default_fields(family: str) -> dict[str, str]:
    """An instance takes a missing field to be whatever suits it, which no caller can work with."""
    usual = {"a": "row", "b": "col", "layout": "nhwgc"}
    return {key: value for key, value in usual.items() if key in FAMILIES[family].problem_keys}


def with_defaults(problem: Problem) -> Problem:
    fields = problem.fields
    return replace(problem, text=fields_text(fields | default_fields(problem.family) | fields))


def proposals(problem: Problem, arch: str, tables: Sequence[Row]) -> list[Offer]:
    """They need not be valid, nor take the problem."""
    kind = (problem.family, problem.dtype)
    rows = [row for row in tables if (row.family, row.values["a_type"]) == kind]
    if FAMILIES[problem.family].has_operands:
        rows = _grid(tuple(_operation(problem).items())) + rows
    return [Offer(row.name, row) for row in rows if row.is_for(arch)]


def _operation(problem: Problem) -> dict[str, str]:
    """The cells that the problem decides."""
    fields = problem.fields
    cells = {"family": problem.family, "a_type": problem.dtype}
    if FAMILIES[problem.family].is_convolution:
        rank = len(SlidingWindow.of(fields).input)
        cells |= {"spatial_dims": str(rank), "conv_layout": fields["layout"]}
    elif problem.family == "contraction":
        a, b, out = einsum_operands(problem)
        cells["a_layout"] = "col" if a[-1] in out else "row"
        cells["b_layout"] = "row" if b[-1] in out else "col"
        axes = (set(a) - set(b), set(b) - set(a), set(a) - set(out))
        cells |= {f"modes_{name}": str(len(axis)) for name, axis in zip("mnk", axes, strict=True)}
    else:
        cells |= {f"{side}_layout": fields[side] for side in ("a", "b", "out") if side in fields}
    return cells | ({"scaling": fields["scaling"]} if "scaling" in fields else {})


@cache
def _grid(operation: tuple[tuple[str, str], ...]) -> list[Row]:
    cells = dict(operation)
    return [row_from_cells(cells | tuning) for tuning in _tunings(cells)]


def _tunings(operation: Mapping[str, str]) -> Iterator[dict[str, str]]:
    element_bytes = DATA_TYPES[operation["a_type"]].bytes
    for m, n, depth_bytes, splits in itertools.product(_SIDES, _SIDES, _DEPTH_BYTES, (1, *SPLITS)):
        if m * n * max(element_bytes, 4) <= _MOST_TILE_BYTES:
            tile = {"tile_m": m, "tile_n": n, "tile_k": depth_bytes // element_bytes}
            # Sums in a workspace are exact and repeatable, which atomics on the output are not.
            split = {"split_k": splits, "two_stage": "true"} if splits > 1 else {}
            cells = {column: str(value) for column, value in (tile | split).items()}
            # The first of two equals is kept, and one that can repack takes more untuned sizes.
            yield from (cells | {"repack": "true"}, cells)
