"""A problem is known by its family, type and sizes, whatever a run calls it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from tilework.gate.scope import reads_problem_file
from tilework.results.records import BenchmarkRecord, ProblemRecord, Results


class ProblemMatch:
    """Gives a baseline's results the names that a run has for their problems."""

    def __init__(self, run: Results, baseline: Results) -> None:
        alike = defaultdict(list)
        for old in baseline.problems:
            alike[old.meaning].append(old.name)
        self._names: dict[str, list[str]] = defaultdict(list)
        for problem in run.problems:
            if names := alike.get(problem.meaning):
                self._names[problem.name if problem.name in names else names[0]].append(
                    problem.name
                )

        names_now = {problem.name for problem in run.problems}
        files_now = {problem.file for problem in run.problems}
        meanings_now = {problem.meaning for problem in run.problems}
        scopes = [part.scope for part in run.parts()]
        # Those that the run would have had, and has under no name.
        self.vanished: dict[str, ProblemRecord] = {}
        self.not_asked: list[ProblemRecord] = []
        for old in (old for old in baseline.problems if old.name not in self._names):
            asked = old.name in names_now or old.file in files_now
            if not (asked or any(reads_problem_file(scope, old) for scope in scopes)):
                self.not_asked.append(old)
                continue
            self._names[old.name] = []
            if old.meaning not in meanings_now:
                self.vanished[old.name] = old

    def renamed(self, records: Iterable[BenchmarkRecord]) -> list[BenchmarkRecord]:
        """Without those of problems that were taken off their list."""
        return [
            record if name == record.problem else replace(record, problem=name)
            for record in records
            for name in self._names.get(record.problem, [record.problem])
        ]
