"""What a suite's program depends on, and why one fails. No HIP header is included, to be quick."""

import subprocess
from pathlib import Path

import pytest

from tilework.build.compilers import Unavailable, find_program
from tilework.build.hip import find_hip_toolchain, own_toolchain
from tilework.build.listings import prerequisites
from tilework.support.paths import user_cache

PROGRAM = """#include "answer.hpp"
#ifdef __HIP_DEVICE_COMPILE__
#include "device only.hpp"
#else
#include <gtest/gtest.h>
TEST(Answer, IsRight) { EXPECT_EQ(answer(), 42); }
#endif
"""


@pytest.fixture
def suite(project):
    def configure(flags="", **keys):
        keys["flags"] = f"-O0 -nogpuinc -nogpulib {flags}"
        lines = [f"{key}: {value}\n" for key, value in keys.items()]
        project.write("suite.yaml", "".join(["template: test.hip.j2\ntable: rows.csv\n", *lines]))

    project.write("test.hip.j2", PROGRAM)
    project.write("device only.hpp", "")
    project.write("answer.hpp", "int answer();")
    return configure


def outcome(project, **config):
    status = project.run(**config)
    (instance,) = project.results.instances
    return status, instance.status, instance.reason


def test_a_library_that_is_built_again_is_used(project, suite):
    def build_library(value):
        project.write("../lib/answer.cpp", f"int answer() {{ return {value}; }}")
        command = [find_program("clang++"), "-shared", "answer.cpp", "-o", "libanswer.so"]
        subprocess.run(command, cwd="lib", check=True)

    suite(link_flags="-L../lib -lanswer -Wl,-rpath,../lib")
    build_library(42)
    assert outcome(project) == (0, "passed", "")
    build_library(41)
    assert outcome(project)[:2] == (1, "failed")


def test_only_the_headers_that_a_row_reads_or_would_now_read_build_it_again(project, suite):
    Path("mine/answer.hpp").unlink()
    project.write("../second/answer.hpp", "inline int answer() { return 42; }")
    suite("-I../first -I../second")
    assert outcome(project) == (0, "passed", "")

    project.write("../second/unused.hpp", "not even C++")
    Path("second/answer.hpp").touch()
    assert project.run() == 0 and project.built == []

    project.write("device only.hpp", "#error on the device")
    assert outcome(project)[2].endswith("device only.hpp:1:2: error: on the device")
    project.write("device only.hpp", "")
    assert project.run() == 0 and project.build_lines == ["gfx90a: 1 from the cache"]

    project.write("../first/answer.hpp", "#error found first")
    assert outcome(project) == (1, "build_failed", "../first/answer.hpp:1:2: error: found first")


def test_a_failed_link_names_the_symbol(project, suite):
    suite()
    _, status, reason = outcome(project)
    assert status == "build_failed" and "undefined" in reason and "answer()" in reason


@pytest.mark.parametrize("compiler", ["auto", "own"])
def test_paths_are_never_given_to_a_shell(project, suite, tmp_path, monkeypatch, compiler):
    """`auto` is hipcc where there is one, which hands some of its arguments to a shell."""
    odd = "a $(touch marker) `touch marker`;b"
    monkeypatch.setenv("TILEWORK_CACHE", str(tmp_path / odd))
    project.write(f"{odd}/answer.hpp", "int answer();")
    project.write(f"{odd}/{odd}.cpp", "int answer() { return 0; }")
    project.write("test.hip.j2", '#include "answer.hpp"\nint main() { return answer(); }')
    Path("mine/answer.hpp").unlink()
    suite(include_dirs=f"['{odd}']", sources=f"['{odd}/{odd}.cpp']")
    config = {"compiler": str(own_toolchain("gfx90a").compiler.path)} if compiler == "own" else {}
    plan = project.plan(**config)
    plan.save()
    (task,) = (task for task in plan.tasks if task.name.rule == "compile")
    project.in_process.run_task(task)
    (program,) = user_cache().glob("objects/*/*/*/program")
    assert subprocess.run(program).returncode == 0
    assert list(tmp_path.rglob("marker")) == []


def test_an_architecture_that_no_compiler_has_is_named():
    with pytest.raises(Unavailable, match="no HIP compiler for gfx9999"):
        find_hip_toolchain("gfx9999")


def test_names_in_a_makefile():
    assert prerequisites("a\\ b.o: c.hip \\\n  d\\ e.h f$$\\#.h\n") == ["c.hip", "d e.h", "f$#.h"]
