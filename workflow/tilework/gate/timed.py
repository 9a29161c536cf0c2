"""Is a time from a card really different from the baseline's?"""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from tilework.gate.settings import Thresholds
from tilework.gate.verdicts import Outcome, Verdict
from tilework.results.records import BenchmarkRecord

# The share of their instances that two runs of a problem must have in common to load a card alike.
_SAME_COMPANY = 0.75

_Samples = Sequence[float]


class Conditions(NamedTuple):
    """How a problem's timing differed between two runs, apart from the code under test."""

    # The vendor's kernel is the same code in both, so its change is the card's.
    peer_ratio: float = 1
    same_company: bool = True


def peer_time_us(records: Sequence[BenchmarkRecord]) -> float | None:
    return min((record.peer_time_us for record in records if record.peer_time_us), default=None)


def conditions_of(
    before: Sequence[BenchmarkRecord], after: Sequence[BenchmarkRecord]
) -> Conditions:
    old, new = ({record.instance for record in records} for records in (before, after))
    old_peer, new_peer = peer_time_us(before), peer_time_us(after)
    return Conditions(
        peer_ratio=new_peer / old_peer if old_peer and new_peer else 1,
        same_company=len(old & new) >= _SAME_COMPANY * len(old | new),
    )


def compare_times(
    before: BenchmarkRecord, after: BenchmarkRecord, limits: Thresholds, conditions: Conditions
) -> Outcome:
    old, new = _comparable_rounds(before, after.samples_us, after.screening_samples_us)
    old_us = median(old) if old else before.time_us or 1
    new_us = median(new) if new else after.time_us or 1

    def outcome(verdict: Verdict, why: str, p_value: float | None = None) -> Outcome:
        message = f"{old_us:.4g} → {new_us:.4g} µs ({new_us / old_us - 1:+.1%}), {why}"
        return Outcome(verdict, message, "time_us", old_us, new_us, p_value)

    if (rounds := min(len(old), len(new))) < limits.min_rounds:
        return outcome("inconclusive", f"but only {rounds} of {limits.min_rounds} rounds")
    verdict, p_value = _compare_samples(old, new, limits)
    if verdict == "same":
        return Outcome(verdict, "", "time_us", old_us, new_us)
    if verdict == "inconclusive":
        return outcome(verdict, f"within the noise (p = {p_value:.2g})", p_value)
    if verdict == "faster":
        return outcome(verdict, f"p = {p_value:.1g}", p_value)

    margin = limits.time_percent(old_us) / 100
    drift, evidence = _card_drift(before, after, conditions)
    if drift > 1 + margin / 2 and new_us / drift <= old_us * (1 + margin):
        return outcome("inconclusive", f"but {evidence}", p_value)

    chained_us = after.chained_time_us if before.launch_mode != after.launch_mode else None
    if chained_us and chained_us <= old_us * (1 + margin):
        why = f"but {chained_us:.4g} µs where launches may overlap, as the baseline's could"
        return outcome("inconclusive", why, p_value)

    old, again = _comparable_rounds(
        before, after.rerun_samples_us, after.rerun_screening_samples_us
    )
    if min(len(old), len(again)) < limits.min_rounds:
        return outcome("slower", f"p = {p_value:.1g}, not rerun", p_value)
    rerun = f"a rerun ({median(again) / median(old) - 1:+.1%})"
    if _compare_samples(old, again, limits)[0] != "slower":
        return outcome("inconclusive", f"not confirmed by {rerun}", p_value)
    return outcome("slower", f"p = {p_value:.1g}, confirmed by {rerun}", p_value)


def _comparable_rounds(
    before: BenchmarkRecord, samples: _Samples, screening: _Samples
) -> tuple[_Samples, _Samples]:
    """A final loads the card harder than screening does, so each is compared with its own kind."""
    if before.screening_samples_us and screening:
        return before.samples_us, samples
    return before.screening_samples_us or before.samples_us, screening or samples


def _card_drift(
    before: BenchmarkRecord, after: BenchmarkRecord, conditions: Conditions
) -> tuple[float, str]:
    """By what factor the card itself is known to have been slower, and how that is known."""
    drifts = [
        (conditions.peer_ratio, f"the vendor's kernel moved {conditions.peer_ratio - 1:+.1%}")
    ]
    # A card at its power limit sets its clock by all that it runs in turn. Among the same
    # instances, a lower clock is the kernel's own doing and excuses nothing.
    if not conditions.same_company and before.clock_mhz and after.clock_mhz:
        clocks = f"{before.clock_mhz:.0f} to {after.clock_mhz:.0f} MHz"
        evidence = f"among other instances the clock fell from {clocks}"
        drifts.append((before.clock_mhz / after.clock_mhz, evidence))
    return max(drifts)


def _compare_samples(
    before: _Samples, after: _Samples, limits: Thresholds
) -> tuple[Verdict, float]:
    """The medians must differ by more than the threshold, and Mann-Whitney must agree."""
    old, new = median(before), median(after)
    margin = 1 + limits.time_percent(old) / 100
    if old / margin <= new <= old * margin:
        return "same", 1.0

    # SciPy takes a second to import, which a run with nothing to test should not pay.
    from scipy.stats import mannwhitneyu

    side = "greater" if new > old else "less"
    p_value = float(mannwhitneyu(after, before, alternative=side).pvalue)
    if not p_value < limits.p_value:
        return "inconclusive", p_value
    return ("slower" if new > old else "faster"), p_value
