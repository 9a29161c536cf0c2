"""The smallest set of rows that stays within a margin of the best on every problem."""

import math
from collections import defaultdict
from dataclasses import dataclass

from tilework.results.records import BenchmarkRecord, Results
from tilework.results.winners import ProblemKey, by_problem, excess, winner

_SOLVER_LIMIT_S = 60

# By setup and problem, the rows within the margin and how far each is behind the winner.
_Losses = dict[ProblemKey, dict[str, float]]


@dataclass(frozen=True, slots=True)
class Selection:
    within_percent: float
    # Each kept row, with the problems on which it is the best of those kept.
    kept: dict[str, list[ProblemKey]]
    candidates: int
    worst_loss_percent: float
    weighted_loss_percent: float
    # False if the solver ran out of time: the margin still holds, but a smaller set may exist.
    proven_smallest: bool


def deciding_results(results: Results) -> dict[ProblemKey, list[BenchmarkRecord]]:
    """An instance that failed anywhere on an architecture is out, and times overrule counts."""
    wrong = {
        (record.instance, record.arch)
        for records in (results.instances, results.benchmarks)
        for record in records
        if record.status == "failed"
    }
    every = by_problem(r for r in results.benchmarks if (r.instance, r.arch) not in wrong)
    timed = {setup.arch for setup, _ in every if setup.basis == "measured"}
    return {
        (setup, problem): entries
        for (setup, problem), entries in every.items()
        if setup.basis == "measured" or setup.arch not in timed
    }


def smallest_set(results: Results, within_percent: float) -> Selection:
    """Problems of weight 0 are ignored; the weights choose between equally small sets."""
    weights = defaultdict(lambda: 1.0, {p.name: p.weight for p in results.problems})
    entries = deciding_results(results)
    losses = {
        problem_key: _losses_within(records, within_percent / 100)
        for problem_key, records in entries.items()
        if weights[problem_key[1]] > 0
    }
    total_weight = sum(weights[problem] for _, problem in losses)
    shares = {problem_key: weights[problem_key[1]] / total_weight for problem_key in losses}
    chosen, proven = _fewest_rows(losses) if losses else (set(), True)
    _swap_for_better(chosen, losses, shares)
    kept, suffered = defaultdict(list), {}
    for problem_key, by_row in losses.items():
        suffered[problem_key], row = min((by_row[row], row) for row in chosen & by_row.keys())
        kept[row].append(problem_key)
    return Selection(
        within_percent=within_percent,
        kept=dict(sorted(kept.items())),
        candidates=len({record.instance for records in entries.values() for record in records}),
        worst_loss_percent=100 * max(suffered.values(), default=0),
        weighted_loss_percent=100 * sum(shares[c] * loss for c, loss in suffered.items()),
        proven_smallest=proven,
    )


def _losses_within(entries: list[BenchmarkRecord], margin: float) -> dict[str, float]:
    best = winner(entries)
    losses = (
        (excess(record, best), record.instance)
        for record in entries
        if record.as_stated == best.as_stated
    )
    return {row: loss for loss, row in sorted(losses, reverse=True) if loss <= margin + 1e-12}


def _fewest_rows(losses: _Losses) -> tuple[set[str], bool]:
    """Exact set cover, solved apart for each group of problems that share no row with the rest."""
    # SciPy takes a second to import, and the report uses this module without it.
    import numpy as np
    from scipy.optimize import LinearConstraint, milp
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import connected_components

    rows = sorted({row for by_row in losses.values() for row in by_row})
    column = {row: index for index, row in enumerate(rows)}
    pairs = [(at, column[row]) for at, by_row in enumerate(losses.values()) for row in by_row]
    serves = csr_array((np.ones(len(pairs)), np.array(pairs).T))
    groups, group_of = connected_components(serves @ serves.T)
    chosen: set[str] = set()
    proven = True
    for group in range(groups):
        part = serves[group_of == group]
        candidates = np.unique(part.indices)
        solution = milp(
            np.ones(len(candidates)),
            constraints=LinearConstraint(part[:, candidates], lb=1),
            integrality=1,
            bounds=(0, 1),
            options={"time_limit": max(_SOLVER_LIMIT_S / groups, 1), "mip_rel_gap": 0},
        )
        kept = candidates if solution.x is None else candidates[solution.x > 0.5]
        chosen.update(rows[index] for index in kept)
        proven &= bool(solution.success)
    return chosen, proven


def _swap_for_better(chosen: set[str], losses: _Losses, shares: dict[ProblemKey, float]) -> None:
    """Exchange one row for another while that keeps the cover and lowers the weighted loss."""
    serving: dict[str, dict[ProblemKey, float]] = defaultdict(dict)
    for problem_key, by_row in losses.items():
        for row, loss in by_row.items():
            serving[row][problem_key] = loss

    def best_swap(leaving: str) -> str:
        others = dict.fromkeys(losses, math.inf)
        for row in chosen - {leaving}:
            for problem_key, loss in serving[row].items():
                others[problem_key] = min(others[problem_key], loss)
        alone = {problem_key for problem_key in serving[leaving] if others[problem_key] == math.inf}
        rivals = losses[min(alone)] if alone else [leaving]

        def loss_with(row: str) -> float:
            return sum(shares[c] * min(others[c], serving[row].get(c, math.inf)) for c in losses)

        able = [row for row in rivals if alone <= serving[row].keys()]
        return min(able, key=lambda row: (loss_with(row), row != leaving, row))

    settled = False
    while not settled:
        settled = True
        for leaving in sorted(chosen):
            if (joining := best_swap(leaving)) != leaving:
                chosen.remove(leaving)
                chosen.add(joining)
                settled = False
