"""The exact checks. Each instance gets a process of its own, which costs little here."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tilework.stages.checking import Built, run_checks, write_manifest
from tilework.stages.device import Device, native_binary
from tilework.stages.job import Job, Outcome
from tilework.stages.verdicts import Verdict, case_verdict, no_case_verdict, read_cases
from tilework.support.process import run_program


def run(job: Job) -> Outcome:
    return run_checks(job, _check_each)


def _check_each(
    job: Job, device: Device, instances: Sequence[Built]
) -> Iterator[tuple[Built, Verdict]]:
    program = native_binary(job, "gtest")
    # GTEST_FILTER, GTEST_TOTAL_SHARDS and their like are meant for the user's own tests.
    environment = {k: v for k, v in device.environment.items() if not k.startswith("GTEST_")}
    for built in instances:
        with job.scratch() as folder:
            yield built, check(program, built, folder, environment, job.order["timeout_s"])


def check(
    program: Path, built: Built, folder: Path, environment: dict[str, str], timeout_s: float
) -> Verdict:
    manifest = write_manifest([built], folder)
    command = [str(program), "--manifest", manifest.name, "--gtest_output=xml:junit.xml"]
    finished = run_program(command, timeout_s=timeout_s, cwd=folder, env=environment)
    case = read_cases(folder / "junit.xml").get(built.name)
    verdict = None if case is None else case_verdict(case, finished.log)
    if verdict is None or (verdict["status"] == "passed" and not finished.ok):
        return no_case_verdict(built.name, finished)
    return verdict
