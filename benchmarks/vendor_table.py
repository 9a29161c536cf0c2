"""Print how a results folder's winners stand against their peers, and the goals, as Markdown.

    ./run python benchmarks/vendor_table.py reports/h100
    ./run python benchmarks/vendor_table.py reports/h100 --list judged.csv > judged.csv

Exits 1 if a goal is missed.
"""

import argparse
import csv
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from tilework.results.folder import read_results
from tilework.results.records import ProblemRecord, Results


class Goal(NamedTuple):
    title: str
    covers: Callable[[ProblemRecord], bool]
    # Of the peer's time over ours.
    mean: float
    lowest: float = 0


class Ratio(NamedTuple):
    problem: ProblemRecord
    apart: float
    chained: float


def is_listed_gemm(problem: ProblemRecord, *types: str) -> bool:
    is_listed = problem.file in ("everyday.csv", "judged.csv")
    return is_listed and problem.family == "gemm" and problem.dtype in types


GOALS = (
    Goal("Everyday shapes of real networks", lambda one: one.file == "everyday.csv", 1.20, 0.85),
    Goal("Large, regular shapes", lambda one: one.file == "judged.csv", 1.20, 0.97),
    Goal("16-bit GEMMs of both", lambda one: is_listed_gemm(one, "f16", "bf16"), 1.05, 0.92),
    Goal("s8 GEMMs of both", lambda one: is_listed_gemm(one, "s8"), 1.00),
    Goal("Drawn at random", lambda one: one.file == "drawn.csv", 1.10, 0.75),
    Goal("fp8 GEMMs with scales", lambda one: one.file == "fp8.csv", 1.05, 0.90),
    Goal("GEMM with bias and GELU", lambda one: one.file == "gelu.csv", 1.00),
)


def ratios_in(results: Results) -> list[Ratio]:
    ratios = []
    for problem in results.problems:
        finalists = [r for r in results.benchmarks if r.finalist and r.problem == problem.name]
        best = min(finalists, key=lambda record: record.time_us or 0, default=None)
        if best and best.peer_time_us and best.peer_chained_time_us:
            assert best.verified and best.time_us and best.chained_time_us
            chained = best.peer_chained_time_us / best.chained_time_us
            ratios.append(Ratio(problem, best.peer_time_us / best.time_us, chained))
        else:
            print(f"{problem.name} was not timed beside a peer", file=sys.stderr)
    return ratios


def meets(goal: Goal, ratios: Sequence[Ratio]) -> bool:
    mean, worst = geometric_mean(r.apart for r in ratios), min(ratios, key=lambda r: r.apart)
    print(
        f"| {goal.title} | {len(ratios)} | {mean:.3f} | {worst.apart:.2f} | `{worst.problem.name}` "
        f"| {geometric_mean(r.chained for r in ratios):.3f} | {goal.mean:.2f}, {goal.lowest:.2f} |"
    )
    return mean >= goal.mean and worst.apart >= goal.lowest


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("results", type=Path)
    parser.add_argument("--list", help="print the problem list that the run read from this file")
    options = parser.parse_args()
    results = read_results(options.results)
    if options.list:
        table = csv.writer(sys.stdout, lineterminator="\n")
        table.writerow(["name", "family", "dtype", "problem"])
        listed = (one for one in results.problems if one.file == options.list)
        table.writerows([one.name, one.family, one.dtype, one.text] for one in listed)
        return 0

    ratios = ratios_in(results)
    print(
        "| Problems | Count | Mean | Lowest | On | Chained | Goal |\n|---|--:|--:|--:|---|--:|---|"
    )
    covered = ((goal, [r for r in ratios if goal.covers(r.problem)]) for goal in GOALS)
    verdicts = [meets(goal, own) for goal, own in covered if own]
    return int(not verdicts or not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
