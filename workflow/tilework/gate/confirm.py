"""Time again, while the card is still at hand, whatever looks slower than the baseline."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from tilework.gate.judge import read_baseline
from tilework.gate.matching import by_instance
from tilework.gate.problems import ProblemMatch
from tilework.gate.settings import Thresholds, load_settings
from tilework.gate.timed import Conditions, compare_times
from tilework.results.records import BenchmarkRecord, ProblemRecord, Results
from tilework.results.winners import by_problem, winner

Rerun = Callable[[list[str], list[str]], Iterable[BenchmarkRecord]]


def confirm_slowdowns(
    records: Sequence[BenchmarkRecord],
    baseline: Path,
    settings: Path | None,
    rerun: Rerun,
    problems: Sequence[ProblemRecord] = (),
) -> list[BenchmarkRecord]:
    """One architecture's records, with a second timing of each problem that has a suspect.

    `rerun(instances, problems)` benchmarks those names afresh, and is called at most once. It is
    given all the instances of those problems, since a time depends on what else loads the card.
    With the run's `problems`, one that was renamed is still found in the baseline.
    """
    limits = load_settings(settings).thresholds
    old = read_baseline(baseline)
    match = ProblemMatch(Results(problems=list(problems)), old)
    suspects = _suspect_problems(records, match.renamed([*old.benchmarks, *old.reference]), limits)
    if not suspects:
        return list(records)
    instances = {r.instance for r in records if r.timed and r.problem in suspects}
    return with_rerun(records, rerun(sorted(instances), sorted(suspects)))


def with_rerun(
    records: Iterable[BenchmarkRecord], rerun: Iterable[BenchmarkRecord]
) -> list[BenchmarkRecord]:
    again = {(record.instance, record.problem): record for record in rerun}
    joined = []
    for record in records:
        second = again.get((record.instance, record.problem)) if record.timed else None
        if second and second.status == "failed":
            record = second
        elif second and second.timed:
            record = replace(
                record,
                rerun_samples_us=tuple(second.samples_us),
                rerun_screening_samples_us=tuple(second.screening_samples_us),
            )
        joined.append(record)
    return joined


def _suspect_problems(
    records: Sequence[BenchmarkRecord], baseline: Sequence[BenchmarkRecord], limits: Thresholds
) -> set[str]:
    """Where an instance is slower than it was, or the winner slower than an earlier finalist.

    A job does not know the whole run's scope, so this errs towards timing too much.
    """
    before = by_problem(record for record in baseline if record.timed)
    suspects = set()
    for (setup, problem), entries in by_problem(r for r in records if r.timed).items():
        olds = before.get((setup, problem), [])
        own, best = by_instance(olds), winner(entries)
        leaders = [old for old in olds if old.finalist] or olds
        pairs = [(old, new) for new in entries for old in own.get((new.instance, new.arch), [])]
        pairs += [(old, best) for old in leaders]
        if any(compare_times(*pair, limits, Conditions()).verdict == "slower" for pair in pairs):
            suspects.add(problem)
    return suspects
