"""Time the instances that passed their checks on a card, or count their work on the emulator."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from tilework.benchmark.api import Bench, Workload, failures
from tilework.jobs.job import Job, Receipt, tally
from tilework.jobs.orders import CheckResult, MeasureOrder
from tilework.jobs.subjects import Subject, method_of, subjects_of
from tilework.jobs.testbeds import CannotRun, testbed_for
from tilework.results.records import BenchmarkRecord
from tilework.runtime.testbed import Testbed
from tilework.support.digest import digest_of

Records = list[BenchmarkRecord]


def measure_shard(job: Job) -> None:
    order = job.order(MeasureOrder)
    workload = Workload(files=order.problem_files, problems=order.problems)
    passed = _passed(job, "gtest") & _passed(job, "pytest")
    subjects = [
        s for s in subjects_of(job) if s.name in passed and workload.problems_of(s.runnable)
    ]
    records: Records = []
    # A stand-in's code may go to the emulator while another back end's has a card.
    for machine in sorted({each.built.machine for each in subjects}):
        alike = [each for each in subjects if each.built.machine == machine]
        try:
            with testbed_for(job, order.placement, machine, alone=True) as testbed:
                measure = _time if testbed.device == "gpu" else _count
                records += measure(job, order, workload, alike, testbed)
        except CannotRun as obstacle:
            # These instances have just passed, so the device was there for the checks.
            for each in alike:
                records += failures(each.runnable, workload, job.arch, str(obstacle))

    for record in records:
        print(f"{record.instance} on {record.problem}: {record.status} {record.reason}".strip())
    failed = [record for record in records if record.status == "failed"]
    said = tally(Counter(map(_how, records)))
    receipt = Receipt(
        progress=said and f"{job.arch}, instances times problems: {said}",
        failures=[f"{r.instance} on {r.arch}: benchmark {r.problem}: {r.reason}" for r in failed],
        try_again=bool(failed) or not all(each.code for each in subjects),
    )
    job.finish(records, receipt, Records)


def _passed(job: Job, rule: str) -> set[str]:
    outcomes = (pair for shard in job.results(rule, CheckResult) for pair in shard.outcomes.items())
    return {name for name, outcome in outcomes if outcome is None or outcome.status == "passed"}


def _count(
    job: Job, order: MeasureOrder, workload: Workload, subjects: Sequence[Subject], testbed: Testbed
) -> Records:
    """Counts do not vary from run to run, so an unchanged instance keeps its own."""
    method = digest_of(method_of(job, testbed), order.emulator_limit, order.problems)
    slots = {
        each.name: (f"{each.name}.{order.side}", digest_of(each.code, method)) for each in subjects
    }
    known = {name: job.recall(*slot, Records) for name, slot in slots.items()}
    uncounted = [each for each in subjects if known[each.name] is None]
    fresh = defaultdict(list)
    bench = _bench(job, order, workload, testbed)
    for record in bench.measure([each.runnable for each in uncounted]):
        fresh[record.instance].append(record)
    for subject in uncounted:
        records = known[subject.name] = fresh[subject.name]
        if subject.code and all(record.status != "failed" for record in records):
            job.remember(*slots[subject.name], records, Records)
    return _with_build([r for records in known.values() for r in records or ()], subjects)


def _time(
    job: Job, order: MeasureOrder, workload: Workload, subjects: Sequence[Subject], testbed: Testbed
) -> Records:
    # Slow to import, and of no use on the emulator.
    from tilework.gate.confirm import confirm_slowdowns
    from tilework.gate.settings import load_settings

    rounds = load_settings(order.gate).thresholds.min_rounds
    bench = replace(_bench(job, order, workload, testbed), rounds=rounds)
    records = _with_build(bench.measure([each.runnable for each in subjects]), subjects)
    if order.baseline is None:
        return records

    def time_again(names: list[str], problems: list[str]) -> Records:
        suspects = [each.runnable for each in subjects if each.name in names]
        return _with_build(bench.measure(suspects, problems), subjects)

    return confirm_slowdowns(records, order.baseline, order.gate, time_again, order.problems)


def _bench(job: Job, order: MeasureOrder, workload: Workload, testbed: Testbed) -> Bench:
    return Bench(
        workload=workload,
        testbed=testbed,
        scratch=job.workspace.scratch,
        timeout_s=order.timeout_s,
        emulator_limit=order.emulator_limit,
        cutoff=order.cutoff,
        brief=order.brief,
    )


def _with_build(records: Records, subjects: Sequence[Subject]) -> Records:
    builds = {each.name: each.built for each in subjects}
    return [
        replace(record, compiler=built.compiler, stand_in=built.machine != record.arch)
        for record in records
        for built in [builds[record.instance]]
    ]


def _how(record: BenchmarkRecord) -> str:
    if record.status == "passed":
        return f"timed on {record.card}" if record.timed else "counted on the emulator"
    return {"failed": "FAILED", "unsupported": "refused"}.get(record.status, "not run")
