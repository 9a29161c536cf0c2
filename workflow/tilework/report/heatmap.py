"""Which tile shapes come close to the best, by family."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from tilework.results.records import BenchmarkRecord, InstanceRecord, parse_words
from tilework.results.winners import screening_cost

_SIDES_SHOWN = 16


@dataclass(frozen=True, slots=True)
class HeatMap:
    family: str
    tile_ms: list[int]
    tile_ns: list[int]
    # By (tile_m, tile_n): the mean share of the best speed, and over how many problems.
    cells: dict[tuple[int, int], tuple[float, int]]


def heat_maps(
    timed: Sequence[BenchmarkRecord], instances: Sequence[InstanceRecord]
) -> list[HeatMap]:
    """For each shape, its best instance against each problem's best, as a geometric mean."""
    shapes = []
    for record in instances:
        words = parse_words(record.spec)
        sides = (words.get("tile_m", ""), words.get("tile_n", ""))
        if all(side.isdecimal() for side in sides):
            shapes.append((record.instance, record.family, *map(int, sides)))
    if not shapes:
        return []
    times = pd.DataFrame(
        [(record.instance, record.problem, screening_cost(record)) for record in timed],
        columns=["instance", "problem", "time_us"],
    ).merge(pd.DataFrame(shapes, columns=["instance", "family", "m", "n"]), on="instance")
    times["share"] = np.log(times.groupby("problem")["time_us"].transform("min") / times["time_us"])
    per_problem = times.groupby(["family", "m", "n", "problem"])["share"].max()
    per_shape = per_problem.groupby(["family", "m", "n"]).agg(["mean", "size"]).reset_index()
    return [_heat_map(str(family), rows) for family, rows in per_shape.groupby("family")]


def _heat_map(family: str, shapes: pd.DataFrame) -> HeatMap:
    def best_sides(axis: str) -> list[int]:
        return sorted(shapes.groupby(axis)["mean"].max().nlargest(_SIDES_SHOWN).index.tolist())

    columns = (shapes["m"], shapes["n"], np.exp(shapes["mean"]), shapes["size"])
    cells = {(m, n): (share, count) for m, n, share, count in zip(*columns, strict=True)}
    return HeatMap(family, best_sides("m"), best_sides("n"), cells)
