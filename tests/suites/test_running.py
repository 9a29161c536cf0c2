"""Suites from source to gate: built, then run on the emulator."""

import shutil
import subprocess
import sys
from pathlib import Path

from tilework.cli.main import main
from tilework.results.folder import read_results
from tilework.support import paths


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def test_the_scaffold_passes_under_snakemake(project):
    assert main(["init", "new suite"]) == 0
    config = ["suites=new suite", "archs=gfx90a,sm_90", "device=emulator"]
    command = [sys.executable, "-m", "tilework", "run", "--cores", "2"]
    done = subprocess.run([*command, "--config", *config], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

    results = read_results(Path("reports/latest"))
    on_amd, on_nvidia = results.instances
    assert (on_amd.family, on_amd.status, on_amd.device) == ("new_suite", "passed", "emulator")
    assert on_amd.vgprs > 0
    assert on_nvidia.status == "unsupported"
    (counted,) = results.benchmarks
    assert (counted.problem, counted.time_us) == ("new_suite.default", None)
    # Eleven launches, each of which writes every element once.
    assert counted.counters["global_write_bytes"] == 11 * (16 * 1024 + 1) * 4
    assert "MatchesTheHost" in results.junit
    assert on_amd.instance in Path("reports/latest/index.html").read_text()


def test_the_example_library_through_edits_of_a_header(project):
    shutil.copytree(paths.ROOT / "examples/tiles", "tiles")
    header = "tiles/include/tiles/transpose.hpp"
    assert project.run(suites="tiles", out="base") == 0
    assert [(r.family, r.status) for r in project.results.instances] == [
        ("softmax", "passed"),
        ("transpose", "passed"),
    ]
    assert project.results.junit.count("test_matches_float64[") == 3
    assert project.results.instances[0].source == "tiles/softmax/softmax_test.hip.j2"
    assert project.results.instances[1].lds_bytes == 32 * 33 * 4

    gated = {"suites": "tiles", "baseline": "base"}
    assert project.run(**gated) == 0
    assert project.run(**gated) == 0
    assert project.built == []

    # Still right, but slower: only the gate can object, and only this suite is built again.
    edit(header, "[kTile + kPadding]", "[kTile]")
    assert project.run(**gated) == 1
    assert project.built == ["transpose"]
    assert {record.status for record in project.results.instances} == {"passed"}
    assert "lds_bank_conflicts" in Path("reports/latest/gate.json").read_text()

    edit(header, "  __syncthreads();\n", "")
    assert project.run(**gated) == 1
    racy = project.results.instances[1]
    assert racy.status == "failed"
    # A wave reads what another has yet to write, which is both of these.
    assert racy.reason.startswith(("gtest: lds-race", "gtest: uninitialised"))
    assert "../include/tiles/transpose.hpp:" in racy.log
    assert str(Path.cwd()) not in racy.log
    assert f"names={racy.instance}" in racy.reproduce


def test_a_row_that_does_not_compile_names_the_line_of_the_template(project):
    project.write("test.hip.j2", '\n#include "{{ type }}_{{ width }}.hpp"\n')
    assert project.run() == 1
    (record,) = project.results.instances
    assert record.status == "build_failed"
    assert record.reason.startswith("test.hip.j2:2:")
