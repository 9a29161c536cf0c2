"""Pair a run with a baseline by name, never by position, and tell what the run was asked to do."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import takewhile
from typing import TypeVar

from tilework.gate.problems import ProblemMatch
from tilework.gate.scope import is_exhaustive, reads_table, selects
from tilework.gate.timed import conditions_of
from tilework.results.records import BenchmarkRecord, InstanceRecord, Results
from tilework.results.setups import Setup, identity, setup_of
from tilework.results.winners import by_problem

Record = TypeVar("Record", InstanceRecord, BenchmarkRecord)
Key = tuple[str, str]


def key_of(record: InstanceRecord | BenchmarkRecord) -> Key:
    return record.instance, record.arch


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


class Pairing:
    """A run and its baseline, indexed. It collects the differences met while comparing.

    The baseline's benchmarks go by the names that the run has for their problems.
    """

    def __init__(
        self, run: Results, baseline: Results, deleted_tables: Collection[str] = ()
    ) -> None:
        self.run = run
        self.baseline = baseline
        self.parts = run.parts()
        self.instances = by_instance(run.instances)
        self.old_instances = by_instance(baseline.instances)
        self.benchmarks = by_instance(run.benchmarks)
        self.differences: set[str] = set()

        self._scopes = [part.scope for part in self.parts]
        self._planned = [_keys(scope.planned) for scope in self._scopes]
        self._problem_names = [set(part.problems) for part in self.parts]
        self._setups = {setup_of(record) for record in run.instances if record.device}
        self.asked = set(self.instances).union(*self._planned)
        self.renamed_tables = self._renamed_tables()
        self.removed = self._removed(self.renamed_tables.intersection(deleted_tables))
        # What `changed_since` left alone: the baseline's results for it still hold.
        self.unchanged = self._unchanged()

        self.problems = ProblemMatch(run, baseline)
        olds = self.problems.renamed(old for old in baseline.benchmarks if old.status == "passed")
        self.old_benchmarks = by_instance(olds)
        self.old_by_problem = by_problem(olds)
        self.by_problem = by_problem(run.benchmarks)
        self.conditions = {
            problem_key: conditions_of(self.old_by_problem.get(problem_key, []), records)
            for problem_key, records in self.by_problem.items()
        }
        self._references = {identity(r): r for r in self.problems.renamed(baseline.reference)}

    def reference_of(self, old: BenchmarkRecord) -> BenchmarkRecord:
        return self._references.get(identity(old), old) if self._references else old

    def covers(self, key: Key) -> bool:
        return key in self.removed or (key in self.asked and key not in self.unchanged)

    def has_setup(self, setup: Setup) -> bool:
        """True also for the emulator where no row ran, so that lost rows are still noticed."""
        ran_there = any(each.arch == setup.arch for each in self._setups)
        return setup in self._setups or (setup.device == "emulator" and not ran_there)

    @property
    def is_partial_on_both_sides(self) -> bool:
        return not any(map(is_exhaustive, (self.baseline.scope, *self._scopes)))

    def problem_asked(self, problem: str, key: Key) -> bool:
        """After a merge, an instance must have only the problems of the run that held it."""
        parts = [index for index, planned in enumerate(self._planned) if key in planned]
        parts = parts or [i for i, scope in enumerate(self._scopes) if key[1] in scope.archs]
        return any(problem in self._problem_names[index] for index in parts)

    def note_compilers(self, arch: str, old: str, new: str) -> None:
        if old and new and old != new:
            self.differences.add(f"{arch}: the compiler changed from {old} to {new}")

    def note_setups(self, old: Setup, new: Setup) -> None:
        self.differences.add(f"this run has {new}, the baseline {old}: speed is not compared")

    def _renamed_tables(self) -> set[str]:
        """Old tables that the run lacks, whose rows or families it has in a table that is new."""
        olds, present = self.baseline.instances, {t for s in self._scopes for t in s.tables}
        old_tables = {old.table for old in olds}
        families = {r.family for r in self.run.instances if r.table not in old_tables}
        lacking = [old for old in olds if old.table not in present]
        moved = {old.table for old in lacking if key_of(old) in self.asked}
        unmatched = {old.table for old in lacking if old.family not in families}
        return moved | ({old.table for old in lacking} - unmatched)

    def _removed(self, replaced_tables: Collection[str]) -> set[Key]:
        exhaustive = [scope for scope in self._scopes if is_exhaustive(scope)]
        stated = set[Key]().union(*(_keys(scope.removed) for scope in self._scopes))

        def is_removed(old: InstanceRecord) -> bool:
            return key_of(old) in stated or any(
                selects(scope, old) and (old.table in replaced_tables or reads_table(scope, old))
                for scope in exhaustive
            )

        olds = self.old_instances.items()
        return {key for key, (old, *_) in olds if key not in self.asked and is_removed(old)}

    def _unchanged(self) -> set[Key]:
        scopes = [scope for scope in self._scopes if "changed_since" in scope.filters]

        def is_unchanged(key: Key, old: InstanceRecord) -> bool:
            if key in self.asked:
                return any(record.spared == "unchanged" for record in self.instances.get(key, ()))
            return any(selects(scope, old) and reads_table(scope, old) for scope in scopes)

        olds = self.old_instances.items()
        return {
            key for key, (old, *_) in olds if key not in self.removed and is_unchanged(key, old)
        }


def _keys(names_by_arch: Mapping[str, list[str]]) -> set[Key]:
    return {(name, arch) for arch, names in names_by_arch.items() for name in names}
