"""The best instance of each problem: the fastest on a card, the leanest on the emulator."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import median

from tilework.results.records import BenchmarkRecord
from tilework.results.setups import Setup, setup_of

ProblemKey = tuple[Setup, str]


def cost(record: BenchmarkRecord) -> float | None:
    """Microseconds on a card; instructions executed on the emulator, which is not a speed."""
    if record.timed:
        return record.time_us
    return record.counters.get("instructions") if record.counted else None


def screening_cost(record: BenchmarkRecord) -> float | None:
    """The cost under the lighter load of screening, which every instance went through."""
    return median(record.screening_samples_us) if record.screening_samples_us else cost(record)


def by_problem(benchmarks: Iterable[BenchmarkRecord]) -> dict[ProblemKey, list[BenchmarkRecord]]:
    """The results that compete with each other, by setup and problem."""
    entries = defaultdict(list)
    for record in benchmarks:
        if cost(record):
            entries[setup_of(record), record.problem].append(record)
    return dict(entries)


def winner(entries: Iterable[BenchmarkRecord]) -> BenchmarkRecord:
    """Finalists were timed afresh, so they outrank a lucky screening time."""
    return min(entries, key=lambda r: (not r.as_stated, not r.finalist, cost(r), r.instance))


def excess(record: BenchmarkRecord, best: BenchmarkRecord) -> float:
    """How much more a result costs than the winner, as a share of the winner's cost."""
    measure = cost if record.finalist else screening_cost
    return max((measure(record) or 0) / (measure(best) or 1) - 1, 0)


def winners(benchmarks: Iterable[BenchmarkRecord]) -> dict[ProblemKey, BenchmarkRecord]:
    return {problem_key: winner(entries) for problem_key, entries in by_problem(benchmarks).items()}
