"""The checks against float64. Starting pytest is dear, so instances share a process.

A process ends at its first failure, because a fault can spoil the device for those that follow.
"""

import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from tilework.stages import pytest_progress
from tilework.stages.checking import Built, run_checks, write_manifest
from tilework.stages.device import Device
from tilework.stages.job import Job, Outcome
from tilework.stages.verdicts import Verdict, case_verdict, no_case_verdict, read_cases
from tilework.support import paths
from tilework.support.process import run_program

# A crash loses the verdicts of its batch, which then runs again.
_BATCH_SIZE = 64
_START_UP_S = 120
_TESTS = paths.PACKAGE / "checks" / "test_random.py"


def run(job: Job) -> Outcome:
    return run_checks(job, _check_in_batches)


def _check_in_batches(
    job: Job, device: Device, instances: Sequence[Built]
) -> Iterator[tuple[Built, Verdict]]:
    # The user's plugins and options are for the user's own tests.
    environment = {k: v for k, v in device.environment.items() if not k.startswith("PYTEST_")}
    environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    waiting, batch_size = list(instances), _BATCH_SIZE
    while waiting:
        batch = waiting[:batch_size]
        with job.scratch() as folder:
            verdicts = _check_batch(batch, folder, environment, job.order["timeout_s"])
        if not verdicts:
            batch_size = len(batch) // 2
        yield from ((built, verdicts[built.name]) for built in batch if built.name in verdicts)
        waiting = [built for built in waiting if built.name not in verdicts]


def _check_batch(
    batch: Sequence[Built], folder: Path, environment: dict[str, str], timeout_s: float
) -> dict[str, Verdict]:
    """Some of the batch's verdicts: none if it failed and no one instance can be blamed."""
    running = folder / pytest_progress.FILE_NAME
    running.touch()
    started = time.monotonic()

    def progress() -> object:
        """Starting pytest, which is slow on a busy file system, counts against no instance."""
        starting = time.monotonic() - started < _START_UP_S
        return running.read_text() or (time.monotonic() if starting else None)

    finished = run_program(
        _command(write_manifest(batch, folder)),
        timeout_s=timeout_s,
        cwd=folder,
        env=environment,
        progress=progress,
    )
    cases = read_cases(folder / "junit.xml")
    names = [built.name for built in batch]
    verdicts = {name: case_verdict(cases[name], finished.log) for name in names if name in cases}
    explained = finished.ok or any(verdict["status"] == "failed" for verdict in verdicts.values())
    if verdicts and explained:
        return verdicts
    if verdicts and len(batch) > 1:
        return {}
    # If no test even started, the fault lies with none of them, and it would strike each alike.
    culprits = [name for name in names if name == running.read_text()] or names
    return {name: no_case_verdict(name, finished) for name in culprits}


def _command(manifest: Path) -> list[str]:
    settings = manifest.with_name("pytest.ini")
    settings.touch()
    return [
        *(sys.executable, "-P", "-m", "pytest", str(_TESTS), "--exitfirst", "--quiet"),
        *("-c", settings.name, f"--rootdir={_TESTS.parent}", "--noconftest"),
        *("-p", "tilework.checks.plugin", "-p", pytest_progress.__name__, "-p", "no:cacheprovider"),
        # What a dying kernel's runtime prints must not die in pytest's capture.
        *("--capture=no", "--tb=short", "--assert=plain", "--import-mode=importlib"),
        *("--manifest", manifest.name, "--junitxml", "junit.xml"),
        *("-o", "junit_family=xunit1"),  # The default family warns of `record_property`.
    ]
