"""Run tilework's own checks on kernels, many to a process.

Starting pytest or opening a card takes longer than a check. A process ends at its first failure,
because a fault can spoil the device for the instances that follow.
"""

import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from tilework.checks import progress_plugin
from tilework.checks.manifest import write_manifest
from tilework.checks.outcomes import Outcome, cut_short, outcome_of, read_cases
from tilework.runtime.runnable import KernelFile
from tilework.runtime.testbed import Testbed
from tilework.support.process import run_program
from tilework.support.scratch import scratch_folder

# A crash loses the outcomes of its batch, which then runs again.
_BATCH_SIZE = 64
_START_UP_S = 120
_MANIFEST = "manifest.tsv"
_JUNIT = "junit.xml"
_RANDOM_TESTS = Path(__file__).with_name("test_random.py")


def gtest_command(program: Path) -> list[str]:
    return [
        str(program),
        "--manifest",
        _MANIFEST,
        f"--gtest_output=xml:{_JUNIT}",
        "--gtest_fail_fast",
    ]


def pytest_command(tests: Path = _RANDOM_TESTS) -> list[str]:
    return [
        *(sys.executable, "-P", "-m", "pytest", str(tests), "--exitfirst", "--quiet"),
        # The user's own settings and fixtures are for the user's own tests.
        *("-c", "/dev/null", f"--rootdir={tests.parent}", "--noconftest"),
        *("-p", "tilework.checks.plugin", "-p", progress_plugin.__name__, "-p", "no:cacheprovider"),
        # What a dying kernel's runtime prints must not die in pytest's capture.
        *("--capture=no", "--tb=short", "--assert=plain", "--import-mode=importlib"),
        *("--manifest", _MANIFEST, "--junitxml", _JUNIT),
        *("-o", "junit_family=xunit1"),  # The default family warns of `record_property`.
    ]


def check_kernels(
    command: Sequence[str],
    kernels: Sequence[KernelFile],
    testbed: Testbed,
    scratch: Path,
    timeout_s: float,
) -> Iterator[tuple[str, Outcome]]:
    """One outcome for each kernel's name. The time limit is for one kernel."""
    waiting, batch_size = list(kernels), _BATCH_SIZE
    while waiting:
        batch = waiting[:batch_size]
        with scratch_folder(scratch) as folder:
            outcomes = _check_batch(command, batch, testbed, folder, timeout_s)
        if not outcomes:
            batch_size = len(batch) // 2
        yield from outcomes.items()
        waiting = [kernel for kernel in waiting if kernel.name not in outcomes]


def _check_batch(
    command: Sequence[str],
    batch: Sequence[KernelFile],
    testbed: Testbed,
    folder: Path,
    timeout_s: float,
) -> dict[str, Outcome]:
    """Some of the batch's outcomes: none if it failed and no one instance can be blamed."""
    write_manifest(folder / _MANIFEST, batch)
    started = time.monotonic()

    def running() -> str:
        try:
            return (folder / progress_plugin.RUNNING_FILE).read_text()
        except FileNotFoundError:
            return ""

    def progress() -> object:
        """Starting up, which is slow on a busy file system, counts against no instance."""
        starting = time.monotonic() - started < _START_UP_S
        return running() or (time.monotonic() if starting else None)

    environment = testbed.environment_for_tests() | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    finished = run_program(
        command, timeout_s=timeout_s, cwd=folder, env=environment, progress=progress
    )
    names = [kernel.name for kernel in batch]
    cases = {progress_plugin.instance_of(c.get("name", "")): c for c in read_cases(folder / _JUNIT)}
    outcomes = {name: outcome_of(cases[name], finished.log) for name in names if name in cases}
    if any(outcome.status == "failed" for outcome in outcomes.values()):
        # Those after the failure are reported as skipped, and get another process.
        return {name: outcome for name, outcome in outcomes.items() if outcome.status != "not_run"}
    if outcomes and finished.ok:
        return outcomes
    if outcomes and len(batch) > 1:
        return {}
    # If no test even started, the fault lies with none of them, and it would strike each alike.
    culprits = [name for name in names if name == running()] or names
    return {name: cut_short(name, finished) for name in culprits}
