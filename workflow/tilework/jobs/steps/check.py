"""The gtest and pytest jobs: find the device, check what needs it, and record the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tilework.checks.api import Framework, check, has_tests
from tilework.checks.outcomes import Outcome, unfinished
from tilework.jobs.job import Job, Receipt, tally
from tilework.jobs.orders import CheckOrder, CheckResult
from tilework.jobs.subjects import Subject, binaries_of, method_of, subjects_of
from tilework.jobs.testbeds import CannotRun, native_binary, testbed_for
from tilework.results.records import FAILING_STATUSES
from tilework.runtime.testbed import Testbed
from tilework.support.digest import digest_of


def run_gtest(job: Job) -> None:
    _check_shard(job, "gtest")


def run_pytest(job: Job) -> None:
    _check_shard(job, "pytest")


def _check_shard(job: Job, framework: Framework) -> None:
    order = job.order(CheckOrder)
    subjects = subjects_of(job)
    unchanged = _unchanged(job, order, subjects)
    changed = [each for each in subjects if each.name not in unchanged]
    due = [each for each in changed if has_tests(framework, each.runnable)]
    result = CheckResult(unchanged=sorted(unchanged))
    outcomes: dict[str, Outcome] = {}
    where = ""
    try:
        if due:
            with testbed_for(job, order.placement, due[0].built.machine) as testbed:
                outcomes = dict(_outcomes(job, order, framework, due, testbed))
            result = replace(result, device=testbed.device, card=testbed.card)
            where = f" on {testbed.card or 'the emulator'}"
    except CannotRun as obstacle:
        cause = (obstacle.status, str(obstacle), obstacle.log)
        outcomes = {each.name: unfinished(each.name, *cause) for each in due}
        where = f": {obstacle}"

    for name, outcome in outcomes.items():
        print(f"{name}: {outcome.status} {outcome.reason}\n{outcome.log}".strip())
    counts = Counter[str](outcome.status for outcome in outcomes.values())
    said = tally({"unchanged": len(unchanged), **counts})
    job.finish(
        replace(result, outcomes={each.name: outcomes.get(each.name) for each in changed}),
        Receipt(
            progress=said and f"{job.arch}: {said}{where}",
            failures=[
                f"{name} on {job.arch}: {framework}: {outcome.reason}"
                for name, outcome in outcomes.items()
                if outcome.status in FAILING_STATUSES
            ],
            try_again=bool(counts.keys() - {"passed"}) or not all(each.code for each in due),
        ),
    )


def _unchanged(job: Job, order: CheckOrder, subjects: Sequence[Subject]) -> set[str]:
    """Those that the other revision builds into the same code, and runs by the same binaries."""
    if not order.may_spare or binaries_of(job) != binaries_of(job, other_side=True):
        return set()
    others = {each.name: each.code for each in subjects_of(job, other_side=True)}
    same = {each.name for each in subjects if each.code and others.get(each.name) == each.code}
    return same.intersection(order.may_spare)


def _outcomes(
    job: Job, order: CheckOrder, framework: Framework, subjects: Sequence[Subject], testbed: Testbed
) -> Iterator[tuple[str, Outcome]]:
    method = method_of(job, testbed)
    unchecked = {}
    for subject in subjects:
        name, key = subject.name, digest_of(subject.code, method)
        if not subject.intact:
            job.reject_inputs("compile")
            reason = "its file was damaged after the build; the next run rebuilds it"
            yield name, unfinished(name, "failed", reason, str(subject.built.file))
        elif outcome := job.recall(f"{name}.{order.side}", key, Outcome):
            yield name, outcome
        else:
            unchecked[name] = (subject, key)
    for name, outcome in check(
        framework,
        [subject.runnable for subject, _ in unchecked.values()],
        testbed,
        gtest_program=lambda: native_binary(job, "gtest"),
        scratch=job.workspace.scratch,
        timeout_s=order.timeout_s,
    ):
        subject, key = unchecked[name]
        if outcome.status == "passed" and subject.code:
            job.remember(f"{name}.{order.side}", key, outcome, Outcome)
        yield name, outcome
