"""Verdicts on benchmarks: each instance on each problem."""

from collections.abc import Iterator

from tilework.gate.counted import compare_counters
from tilework.gate.inherited import KnownFailures
from tilework.gate.matching import Pairing, comparable, key_of
from tilework.gate.reference import compare_with_creep
from tilework.gate.settings import Thresholds
from tilework.gate.verdicts import Check, Finding, Outcome, because
from tilework.results.records import BenchmarkRecord, InstanceRecord
from tilework.results.setups import setup_of


def benchmark_findings(pairing: Pairing, limits: Thresholds) -> Iterator[Finding]:
    known = KnownFailures(pairing.baseline)
    for record in pairing.run.benchmarks:
        setup = setup_of(record)
        if record.status == "failed":
            yield known.outcome_of(record).at("result", setup, record.instance, record.problem)
        elif record.status == "passed":
            check: Check = "time" if record.timed else "counters"
            outcome = _compare(record, pairing, limits)
            yield outcome.at(check, setup, record.instance, record.problem)
    for instance in pairing.run.instances:
        if instance.status == "passed":
            yield from _missing(instance, pairing)


def earlier_results(record: BenchmarkRecord, pairing: Pairing) -> list[BenchmarkRecord]:
    """The baseline's for this instance and problem, from any card or compiler."""
    olds = pairing.old_benchmarks.get(key_of(record), [])
    return [old for old in olds if old.problem == record.problem]


def _compare(record: BenchmarkRecord, pairing: Pairing, limits: Thresholds) -> Outcome:
    if not (olds := earlier_results(record, pairing)):
        return Outcome("new")
    setup = setup_of(record)
    if not (alike := comparable(olds, setup, record.compiler)):
        pairing.note_setups(setup_of(olds[0]), setup)
        return Outcome("inconclusive", f"not compared: the baseline has {setup_of(olds[0])}")
    pairing.note_compilers(record.arch, alike[0].compiler, record.compiler)
    if record.timed and record.launch_mode != alike[0].launch_mode:
        side = "the baseline's" if record.launch_mode else "this run's"
        pairing.differences.add(f"{record.arch}: only {side} timed launches could overlap")
    return compare_with_creep(alike[0], record, pairing, limits, compare_counters)


def _missing(instance: InstanceRecord, pairing: Pairing) -> Iterator[Finding]:
    key, setup = key_of(instance), setup_of(instance)
    present = {r.problem: r for r in pairing.benchmarks.get(key, []) if setup_of(r) == setup}
    for old in comparable(pairing.old_benchmarks.get(key, []), setup, instance.compiler):
        record = present.get(old.problem)
        if record and record.status in ("passed", "failed"):
            continue
        if record or pairing.problem_asked(old.problem, key):
            what = "the baseline has a result, and this run has none"
            outcome = Outcome("missing", because(what, record.reason if record else ""))
            yield outcome.at("result", setup, instance.instance, old.problem)
