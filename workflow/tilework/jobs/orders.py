"""What the planner tells each rule's jobs, and what they tell the jobs that follow."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from tilework.backends.protocol import Built, Recipe, Target
from tilework.checks.outcomes import Outcome
from tilework.results.records import (
    Device,
    InstanceRecord,
    ProblemRecord,
    Scope,
    Status,
)

Binary = Literal["host", "gtest", "emulator"]
# `earlier` is the revision that `changed_since` or `baseline=git:REV` names.
Side = Literal["present", "earlier"]


@dataclass(frozen=True, slots=True, kw_only=True)
class NativeOrder:
    binary: Binary
    kernels: Path


@dataclass(frozen=True, slots=True, kw_only=True)
class NativeResult:
    file: Path | None = None
    digest: str = ""
    # Where there is no file, what becomes of the instances that need it.
    status: Status = "passed"
    reason: str = ""
    log: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class CompileOrder:
    backend: str
    recipes: list[Recipe]
    target: Target
    # The site's commands, such as `module load rocm`.
    setup: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class CompileResult:
    backend: str
    recipes: list[Recipe]
    builds: dict[str, Built] = field(default_factory=dict)
    # Why there are no builds.
    unavailable: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Placement:
    """What decides whether a job's instances go to a card or to the emulator."""

    device: Literal["auto", "gpu", "emulator"] = "auto"
    checkers: bool = True
    setup: str = ""
    site_has_card: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckOrder:
    side: Side
    placement: Placement
    timeout_s: float
    # Instances that need no check if the other side's build of them is the same.
    may_spare: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckResult:
    device: Device = ""
    card: str = ""
    # None for an instance that has no tests of this framework.
    outcomes: dict[str, Outcome | None] = field(default_factory=dict)
    unchanged: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True, kw_only=True)
class MeasureOrder:
    side: Side
    placement: Placement
    timeout_s: float
    problem_files: list[Path]
    problems: list[ProblemRecord]
    emulator_limit: float = 1
    cutoff: float | None = None
    brief: bool = False
    baseline: Path | None = None
    gate: Path | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordsOrder:
    """All that a results folder holds beside what the jobs find."""

    scope: Scope
    instances: list[InstanceRecord]
    problems: list[ProblemRecord]
    pruned: dict[str, int]
    command: str
    # By table: the command that runs its instances again, less the words that choose one.
    reproduce: dict[str, list[str]]
    # The folder whose git state the results record, and the commit if it is not that folder's.
    project: Path
    commit: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class PublishOrder:
    records: RecordsOrder
    out: Path
    baseline: Path | None
    gate: Path | None
    history: Path | None


@dataclass(frozen=True, slots=True, kw_only=True)
class PublishResult:
    exit_status: int
    summary: str
    report: Path
