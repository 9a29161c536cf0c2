"""After any sequence of edits, an incremental build or run equals a clean one.

`TILEWORK_TEST_SEEDS` multiplies the number of seeds.
"""

import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from tilework.build.command import Command
from tilework.build.compilers import find_compiler, find_program
from tilework.build.failures import BuildError
from tilework.build.steps import compile_source, link_objects
from tilework.jobs.tasks import rules_through
from tilework.support.footprint import UNKNOWN, still_holds

SEEDS = int(os.environ.get("TILEWORK_TEST_SEEDS", "1"))
FOLDERS = ("first", "linked", "last")
SOURCE = """#include "a.h"
#include <deep/b.h>
#if __has_include(<optional.h>)
#include <optional.h>
#else
#define OPTIONAL 0
#endif
extern "C" int printf(const char*, ...), answer();
int main() { printf("%d %d %d %d %d %d %d", A, B, C, OPTIONAL, FORCED, SITE + 0, answer()); }
"""
HEADERS = {
    "a.h": "#define A {}\n",
    "deep/b.h": '#include "c.h"\n#define B {}\n',
    "c.h": "#define C {}\n",
    "deep/c.h": "#define C {}\n",
    "optional.h": "#define OPTIONAL {}\n",
    "forced.h": "#define FORCED {}\n",
}
COMPILE_FLAGS = (*(f"-I{folder}" for folder in FOLDERS), "-include", "forced.h")
LINK_FLAGS = (*(f"-L{folder}" for folder in FOLDERS), "-lanswer")


class Tree:
    """Folders on a search path, one of them behind a link. `last` has every needed file."""

    def __init__(self, seed, contents, monkeypatch):
        self.random, self.contents, self.monkeypatch = random.Random(seed), contents, monkeypatch
        self.history = []
        for folder in ("first", "x", "y", "last"):
            Path(folder).mkdir()
        Path("linked").symlink_to("x")
        for name in contents.keys() - {"optional.h", "deep/c.h"}:
            self.write(Path("last", name), contents[name][0])

    def write(self, file, content):
        """It keeps the time of modification, as `cp -p` and `tar` do."""
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(content)
        os.utime(file, (10**9, 10**9))

    def edit(self):
        choose = self.random.choice
        name = choose(sorted(self.contents))
        kind = choose(["write"] * 6 + ["remove"] * 2 + ["relink", "swap", "variable"])
        if kind == "write":
            file = Path(choose([".", "first", "x", "y", "last"]), name)
            self.write(file, choose(self.contents[name]))
        elif kind == "remove":
            places = (Path(folder, n) for folder in (".", "first", "x") for n in self.contents)
            file = choose(sorted(filter(Path.exists, places)) or [Path("nothing")])
            file.unlink(missing_ok=True)
        elif kind == "relink":
            file = "y" if Path("linked").readlink().name == "x" else "x"
            Path("linked").unlink()
            Path("linked").symlink_to(file)
        elif kind == "swap":
            file = choose(["x", "y"])
            for source, target in (("first", "aside"), (file, "first"), ("aside", file)):
                Path(source).rename(target)
        else:
            file = choose("123")
            self.monkeypatch.setenv("SITE_VALUE", file)
        self.history.append(f"{kind} {file}")


@pytest.fixture(scope="module")
def archives(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archives")
    for value in "123":
        (folder / "answer.c").write_text(f"int answer() {{ return {value}; }}")
        subprocess.run([find_program("clang"), "-c", "answer.c"], cwd=folder, check=True)
        subprocess.run([find_program("llvm-ar"), "rc", value, "answer.o"], cwd=folder, check=True)
    return [(folder / value).read_bytes() for value in "123"]


@pytest.mark.parametrize("seed", range(4 * SEEDS))
def test_an_incremental_build_equals_a_plain_one(project, empty_cache, archives, monkeypatch, seed):
    contents = {
        name: [text.format(value).encode() for value in (*"123123", "broken")]
        for name, text in HEADERS.items()
    }
    tree = Tree(seed, {**contents, "libanswer.a": archives}, monkeypatch)
    Path("main.cpp").write_text(SOURCE)
    real = find_program("g++" if seed % 4 == 3 else "clang++")
    script = project.script("cc.sh", f'exec {real} -DSITE=$SITE_VALUE "$@"')

    def plainly():
        command = [script, *COMPILE_FLAGS, "main.cpp", *LINK_FLAGS, "-o", empty_cache / "plain"]
        is_built = subprocess.run(command, capture_output=True).returncode == 0
        return subprocess.check_output(empty_cache / "plain") if is_built else None

    def through_the_cache(command):
        try:
            unit = compile_source(command.with_flags(*COMPILE_FLAGS, "-c"), "main.cpp", "unit.o")
            program = link_objects(command.with_flags(*LINK_FLAGS), [unit], "program")
        except BuildError:
            return None, UNKNOWN, False
        return subprocess.check_output(program.file), program.footprint, program.cached

    output, footprint, identity = None, UNKNOWN, ""
    for _ in range(15):
        tree.edit()
        command = Command(find_compiler(script), (), folder=project.folder)
        # As the planner does, which runs a job again only if one of these has changed.
        if command.identity != identity or not still_holds(footprint):
            output, footprint, _ = through_the_cache(command)
        identity = command.identity
        assert output == plainly(), tree.history
    assert through_the_cache(command)[::2] == (output, output is not None)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_an_incremental_run_equals_a_clean_one(project, monkeypatch, seed):
    wrong = b"#define __builtin_amdgcn_workgroup_id_x() 0\n"
    tree = Tree(seed, {"tweak.h": [b"", b"// Harmless.\n", wrong, b"#error broken\n"]}, monkeypatch)
    project.write_table("64,64,32")
    folders = " ".join(f"-I'{project.folder / folder}'" for folder in FOLDERS)
    project.config["flags"] = f"{folders} -include tweak.h"
    assert project.run_jobs()[1] == 0
    tree.write(Path("last/tweak.h"), wrong)
    assert (project.run_jobs()[1], project.statuses()) == (1, {"64x64x32": "failed"})
    tree.write(Path("last/tweak.h"), b"")
    for _ in range(4):
        tree.edit()
        shutil.rmtree("clean", ignore_errors=True)
        forced = set(rules_through("gate")) - {"native"}
        clean = project.run_jobs(forced, out="clean")[1], project.findings("clean")
        assert (project.run_jobs()[1], project.findings()) == clean, tree.history
