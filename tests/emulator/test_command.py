"""`tilework emulate`: what it prints and how it exits."""

import re
import struct
from pathlib import Path

import pytest

from tilework.cli.main import main

from .builds import build, build_program

SOURCE = (Path(__file__).parent / "command_line.hip").read_text()
# The same calls as HIP 6 and 7 export them, for a program to link against.
NEWER_RUNTIME = {
    "runtime.c": "int hipGetDevicePropertiesR0600() { return 99; }\n"
    "int hipRuntimeGetVersion() { return 99; }\n",
    "versions": "hip_4.2 { hipRuntimeGetVersion; }; hip_6.0 { hipGetDevicePropertiesR0600; };",
}
NEWER_PROGRAM = """
#include <stdio.h>
int hipGetDevicePropertiesR0600(char*, int), hipRuntimeGetVersion(int*);
int main(int count, char** words) {
  char record[1472 + 4];
  int status = hipGetDevicePropertiesR0600(record, 0);
  status |= hipRuntimeGetVersion((int*)(record + 1472));
  fwrite(record, sizeof record, 1, fopen(words[1], "w"));
  return status;
}
"""


@pytest.fixture(scope="module")
def program(library):
    return build_program({"main.hip": SOURCE}, "gfx90a", "-O2", "-g")


@pytest.fixture
def emulate_command(capfd):
    def run(*command, arch="gfx90a", options=()):
        status = main(["emulate", "--arch", arch, *options, "--", *map(str, command)])
        return status, *capfd.readouterr()

    return run


def line_of(text):
    return SOURCE[: SOURCE.index(text)].count("\n") + 1


@pytest.mark.parametrize(("action", "status"), [("nothing", 0), ("seven", 7)])
def test_a_correct_program_keeps_its_status(emulate_command, program, action, status):
    assert emulate_command(program, action) == (status, "", "")


@pytest.mark.parametrize("action", ["race", "race_and_abort"])
def test_a_finding_gives_status_1_whatever_the_program_does(emulate_command, program, action):
    status, _, errors = emulate_command(program, action)
    assert status == 1
    assert "tilework emulator: lds-race" in errors
    assert "transpose(float*, bool)" in errors
    assert f"main.hip:{line_of('tile[threadIdx.y][threadIdx.x] =')}" in errors
    assert f"main.hip:{line_of('matrix[threadIdx.x * 32')}" in errors


def test_a_finding_in_a_child_process_counts(emulate_command, program):
    status, _, errors = emulate_command("sh", "-c", '"$0" race; true', program)
    assert (status, errors.splitlines()[-1]) == (1, "tilework emulate: 1 finding (lds-race)")


def test_checkers_can_be_turned_off(emulate_command, program):
    assert emulate_command(program, "race", options=["--no-checkers"]) == (0, "", "")


def test_the_budget_can_be_set(emulate_command, program):
    status, _, errors = emulate_command(program, "nothing", options=["--budget", "10"])
    assert status == 1
    assert "budget of 10 " in errors


def test_a_crash_is_named(emulate_command, program):
    status, _, errors = emulate_command(program, "abort")
    assert status == 134
    assert "killed by signal 6" in errors


def test_kernels_can_print(emulate_command, program):
    status, output, _ = emulate_command(program, "print")
    assert status == 0
    assert re.fullmatch(r"a text .* lane 00: 0.0%\na text .* lane 01: 1.5%\n", output)


def test_a_failed_assertion_shows_its_text(emulate_command, program):
    status, output, errors = emulate_command(program, "assert")
    assert status == 1
    assert "threadIdx.x < limit" in output + errors
    assert "tilework emulator: trap" in errors


def test_a_missing_architecture_is_named(emulate_command, program):
    status, _, errors = emulate_command(program, "nothing", arch="gfx942")
    assert status == 1
    assert "no code for gfx942, only for gfx90a" in errors


def test_a_missing_call_is_named(emulate_command, program):
    status, _, errors = emulate_command(program, "graph")
    assert status == 1
    assert "the emulator lacks these HIP calls: hipGraphCreate" in errors


def test_the_profile_points_at_the_worst_instructions(emulate_command, program):
    status, _, errors = emulate_command(program, "nothing", options=["--profile"])
    line = line_of("matrix[threadIdx.x * 32")
    assert status == 0
    # Each of 16 waves reads two columns of the tile, and writes to 32 rows of the matrix.
    assert re.search(rf" 992 +62.0 +0x\w+: ds_read_b32 .*\n.*main.hip:{line}\n", errors), errors
    assert re.search(rf" 448 +28.0 +0x\w+: global_store_dword .*\n.*main.hip:{line}\n", errors)


@pytest.mark.parametrize("version", [6, 7])
def test_takes_the_place_of_newer_runtimes(emulate_command, library, tmp_path, version):
    name = f"libamdhip64.so.{version}"
    flags = ["-xc", "-shared", "-fPIC", f"-Wl,-soname,{name},--version-script=versions"]
    (tmp_path / name).symlink_to(build("g++", [*flags, "runtime.c"], NEWER_RUNTIME))
    # An RPATH outranks LD_LIBRARY_PATH.
    flags = [f"-L{tmp_path}", f"-l:{name}", f"-Wl,--disable-new-dtags,-rpath,{tmp_path},-z,now"]
    linked = build("g++", ["-xc", "main.c", *flags], {"main.c": NEWER_PROGRAM})
    assert emulate_command(linked, tmp_path / "record", arch="gfx1100") == (0, "", "")
    record = (tmp_path / "record").read_bytes()
    assert record[1160:].startswith(b"gfx1100\0")
    assert struct.unpack_from("i", record, 308) == (32,)
    assert struct.unpack_from("i", record, 1472)[0] // 10_000_000 == version


@pytest.mark.parametrize(
    ("arch", "command", "cause"),
    [
        ("gfx928", ["true"], "stand-in is built for gfx90a"),
        ("sm_90", ["true"], "gfx1200, gfx1201, and not 'sm_90'"),
        ("gfx90a", [], "no program was given"),
        ("gfx90a", ["./absent"], "./absent: no such program"),
        ("gfx90a", [__file__], "not an executable file"),
    ],
)
def test_bad_usage_gives_status_2(emulate_command, arch, command, cause):
    status, _, errors = emulate_command(*command, arch=arch)
    assert status == 2
    assert cause in errors
