"""Check built instances, whichever back end built them."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Literal

from tilework.checks.batches import check_kernels, gtest_command, pytest_command
from tilework.checks.outcomes import Outcome
from tilework.checks.programs import run_gtest, run_pytest
from tilework.runtime.runnable import KernelFile, Program, Runnable
from tilework.runtime.testbed import Testbed
from tilework.support.scratch import scratch_folder

Framework = Literal["gtest", "pytest"]


def has_tests(framework: Framework, runnable: Runnable) -> bool:
    return framework == "gtest" or isinstance(runnable, KernelFile) or bool(runnable.pytest)


def check(
    framework: Framework,
    runnables: Sequence[Runnable],
    testbed: Testbed,
    *,
    gtest_program: Callable[[], Path],
    scratch: Path,
    timeout_s: float,
) -> Iterator[tuple[str, Outcome]]:
    """One outcome for each name. Only kernels need `gtest_program`: a program is its own."""
    if kernels := [each for each in runnables if isinstance(each, KernelFile)]:
        command = gtest_command(gtest_program()) if framework == "gtest" else pytest_command()
        yield from check_kernels(command, kernels, testbed, scratch, timeout_s)
    run = run_gtest if framework == "gtest" else run_pytest
    for program in (each for each in runnables if isinstance(each, Program)):
        with scratch_folder(scratch) as folder:
            yield program.name, run(program, testbed, folder / "junit.xml", timeout_s)
