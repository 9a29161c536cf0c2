"""Time the instances that passed both checks on a card, or count their work on the emulator."""

import json
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tilework.results.records import BenchmarkRecord
from tilework.stages.checking import Built, built_instances, write_manifest
from tilework.stages.device import CannotRun, Device, device_for
from tilework.stages.job import Job, Outcome
from tilework.support.process import Finished, run_program

Record = dict[str, Any]


def run(job: Job) -> Outcome:
    built, target = built_instances(job)
    passed = _passed(job, "gtest") & _passed(job, "pytest")
    instances = [one for one in built if one.name in passed and _problems_of(job, one)]
    if not instances:
        return Outcome(result={"benchmarks": []}, progress=f"{job.arch}: nothing to measure")
    try:
        with device_for(job, target, alone=True) as device:
            measure = _time if device.kind == "gpu" else _count
            records = measure(job, device, instances)
        how = f"timed on {device.card}" if device.kind == "gpu" else "counted on the emulator"
    except CannotRun as obstacle:
        # These instances have just passed, so the device was there for the checks.
        records = [r for one in instances for r in _failures(job, one, "", str(obstacle))]
        how = f"not measured: {obstacle}"
    return Outcome(
        result={"benchmarks": records},
        progress=f"{job.arch}: {len(instances)} {how}",
        try_again=any(record.get("status") == "failed" for record in records),
    )


def _passed(job: Job, stage: str) -> set[str]:
    verdicts = (pair for result in job.results_of(stage) for pair in result["verdicts"].items())
    return {name for name, verdict in verdicts if verdict["status"] == "passed"}


def _problems_of(job: Job, built: Built) -> list[str]:
    words = dict(word.split("=", 1) for word in built.spec.split())
    names: list[str] = job.order["problem_names"].get(f"{words['family']} {words['a_type']}", [])
    return names


def _count(job: Job, device: Device, instances: Sequence[Built]) -> list[Record]:
    """Counts do not vary from run to run, so an unchanged instance keeps its own."""
    known = {one.name: job.recall(one.name, one.key(job, device)) for one in instances}
    uncounted = [one for one in instances if known[one.name] is None]
    fresh = defaultdict(list)
    for record in _measure(job, device, uncounted):
        fresh[record["instance"]].append(record)
    for one in uncounted:
        known[one.name] = fresh[one.name]
        if all(record.get("status") != "failed" for record in fresh[one.name]):
            job.remember(one.name, one.key(job, device), fresh[one.name])
    return [record for records in known.values() for record in records]


def _time(job: Job, device: Device, instances: Sequence[Built]) -> list[Record]:
    records = _measure(job, device, instances)
    if job.order["baseline"] is None:
        return records
    from tilework.gate.confirm import confirm_slowdowns

    def rerun(names: list[str], problems: list[str]) -> list[BenchmarkRecord]:
        suspects = [one for one in instances if one.name in names]
        again = _measure(job, device, suspects, ["--only-problems", *problems])
        return [BenchmarkRecord(**record) for record in again]

    compiler = next(shard["compiler"] for shard in job.results_of("build") if shard["digests"])
    timed = [BenchmarkRecord(**{**record, "compiler": compiler}) for record in records]
    settings = Path(job.order["gate"]) if job.order["gate"] else None
    confirmed = confirm_slowdowns(timed, Path(job.order["baseline"]), settings, rerun)
    return [asdict(record) for record in confirmed]


def _measure(
    job: Job, device: Device, instances: Sequence[Built], options: Sequence[str] = ()
) -> list[Record]:
    """After a crash or a hang, halve the list until the instance at fault stands alone."""
    if not instances:
        return []
    finished, records = _run_program(job, device, instances, options)
    if finished.ok:
        return records
    if len(instances) == 1:
        last_words = "".join(finished.log.strip().splitlines()[-1:])
        reason = f"the benchmark {finished.ending}: {last_words}"
        return _failures(job, instances[0], device.kind, reason)
    halves = (instances[: len(instances) // 2], instances[len(instances) // 2 :])
    return [record for half in halves for record in _measure(job, device, half, options)]


def _run_program(
    job: Job, device: Device, instances: Sequence[Built], options: Sequence[str]
) -> tuple[Finished, list[Record]]:
    with job.scratch() as folder:
        output = folder / "benchmarks.jsonl"
        output.touch()
        command = [
            *(sys.executable, "-P", "-m", "tilework.benchmark", "--device", device.kind),
            *("--manifest", write_manifest(instances, folder), "--output", output),
            *("--problems", *job.order["problems"], *options),
        ]
        finished = run_program(
            command,
            timeout_s=job.order["timeout_s"],
            env=device.environment,
            progress=lambda: output.exists() and output.stat().st_size,
        )
        lines = output.read_text(encoding="utf-8").splitlines() if finished.ok else []
    return finished, [json.loads(line) for line in lines]


def _failures(job: Job, built: Built, device: str, reason: str) -> list[Record]:
    common = {"instance": built.name, "arch": job.arch, "device": device}
    return [
        {**common, "problem": problem, "status": "failed", "reason": reason}
        for problem in _problems_of(job, built)
    ]
