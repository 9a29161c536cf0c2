"""A built row on its device: the commands of its tests and benchmarks all run through here."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tilework.emulator.program import emulation
from tilework.stages.device import Device
from tilework.support.process import Finished, run_program

INSTANCE_VARIABLE = "TILEWORK_SUITE_INSTANCE"


@dataclass(frozen=True, slots=True)
class Ran:
    finished: Finished
    # From the emulator, which sees every process that the command starts.
    findings: list[str] = field(default_factory=list)
    counters: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Subject:
    name: str
    arch: str
    cells: Mapping[str, Any]
    program: Path
    folder: Path
    device: Device
    # The emulator's library, if that is the device.
    emulator: Path | None = None
    checkers: bool = True

    def run(self, command: list[str], timeout_s: float, *, count: bool = False) -> Ran:
        where = {"arch": self.arch, "device": self.device.kind, "program": str(self.program)}
        # A filter or shard that is meant for other tests would let a row pass on part of its own.
        inherited = self.device.environment.items()
        environment = {k: v for k, v in inherited if not k.startswith(("GTEST_", "PYTEST_"))}
        environment[INSTANCE_VARIABLE] = json.dumps({"name": self.name, "row": self.cells, **where})
        environment["PYTHONDONTWRITEBYTECODE"] = "1"
        if self.emulator is None:
            return Ran(run_program(command, timeout_s=timeout_s, cwd=self.folder, env=environment))
        # By the time it is counted, the checkers have seen this program and would only slow it.
        checkers = self.checkers and not count
        with emulation(self.arch, self.emulator, checkers, profile=count) as emulated:
            environment |= emulated.environment
            finished = run_program(command, timeout_s=timeout_s, cwd=self.folder, env=environment)
            return Ran(finished, emulated.findings(), emulated.profile().counters())
