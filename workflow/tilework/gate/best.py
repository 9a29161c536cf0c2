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
    for (setup, problem), (olds, news) in _rivals(pairing).items():
        if not news:
            if outcome := _unserved(olds, pairing):
                finding = outcome.at("result", setup, problem=problem)
                yield replace(finding, table=pairing.old_instances[key_of(olds[0])][0].table)
            continue
        old, best = _former_winner(olds, news), winner(news)
        if best.timed and old is not best:
            outcome = compare_with_creep(old, best, pairing, limits, compare_other_instance)
            yield _worded("time", outcome, old, best).at("best_time", setup, best.instance, problem)
        # Counts do not vary, so a winner that is still there answers for the problem itself.
        elif best.counted and key_of(old) in pairing.removed:
            outcome, best = _best_count(old, news, pairing, limits)
            outcome = _worded("count", outcome, old, best)
            yield outcome.at("best_count", setup, best.instance, problem)
    yield from _vanished(pairing)


def handovers(pairing: Pairing) -> Iterator[tuple[BenchmarkRecord, BenchmarkRecord]]:
    """The former and the present winner of each problem whose former winner is gone."""
    for olds, news in _rivals(pairing).values():
        if news and key_of(old := _former_winner(olds, news)) in pairing.removed:
            yield old, winner(news)


def _rivals(
    pairing: Pairing,
) -> dict[ProblemKey, tuple[list[BenchmarkRecord], list[BenchmarkRecord]]]:
    """Each problem's results before and now, among the instances that the run answers for."""
    rivals = {}
    for problem_key, records in pairing.old_by_problem.items():
        standing = [old for old in records if key_of(old) in pairing.standing]
        olds = [old for old in records if pairing.answers_for(key_of(old))]
        if olds and pairing.has_setup(problem_key[0]):
            news = pairing.by_problem.get(problem_key, [])
            rivals[problem_key] = ([*olds, *standing], [*news, *standing])
    return rivals


def _former_winner(olds: list[BenchmarkRecord], news: list[BenchmarkRecord]) -> BenchmarkRecord:
    """A baseline may hold an instance from several compilers, and back ends have their own."""
    compilers, usual = {new.instance: new.compiler for new in news}, winner(news).compiler
    return winner(
        record
        for (name, _), records in by_instance(olds).items()
        for record in nearest_compiler(records, compilers.get(name, usual))
    )


def _best_count(
    old: BenchmarkRecord, news: list[BenchmarkRecord], pairing: Pairing, limits: Thresholds
) -> tuple[Outcome, BenchmarkRecord]:
    """Any instance that does the winner's work as cheaply will do."""
    best = winner(news)
    tried = [
        (compare_with_creep(old, new, pairing, limits, compare_other_instance), new)
        for new in (best, *(new for new in news if new.as_stated == best.as_stated))
    ]
    return next((pair for pair in tried if pair[0].verdict != "slower"), tried[0])


def _worded(what: str, outcome: Outcome, old: BenchmarkRecord, best: BenchmarkRecord) -> Outcome:
    if not outcome.message:
        return outcome
    holder = f"; it was {old.instance}'s" if old.instance != best.instance else ""
    return replace(outcome, message=f"best {what}: {outcome.message}{holder}")


def _unserved(olds: list[BenchmarkRecord], pairing: Pairing) -> Outcome | None:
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
        if old.problem in pairing.problems.vanished and pairing.answers_for(key_of(old)):
            lost[old.problem].append(old)
    for name, olds in lost.items():
        problem = pairing.problems.vanished[name]
        what = f"the problem vanished from {problem.file}: {problem.dtype} {problem.text}"
        for setup, _ in by_problem(olds):
            if pairing.has_setup(setup):
                yield Outcome("missing", what).at("result", setup, problem=name)
