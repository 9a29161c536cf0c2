"""Programs that crash, hang or lie, in the place of the real test programs."""

import os
from pathlib import Path

import pytest

from tilework.stages import benchmark, gtest
from tilework.stages import pytest as pytest_stage
from tilework.stages.checking import Built
from tilework.stages.device import Device
from tilework.stages.job import Job
from tilework.stages.workspace import Workspace
from tilework.support.process import Finished
from tilework.tables.api import load_rows, resolve

TESTS = """
import os, signal, time

def test_matches_float64(entry):
    tile = entry.instance.tile_m
    print(f"launching {tile}", flush=True)
    if tile == 32:
        os.kill(os.getpid(), signal.SIGSEGV)
    if tile == 48:
        time.sleep(600)
    assert tile != 64, "problem: m=1\\nfirst wrong element: out[0] is 1, not 2"
"""
PASSING_XML = """echo '<testsuite><testcase name="{name}"/></testsuite>' > junit.xml"""


def instances(project, *tiles_m):
    project.write_table(*(f"{tile_m},32,32" for tile_m in tiles_m))
    resolved = (resolve(row, "gfx90a").instance for row in load_rows([Path("table.csv")]))
    return [Built(one.name, one.spec(), Path("unused"), "") for one in resolved]


def job(**order):
    workspace = Workspace(Path.cwd())
    return Job(workspace=workspace, stage="x", arch="gfx90a", name="x", order=order, inputs=[])


@pytest.mark.parametrize(
    ("program", "status", "reason"),
    [
        (PASSING_XML, "passed", None),
        ("kill -SEGV $$", "failed", "the test was killed by signal 11"),
        ("sleep 60", "failed", "the test hung and was stopped after 1 s"),
        ("exit 0", "failed", "the program ran no test for it"),
        (PASSING_XML + "; exit 1", "failed", "the test exited with status 1"),
        (PASSING_XML.replace("{name}", "another"), "failed", "the program ran no test for it"),
        (PASSING_XML.replace("/>", '><skipped message="why"/></testcase>'), "not_run", "skipped"),
    ],
)
def test_only_a_clean_gtest_run_passes(project, program, status, reason):
    (built,) = instances(project, 32)
    script = Path(project.script("gtest.sh", program.replace("{name}", built.name)))
    verdict = gtest.check(script, built, project.folder, dict(os.environ), timeout_s=1)
    assert verdict["status"] == status
    assert reason is None or verdict["reason"].startswith(reason)


def test_a_crash_or_a_hang_in_pytest_fails_that_instance_alone(project, monkeypatch):
    Path("test_faulty.py").write_text(TESTS)
    monkeypatch.setattr(pytest_stage, "_TESTS", project.folder / "test_faulty.py")
    batch = instances(project, 16, 32, 48, 64, 128)
    device = Device("emulator", "", dict(os.environ))
    verdicts = dict(pytest_stage._check_in_batches(job(timeout_s=3), device, batch))
    before, crashed, hung, wrong, after = (verdicts[built] for built in batch)
    assert before["status"] == after["status"] == "passed"
    assert "signal 11" in crashed["reason"] and "launching 32" in crashed["log"]
    assert "hung" in hung["reason"]
    assert wrong["first_wrong_element"] == "first wrong element: out[0] is 1, not 2"


def test_a_crash_in_the_benchmark_fails_that_instance_alone(project, monkeypatch):
    batch = instances(project, 16, 32, 64, 96, 128)

    def program(job, device, entrants, options):
        if batch[3] in entrants:
            return Finished(-11, "memory fault"), []
        return Finished(0, ""), [{"instance": one.name, "status": "passed"} for one in entrants]

    monkeypatch.setattr(benchmark, "_run_program", program)
    order = job(problem_names={"gemm f16": ["small"]})
    records = benchmark._measure(order, Device("gpu", "card", {}), batch)
    assert [r["status"] for r in records] == ["passed", "passed", "passed", "failed", "passed"]
    assert "memory fault" in records[3]["reason"]
