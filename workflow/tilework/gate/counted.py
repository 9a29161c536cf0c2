"""Comparisons that need no card: a code object's resources, and the emulator's counters."""

import math
from typing import NamedTuple

from tilework.gate.settings import Thresholds
from tilework.gate.verdicts import Outcome, Verdict
from tilework.results.records import GATED_RESOURCES, BenchmarkRecord, InstanceRecord

_CHANGES_SHOWN = 4
_SAME = Outcome("same")


class _Change(NamedTuple):
    name: str
    before: float
    after: float

    @property
    def size(self) -> float:
        return abs(self.after / self.before - 1) if self.before else math.inf

    def __str__(self) -> str:
        text = f"{self.name} {self.before:,.12g} → {self.after:,.12g}"
        return f"{text} ({self.after / self.before - 1:+.1%})" if self.before else text


def compare_resources(before: InstanceRecord, after: InstanceRecord) -> Outcome:
    worse: list[_Change] = []
    better: list[_Change] = []
    for name, sign in GATED_RESOURCES.items():
        old, new = getattr(before, name), getattr(after, name)
        if old is not None and new is None:
            return Outcome("missing", f"the baseline has {name}, and this build reports none")
        # Stored figures keep seven digits, and occupancy can be a fraction.
        if old is not None and not math.isclose(old, new, rel_tol=1e-6):
            (worse if sign * (new - old) > 0 else better).append(_Change(name, old, new))
    return _outcome(worse, better)


def compare_counters(
    before: BenchmarkRecord, after: BenchmarkRecord, limits: Thresholds
) -> Outcome:
    if before.counters == after.counters:
        return _SAME
    for name in sorted(before.counters.keys() - after.counters.keys()):
        if limits.percent_for(name) is not None:
            return Outcome("missing", f"the baseline counts {name}, and this run does not")
    return _outcome(*_changes(before, after, limits))


def compare_other_instance(
    before: BenchmarkRecord, after: BenchmarkRecord, limits: Thresholds
) -> Outcome:
    """Two instances differ in most counters, so the instruction count decides.

    At equal counts the verdict is `slower` only if some counter grew and none fell.
    """
    worse, better = _changes(before, after, limits)
    if any(change.name == "instructions" for change in better):
        return _outcome([], [change for change in better if change.name == "instructions"])
    if grown := [change for change in worse if change.name == "instructions"]:
        return _outcome(grown, [])
    return _SAME if worse and better else _outcome(worse, better)


def _changes(
    before: BenchmarkRecord, after: BenchmarkRecord, limits: Thresholds
) -> tuple[list[_Change], list[_Change]]:
    """The gated counters that grew past their threshold, and those that fell past it."""
    worse: list[_Change] = []
    better: list[_Change] = []
    for name, old in before.counters.items():
        new, percent = after.counters.get(name, old), limits.percent_for(name)
        if percent is not None and 100 * abs(new - old) > percent * old:
            (worse if new > old else better).append(_Change(name, old, new))
    return worse, better


def _outcome(worse: list[_Change], better: list[_Change]) -> Outcome:
    if not worse and not better:
        return _SAME
    verdict: Verdict = "slower" if worse else "faster"
    changes = sorted(worse or better, key=lambda change: -change.size)
    message = "; ".join(map(str, changes[:_CHANGES_SHOWN]))
    if len(changes) > _CHANGES_SHOWN:
        message += f"; {len(changes) - _CHANGES_SHOWN} more"
    return Outcome(verdict, message, *changes[0])
