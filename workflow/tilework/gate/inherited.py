"""Tell a failure that the baseline has too from one that the run brought.

A library may fail some checks at every revision. Those must neither bury nor excuse a new fault.
"""

from collections import defaultdict

from tilework.gate.matching import Key, key_of
from tilework.gate.verdicts import Outcome, because, listed
from tilework.results.records import FAILING_STATUSES, BenchmarkRecord, InstanceRecord, Results

_FAILURES = {"failed": "a test failed", "build_failed": "the build failed", "invalid": "invalid"}

_Record = InstanceRecord | BenchmarkRecord


class KnownFailures:
    """Those of a revision's own run, or those that a baseline was accepted with."""

    def __init__(self, baseline: Results) -> None:
        self._cases = failed_cases(baseline)
        if baseline.acceptance:
            self._cases |= baseline.acceptance.failed_cases

    def outcome_of(self, record: _Record) -> Outcome:
        """Of a record that failed. It is inherited only if the baseline fails each of its cases."""
        is_benchmark = isinstance(record, BenchmarkRecord)
        what = "the benchmark failed" if is_benchmark else _FAILURES[record.status]
        cases = _cases_of(record)
        fresh = cases.difference(self._cases.get(label(key_of(record)), ()))
        if not fresh:
            message = because(f"{what}, as in the baseline", record.reason)
            return Outcome("failed", message, inherited=True)
        if fresh != cases:
            # The record's reason is that of its first failure, which may be an old one.
            return Outcome(
                "failed", because("it fails more than in the baseline", listed(fresh, 2))
            )
        return Outcome("failed", because(what, record.reason))


def label(key: Key) -> str:
    name, arch = key
    return f"{name} on {arch}"


def failed_cases(results: Results) -> dict[str, list[str]]:
    """By an instance's label: all that failed, of its build, its checks and its benchmarks."""
    cases: dict[str, set[str]] = defaultdict(set)
    records: list[_Record] = [*results.instances, *results.benchmarks]
    for record in records:
        if record.status in FAILING_STATUSES:
            cases[label(key_of(record))] |= _cases_of(record)
    return {instance: sorted(own) for instance, own in cases.items()}


def _cases_of(record: _Record) -> set[str]:
    if isinstance(record, BenchmarkRecord):
        return {f"benchmark: {record.problem}"}
    if record.status == "failed":
        return set(record.failed_cases.splitlines()) or {record.reason}
    # A compiler's message holds paths and lines, which differ between two revisions.
    return {record.status}
