"""The best instance per problem: timed beside the vendor, or counted."""

import math
from collections import defaultdict
from dataclasses import dataclass
from statistics import geometric_mean
from typing import TYPE_CHECKING

from markupsafe import Markup

from tilework.results.asked import asked_problems
from tilework.results.records import BenchmarkRecord, ProblemRecord, Results
from tilework.results.setups import Setup
from tilework.results.winners import ProblemKey, winner

if TYPE_CHECKING:
    from tilework.report.heatmap import HeatMap

Entries = dict[ProblemKey, list[BenchmarkRecord]]

PROBLEMS_SHOWN = 400


@dataclass(frozen=True, slots=True)
class Standing:
    problem: ProblemRecord
    best: BenchmarkRecord

    @property
    def ratio(self) -> float | None:
        """The vendor's time over ours: above 1, ours is faster."""
        if self.best.peer_time_us and self.best.time_us:
            return self.best.peer_time_us / self.best.time_us
        return None

    @property
    def loses(self) -> bool:
        """By as much as two decimals show."""
        return self.ratio is not None and round(self.ratio, 2) < 1


@dataclass(frozen=True, slots=True)
class TimedBoard:
    setup: Setup
    # The worst against the vendor first.
    standings: list[Standing]
    total: int
    mean_ratio: float | None
    compared: int
    losses: int
    roofline: Markup
    heat_maps: list["HeatMap"]


@dataclass(frozen=True, slots=True)
class CountedBoard:
    setups: list[Setup]
    rows: list[tuple[ProblemRecord, list[BenchmarkRecord | None]]]
    total: int
    # For each problem that was not counted anywhere, one record that says why.
    skipped: list[BenchmarkRecord]


def timed_boards(results: Results, entries: Entries) -> list[TimedBoard]:
    setups = sorted({setup for setup, _ in entries if setup.basis == "measured"})
    if not setups:
        return []

    # These bring pandas and matplotlib, two seconds that a run without times does not pay.
    from tilework.report.heatmap import heat_maps
    from tilework.report.roofline import roofline

    boards = []
    for setup in setups:
        standings = [
            Standing(problem, winner(entries[setup, problem.name]))
            for problem in listed_problems(results)
            if (setup, problem.name) in entries
        ]
        standings.sort(key=lambda standing: standing.ratio or math.inf)
        ratios = [standing.ratio for standing in standings if standing.ratio]
        shown = standings[:PROBLEMS_SHOWN]
        records = [record for s in standings for record in entries[setup, s.problem.name]]
        boards.append(
            TimedBoard(
                setup=setup,
                standings=shown,
                total=len(standings),
                mean_ratio=geometric_mean(ratios) if ratios else None,
                compared=len(ratios),
                losses=sum(standing.loses for standing in standings),
                roofline=roofline(setup, [(s.problem, s.best) for s in shown]),
                heat_maps=heat_maps(
                    records, [r for r in results.instances if r.arch == setup.arch]
                ),
            )
        )
    return boards


def counted_board(results: Results, entries: Entries) -> CountedBoard:
    best: dict[str, dict[Setup, BenchmarkRecord]] = defaultdict(dict)
    for (setup, problem), records in entries.items():
        if setup.basis == "counted":
            best[problem][setup] = winner(records)
    found = {setup for by_setup in best.values() for setup in by_setup}
    order = [*results.scope.archs, *sorted(setup.arch for setup in found)]
    setups = sorted(found, key=lambda setup: (order.index(setup.arch), setup))
    rows = [
        (problem, [best[problem.name].get(setup) for setup in setups])
        for problem in listed_problems(results)
        if problem.name in best
    ]
    skipped = {
        record.problem: record
        for record in results.benchmarks
        if (record.status, record.device) == ("not_run", "emulator") and record.problem not in best
    }
    return CountedBoard(setups, rows[:PROBLEMS_SHOWN], len(rows), list(skipped.values()))


def listed_problems(results: Results) -> list[ProblemRecord]:
    """In the order of their list, then any that only a benchmark names."""
    unlisted = {run.problem for run in results.benchmarks} - {p.name for p in results.problems}
    others = (ProblemRecord(name=name, family="", dtype="", text="") for name in sorted(unlisted))
    return [*asked_problems(results), *others]
