"""The differential test: whole HIP programs, each of which compares the device with the host."""

import os
import re
from functools import cache
from pathlib import Path

import pytest

from tilework.emulator.program import emulation
from tilework.support.process import run_program

from .builds import build_program

FOLDER = Path(__file__).parent / "programs"
PROGRAMS = sorted(path.stem for path in FOLDER.glob("*.hip"))


def joined_programs():
    """One executable that runs them all in turn, since HIP's headers take seconds to compile."""
    lines = ['#include "harness.hpp"']
    lines += [f'namespace {name}_program {{\n#include "{name}.hip"\n}}' for name in PROGRAMS]
    lines += ["int main() {", "setvbuf(stdout, nullptr, _IONBF, 0);"]
    for name in PROGRAMS:
        lines += [f'puts("== {name}");', "checks = failures = 0;", f"{name}_program::main();"]
    return "\n".join([*lines, "}"])


@cache
def outputs(library, arch, level):
    """What each program printed, findings included. A failed build is cached as well."""
    files = {path.name: path.read_text() for path in FOLDER.iterdir()}
    files["main.hip"] = joined_programs()
    try:
        executable = build_program(files, arch, level)
    except AssertionError as failure:
        return dict.fromkeys(PROGRAMS, str(failure))
    with emulation(arch, library) as emulated:
        environment = {**os.environ, **emulated.environment}
        finished = run_program([executable], timeout_s=600, env=environment)
    sections = re.split(r"^== (\w+)\n", finished.log, flags=re.MULTILINE)[1:]
    not_reached = dict.fromkeys(PROGRAMS, f"the executable {finished.ending}")
    return not_reached | dict(zip(sections[::2], sections[1::2], strict=True))


def test_there_are_at_least_forty():
    assert len(PROGRAMS) >= 40


@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize("level", ["-O0", "-O1", "-O3"])
@pytest.mark.parametrize("arch", ["gfx90a", "gfx942", "gfx1100"])
def test_agrees_with_the_host_and_no_checker_fires(library, arch, level, program):
    output = outputs(library, arch, level)[program]
    if program == "streams_and_events":
        notice, _, output = output.partition("\n")
        assert notice == "tilework emulator: events count instructions, and are no time"
    assert re.fullmatch(r"\d+ checks, 0 failures\n", output), output
