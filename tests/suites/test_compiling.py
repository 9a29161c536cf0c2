"""What is compiled again, and what is not. The units include no HIP header, to be cheap."""

from pathlib import Path

import pytest

from tilework.backends.suite.compiler import BuildError, ProgramCompiler, Unit, find_hip_compiler
from tilework.backends.suite.dependencies import prerequisites
from tilework.build.compilers import Unavailable

SOURCE = """#include "outer.hpp"
#ifdef __HIP_DEVICE_COMPILE__
#include "device only.hpp"
#endif
int value() { return kValue; }
"""


@pytest.fixture
def compiler(project, hipcc, tmp_path, monkeypatch):
    monkeypatch.setenv("TILEWORK_CACHE", str(tmp_path / "the cache"))

    def make(arch="gfx90a"):
        return ProgramCompiler(find_hip_compiler("auto"), arch, Path("mine").absolute(), ["b"], 300)

    return make


def test_only_the_headers_that_a_unit_reads_make_it_compile_again(project, compiler):
    def compiles(flags=()):
        fresh = compiler()
        fresh.compile(Unit("row.hip", SOURCE), ["-nogpuinc", "-I.", "-Ib", *flags])
        return bool(fresh.compiled)

    project.write("b/outer.hpp", '#include "inner.hpp"\n')
    for name in ("inner.hpp", "device only.hpp", "unused.hpp"):
        project.write(f"b/{name}", "constexpr int kValue = 1;" if name == "inner.hpp" else "")
    assert compiles()
    assert not compiles()

    project.write("b/unused.hpp", "not even C++")
    Path("mine/b/outer.hpp").touch()
    assert not compiles()

    project.write("b/inner.hpp", "constexpr int kValue = 2;")
    assert compiles()
    project.write("b/inner.hpp", "constexpr int kValue = 1;")
    assert not compiles()

    project.write("b/device only.hpp", "// changed")
    assert compiles()
    assert compiles(["-DOTHER"])

    project.write("outer.hpp", "#error this one is found first now")
    with pytest.raises(BuildError, match="found first now"):
        compiles()


def test_an_architecture_that_the_compiler_lacks_is_named(compiler):
    with pytest.raises(Unavailable, match="cannot build for gfx9999"):
        compiler("gfx9999").check_target([])


def test_names_in_a_makefile():
    assert prerequisites("a\\ b.o: c.hip \\\n  d\\ e.h f$$\\#.h\n") == ["c.hip", "d e.h", "f$#.h"]
