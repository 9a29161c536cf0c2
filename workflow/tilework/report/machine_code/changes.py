"""Which instances' machine code differs from the baseline's, and how, in a few words each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tilework.gate.verdicts import Gate
from tilework.report.figures import figure
from tilework.report.machine_code.assembly import CLASSES, class_counts
from tilework.report.machine_code.loops import loop_key
from tilework.report.overview import Excerpt
from tilework.report.pairs import Pair
from tilework.results.records import InstanceRecord, Results

_SHOWN = 300
_RESOURCES = {
    "spills": "spills",
    "occupancy": "waves",
    "vgprs": "VGPRs",
    "lds_bytes": "LDS bytes",
    "code_bytes": "code bytes",
}


@dataclass(frozen=True, slots=True)
class CodeChange:
    record: InstanceRecord
    loop: str
    resources: list[str]


@dataclass(frozen=True, slots=True)
class CodeChanges:
    changed: Excerpt[CodeChange]
    same: int


def code_states(pairs: Sequence[Pair], results: Results, baseline: Results) -> list[str]:
    """For each pair `changed`, `same`, or nothing where that is not known."""
    states = []
    for pair in pairs:
        before, now = _loops(pair, results, baseline)
        same = False if before and now and before != now else pair.same_code
        states.append({True: "same", False: "changed", None: ""}[same])
    return states


def code_changes(
    pairs: Sequence[Pair], results: Results, baseline: Results, gate: Gate
) -> CodeChanges:
    """Those that block the gate come first, then those whose main loop changed."""
    blocking = {(finding.instance, finding.arch) for finding in gate.blocking}
    states = code_states(pairs, results, baseline)
    changed = [pair for pair, state in zip(pairs, states, strict=True) if state == "changed"]
    changed.sort(
        key=lambda pair: (
            (pair.now.instance, pair.now.arch) not in blocking,
            len(set(_loops(pair, results, baseline))) == 1,
        )
    )
    shown = [
        CodeChange(pair.now, _loop_change(*_loops(pair, results, baseline)), list(_moves(pair)))
        for pair in changed[:_SHOWN]
    ]
    return CodeChanges(Excerpt(shown, len(changed)), states.count("same"))


def _loops(pair: Pair, results: Results, baseline: Results) -> tuple[str, str]:
    before = baseline.main_loops.get(loop_key(pair.before), "") if pair.before else ""
    return before, results.main_loops.get(loop_key(pair.now), "")


def _loop_change(before: str, now: str) -> str:
    if not before or not now:
        return ""
    if before == now:
        return "the same; other code changed"
    old, new = class_counts(before.splitlines()), class_counts(now.splitlines())
    moves = ", ".join(
        f"{new[name] - old[name]:+} {name}" for name in CLASSES if new[name] != old[name]
    )
    if not moves:
        return "other operands or order"
    return f"{old.total():,} → {new.total():,} instructions: {moves}"


def _moves(pair: Pair) -> Iterator[str]:
    for name, label in _RESOURCES.items():
        old, new = getattr(pair.before, name), getattr(pair.now, name)
        if None not in (old, new) and figure(float(old)) != figure(float(new)):
            yield f"{label} {old:,.9g} → {new:,.9g}"
