"""Pair a run with a baseline by name, never by position, and tell what the run was asked to do."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import TypeVar

from tilework.gate.timed import conditions_of
from tilework.results.records import BenchmarkRecord, InstanceRecord, Results, Scope
from tilework.results.setups import Setup, setup_of
from tilework.results.winners import by_problem

Record = TypeVar("Record", InstanceRecord, BenchmarkRecord)
Key = tuple[str, str]


def by_instance(records: Iterable[Record]) -> dict[Key, list[Record]]:
    groups = defaultdict(list)
    for record in records:
        groups[record.instance, record.arch].append(record)
    return dict(groups)


def nearest_compiler(records: Sequence[Record], compiler: str) -> list[Record]:
    """Those of the same compiler; failing that, of the one whose name agrees the longest."""
    names = {record.compiler for record in records}
    if len(names) > 1:
        best = max(names, key=lambda n: (n == compiler, _agreement(n, compiler), n))
        return [record for record in records if record.compiler == best]
    return list(records)


def _agreement(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def comparable(
    records: Iterable[BenchmarkRecord], setup: Setup, compiler: str
) -> list[BenchmarkRecord]:
    return nearest_compiler([record for record in records if setup_of(record) == setup], compiler)


def drops(scope: Scope, record: InstanceRecord) -> bool:
    """Would this scope have planned the row, had its table still held it?"""
    return (
        record.arch in scope.archs
        and record.table in scope.tables
        and not scope.filters
        and (scope.tier == "full" or record.tier != "full")
    )


class Pairing:
    """A run and its baseline, indexed. It collects the differences met while comparing."""

    def __init__(self, run: Results, baseline: Results) -> None:
        self.run = run
        self.baseline = baseline
        self.parts = run.parts()
        self.instances = by_instance(run.instances)
        self.old_instances = by_instance(baseline.instances)
        self.benchmarks = by_instance(run.benchmarks)
        self.asked = set(self.instances) | {
            (name, arch)
            for part in self.parts
            for arch, names in part.scope.planned.items()
            for name in names
        }
        self.removed = {
            key
            for key, records in self.old_instances.items()
            if key not in self.asked and any(drops(p.scope, records[0]) for p in self.parts)
        }

        old = {problem.name: problem for problem in baseline.problems}
        self.changed_problems = {
            problem.name
            for problem in run.problems
            if problem.name in old and old[problem.name].meaning != problem.meaning
        }
        names, files = {p.name for p in run.problems}, {p.file for p in run.problems}
        self.removed_problems = {n for n, p in old.items() if n not in names and p.file in files}
        self.old_benchmarks = by_instance(
            record
            for record in baseline.benchmarks
            if record.status == "passed" and record.problem not in self.changed_problems
        )
        self.by_problem = by_problem(run.benchmarks)
        timed_before = by_problem(record for record in baseline.benchmarks if record.timed)
        self.conditions = {
            problem_key: conditions_of(timed_before.get(problem_key, []), entries)
            for problem_key, entries in self.by_problem.items()
        }
        self.differences: set[str] = set()
        self._asked_problems = [
            (
                {(name, arch) for arch, names in part.scope.planned.items() for name in names},
                set(part.scope.archs),
                set(part.problems),
            )
            for part in self.parts
        ]

    def problem_asked(self, problem: str, key: Key) -> bool:
        """After a merge, each instance answers only for the problems of the run that held it."""
        parts = [part for part in self._asked_problems if key in part[0]]
        parts = parts or [part for part in self._asked_problems if key[1] in part[1]]
        return any(problem in problems for _, _, problems in parts)

    def note_compilers(self, arch: str, old: str, new: str) -> None:
        if old and new and old != new:
            self.differences.add(f"{arch}: the compiler changed from {old} to {new}")

    def note_setups(self, old: Setup, new: Setup) -> None:
        self.differences.add(f"this run has {new}, the baseline {old}: speed is not compared")
