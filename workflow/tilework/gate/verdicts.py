"""What the gate concludes, as stored in `gate.json`."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, get_args

from tilework.results.setups import Basis, Setup

Verdict = Literal["failed", "missing", "slower", "inconclusive", "faster", "removed", "new", "same"]
Check = Literal["result", "resources", "counters", "time", "best_time", "best_count"]

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
BLOCKING_VERDICTS = ("failed", "missing", "slower")


@dataclass(slots=True, kw_only=True)
class Finding:
    verdict: Verdict
    check: Check
    arch: str
    instance: str = ""
    problem: str = ""
    basis: Basis = ""
    card: str = ""
    stand_in: bool = False
    message: str = ""
    # The figure that moved the most, where there is one.
    metric: str = ""
    before: float | None = None
    after: float | None = None
    p_value: float | None = None
    waiver: str = ""
    # Where the instance is stated, and its name for people.
    table: str = ""
    line: int | None = None
    title: str = ""
    # Whatever failed here fails in the baseline too.
    inherited: bool = False

    @property
    def blocks(self) -> bool:
        return self.verdict in BLOCKING_VERDICTS and not self.waiver

    @property
    def has_two_sides(self) -> bool:
        """It holds one instance against the same instance in the baseline."""
        own = self.check in ("resources", "counters", "time")
        return own and bool(self.instance) and self.before is not None

    @property
    def change_percent(self) -> float | None:
        if not self.before or self.after is None:
            return None
        return 100 * (self.after / self.before - 1)

    @property
    def target(self) -> str:
        return f"{self.arch} stand-in" if self.stand_in else self.arch


@dataclass(frozen=True, slots=True)
class Outcome:
    """A comparison's result, before it is attached to an instance and a setup."""

    verdict: Verdict
    message: str = ""
    metric: str = ""
    before: float | None = None
    after: float | None = None
    p_value: float | None = None
    inherited: bool = False

    def at(self, check: Check, setup: Setup, instance: str = "", problem: str = "") -> Finding:
        return Finding(
            verdict=self.verdict,
            check=check,
            arch=setup.arch,
            instance=instance,
            problem=problem,
            basis="built" if check == "resources" else setup.basis,
            card=setup.card,
            stand_in=setup.stand_in,
            message=self.message,
            metric=self.metric,
            before=self.before,
            after=self.after,
            p_value=self.p_value,
            inherited=self.inherited,
        )


@dataclass(slots=True, kw_only=True)
class Gate:
    baseline: str = ""
    baseline_commit: str = ""
    baseline_is_revision: bool = False
    # Why no comparison was possible: a baseline that is absent or damaged.
    error: str = ""
    instances_passed: int = 0
    # By the reason that they needed no check, as in `InstanceRecord.spared`.
    instances_spared: dict[str, int] = field(default_factory=dict)
    # What differs between the two runs apart from the code, such as a compiler or a card.
    differences: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    @property
    def blocking(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.blocks]

    @property
    def exit_status(self) -> int:
        return 2 if self.error else int(any(finding.blocks for finding in self.findings))

    @property
    def passed(self) -> bool:
        return self.exit_status == 0

    @property
    def counts(self) -> dict[Verdict, int]:
        counts = Counter(finding.verdict for finding in self.findings)
        return {verdict: counts[verdict] for verdict in VERDICTS}


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def because(what: str, reason: str) -> str:
    first_line = reason.strip().partition("\n")[0][:300]
    return f"{what}: {first_line}" if first_line else what


def listed(names: Iterable[str], most: int = 6) -> str:
    ordered = sorted(set(names))
    more = len(ordered) - most
    return ", ".join(ordered[:most]) + (f" and {more:,} more" if more > 0 else "")
