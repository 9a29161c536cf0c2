"""Units, digests and flags, on a made-up checkout that needs no HIP header and so builds fast."""

import json
import shutil
import signal
from collections import deque
from dataclasses import replace
from pathlib import Path

import pytest

from tilework.backends.ck.building import build_instances
from tilework.backends.ck.instance import CkInstance
from tilework.backends.ck.linking import Linker
from tilework.backends.ck.preprocessed import without_kernel_bodies
from tilework.backends.ck.toolchain import ck_command
from tilework.backends.ck.unit_size import UnitSize
from tilework.backends.protocol import Recipe, Target
from tilework.build.compilers import Unavailable
from tilework.build.fat_binary import program_kernels
from tilework.build.sandbox import Sandbox, open_sandbox
from tilework.support.digest import digest_tree
from tilework.support.errors import InputError
from tilework.support.footprint import still_holds
from tilework.support.process import Finished

SOURCE = "library/src/scale_instance.cpp"
HEADER = """#pragma once
#include "ck/config.h"
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
extern "C" int __hipPushCallConfiguration(dim3, dim3, unsigned long = 0, void* = 0);
extern "C" int report(const char* file, int line);
#ifndef OFFSET
#define OFFSET 1
#endif

template <class T> struct Selector {
  template <int N> static constexpr auto factor();
  template <> constexpr auto factor<0>() { return 10; }
  template <> constexpr auto factor<1>() { return 20; }
};

template <int N> __attribute__((global)) void kernel(float* p) {
  static_assert(N != 13, "unlucky");
  p[N] = p[0] * Selector<float>::factor<N % 2>() + (N == 2 ? 4 : OFFSET);
}

struct Base { virtual void run(float*) = 0; };
template <int N> struct Scale : Base {
  void run(float* p) override {
    if (!p) report(__FILE__, __LINE__);
    kernel<N><<<dim3{N == 3 ? 7 : 1, 1, 1}, dim3{64, 1, 1}>>>(p);
  }
};
"""


class Library:
    def __init__(self, folder):
        self.target = Target(arch="gfx90a", ck=folder, flags=("-nogpuinc", "-nogpulib"))
        self.header = folder / "include/ck/scale.hpp"
        self.header.parent.mkdir(parents=True)
        self.header.write_text(HEADER)

    def edit(self, old, new):
        assert old in self.header.read_text()
        self.header.write_text(self.header.read_text().replace(old, new))

    def build(self, *numbers, **changes):
        preamble = '#include "ck/scale.hpp"'
        instances = [
            CkInstance(type=f"Scale<{n}>", interface="Base", preamble=preamble, file=SOURCE)
            for n in numbers
        ]
        recipes = [Recipe(name=i.type, family="", spec="", details=i.details()) for i in instances]
        return build_instances(recipes, replace(self.target, **changes))

    def record_flags(self, flags, arch="gfx90a"):
        command = f"/opt/rocm/bin/hipcc {flags} --offload-arch={arch} -o a.o -c /ck/{SOURCE}"
        entry = {"directory": "/ck/build", "file": f"/ck/{SOURCE}", "command": command}
        (self.target.ck / "compile_commands.json").write_text(json.dumps([entry]))


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def library(tmp_path, cache, monkeypatch):
    monkeypatch.setenv("TILEWORK_CACHE", str(cache))
    library = Library(tmp_path / "our ck $(ü)")
    library.target = replace(library.target, flags=(*library.target.flags, f"-D{tmp_path.name}"))
    return library


def code(builds):
    assert [built.reason for built in builds] == [""] * len(builds)
    return [(built.device_digest, built.host_digest) for built in builds]


def differences(before, after):
    """For each instance, whether its device code and its host code changed."""
    return [(a[0] != b[0], a[1] != b[1]) for a, b in zip(code(before), code(after), strict=True)]


def test_units_with_precompiled_headers_give_the_machine_code_of_a_plain_compile(library):
    builds = library.build(*range(6))
    assert len({built.file for built in builds}) == 2
    ours = {
        name: program_kernels(built.file)[name].digest for built in builds for name in built.kernels
    }
    text = '#include "ck/scale.hpp"\n' + "".join(f"template struct Scale<{n}>;" for n in range(6))
    with open_sandbox(ck_command(library.target)) as sandbox:
        sandbox.run([*sandbox.command.flags, "-c", sandbox.write("a.hip", text), "-o", "a.o"])
        plain = program_kernels(sandbox.folder / "a.o")
    assert len(ours) == 6 and ours == {name: kernel.digest for name, kernel in plain.items()}


def test_digests_depend_on_neither_the_unit_nor_the_path_nor_comments(library, tmp_path):
    before = library.build(0, 1, 2)
    library.edit("struct Base", "// Two more\n/* lines. */\n   struct Base")
    assert not still_holds(before[0].footprint)
    moved = Path(shutil.move(library.target.ck, tmp_path / "elsewhere"))
    assert all(built.cached for built in library.build(0, 1, 2, ck=moved))
    afresh = [library.build(n, ck=moved, rebuild=True)[0] for n in range(3)]
    assert not any(built.cached for built in afresh)
    assert code(afresh) == code(before)


def share_a_function_and_a_kernel(library):
    """Optimised together, the instances would keep `n` as a parameter; alone, each folds it."""
    shared = """__attribute__((device)) const float table[] = {3, 1, 4, 1, 5, 9};
inline __attribute__((device, noinline)) float look_up(float* p, int n) {
  return table[int(p[n])] * n;
}
template <int = 0> __attribute__((global)) void clear(float* p) { *p = 0; }
__attribute__((global)) void never_launched() {}
"""
    library.edit(
        "template <class T> struct Selector", f"{shared}template <class T> struct Selector"
    )
    library.edit("p[N] = p[0]", "p[N] = look_up(p, N)")
    library.edit("    if (!p)", "    clear<<<dim3{1, 1, 1}, dim3{1, 1, 1}>>>(p);\n    if (!p)")


def test_machine_code_does_not_depend_on_the_other_instances_of_a_unit(library):
    share_a_function_and_a_kernel(library)
    together = library.build(1, 2, 3)
    alone = [library.build(n, rebuild=True)[0] for n in (1, 2, 3)]
    assert len({built.file for built in together}) == 1
    assert code(together) == code(alone)
    assert [len(built.kernels) for built in together] == [2, 2, 2]
    assert len(program_kernels(together[0].file)) == 5


def test_a_kernel_changes_with_the_constants_that_it_reads_and_not_with_its_neighbours(library):
    share_a_function_and_a_kernel(library)
    first = library.build(1, 2)
    library.edit("N == 2 ? 4", "N == 2 ? p[7] / p[8]")
    second = library.build(1, 2)
    assert differences(first, second) == [(False, False), (True, False)]
    library.edit("5, 9}", "5, 8}")
    assert differences(second, library.build(1, 2)) == [(True, False), (True, False)]


def test_a_clang_without_its_llvm_tools_is_refused(tmp_path):
    (tmp_path / "llvm-objcopy").touch()
    with pytest.raises(Unavailable, match=f"needs llvm-link in {tmp_path}"):
        Linker.beside(tmp_path / "clang++")


def test_an_edit_changes_the_digests_of_only_the_instances_that_it_changes(library):
    first = library.build(1, 2, 3)
    library.edit("N == 2 ? 4", "N == 2 ? 5")
    second = library.build(1, 2, 3)
    assert differences(first, second) == [(False, False), (True, False), (False, False)]
    library.edit("N == 3 ? 7", "N == 3 ? 8")
    third = library.build(1, 2, 3)
    assert differences(second, third) == [(False, False), (False, False), (False, True)]


def test_a_header_that_now_comes_first_is_used(library):
    header = library.target.ck / "library/include/ck/scale.hpp"
    header.parent.mkdir(parents=True)
    library.header.rename(header)
    (built,) = library.build(1)
    assert still_holds(built.footprint)
    library.header.write_text("#error found first\n")
    assert not still_holds(built.footprint)
    assert library.build(1)[0].reason == "include/ck/scale.hpp:1:2: error: found first"


def test_an_instance_that_does_not_compile_fails_alone_and_the_checkout_is_untouched(library):
    before = digest_tree(library.target.ck, "*")
    sound, broken, unread = library.build(12, 13, "1\n#error odd\n")
    assert sound.file and len(sound.kernels) == 1
    assert broken.reason.startswith("include/ck/scale.hpp:18:") and "unlucky" in broken.reason
    assert unread.reason.endswith("error: odd")
    assert digest_tree(library.target.ck, "*") == before


def test_an_instance_without_a_kernel_is_a_build_error(library):
    library.edit("    kernel<N><<<", "    if constexpr (N != 5) kernel<N><<<")
    sound, empty = library.build(4, 5)
    assert len(sound.kernels) == 1
    assert not empty.file and "has no kernel" in empty.reason


def run_out_of_memory(monkeypatch):
    """A real compile of these few lines may end before its memory is looked at."""
    attempt = Sandbox.attempt

    def stopped_if_limited(sandbox, arguments, **options):
        if options.get("memory_limit_mb"):
            return Finished(-signal.SIGKILL, "")
        return attempt(sandbox, arguments, **options)

    monkeypatch.setattr(Sandbox, "attempt", stopped_if_limited)


def test_a_unit_that_takes_too_much_memory_is_built_in_smaller_ones(library, monkeypatch):
    expected = code(library.build(0, 1))
    run_out_of_memory(monkeypatch)
    builds = library.build(0, 1, rebuild=True)
    assert code(builds) == expected and builds[0].file != builds[1].file


def test_units_grow_and_shrink_with_the_memory_that_they_took(library):
    def sizes(size, siblings=1, count=1):
        return [len(unit) for unit in size.take_units(deque([range(siblings)] * 24), count)]

    size = UnitSize("ab")
    assert (sizes(size, count=2), sizes(size, siblings=4)) == ([4, 4], [1])
    size.note_built(4, 800)
    assert sizes(size, count=5) == [8, 8, 8]
    size.note_stopped(8)
    assert sizes(size) == [2]
    size.note_built(2, 700)
    assert (sizes(size), sizes(UnitSize("ab"))) == ([6], [2])


def test_siblings_share_a_unit_unless_it_takes_too_much_memory(library, monkeypatch):
    library.edit("template <int N> struct Scale", "template <int N, class = void> struct Scale")
    types = [f"{n}, {kind}" for kind in ("int", "char", "long") for n in (1, 2)]
    builds = library.build(*types)
    assert [len({built.file for built in some}) for some in (builds, builds[::2])] == [2, 1]
    run_out_of_memory(monkeypatch)
    builds = library.build(*types[::2], rebuild=True)
    assert len(code(builds)) == len({built.file for built in builds}) == 3


def test_the_flags_of_compile_commands_are_used(library):
    (default,) = library.build(1)
    assert "-DCK_USE_XDL" in default.flags
    unusable = "-Werror -I/opt/rocm/include -mllvm -no-such-option"
    library.record_flags(f"-std=c++20 -O3 -I/ck/extra -DOFFSET=3 {unusable}")
    assert not still_holds(default.footprint)
    (recorded,) = library.build(1)
    assert differences([default], [recorded]) == [(True, False)]
    assert {"-DOFFSET=3", "-Icheckout/extra"} <= {*recorded.flags}
    assert {*unusable.split(), "-DCK_USE_XDL"}.isdisjoint(recorded.flags)

    library.record_flags("-DOFFSET=3", arch="gfx1100")
    assert code(library.build(1)) == code([default])
    (library.target.ck / "compile_commands.json").write_text('[{"file": 1}]')
    with pytest.raises(InputError, match="not a compilation database"):
        library.build(1)


def test_only_the_bodies_of_kernels_are_left_out_of_the_host_pass():
    kernel = "__attribute__((global)) void"
    text = (
        f'{kernel} a(int);\nint b() {{ x; }}\n{kernel} c(T t = T{{}}) {{ "}}"; {{ y; }} }} int d;'
    )
    assert without_kernel_bodies(text) == text.replace(' "}"; { y; } ', "")
