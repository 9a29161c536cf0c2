"""What the work of a rule is given, and what it hands back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from tilework.jobs.workspace import JobName, Workspace, as_json, load, save
from tilework.support.errors import InputError
from tilework.support.footprint import Footprint

T = TypeVar("T")


@dataclass(frozen=True, slots=True, kw_only=True)
class Receipt:
    """What the planner and the terminal need to know of a job that has ended."""

    progress: str = ""
    # A line for each instance that failed.
    failures: list[str] = field(default_factory=list)
    # Set by a failure, or by work whose inputs are not known: the next run does it again.
    try_again: bool = False
    # The result holds only while these files keep their sizes, and the footprint holds.
    sizes: dict[str, int] = field(default_factory=dict)
    footprint: Footprint = field(default_factory=dict)


def sizes_of(files: Sequence[Path]) -> dict[str, int]:
    return {str(file): file.stat().st_size for file in files}


def tally(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {what}" for what, count in counts.items() if count)


@dataclass(frozen=True, slots=True)
class Job:
    workspace: Workspace
    name: JobName
    inputs: Sequence[Path] = ()
    # The other side's outputs, in a run that compares two revisions.
    counterparts: Sequence[Path] = ()
    threads: int = 1
    # The user forced this job, so nothing that is cached or remembered is used.
    afresh: bool = False

    @property
    def arch(self) -> str:
        return self.name.arch

    def order(self, kind: type[T]) -> T:
        path = self.workspace.order(self.name)
        if (order := load(path, kind)) is None:
            raise InputError("is no longer part of the plan; run the same command again", path)
        return order

    def finish(self, result: object, receipt: Receipt, kind: object = None) -> None:
        """The output comes last, since it is what tells Snakemake that the job is done."""
        save(self.workspace.receipt(self.name), as_json(receipt))
        save(self.workspace.output(self.name), as_json(result, kind))

    def results(
        self, rule: str, kind: type[T], arch: str | None = None, *, other_side: bool = False
    ) -> list[T]:
        """Of the jobs of `rule` that this one waited for."""
        results = []
        for path in self.counterparts if other_side else self.inputs:
            name = JobName.of_file(path)
            if name.rule == rule and arch in (None, name.arch):
                if (result := load(path, kind)) is None:
                    self.workspace.receipt(name).unlink(missing_ok=True)
                    raise InputError("is missing or damaged; run the same command again", path)
                results.append(result)
        return results

    def reject_inputs(self, rule: str) -> None:
        """Have the next run repeat the jobs of `rule` that this one waited for."""
        for name in map(JobName.of_file, self.inputs):
            if name.rule == rule:
                self.workspace.receipt(name).unlink(missing_ok=True)

    def recall(self, instance: str, key: str, kind: type[T]) -> T | None:
        """What `remember` was given for this instance under the same key."""
        path = self.workspace.remembered(self.name, instance)
        memory = None if self.afresh else load(path, dict[str, kind])  # type: ignore[valid-type]
        if memory and key in memory:
            return memory[key]
        path.unlink(missing_ok=True)  # Or an old pass could outlive the failure that follows.
        return None

    def remember(self, instance: str, key: str, value: T, kind: type[T]) -> None:
        """Keep a pass, so that editing one row does not check its whole shard again."""
        memory = as_json({key: value}, dict[str, kind])  # type: ignore[valid-type]
        save(self.workspace.remembered(self.name, instance), memory)
