"""Programs and commands that were written against the first release still work."""

import json
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tilework.jobs.settings import load_settings
from tilework.results.folder import read_results
from tilework.support import paths
from tilework.tables.api import load_rows, resolve

from .interface import interface

RELEASE = Path(__file__).parent / "release_1"


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(RELEASE, tmp_path / "project"))
    monkeypatch.setenv("PYTHONPATH", str(paths.PACKAGE.parent))


def run_example(page):
    """The program on that page of the release's manual, unchanged."""
    return runpy.run_path(f"manual/{page}.txt")


def test_every_name_argument_flag_config_key_and_column_is_still_there():
    released = set(Path("interface.txt").read_text().splitlines())
    assert released - interface(released) == set()


def test_every_parameter_is_still_an_attribute_of_an_instance():
    instance = resolve(load_rows([Path("mine.csv")])[0], "gfx90a").instance
    columns = [
        word.split("=")[0] for word in read_results(Path("results")).instances[0].spec.split()
    ]
    assert [column for column in columns if not hasattr(instance, column)] == []
    assert (instance.tile_m, instance.spatial_dims, instance.hopper) == (32, 0, None)


def test_every_config_key_takes_the_values_that_the_manual_gave():
    Path("gate.yaml").touch()
    settings = load_settings(
        {
            **{"tables": "mine.csv,imported.csv", "problems": "none", "suites": []},
            **{"bind": "ADataType=f16,BDataType=f16", "archs": "gfx90a,gfx1100", "tier": "full"},
            **{"families": "gemm", "names": "*_256x128x*", "only_failed": "true"},
            **{"invalid_rows": "record", "compiler": "hipcc", "flags": "-g -DNAME=1"},
            **{"kernels": str(paths.KERNELS), "device": "gpu", "checkers": "false", "site": "none"},
            **{"build_timeout_s": 600, "test_timeout_s": 300, "benchmark_timeout_s": 3600},
            **{"out": "new", "baseline": "none", "gate": "gate.yaml", "history": "history.sqlite"},
        }
    )
    assert (settings.archs, settings.flags) == (["gfx90a", "gfx1100"], ["-g", "-DNAME=1"])
    assert (settings.problems, settings.baseline, settings.checkers) == ([], None, False)


def test_the_example_of_tables(capsys):
    shutil.copy("mine.csv", "my.csv")
    run_example("tables")
    assert capsys.readouterr().out.splitlines() == ["[]", "1", "(4, 8, 1)"]


def test_the_example_of_problems(capsys):
    Path("training.log").write_text("rocblas-bench -f gemm -r f16_r -m 64 -n 32 -k 16\n" * 2)
    assert run_example("problems")["problem"].weight == 2
    assert capsys.readouterr().out.split()[-2:] == ["65536", str(2 * 512 * (512 + 2 * 64))]


def test_the_example_of_results():
    shutil.copytree("results", "reports/latest")
    names = run_example("results")
    assert (len(names["results"].instances), names["spilling"]) == (3, [])


def test_the_example_that_calls_a_kernel():
    emulate = [sys.executable, "-m", "tilework", "emulate", "--arch", "gfx90a", "--"]
    finished = subprocess.run([*emulate, sys.executable, "manual/kernels.txt"], capture_output=True)
    assert finished.returncode == 0, finished.stderr


def test_a_run_replaces_the_releases_results_and_is_gated_on_its_baseline(in_process):
    config = {"tables": "mine.csv", "problems": "problems.csv", "archs": "gfx90a"}
    config |= {"compiler": "clang", "device": "emulator", "history": "history.sqlite"}
    in_process.run(config | {"out": "results", "baseline": "baseline"})
    # The kernels may change in cost, but each result must find its partner.
    gate = json.loads(Path("results/gate.json").read_text())
    verdicts = {verdict for verdict, count in gate["counts"].items() if count}
    assert verdicts and verdicts <= {"same", "faster", "slower"}, gate
    now, then = (read_results(folder) for folder in (Path("results"), RELEASE / "results"))
    for kind in ("instances", "benchmarks"):
        outcomes = [[(r.instance, r.status) for r in getattr(run, kind)] for run in (now, then)]
        assert outcomes[0] == outcomes[1]
