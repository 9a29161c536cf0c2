"""Slow creep: steps that each pass a threshold are added up against a fixed reference.

A baseline's result has a reference only where it has moved from one. Otherwise it is its own.
"""

from collections.abc import Callable
from dataclasses import replace

from tilework.gate.matching import Pairing
from tilework.gate.settings import Thresholds
from tilework.gate.timed import Conditions, compare_times, peer_time_us
from tilework.gate.verdicts import BLOCKING_VERDICTS, Outcome
from tilework.results.records import BenchmarkRecord
from tilework.results.setups import setup_of

CountComparison = Callable[[BenchmarkRecord, BenchmarkRecord, Thresholds], Outcome]


def compare_with_creep(
    old: BenchmarkRecord,
    new: BenchmarkRecord,
    pairing: Pairing,
    limits: Thresholds,
    compare_counts: CountComparison,
) -> Outcome:
    """Against the baseline's result, and where that passes, against its reference."""

    def against(before: BenchmarkRecord) -> Outcome:
        if new.timed:
            return compare_times(before, new, limits, _conditions(before, old, new, pairing))
        return compare_counts(before, new, limits)

    outcome, reference = against(old), pairing.reference_of(old)
    if reference is old or outcome.verdict in BLOCKING_VERDICTS:
        return outcome
    if (creep := against(reference)).verdict != "slower":
        return outcome
    return replace(creep, message=f"{creep.message}, added up over accepted runs")


def next_reference(
    old: BenchmarkRecord, new: BenchmarkRecord, pairing: Pairing, limits: Thresholds
) -> BenchmarkRecord | None:
    """What `new` is held to once it takes the place of `old`. None where that is itself.

    A change past a threshold was accepted on purpose, so it becomes the new reference.
    """
    reference = pairing.reference_of(old)
    if new.counted:
        counters = new.counters | _least_counts(reference, new, limits)
        return replace(new, counters=counters) if counters != new.counters else None
    conditions = _conditions(reference, old, new, pairing)
    verdict = compare_times(reference, new, limits, conditions).verdict
    if verdict in ("faster", "slower") or reference.launch_mode != new.launch_mode:
        return None
    if reference.samples_us == new.samples_us or len(reference.samples_us) < limits.min_rounds:
        return None
    if reference is old:
        peers = pairing.old_by_problem[setup_of(old), old.problem]
        reference = replace(old, peer_time_us=peer_time_us(peers))
    return replace(reference, instance=new.instance, compiler=new.compiler)


def _least_counts(
    reference: BenchmarkRecord, new: BenchmarkRecord, limits: Thresholds
) -> dict[str, int]:
    least = {}
    for name, before in reference.counters.items():
        percent, growth = limits.percent_for(name), new.counters.get(name, before) - before
        if percent is not None and 0 < 100 * growth <= percent * before:
            least[name] = before
    return least


def _conditions(
    before: BenchmarkRecord, old: BenchmarkRecord, new: BenchmarkRecord, pairing: Pairing
) -> Conditions:
    """The card's drift since a reference is read from the vendor's time stored with it."""
    problem_key = (setup_of(new), new.problem)
    conditions = pairing.conditions.get(problem_key, Conditions())
    if before is old:
        return conditions
    peer_us = peer_time_us(pairing.by_problem.get(problem_key, []))
    ratio = peer_us / before.peer_time_us if peer_us and before.peer_time_us else 1
    return conditions._replace(peer_ratio=ratio)
