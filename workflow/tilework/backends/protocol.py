"""What the workflow asks of a back end. Back ends keep no state, so any job can use any of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Protocol

from tilework.build.resources import Resources
from tilework.results.records import ProblemRecord
from tilework.runtime.runnable import Runnable
from tilework.support import paths
from tilework.support.footprint import Footprint
from tilework.tables.row import Row


@dataclass(frozen=True, slots=True, kw_only=True)
class Target:
    """What to build for, from which sources, and with what."""

    arch: str
    compiler: str = "auto"
    flags: tuple[str, ...] = ()
    for_emulator: bool = False
    timeout_s: float = 600.0
    kernels: Path = paths.KERNELS
    ck: Path | None = None
    # Where `ck` is a copy of an earlier revision, the checkout that CMake was run in.
    ck_configured: Path | None = None
    # Use nothing that an earlier run left in the cache.
    rebuild: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Sources:
    """Where a run's rows come from."""

    tables: Sequence[Path] = ()
    suites: Sequence[Path] = ()
    bind: Mapping[str, str] = field(default_factory=dict)
    # Absolute paths. If given, a source that none of them can reach need not be read.
    changed: frozenset[Path] | None = None
    threads: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Found:
    rows: Sequence[Row] = ()
    # Those of `Sources.tables` that this back end has read, so that no other does.
    taken: Sequence[Path] = ()
    # Benchmarks that come with the rows.
    problems: Sequence[ProblemRecord] = ()
    # Sentences for the summary, such as the files that gave no row, and why.
    notes: Sequence[str] = ()
    # By `Row.file`, the config that reads it again, where that is not `tables=FILE`.
    configs: Mapping[str, Mapping[str, str]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    """An instance that can be built. It travels to the build job as JSON."""

    name: str
    family: str
    # Every parameter, as `column=value` words.
    spec: str
    title: str = ""
    # What else this back end's build needs.
    details: Mapping[str, Any] = field(default_factory=dict)
    # Recipes of one batch are cheaper to build together, so they are kept in one job.
    batch: str = ""
    # Where a batch needs several jobs, those with the same one of these still stay together.
    siblings: str = ""
    # A sample under a budget covers each of these, such as a template and a type.
    traits: tuple[str, ...] = ()
    # Why it can be built but not run, if so.
    not_runnable: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rejection:
    name: str
    status: Literal["invalid", "unsupported"]
    reason: str
    # The first rule that the row breaks, and each error with its file and line.
    rule: str = ""
    errors: Sequence[str] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Built:
    """One instance's build. Its cost is that of the first time, also when it was cached."""

    name: str
    compiler: str
    flags: Sequence[str] = ()
    # The architecture of the machine code: not the one asked for, in a stand-in.
    machine: str
    log: str = ""
    compile_cpu_s: float = 0.0
    cached: bool = False
    # Why there is no file.
    reason: str = ""
    # Several instances may share one.
    file: Path | None = None
    file_digest: str = ""
    # Of this instance's own code alone. While both stay the same, a pass still holds. Without a
    # host digest none does: that is for tests that may read anything.
    device_digest: str = ""
    host_digest: str = ""
    # The symbols of its own kernels, where `file` holds those of other instances too.
    kernels: Sequence[str] = ()
    resources: Resources | None = None
    occupancy: float | None = None
    footprint: Footprint = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Cost:
    """Of building one instance, for sizing jobs."""

    seconds: float
    memory_mb: int
    # How many of one batch share a job, until there are too many jobs.
    per_job: int = 8


class Backend(Protocol):
    # As the `backend` column and the `backends` config key have it.
    label: str
    cost: Cost

    def find_rows(self, sources: Sources, targets: Sequence[Target]) -> Found:
        """The rows of the sources that only this back end can read."""

    def resolve(self, row: Row, target: Target) -> Recipe | Rejection | None:
        """None for a row that is not for this back end."""

    def reached(
        self, recipes: Sequence[Recipe], target: Target, changed: frozenset[Path]
    ) -> Iterable[Recipe]:
        """Those whose build could read one of the changed files."""

    def toolchain(self, target: Target) -> str:
        """A digest of the compiler and all that steers it; raises Unavailable."""

    def build(self, recipes: Sequence[Recipe], target: Target, threads: int) -> Iterable[Built]:
        """One for each recipe, whether or not it compiled; raises Unavailable."""

    def open(self, recipe: Recipe, built: Built) -> Runnable:
        """What the checks and benchmarks are to run."""
