"""Verdicts on instances: did each run and pass, and does its code object still fit as well?"""

from collections.abc import Iterator

from tilework.gate.counted import compare_resources
from tilework.gate.inherited import KnownFailures
from tilework.gate.matching import Pairing, key_of, nearest_compiler
from tilework.gate.verdicts import Finding, Outcome, because
from tilework.results.records import FAILING_STATUSES, InstanceRecord
from tilework.results.setups import Setup, setup_of


def instance_findings(pairing: Pairing) -> Iterator[Finding]:
    had_card = {record.arch for record in pairing.run.instances if record.device == "gpu"}
    demanded = {a for part in pairing.parts if part.scope.device == "gpu" for a in part.scope.archs}
    yield from _unchecked_architectures(pairing, demanded - had_card)

    known = KnownFailures(pairing.baseline)
    for key, records in pairing.instances.items():
        olds = pairing.old_instances.get(key, [])
        for record in records:
            # An absent card excuses its results unless the run demanded one.
            excusable = record.arch not in had_card and record.arch not in demanded
            failing = record.status in FAILING_STATUSES
            outcome = known.outcome_of(record) if failing else _result(record, olds, excusable)
            if outcome and not _only_a_benchmark_failed(record, pairing):
                yield outcome.at("result", setup_of(record), record.instance)
            if outcome := _resources(record, olds, pairing):
                yield outcome.at("resources", setup_of(record), record.instance)

    for name, arch in pairing.asked - pairing.instances.keys():
        outcome = Outcome("missing", "it was planned, but the run holds no result for it")
        yield outcome.at("result", Setup(arch, "", "", False), name)
    yield from _removals(pairing)


def _only_a_benchmark_failed(record: InstanceRecord, pairing: Pairing) -> bool:
    """That failure has its own finding, which names the problem."""
    return record.status == "failed" and any(
        each.status == "failed" and record.reason.startswith(f"benchmark {each.problem}:")
        for each in pairing.benchmarks.get(key_of(record), ())
    )


def _removals(pairing: Pairing) -> Iterator[Finding]:
    """A row may be deleted, but the last of a table or of an architecture needs a waiver."""
    tables = pairing.renamed_tables.union(*(part.scope.tables for part in pairing.parts))
    archs = {arch for _, arch in pairing.unchanged} | {
        record.arch for record in pairing.run.instances if record.status != "unsupported"
    }
    for key in pairing.removed:
        old = pairing.old_instances[key][0]
        if old.table not in tables:
            outcome = Outcome("missing", f"the table {old.table} vanished")
        elif old.arch not in archs and not pairing.is_partial_on_both_sides:
            outcome = Outcome("missing", f"{old.arch} vanished: no row is left for it")
        else:
            outcome = Outcome("removed", f"no longer in {old.table}")
        yield outcome.at("result", setup_of(old), old.instance)


def _unchecked_architectures(pairing: Pairing, without_card: set[str]) -> Iterator[Finding]:
    """A run that checked nothing proves nothing, unless there was nothing to check."""
    records = pairing.run.instances
    failing = {record.arch for record in records if record.status in FAILING_STATUSES}
    # Sorted so that the reason of a `not_run` row, which says more, is the one that is kept.
    ordered = sorted(records, key=lambda record: record.status == "not_run" and not record.spared)
    reasons = {record.arch: record.reason for record in ordered}
    if any(record.status == "passed" for record in records):
        unchecked = without_card
    else:
        unchecked = set() if failing else set(reasons) or {""}

    by_change = all("changed_since" in part.scope.filters for part in pairing.parts)
    if by_change or any(record.spared for record in records):
        any_unchanged = any(record.spared == "unchanged" for record in records)
        unchecked &= {
            record.arch
            for record in records
            if record.status in ("passed", "not_run") and not record.spared
            # If other code came out unchanged, a row that cannot be built here is no failure.
            if record.changed or not any_unchanged or record.arch in without_card
        }
    for arch in unchecked - failing:
        outcome = Outcome("missing", because("no instance ran", reasons.get(arch, "")))
        yield outcome.at("result", Setup(arch, "", "", False))


def _result(record: InstanceRecord, olds: list[InstanceRecord], excusable: bool) -> Outcome | None:
    passed_before = [old for old in olds if old.status == "passed"]
    if record.status == "passed":
        return Outcome("same" if passed_before else "new")
    if not passed_before or record.spared in ("unchanged", "budget"):
        return None
    needed_card = all(old.device == "gpu" for old in passed_before)
    if record.status == "not_run" and needed_card and excusable:
        return Outcome("inconclusive", "it passed on a card, and this run had none")
    what = "did not run" if record.status == "not_run" else "is now unsupported"
    return Outcome("missing", because(f"it passed in the baseline and {what}", record.reason))


def _resources(
    record: InstanceRecord, olds: list[InstanceRecord], pairing: Pairing
) -> Outcome | None:
    if record.status != "passed" and record.spills is None:
        return None
    # A code object is the same whatever runs it, but a stand-in is other machine code.
    built = [old for old in olds if old.spills is not None and old.stand_in == record.stand_in]
    if not built:
        return None
    old = max(
        nearest_compiler(built, record.compiler), key=lambda old: setup_of(old) == setup_of(record)
    )
    pairing.note_compilers(record.arch, old.compiler, record.compiler)
    return compare_resources(old, record)
