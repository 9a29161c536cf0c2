"""What a run found. Field names are the stored columns and keys; `docs/results.md` explains each.

Nothing slow is imported here, because every job builds these records.
"""

import shlex
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from tilework.support.cells import cell_text

Status = Literal["passed", "failed", "build_failed", "invalid", "unsupported", "not_run"]
Device = Literal["gpu", "emulator", ""]

FAILING_STATUSES = ("failed", "build_failed", "invalid")
# +1 where more is worse. Registers and LDS matter only through the occupancy that they leave.
GATED_RESOURCES = {"spills": 1, "scratch_bytes": 1, "occupancy": -1}
_CASES_NAMED = 100


@dataclass(slots=True, kw_only=True)
class InstanceRecord:
    """One instance on one architecture. Only code that ran and matched a reference is `passed`."""

    instance: str
    family: str
    arch: str
    status: Status
    reason: str = ""
    device: Device = ""
    card: str = ""
    stand_in: bool = False

    compiler: str = ""
    compile_cpu_s: float | None = None
    code_object: str = ""
    vgprs: int | None = None
    agprs: int | None = None
    sgprs: int | None = None
    lds_bytes: int | None = None
    scratch_bytes: int | None = None
    spills: int | None = None
    occupancy: float | None = None
    code_bytes: int | None = None

    table: str = ""
    line: int | None = None
    tier: str = ""
    source: str = ""
    # Both are `column=value` words: what the row states, and every parameter with its default.
    stated: str = ""
    spec: str = ""

    first_wrong_element: str = ""
    reproduce: str = ""
    log: str = ""

    # Columns that are added go last, for those who read a column by its place.
    backend: str = "tilework"
    # A name for people, where `instance` alone says too little.
    title: str = ""
    # Equal digests mean the same machine code, and the same code that launches it.
    device_digest: str = ""
    host_digest: str = ""
    # Why a `not_run` is by design: `unchanged` since a revision, over the `budget`, or it can
    # only be `built`.
    spared: Literal["", "unchanged", "budget", "built"] = ""
    # Which kernels of `code_object` are its own, from `kernel_keys`. Empty means all of them.
    kernels: str = ""
    # How it differs from the revision of `changed_since`: the words `device` and `host`, or `new`.
    changed: str = ""
    # Each problem or test that failed, one a line and after its framework.
    failed_cases: str = ""


@dataclass(slots=True, kw_only=True)
class BenchmarkRecord:
    """One instance on one problem: timed on a card, or counted on the emulator.

    `unsupported` means that the planner refused the problem, `failed` a crash or a wrong output.
    """

    instance: str
    arch: str
    problem: str
    status: Status = "passed"
    reason: str = ""
    device: Device = ""
    card: str = ""
    stand_in: bool = False
    compiler: str = ""

    # The median of `samples_us`, which holds one time per launch for each round.
    time_us: float | None = None
    tflops: float | None = None
    peer: str = ""
    peer_time_us: float | None = None
    flops: int | None = None
    min_bytes: int | None = None
    # False if the instance does other work than the problem states, such as a fused activation.
    as_stated: bool = True
    finalist: bool = False
    verified: bool = False
    clock_mhz: float | None = None
    samples_us: tuple[float, ...] = ()
    # A finalist's earlier rounds, taken like those of the instances that went no further.
    screening_samples_us: tuple[float, ...] = ()
    peer_samples_us: tuple[float, ...] = ()
    # A second, separate timing, taken only when the first looked slower than the baseline.
    rerun_samples_us: tuple[float, ...] = ()
    rerun_screening_samples_us: tuple[float, ...] = ()
    # `apart`: no launch began before the one before it had ended. Empty where they could overlap.
    launch_mode: Literal["", "apart"] = ""
    # A finalist's and its peer's time where a launch may overlap the one before it.
    chained_time_us: float | None = None
    peer_chained_time_us: float | None = None
    # Modelled: the least time that the card's published peaks allow.
    floor_us: float | None = None
    # What qualifies a finalist's figures, such as why a peer is missing.
    note: str = ""

    counters: dict[str, int] = field(default_factory=dict)

    @property
    def timed(self) -> bool:
        return self.status == "passed" and self.device == "gpu" and self.time_us is not None

    @property
    def far_from_floor(self) -> bool:
        """Under half of its roofline and behind its peer: a better kernel is there to be had."""
        if not (self.time_us and self.floor_us and self.peer_time_us):
            return False
        return self.time_us > max(2 * self.floor_us, self.peer_time_us)

    @property
    def counted(self) -> bool:
        return self.status == "passed" and self.device == "emulator" and bool(self.counters)


@dataclass(slots=True, kw_only=True)
class ProblemRecord:
    name: str
    family: str
    dtype: str
    text: str
    weight: float = 1.0
    file: str = ""

    @property
    def meaning(self) -> str:
        """What is computed, whatever the problem's name and the order of its words."""
        return " ".join([self.family, self.dtype, *sorted(self.text.split())])


@dataclass(slots=True, kw_only=True)
class Provenance:
    """Where a run came from. The three mappings are keyed by architecture."""

    created: str = ""
    commit: str = ""
    dirty: bool = False
    tilework_version: str = ""
    command: str = ""
    compilers: dict[str, str] = field(default_factory=dict)
    flags: dict[str, list[str]] = field(default_factory=dict)
    cards: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class Scope:
    """What a run was asked to do, which tells a missing result from one that nobody wanted."""

    archs: list[str] = field(default_factory=list)
    tier: str = "full"
    device: str = "auto"
    # Files, not folders, spelled as in `InstanceRecord.table`.
    tables: list[str] = field(default_factory=list)
    # The selections in force (family, name pattern, last failures); empty for a whole run.
    filters: dict[str, str] = field(default_factory=dict)
    # Instance names by architecture, taken from the plan rather than from what came back.
    planned: dict[str, list[str]] = field(default_factory=dict)
    # What `changed_since` and `budget` left out, and anything else that was found and not planned.
    notes: list[str] = field(default_factory=list)
    # The files and folders that were named, under `tables`, `suites` and `problems`.
    sources: dict[str, list[str]] = field(default_factory=dict)
    # By architecture: what the revision of `changed_since` has, and the present one does not.
    removed: dict[str, list[str]] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class Part:
    """One of the runs that were joined into a folder."""

    provenance: Provenance
    scope: Scope
    problems: list[str]


@dataclass(slots=True, kw_only=True)
class Acceptance:
    """What makes a results folder a baseline."""

    # By failed instance, as `NAME on ARCH`: the reason given for accepting it nonetheless.
    allowed_failures: dict[str, str] = field(default_factory=dict)
    # By architecture and compiler, without the folders of this machine.
    flags: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    # True where nobody accepted them: `baseline=git:REV` built them, for one run.
    from_revision: bool = False
    # By failed instance too: which of its problems, tests and benchmarks failed.
    failed_cases: dict[str, list[str]] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class Results:
    provenance: Provenance = field(default_factory=Provenance)
    scope: Scope = field(default_factory=Scope)
    instances: list[InstanceRecord] = field(default_factory=list)
    benchmarks: list[BenchmarkRecord] = field(default_factory=list)
    problems: list[ProblemRecord] = field(default_factory=list)
    # Sweep combinations dropped before any build, counted by the rule that they broke.
    pruned: dict[str, int] = field(default_factory=dict)
    junit: str = ""
    merged_from: list[Part] = field(default_factory=list)
    # Assembly text by `device_digest`, for as many instances as the report had room for.
    main_loops: dict[str, str] = field(default_factory=dict)
    # None unless these results are a baseline.
    acceptance: Acceptance | None = None
    # A baseline's earlier figures, where its own have since moved by less than a threshold.
    reference: list[BenchmarkRecord] = field(default_factory=list)

    def parts(self) -> list[Part]:
        """The runs behind these results: several after a merge, else just this one."""
        names = [problem.name for problem in self.problems]
        return self.merged_from or [
            Part(provenance=self.provenance, scope=self.scope, problems=names)
        ]


def kernel_keys(symbols: Iterable[str]) -> str:
    """Checksums stand for the symbols, since one of CK's takes thousands of characters."""
    return " ".join(sorted(f"{zlib.crc32(symbol.encode()):08x}" for symbol in symbols))


def case_lines(cases: list[str]) -> str:
    """A checksum stands for those past the limit, so that a change among them still shows."""
    lines, rest = cases[:_CASES_NAMED], cases[_CASES_NAMED:]
    if rest:
        checksum = zlib.crc32("\n".join(rest).encode())
        lines.append(f"and {len(rest):,} more, with the checksum {checksum:08x}")
    return "\n".join(lines)


def format_words(cells: Mapping[str, Any]) -> str:
    return " ".join(f"{column}={shlex.quote(cell_text(cell))}" for column, cell in cells.items())


def parse_words(text: str) -> dict[str, str]:
    """Read `column=value` words, in which a value with spaces is quoted as for a shell."""
    try:
        words = shlex.split(text) if "'" in text or '"' in text else text.split()
    except ValueError:
        words = text.split()
    return {column: value for column, _, value in (word.partition("=") for word in words)}
