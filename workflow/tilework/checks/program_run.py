"""Run a command of a suite's row, with the row and its device in the environment."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from tilework.emulator.program import emulation
from tilework.model.architectures import ARCHITECTURES
from tilework.runtime.runnable import Program
from tilework.runtime.testbed import Testbed
from tilework.support.process import Finished, run_program

INSTANCE_VARIABLE = "TILEWORK_SUITE_INSTANCE"


@dataclass(frozen=True, slots=True)
class Ran:
    finished: Finished
    # From the emulator, which sees every process that the command starts.
    findings: list[str] = field(default_factory=list)
    counters: dict[str, int] = field(default_factory=dict)


def run_command(
    command: Sequence[str],
    program: Program,
    testbed: Testbed,
    timeout_s: float,
    *,
    count: bool = False,
) -> Ran:
    instance = {
        "name": program.name,
        "row": program.cells,
        "arch": testbed.arch,
        "device": testbed.device,
        "program": str(program.file),
    }
    environment = testbed.environment_for_tests()
    environment |= {INSTANCE_VARIABLE: json.dumps(instance), "PYTHONDONTWRITEBYTECODE": "1"}
    if testbed.emulator is None:
        return Ran(run_program(command, timeout_s=timeout_s, cwd=program.folder, env=environment))
    machine = ARCHITECTURES[testbed.arch].emulated_as or testbed.arch
    with emulation(machine, testbed.emulator, testbed.checkers, profile=count) as emulated:
        environment |= emulated.environment
        finished = run_program(command, timeout_s=timeout_s, cwd=program.folder, env=environment)
        return Ran(finished, emulated.findings(), emulated.profile().counters())
