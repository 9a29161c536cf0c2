"""Which HIP runtime the host library opens. Stubs that link the emulator stand in for ROCm."""

import os
import subprocess
import sys

import pytest

from tilework.build.native import emulator_library, host_library
from tilework.build.native_compile import host_compiler
from tilework.emulator import library

PROGRAM = """
import ctypes, sys
from tilework.runtime.host import Device
for path in sys.argv[1:]:
    ctypes.CDLL(path)
Device("gfx90a")
print(*{line.split("/")[-3] for line in open("/proc/self/maps") if "/lib/libamdhip64" in line})
"""


@pytest.fixture
def runtimes_used(project, tmp_path):
    for root in ("rocm", "pytorch"):
        (tmp_path / root / "lib").mkdir(parents=True)
        flags = ["-shared", "-Wl,-soname,libamdhip64.so.6,--no-as-needed", emulator_library()]
        runtime = tmp_path / root / "lib/libamdhip64.so.6"
        subprocess.run([host_compiler().path, *flags, "-o", runtime], check=True)
    # Empty files hide the runtimes that this machine may have on the loader's path.
    for suffix in ("", ".5", ".6", ".7"):
        (tmp_path / f"libamdhip64.so{suffix}").touch()
    environment = os.environ | library.environment("gfx90a", emulator_library())
    environment |= {"TILEWORK_HOST_LIBRARY": host_library(), "ROCM_PATH": tmp_path / "rocm"}
    environment["LD_LIBRARY_PATH"] = tmp_path
    del environment["TILEWORK_HIP_LIBRARY"]

    def run(*loaded):
        command = [sys.executable, "-c", PROGRAM, *loaded]
        return subprocess.check_output(command, env=environment, text=True).split()

    return run


def test_a_runtime_that_is_already_loaded_is_the_only_one(runtimes_used, tmp_path):
    assert runtimes_used(tmp_path / "pytorch/lib/libamdhip64.so.6") == ["pytorch"]


def test_a_runtime_off_the_loaders_path_is_found_under_rocm_path(runtimes_used):
    assert runtimes_used() == ["rocm"]
