"""Join the results of several machines into one."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from statistics import median
from typing import Any

from tilework.results.junit import job_suites, junit_text
from tilework.results.records import (
    FAILING_STATUSES,
    GATED_RESOURCES,
    BenchmarkRecord,
    InstanceRecord,
    ProblemRecord,
    Provenance,
    Results,
    Scope,
)
from tilework.results.setups import identity, setup_of
from tilework.results.winners import cost
from tilework.support.errors import InputError

_CONFLICTS_SHOWN = 5


def merge(runs: Mapping[str, Results], *, allow_mixed_commits: bool = False) -> Results:
    """Join runs, keyed by the name that errors call them. The order given does not matter."""
    commits = {run.provenance.commit: name for name, run in runs.items() if run.provenance.commit}
    if len(commits) > 1 and not allow_mixed_commits:
        found = ", ".join(f"{name} is of {commit[:10]}" for commit, name in commits.items())
        raise InputError(
            f"the runs are of different commits ({found}); --allow-mixed-commits joins them anyway"
        )
    names = sorted(runs, key=lambda name: (runs[name].provenance.created, name))
    ordered = [runs[name] for name in names]
    pruned: Counter[str] = Counter()
    for run in ordered:
        # Machines that share a table prune the same points, so these counts do not add up.
        pruned |= Counter(run.pruned)
    conflicts: list[str] = []
    instances, benchmarks = _instances(ordered, conflicts), _benchmarks(ordered, conflicts)
    return Results(
        provenance=_provenance([run.provenance for run in ordered]),
        scope=_scope([run.scope for run in ordered], conflicts),
        instances=instances,
        benchmarks=benchmarks,
        problems=_problems({name: runs[name] for name in names}),
        pruned=dict(pruned),
        junit=junit_text(suite for run in ordered for suite in job_suites(run.junit)),
        merged_from=[part for run in ordered for part in run.parts()],
        main_loops={key: loop for run in ordered for key, loop in run.main_loops.items()},
    )


def _rank(record: InstanceRecord | BenchmarkRecord) -> int:
    """A failure is never hidden by a pass elsewhere, nor a pass by a run that had no card."""
    return 2 if record.status in FAILING_STATUSES else int(record.status == "passed")


def _instances(runs: list[Results], conflicts: list[str]) -> list[InstanceRecord]:
    found = defaultdict(list)
    for run in runs:
        for record in run.instances:
            found[record.instance, record.arch].append(record)
    merged: list[InstanceRecord] = []
    for (name, arch), records in found.items():
        if outcomes := sorted(filter(_rank, records), key=_rank):
            kept = list({(setup_of(r), r.compiler): r for r in outcomes}.values())
        else:
            kept = [max(reversed(records), key=lambda record: record.spills is not None)]
        # A build that only another compiler made is gated on its resources too.
        builds = {_build(r): r for r in records if r.spills is not None}
        kept += [r for build, r in builds.items() if build not in map(_build, kept)]
        statuses = {record.status for record in records} - {"not_run"}
        figures = {(_build(r), _resources(r)) for r in records if r.spills is not None}
        if len(statuses) > 1:
            conflicts.append(f"{name} on {arch} is {' and '.join(sorted(statuses))}")
        elif len(figures) > len(builds):
            conflicts.append(f"{name} on {arch} has different resources")
        merged += [_with_worst_resources(r, records) for r in kept] if len(records) > 1 else kept
    return merged


def _build(record: InstanceRecord) -> tuple[str, bool]:
    return record.compiler, record.stand_in


def _resources(record: InstanceRecord) -> tuple[float | None, ...]:
    return tuple(getattr(record, name) for name in GATED_RESOURCES)


def _with_worst_resources(record: InstanceRecord, records: list[InstanceRecord]) -> InstanceRecord:
    worst: dict[str, Any] = {}
    for name, sign in GATED_RESOURCES.items():
        figures = [getattr(other, name) for other in records if _build(other) == _build(record)]
        worst[name] = (max if sign > 0 else min)(
            (f for f in figures if f is not None), default=None
        )
    return replace(record, **worst)


def _benchmarks(runs: list[Results], conflicts: list[str]) -> list[BenchmarkRecord]:
    found = defaultdict(list)
    for run in runs:
        for record in run.benchmarks:
            found[identity(record)].append(record)
    return [_worst_benchmark(records, conflicts) for records in found.values()]


def _worst_benchmark(records: list[BenchmarkRecord], conflicts: list[str]) -> BenchmarkRecord:
    worst = max(reversed(records), key=lambda record: (_rank(record), _confirmed_cost(record)))
    subject = f"{worst.instance} on {worst.arch}, problem {worst.problem},"
    statuses = {record.status for record in records} - {"not_run"}
    passes = [record for record in records if record.status == "passed"]
    if len(statuses) > 1:
        conflicts.append(f"{subject} is {' and '.join(sorted(statuses))}")
    elif worst.timed and len(times := sorted({r.time_us or 0 for r in passes})) > 1:
        conflicts.append(f"{subject} took from {times[0]:.4g} to {times[-1]:.4g} µs")
    elif worst.counted and any(record.counters != worst.counters for record in passes):
        conflicts.append(f"{subject} has different counts")
    if not worst.counted or len(passes) == 1:
        return worst
    most = {name: max(r.counters.get(name, 0) for r in passes) for name in worst.counters}
    return replace(worst, counters=most)


def _confirmed_cost(record: BenchmarkRecord) -> float:
    """A time that its own rerun did not confirm must not displace one that the gate would fail."""
    rerun = [median(record.rerun_samples_us)] if record.rerun_samples_us else []
    return min([cost(record) or 0, *rerun])


def _problems(runs: Mapping[str, Results]) -> list[ProblemRecord]:
    first: dict[str, tuple[str, ProblemRecord]] = {}
    for name, run in runs.items():
        for problem in run.problems:
            origin, known = first.setdefault(problem.name, (name, problem))
            if known.meaning != problem.meaning:
                raise InputError(
                    f"problem {problem.name} is `{known.dtype} {known.text}` in {origin} but "
                    f"`{problem.dtype} {problem.text}` in {name}; rename one of them"
                )
    return [problem for _, problem in first.values()]


def _provenance(sources: list[Provenance]) -> Provenance:
    commits = {source.commit for source in sources if source.commit}
    return replace(
        sources[-1],
        commit=commits.pop() if len(commits) == 1 else "",
        dirty=any(source.dirty for source in sources),
        command="tilework merge",
        compilers={a: name for source in sources for a, name in source.compilers.items()},
        flags={a: flags for source in sources for a, flags in source.flags.items()},
        cards={a: card for source in sources for a, card in source.cards.items() if card},
    )


def _scope(scopes: list[Scope], conflicts: list[str]) -> Scope:
    """An overview only: the gate reads each part's own scope."""
    notes = [f"The merged runs disagree: {each}." for each in conflicts[:_CONFLICTS_SHOWN]]
    if conflicts:
        notes.append(
            f"Results on which they disagree: {len(conflicts):,}. The worse figures count."
        )
    return Scope(
        archs=sorted({arch for scope in scopes for arch in scope.archs}),
        tier=", ".join(sorted({scope.tier for scope in scopes})),
        tables=sorted({table for scope in scopes for table in scope.tables}),
        notes=[*dict.fromkeys(note for scope in scopes for note in scope.notes), *notes],
    )
