"""The pytest plugin that gives a suite's Python tests the row that they are to check."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from tilework.checks.program_run import INSTANCE_VARIABLE


@dataclass(frozen=True)
class SuiteInstance:
    name: str
    arch: str
    device: str  # gpu or emulator
    program: Path
    row: dict[str, Any]

    def run(self, *arguments: object, input: bytes = b"") -> bytes:
        """The program's standard output. The test fails if the program does."""
        command = [str(self.program), *map(str, arguments)]
        done = subprocess.run(command, input=input, capture_output=True, check=False)
        if done.returncode != 0:
            said = done.stderr.decode(errors="replace")
            pytest.fail(f"the program exited with status {done.returncode}\n{said}", pytrace=False)
        return done.stdout


@pytest.fixture(scope="session")
def instance() -> SuiteInstance:
    fields = json.loads(os.environ[INSTANCE_VARIABLE])
    return SuiteInstance(**{**fields, "program": Path(fields["program"])})
