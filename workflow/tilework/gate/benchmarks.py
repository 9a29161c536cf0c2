"""Verdicts on benchmarks: each instance on each problem, then each problem as a whole."""

from collections.abc import Iterator
from dataclasses import replace

from tilework.gate.counted import compare_counters
from tilework.gate.instances import because
from tilework.gate.matching import Pairing, comparable, nearest_compiler
from tilework.gate.settings import Thresholds
from tilework.gate.timed import compare_times
from tilework.gate.verdicts import Check, Finding, Outcome
from tilework.results.records import BenchmarkRecord, InstanceRecord
from tilework.results.setups import setup_of
from tilework.results.winners import by_problem, winner


def benchmark_findings(pairing: Pairing, limits: Thresholds) -> Iterator[Finding]:
    for record in pairing.run.benchmarks:
        setup = setup_of(record)
        if record.status == "failed":
            outcome = Outcome("failed", because("the benchmark failed", record.reason))
            yield outcome.at("result", setup, record.instance, record.problem)
        elif record.status == "passed":
            check: Check = "time" if record.timed else "counters"
            outcome = _compare(record, pairing, limits)
            yield outcome.at(check, setup, record.instance, record.problem)
    for instance in pairing.run.instances:
        if instance.status == "passed":
            yield from _missing(instance, pairing)
    yield from _problem_findings(pairing, limits)


def _compare(record: BenchmarkRecord, pairing: Pairing, limits: Thresholds) -> Outcome:
    if record.problem in pairing.changed_problems:
        return Outcome("new", "the problem of this name is not the baseline's")
    olds = pairing.old_benchmarks.get((record.instance, record.arch), [])
    olds = [old for old in olds if old.problem == record.problem]
    if not olds:
        return Outcome("new")
    setup = setup_of(record)
    if not (alike := comparable(olds, setup, record.compiler)):
        pairing.note_setups(setup_of(olds[0]), setup)
        return Outcome("inconclusive", f"not compared: the baseline has {setup_of(olds[0])}")
    pairing.note_compilers(record.arch, alike[0].compiler, record.compiler)
    if record.timed:
        return compare_times(alike[0], record, limits, pairing.conditions[setup, record.problem])
    return compare_counters(alike[0], record, limits)


def _missing(instance: InstanceRecord, pairing: Pairing) -> Iterator[Finding]:
    key, setup = (instance.instance, instance.arch), setup_of(instance)
    present = {r.problem: r for r in pairing.benchmarks.get(key, []) if setup_of(r) == setup}
    for old in comparable(pairing.old_benchmarks.get(key, []), setup, instance.compiler):
        record = present.get(old.problem)
        if record and record.status in ("passed", "failed"):
            continue
        if record or pairing.problem_asked(old.problem, key):
            what = "the baseline has a result, and this run has none"
            outcome = Outcome("missing", because(what, record.reason if record else ""))
            yield outcome.at("result", setup, instance.instance, old.problem)


def _problem_findings(pairing: Pairing, limits: Thresholds) -> Iterator[Finding]:
    """Catch what no single instance shows: an edited or deleted row was the one that won."""
    setups = {setup_of(record) for record in pairing.run.instances}
    best_now = {problem_key: winner(entries) for problem_key, entries in pairing.by_problem.items()}
    in_scope = (
        record
        for key, records in pairing.old_benchmarks.items()
        if key in pairing.asked or key in pairing.removed
        for record in records
    )
    for (setup, problem), olds in by_problem(in_scope).items():
        if setup not in setups:
            continue
        best = best_now.get((setup, problem))
        keys = [(old.instance, old.arch) for old in olds]
        if best and best.timed:
            old = winner(nearest_compiler(olds, best.compiler))
            outcome = compare_times(old, best, limits, pairing.conditions[setup, problem])
            if outcome.message:
                holder = f"; it was {old.instance}'s" if old.instance != best.instance else ""
                outcome = replace(outcome, message=f"best time {outcome.message}{holder}")
            yield outcome.at("best_time", setup, best.instance, problem)
        elif not best and problem in pairing.removed_problems:
            outcome = Outcome("removed", "no longer in the problem list")
            yield outcome.at("result", setup, problem=problem)
        elif (
            not best
            and pairing.removed.issuperset(keys)
            and pairing.problem_asked(problem, keys[0])
        ):
            outcome = Outcome("missing", "every row that served this problem was removed")
            yield outcome.at("result", setup, problem=problem)
