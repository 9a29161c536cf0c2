"""Join the results of several machines into one."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

from tilework.gate.store import job_suites
from tilework.results.junit import junit_text
from tilework.results.records import (
    FAILING_STATUSES,
    BenchmarkRecord,
    InstanceRecord,
    ProblemRecord,
    Provenance,
    Results,
    Scope,
)
from tilework.results.setups import setup_of
from tilework.support.errors import InputError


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
    return Results(
        provenance=_provenance([run.provenance for run in ordered]),
        scope=_scope([run.scope for run in ordered]),
        instances=_instances(ordered),
        benchmarks=_benchmarks(ordered),
        problems=_problems({name: runs[name] for name in names}),
        pruned=dict(pruned),
        junit=junit_text(suite for run in ordered for suite in job_suites(run.junit)),
        merged_from=[part for run in ordered for part in run.parts()],
        main_loops={key: loop for run in ordered for key, loop in run.main_loops.items()},
    )


def _rank(record: InstanceRecord | BenchmarkRecord) -> int:
    """A failure is never hidden by a pass elsewhere; among equals the later run wins."""
    return 2 if record.status in FAILING_STATUSES else int(record.status == "passed")


def _instances(runs: list[Results]) -> list[InstanceRecord]:
    found = defaultdict(list)
    for run in runs:
        for record in run.instances:
            found[record.instance, record.arch].append(record)
    merged: list[InstanceRecord] = []
    for records in found.values():
        if outcomes := sorted(filter(_rank, records), key=_rank):
            merged += {(setup_of(r), r.compiler): r for r in outcomes}.values()
        else:
            merged.append(max(reversed(records), key=lambda record: record.spills is not None))
    return merged


def _benchmarks(runs: list[Results]) -> list[BenchmarkRecord]:
    records = sorted((record for run in runs for record in run.benchmarks), key=_rank)
    return list({(r.instance, r.problem, setup_of(r), r.compiler): r for r in records}.values())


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


def _scope(scopes: list[Scope]) -> Scope:
    """An overview only: the gate reads each part's own scope."""
    return Scope(
        archs=sorted({arch for scope in scopes for arch in scope.archs}),
        tier=", ".join(sorted({scope.tier for scope in scopes})),
        tables=sorted({table for scope in scopes for table in scope.tables}),
    )
