"""Line charts over the runs in a history file."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil, floor

from tilework.history.database import PastRun, summarise
from tilework.results.records import Results
from tilework.results.setups import Setup

RUNS_SHOWN = 40
_LINES_PER_SETUP = 48
# The axis spans at least this share of the value, so that noise looks as flat as it is.
_LEAST_SPAN = 0.1


@dataclass(frozen=True, slots=True)
class Point:
    # Both run from 0 to 1, from the top left.
    x: float
    y: float
    value: float
    run: PastRun


@dataclass(frozen=True, slots=True)
class Line:
    name: str
    points: list[Point]
    # The ends of the vertical axis.
    low: float
    high: float

    @property
    def change(self) -> float:
        first = self.points[0].value
        return self.points[-1].value / first - 1 if first else 0


@dataclass(frozen=True, slots=True)
class Trends:
    # Oldest first, and this run last. Empty if there is no other.
    runs: list[PastRun] = field(default_factory=list)
    # By the label of the vertical axis.
    totals: dict[str, Line] = field(default_factory=dict)
    by_setup: dict[Setup, list[Line]] = field(default_factory=dict)


def trends(results: Results, past: Sequence[PastRun]) -> Trends:
    if not past:
        return Trends()
    now = summarise(results)
    runs = [*(r for r in past if r.digest != now.digest and r.created <= now.created), now]
    if len(runs) < 2:
        return Trends()
    totals = {
        "passed": _line("Instances that passed", runs, [run.passed for run in runs]),
        "failed": _line("Instances that failed", runs, [run.failed for run in runs]),
        "CPU seconds": _line("Build cost", runs, [run.compile_cpu_s for run in runs]),
    }
    by_setup = defaultdict(list)
    for key in sorted(now.best):
        costs = [run.best[key].cost if key in run.best else None for run in runs]
        if len((line := _line(key[1], runs, costs)).points) > 1:
            by_setup[key[0]].append(line)
    moved_most = {
        setup: sorted(lines, key=lambda line: -abs(line.change))[:_LINES_PER_SETUP]
        for setup, lines in sorted(by_setup.items(), key=lambda item: item[0].basis != "measured")
    }
    return Trends(runs, totals, moved_most)


def _line(name: str, runs: Sequence[PastRun], values: Sequence[float | None]) -> Line:
    known = [value for value in values if value is not None]
    middle = (max(known) + min(known)) / 2
    span = max(max(known) - min(known), middle * _LEAST_SPAN) or 1
    low = max(middle - span / 2, 0)
    if all(isinstance(value, int) for value in known):
        low, span = floor(low), ceil(low + span) - floor(low)
    points = [
        Point(index / (len(runs) - 1), 1 - (value - low) / span, value, run)
        for index, (run, value) in enumerate(zip(runs, values, strict=True))
        if value is not None
    ]
    return Line(name, points, low, low + span)
