"""Join the plan and the results of all jobs into the records of one run."""

import shlex
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict, replace

from tilework.backends.protocol import Built, Recipe
from tilework.checks.outcomes import Outcome
from tilework.jobs.job import Job
from tilework.jobs.orders import CheckResult, CompileResult, RecordsOrder
from tilework.results.junit import merge_junit
from tilework.results.provenance import current_provenance
from tilework.results.records import (
    FAILING_STATUSES,
    BenchmarkRecord,
    InstanceRecord,
    Provenance,
    Results,
    case_lines,
    kernel_keys,
)

_FRAMEWORKS = ("gtest", "pytest")
_WORST_FIRST = ("build_failed", "failed", "not_run", "passed")
_NO_OUTCOME = Outcome(status="not_run", reason="no result came back")


def assemble(job: Job, order: RecordsOrder) -> Results:
    provenance = replace(current_provenance(order.project), command=order.command)
    if order.commit:
        provenance.commit, provenance.dirty = order.commit, False
    records = {(record.arch, record.instance): record for record in order.instances}
    documents = []
    for arch in order.scope.archs:
        own = {name: record for (of, name), record in records.items() if of == arch}
        built = _apply_builds(job, arch, own, provenance)
        documents += [(arch, text) for text in _apply_checks(job, arch, built)]
        if "changed_since" in order.scope.filters and not order.commit:
            _mark_changes(job, arch, own)
    benchmarks = [r for shard in job.results("measure", list[BenchmarkRecord]) for r in shard]
    for benchmark in benchmarks:
        record = records[benchmark.arch, benchmark.instance]
        if benchmark.status == "failed" and record.status == "passed":
            record.status = "failed"
            record.reason = f"benchmark {benchmark.problem}: {benchmark.reason}"
    for record in records.values():
        if record.card:
            provenance.cards[record.arch] = record.card
        if record.status in FAILING_STATUSES:
            choice = (f"archs={record.arch}", f"names={record.instance}")
            record.reproduce = shlex.join([*order.reproduce[record.table], *choice])
    return Results(
        provenance=provenance,
        scope=order.scope,
        instances=list(records.values()),
        benchmarks=benchmarks,
        problems=order.problems,
        pruned=order.pruned,
        junit=merge_junit(documents),
    )


def _apply_builds(
    job: Job, arch: str, records: Mapping[str, InstanceRecord], provenance: Provenance
) -> list[InstanceRecord]:
    """Returns those that can now be checked."""
    runnable = []
    for shard in job.results("compile", CompileResult, arch):
        for recipe in shard.recipes:
            record = records[recipe.name]
            record.spec = recipe.spec
            if (built := shard.builds.get(recipe.name)) is None:
                record.reason = shard.unavailable or _NO_OUTCOME.reason
                continue
            _apply_build(record, recipe, built)
            provenance.compilers.setdefault(arch, built.compiler)
            provenance.flags.setdefault(arch, list(built.flags))
            if built.file and not recipe.not_runnable:
                runnable.append(record)
    return runnable


def _apply_build(record: InstanceRecord, recipe: Recipe, built: Built) -> None:
    record.compiler, record.compile_cpu_s = built.compiler, built.compile_cpu_s
    record.stand_in = built.machine != record.arch
    record.log = built.log
    if built.file is None:
        record.status, record.reason = "build_failed", built.reason
        return
    record.code_object, record.kernels = str(built.file), kernel_keys(built.kernels)
    record.device_digest, record.host_digest = built.device_digest, built.host_digest
    record.occupancy = built.occupancy
    for column, amount in asdict(built.resources).items() if built.resources else ():
        setattr(record, column, amount)
    if recipe.not_runnable:
        record.reason, record.spared = recipe.not_runnable, "built"


def _mark_changes(job: Job, arch: str, records: Mapping[str, InstanceRecord]) -> None:
    shards = job.results("compile", CompileResult, arch, other_side=True)
    earlier = {name: built for shard in shards for name, built in shard.builds.items()}
    for name, record in records.items():
        if not record.code_object:
            continue
        if (then := earlier.get(name)) is None or then.file is None:
            record.changed = "new"
            continue
        differs = {
            "device": record.device_digest != then.device_digest,
            "host": record.host_digest != then.host_digest,
        }
        record.changed = " ".join(part for part in differs if differs[part])


def _apply_checks(job: Job, arch: str, records: list[InstanceRecord]) -> list[str]:
    """Returns a JUnit test suite for each framework."""
    shard_of: dict[str, dict[str, CheckResult]] = defaultdict(dict)
    suites = []
    for framework in _FRAMEWORKS:
        cases = []
        for shard in job.results(framework, CheckResult, arch):
            for name in (*shard.outcomes, *shard.unchanged):
                shard_of[name][framework] = shard
            cases += [each.junit for _, each in sorted(shard.outcomes.items()) if each]
        if cases:
            suites.append(f'<testsuite name="{framework}">{"".join(cases)}</testsuite>')
    for record in records:
        _apply_outcomes(record, shard_of[record.instance])
    return suites


def _apply_outcomes(record: InstanceRecord, shards: Mapping[str, CheckResult]) -> None:
    """An instance is as good as its worst check, and one that is absent is no pass."""
    checks = []
    for framework in _FRAMEWORKS:
        shard = shards.get(framework, CheckResult())
        if record.instance in shard.outcomes:
            if outcome := shard.outcomes[record.instance]:
                checks.append((framework, outcome, shard))
        elif record.instance not in shard.unchanged:
            checks.append((framework, _NO_OUTCOME, shard))
    if not checks:
        record.spared = "unchanged"
        record.reason = "both revisions build it into the same device and host code"
        return
    # It counts as checked on a card only if both checks ran there.
    framework, worst, shard = min(
        checks, key=lambda check: (_WORST_FIRST.index(check[1].status), check[2].device == "gpu")
    )
    record.status, record.device, record.card = worst.status, shard.device, shard.card
    if worst.status != "passed":
        record.reason = f"{framework}: {worst.reason}" if record.device else worst.reason
        record.first_wrong_element = worst.first_wrong_element
        # A failure that names no case, such as a crash, is known by its reason.
        record.failed_cases = case_lines(
            [
                f"{name}: {case}"
                for name, outcome, _ in checks
                if outcome.status == "failed"
                for case in outcome.failed_cases or [outcome.reason]
            ]
        )
        logs = (*(outcome.log for _, outcome, _ in checks), record.log)
        record.log = "\n".join(dict.fromkeys(filter(None, logs)))
