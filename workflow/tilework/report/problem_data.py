"""The problems and their ranked results, as the page's scripts take them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from statistics import median

from tilework.history.database import PastRun
from tilework.model.architectures import ARCHITECTURES
from tilework.report.embedding import columns, rounded
from tilework.results.records import BenchmarkRecord, InstanceRecord, ProblemRecord, Results
from tilework.results.setups import Setup, setup_of
from tilework.results.winners import ProblemKey, by_problem, excess, screening_cost, winner

# All problems share these. Past that, each keeps its best results and its first refusals.
_RESULT_BUDGET = 100_000
_REFUSAL_BUDGET = 100_000
_REASONS_SHOWN = 20


class RowNumbers:
    """Finds a benchmark's instance among the rows of the page."""

    def __init__(self, records: Sequence[InstanceRecord]) -> None:
        self._rows: dict[tuple[object, ...], int] = {}
        for number, record in enumerate(records):
            self._rows[record.instance, record.arch] = number
            self._rows[record.instance, setup_of(record), record.compiler] = number

    def of(self, run: BenchmarkRecord) -> int | None:
        exact = self._rows.get((run.instance, setup_of(run), run.compiler))
        return self._rows.get((run.instance, run.arch)) if exact is None else exact


def result_rows(
    entries: Mapping[ProblemKey, list[BenchmarkRecord]], rows: RowNumbers, counters: Sequence[str]
) -> dict[str, object]:
    """By problem and setup, the best first."""
    most = _largest_share(_RESULT_BUDGET, [len(runs) for runs in entries.values()])
    packed = []
    for runs in entries.values():
        best = winner(runs)
        others = sorted(runs, key=lambda r: (r is not best, not r.finalist, screening_cost(r)))
        packed += [
            _result(run, best, row, counters)
            for run in others[:most]
            if (row := rows.of(run)) is not None
        ]
    return columns(packed)


def _result(
    run: BenchmarkRecord, best: BenchmarkRecord, row: int, counters: Sequence[str]
) -> dict[str, object]:
    times = _spread(run.samples_us, run.time_us) if run.timed else None
    return {
        "row": row,
        "problem": run.problem,
        "device": run.device,
        "won": int(run is best),
        "behind": round(excess(run, best), 4),
        "final": times if run.finalist else None,
        "screening": _spread(run.screening_samples_us, None) if run.finalist else times,
        "peer": run.peer,
        "peer_time": _spread(run.peer_samples_us, run.peer_time_us),
        "chained": rounded(run.chained_time_us),
        "peer_chained": rounded(run.peer_chained_time_us),
        "note": run.note,
        "as_stated": int(run.as_stated),
        "verified": int(run.verified),
        "counts": [run.counters.get(name) for name in counters] if run.counted else None,
    }


def _spread(samples: Sequence[float], time_us: float | None) -> list[float | None] | None:
    """The median, then the fastest and the slowest round."""
    if not samples:
        return [rounded(time_us)] if time_us else None
    return [rounded(time_us or median(samples)), rounded(min(samples)), rounded(max(samples))]


def _largest_share(budget: int, sizes: list[int]) -> int:
    """The largest cap on each of the sizes that keeps their sum within the budget."""
    for done, size in enumerate(sorted(sizes)):
        if size * (len(sizes) - done) > budget:
            return max(budget // (len(sizes) - done), 3)
        budget -= size
    return max(sizes, default=0)


def problem_rows(
    results: Results, problems: Sequence[ProblemRecord], rows: RowNumbers, past: Sequence[PastRun]
) -> list[dict[str, object]]:
    """Each problem with a part for each setup on which an instance was offered it."""
    offered: dict[str, dict[Setup, list[BenchmarkRecord]]] = defaultdict(lambda: defaultdict(list))
    for run in results.benchmarks:
        offered[run.problem][setup_of(run)].append(run)
    most = _REFUSAL_BUDGET // max(sum(map(len, offered.values())), 1)
    return [
        {
            **asdict(problem),
            "setups": [
                {
                    **setup._asdict(),
                    **_work(problem, _telling(runs)),
                    "ranked": sum(map(len, by_problem(runs).values())),
                    "refusals": _refusals(runs, rows, most),
                    "history": [
                        (old.created, old.commit, rounded(best.cost), best.instance)
                        for old in past
                        if (best := old.best.get((setup, problem.name, problem.meaning)))
                    ],
                }
                for setup, runs in sorted(offered[problem.name].items())
            ],
        }
        for problem in problems
    ]


def _telling(runs: Sequence[BenchmarkRecord]) -> BenchmarkRecord:
    """The winner, since the floor depends on the type in which an instance multiplies."""
    ranked = [winner(own) for own in by_problem(runs).values()]
    return max([*ranked, *runs], key=lambda run: bool(run.flops))


def _work(problem: ProblemRecord, run: BenchmarkRecord) -> dict[str, object]:
    return {"flops": run.flops, "min_bytes": run.min_bytes, "floor": _floor(problem, run)}


def _floor(problem: ProblemRecord, run: BenchmarkRecord) -> dict[str, object] | None:
    """The least time that the data sheet of the architecture's typical card allows."""
    if run.arch not in ARCHITECTURES or not run.flops or not run.min_bytes:
        return None
    card = ARCHITECTURES[run.arch].card
    peak = card.peak_tflops.get(problem.dtype)
    memory_us = run.min_bytes / card.memory_gb_s / 1e3 if card.memory_gb_s else 0
    # Counted results, and those of format 1, store no floor.
    time_us = run.floor_us or max(run.flops / peak / 1e6 if peak else 0, memory_us)
    bound = "arithmetic" if round(time_us, 3) > round(memory_us, 3) else "memory"
    return {"time_us": rounded(time_us), "bound": bound, "card": card.name} if time_us else None


def _refusals(runs: Sequence[BenchmarkRecord], rows: RowNumbers, most: int) -> list[object]:
    """The instances that gave no result, by reason, crashes first."""
    groups = defaultdict(list)
    for run in runs:
        if run.status != "passed":
            groups[run.status, run.reason.partition("\n")[0][:300]].append(rows.of(run))
    ordered = sorted(groups.items(), key=lambda item: (item[0][0] != "failed", -len(item[1])))
    if rest := [row for _, members in ordered[_REASONS_SHOWN:] for row in members]:
        ordered[_REASONS_SHOWN:] = [(("not_run", "for other reasons; see benchmarks.csv"), rest)]
    share = _largest_share(most, [len(members) for _, members in ordered])
    return [
        {"status": status, "reason": reason, "count": len(members), "rows": members[:share]}
        for (status, reason), members in ordered
    ]
