"""Verdicts on problems: what no one instance shows when a row that won was edited or deleted."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tilework.gate.counted import compare_other_instance
from tilework.gate.matching import Pairing, by_instance, key_of, nearest_compiler
from tilework.gate.reference import compare_with_creep
from tilework.gate.settings import Thresholds
from tilework.gate.verdicts import Finding, Outcome
from tilework.results.records import BenchmarkRecord
from tilework.results.winners import ProblemKey, by_problem, winner


def problem_findings(pairing: Pairing, limits: Thresholds) -> Iterator[Finding]:
    for (setup, problem), (olds, news) in _before_and_now(pairing).items():
        if not news:
            if outcome := _left_without_rows(olds, pairing):
                finding = outcome.at("result", setup, problem=problem)
                yield replace(finding, table=pairing.old_instances[key_of(olds[0])][0].table)
            continue
        old, best = _former_winner(olds, news), winner(news)
        if best.timed and old is not best:
            outcome = compare_with_creep(old, best, pairing, limits, compare_other_instance)
            yield _with_message("time", outcome, old, best).at(
                "best_time", setup, best.instance, problem
            )
        # A counted winner that is still in the tables is already compared as an instance.
        elif best.counted and key_of(old) in pairing.removed:
            outcome, best = _best_count(old, news, pairing, limits)
            outcome = _with_message("count", outcome, old, best)
            yield outcome.at("best_count", setup, best.instance, problem)
    yield from _vanished(pairing)


def replaced_winners(pairing: Pairing) -> Iterator[tuple[BenchmarkRecord, BenchmarkRecord]]:
    """The former and the present winner of each problem whose former winner is gone."""
    for olds, news in _before_and_now(pairing).values():
        if news and key_of(old := _former_winner(olds, news)) in pairing.removed:
            yield old, winner(news)


def _before_and_now(
    pairing: Pairing,
) -> dict[ProblemKey, tuple[list[BenchmarkRecord], list[BenchmarkRecord]]]:
    """Each problem's results before and now, among the instances that the run covers."""
    both_sides = {}
    for problem_key, records in pairing.old_by_problem.items():
        unchanged = [old for old in records if key_of(old) in pairing.unchanged]
        olds = [old for old in records if pairing.covers(key_of(old))]
        if olds and pairing.has_setup(problem_key[0]):
            news = pairing.by_problem.get(problem_key, [])
            both_sides[problem_key] = ([*olds, *unchanged], [*news, *unchanged])
    return both_sides


def _former_winner(olds: list[BenchmarkRecord], news: list[BenchmarkRecord]) -> BenchmarkRecord:
    """Of an instance that the baseline has from several compilers, only the nearest competes."""
    compilers, usual = {new.instance: new.compiler for new in news}, winner(news).compiler
    return winner(
        record
        for (name, _), records in by_instance(olds).items()
        for record in nearest_compiler(records, compilers.get(name, usual))
    )


def _best_count(
    old: BenchmarkRecord, news: list[BenchmarkRecord], pairing: Pairing, limits: Thresholds
) -> tuple[Outcome, BenchmarkRecord]:
    """Passes if any instance that does the same work is no worse than the former winner."""
    best = winner(news)
    tried = [
        (compare_with_creep(old, new, pairing, limits, compare_other_instance), new)
        for new in (best, *(new for new in news if new.as_stated == best.as_stated))
    ]
    return next((pair for pair in tried if pair[0].verdict != "slower"), tried[0])


def _with_message(
    what: str, outcome: Outcome, old: BenchmarkRecord, best: BenchmarkRecord
) -> Outcome:
    if not outcome.message:
        return outcome
    holder = f"; it was {old.instance}'s" if old.instance != best.instance else ""
    return replace(outcome, message=f"best {what}: {outcome.message}{holder}")


def _left_without_rows(olds: list[BenchmarkRecord], pairing: Pairing) -> Outcome | None:
    """An instance that is still there and lost its result has a finding of its own."""
    keys = [key_of(old) for old in olds]
    if not (pairing.removed.issuperset(keys) and pairing.problem_asked(olds[0].problem, keys[0])):
        return None
    if pairing.is_partial_on_both_sides:
        what = "rows that served this problem were removed, and the others were not measured"
        return Outcome("inconclusive", what)
    return Outcome("missing", "every row that served this problem was removed")


def _vanished(pairing: Pairing) -> Iterator[Finding]:
    lost = defaultdict(list)
    for old in pairing.baseline.benchmarks:
        if old.problem in pairing.problems.vanished and pairing.covers(key_of(old)):
            lost[old.problem].append(old)
    for name, olds in lost.items():
        problem = pairing.problems.vanished[name]
        what = f"the problem vanished from {problem.file}: {problem.dtype} {problem.text}"
        for setup, _ in by_problem(olds):
            if pairing.has_setup(setup):
                yield Outcome("missing", what).at("result", setup, problem=name)
