"""`tilework emulate`: what it prints and how it exits."""

import json
import os
import re
import struct
import subprocess
import sys
from pathlib import Path

import pytest
from junitparser import JUnitXml

from tilework.cli.main import main
from tilework.emulator.program import emulation

from .builds import build, build_program

SOURCE = (Path(__file__).parent / "command_line.hip").read_text()
NO_LAUNCH = "tilework emulate: no kernel was launched on the emulator, so none was checked\n"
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


def test_single_checkers_can_be_switched(emulate_command, program):
    assert emulate_command(program, "race", options=["--disable", "lds-race,uninitialised"])[0] == 0
    assert emulate_command(program, "race", options=["--no-checkers", "--enable=lds-race"])[0] == 1


def test_findings_can_be_collected_as_json_and_junit(emulate_command, program, tmp_path):
    options = ["--keep-going", f"--json={tmp_path}/new/a.json", f"--junit={tmp_path}/a.xml"]
    assert emulate_command(program, "nothing", options=options)[0] == 0
    assert emulate_command(program, "race_twice", options=options)[0] == 1
    report = json.loads((tmp_path / "new/a.json").read_text())
    # The second launch has the same race, which is told once, and an overrun.
    causes = [finding["cause"] for finding in report["findings"]]
    assert sorted(causes) == ["lds-race", "out-of-bounds", "uninitialised"]
    race = report["findings"][causes.index("lds-race")]
    assert race["kernel"] == "transpose(float*, bool)"
    assert len({source for source in race["sources"] if "main.hip" in source}) == 2
    (suite,) = JUnitXml.fromfile(str(tmp_path / "a.xml"))
    assert (suite.tests, suite.failures) == (4, 3)


@pytest.mark.parametrize(
    ("rule", "status"),
    [
        ("lds-race:transpose", 0),
        (" lds-race : trans*  # known", 0),
        ("lds-race:main.hip", 0),
        (f"lds-race:main.hip:{line_of('tile[threadIdx.y]')}", 0),
        ("lds-race:main.hip:1", 1),
        ("lds-race:trans", 1),
        ("global-race:*", 1),
        ("lds-races:transpose", 2),
        ("lds-race", 2),
    ],
)
def test_suppressions(emulate_command, program, tmp_path, rule, status):
    file = tmp_path / "known.txt"
    file.write_text(f"\ufeff# Ours\r\n\r\n{rule}\r\nuninitialised:*\r\n")
    got, _, errors = emulate_command(program, "race", options=[f"--suppressions={file}"])
    assert got == status
    assert ["emulate: 2 suppressed", "emulator: lds-race", "known.txt:3: "][status] in errors


def test_a_long_launch_tells_its_progress(library, program):
    with emulation("gfx90a", library, budget=2**62, progress_s=1) as emulated:
        environment = {**os.environ, **emulated.environment}
        with subprocess.Popen([program, "wait"], env=environment, stderr=subprocess.PIPE) as child:
            line = child.stderr.readline().decode()
            child.kill()
    assert re.search(r"0 of 1 workgroups done after \d+ s in wait_for_nobody", line)


def test_runs_under_pytest(emulate_command, program, tmp_path):
    test = tmp_path / "test_it.py"
    test.write_text(f"import os\ndef test_it(): assert os.system('{program} race') == 0")
    status, output, errors = emulate_command(sys.executable, "-m", "pytest", "-q", test)
    assert (status, errors) == (1, "tilework emulate: 1 finding (lds-race)\n")
    assert "1 passed" in output


def test_opening_the_real_runtime_by_its_path_gives_the_emulator(emulate_command, tmp_path):
    real = tmp_path / "libamdhip64.so.6.4.60400"
    real.symlink_to(build("g++", ["-xc", "-shared", "-fPIC", "runtime.c"], NEWER_RUNTIME))
    # Other libraries are still found along the program's own RUNPATH.
    (tmp_path / "private").mkdir()
    (tmp_path / "private/libown.so").symlink_to(real)
    source = """#include <dlfcn.h>
    int main(int count, char** words) {
      int (*look_up)(char*, void*, int, long, int*), (*version)(int*), number;
      look_up = dlsym(dlopen(words[1], RTLD_NOW), "hipGetProcAddress");
      return look_up("hipRuntimeGetVersion", &version, 600, 0, 0) || version(&number) ||
             !look_up("hipAbsent", &version, 600, 0, 0) || !dlopen("libown.so", RTLD_NOW);
    }"""
    flags = ["-xc", "main.c", "-ldl", f"-Wl,--enable-new-dtags,-rpath,{tmp_path}/private"]
    assert emulate_command(build("g++", flags, {"main.c": source}), real) == (0, "", NO_LAUNCH)


@pytest.mark.parametrize("arch", ["gfx90a", "gfx942"])
def test_serves_graphs_pools_cooperative_launches_and_two_devices(emulate_command, library, arch):
    folder = Path(__file__).parent
    files = {"main.hip": "runtime_calls.hip", "harness.hpp": "programs/harness.hpp"}
    texts = {name: (folder / file).read_text() for name, file in files.items()}
    ran = emulate_command(build_program(texts, arch, "-O2"), arch=arch, options=["--devices=2"])
    assert ran[0] == 0, ran
    assert re.fullmatch(r"\d+ checks, 0 failures\n", ran[1])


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
    status, _, errors = emulate_command(program, "texture")
    assert status == 1
    assert "the emulator lacks these HIP calls: hipDestroyTextureObject" in errors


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
    assert emulate_command(linked, tmp_path / "record", arch="gfx1100") == (0, "", NO_LAUNCH)
    record = (tmp_path / "record").read_bytes()
    assert record[1160:].startswith(b"gfx1100\0")
    assert struct.unpack_from("i", record, 308) == (32,)
    assert struct.unpack_from("i", record, 1472)[0] // 10_000_000 == version


@pytest.mark.parametrize(
    ("arch", "command", "cause"),
    [
        ("gfx928", ["true"], "stand-in is built for gfx90a"),
        ("sm_90", ["true"], ", and not 'sm_90'"),
        ("gfx90a", [], "no program was given"),
        ("gfx90a", ["./absent"], "./absent: no such program"),
        ("gfx90a", [__file__], "not an executable file"),
    ],
)
def test_bad_usage_gives_status_2(emulate_command, arch, command, cause):
    status, _, errors = emulate_command(*command, arch=arch)
    assert status == 2
    assert cause in errors
