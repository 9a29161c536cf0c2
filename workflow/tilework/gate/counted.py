"""Comparisons that need no card: a code object's resources, and the emulator's counters."""

import math
from typing import NamedTuple

from tilework.gate.settings import Thresholds
from tilework.gate.verdicts import Outcome, Verdict
from tilework.results.records import GATED_RESOURCES, BenchmarkRecord, InstanceRecord

_MOVES_SHOWN = 4
_SAME = Outcome("same")


class _Move(NamedTuple):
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
    worse: list[_Move] = []
    better: list[_Move] = []
    for name, sign in GATED_RESOURCES.items():
        old, new = getattr(before, name), getattr(after, name)
        if old is not None and new is None:
            return Outcome("missing", f"the baseline has {name}, and this build reports none")
        # Stored figures keep seven digits, and occupancy can be a fraction.
        if old is not None and not math.isclose(old, new, rel_tol=1e-6):
            (worse if sign * (new - old) > 0 else better).append(_Move(name, old, new))
    return _outcome(worse, better)


def compare_counters(
    before: BenchmarkRecord, after: BenchmarkRecord, limits: Thresholds
) -> Outcome:
    if before.counters == after.counters:
        return _SAME
    for name in sorted(before.counters.keys() - after.counters.keys()):
        if limits.percent_for(name) is not None:
            return Outcome("missing", f"the baseline counts {name}, and this run does not")
    return _outcome(*_moves(before, after, limits))


def compare_other_instance(
    before: BenchmarkRecord, after: BenchmarkRecord, limits: Thresholds
) -> Outcome:
    """Instances trade counters, so instructions decide. At a tie, only a pure loss counts."""
    worse, better = _moves(before, after, limits)
    if any(move.name == "instructions" for move in better):
        return _outcome([], [move for move in better if move.name == "instructions"])
    if grown := [move for move in worse if move.name == "instructions"]:
        return _outcome(grown, [])
    return _SAME if worse and better else _outcome(worse, better)


def _moves(
    before: BenchmarkRecord, after: BenchmarkRecord, limits: Thresholds
) -> tuple[list[_Move], list[_Move]]:
    """The gated counters that grew past their threshold, and those that fell past it."""
    worse: list[_Move] = []
    better: list[_Move] = []
    for name, old in before.counters.items():
        new, percent = after.counters.get(name, old), limits.percent_for(name)
        if percent is not None and 100 * abs(new - old) > percent * old:
            (worse if new > old else better).append(_Move(name, old, new))
    return worse, better


def _outcome(worse: list[_Move], better: list[_Move]) -> Outcome:
    if not worse and not better:
        return _SAME
    verdict: Verdict = "slower" if worse else "faster"
    moves = sorted(worse or better, key=lambda move: -move.size)
    message = "; ".join(map(str, moves[:_MOVES_SHOWN]))
    if len(moves) > _MOVES_SHOWN:
        message += f"; {len(moves) - _MOVES_SHOWN} more"
    return Outcome(verdict, message, *moves[0])
