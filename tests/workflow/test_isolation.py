"""Programs that crash, hang or lie, in the place of the real test programs."""

import os
from pathlib import Path

import pytest

from tilework.benchmark.api import Bench, Workload
from tilework.checks.batches import check_kernels, gtest_command, pytest_command
from tilework.checks.progress_plugin import RUNNING_FILE
from tilework.results.records import BenchmarkRecord, ProblemRecord
from tilework.runtime.runnable import KernelFile
from tilework.runtime.testbed import Testbed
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
HANGING = f"printf {{name}} > {RUNNING_FILE}; sleep 60"
PASSING_XML = """echo '<testsuite><testcase name="{name}"/></testsuite>' > junit.xml"""


def instances(project, *tiles_m):
    project.write_table(*(f"{tile_m},32,32" for tile_m in tiles_m))
    resolved = (resolve(row, "gfx90a").instance for row in load_rows([Path("table.csv")]))
    return [KernelFile(name=one.name, spec=one.spec(), file=Path("unused")) for one in resolved]


def some_card():
    return Testbed(arch="gfx90a", device="gpu", card="stand-in", environment=dict(os.environ))


@pytest.mark.parametrize(
    ("program", "status", "reason"),
    [
        (PASSING_XML, "passed", None),
        ("kill -SEGV $$", "failed", "the test was killed by signal 11"),
        (HANGING, "failed", "the test hung and was stopped after 1 s"),
        ("exit 0", "failed", "the program ran no test"),
        (PASSING_XML + "; exit 1", "failed", "the test exited with status 1"),
        (PASSING_XML.replace("{name}", "another"), "failed", "the program ran no test"),
        (PASSING_XML.replace("/>", '><skipped message="why"/></testcase>'), "not_run", "skipped"),
    ],
)
def test_only_a_clean_gtest_run_passes(project, program, status, reason):
    (built,) = instances(project, 32)
    script = Path(project.script("gtest.sh", program.replace("{name}", built.name)))
    ((_, outcome),) = check_kernels(gtest_command(script), [built], some_card(), Path.cwd(), 1)
    assert outcome.status == status
    assert reason is None or outcome.reason.startswith(reason)


def test_a_crash_or_a_hang_in_pytest_fails_that_instance_alone(project):
    Path("test_faulty.py").write_text(TESTS)
    command = pytest_command(project.folder / "test_faulty.py")
    batch = instances(project, 16, 32, 48, 64, 128)
    outcomes = dict(check_kernels(command, batch, some_card(), Path.cwd(), timeout_s=10))
    before, crashed, hung, wrong, after = (outcomes[built.name] for built in batch)
    assert before.status == after.status == "passed"
    assert "signal 11" in crashed.reason and "launching 32" in crashed.log
    assert "hung" in hung.reason
    assert wrong.first_wrong_element == "first wrong element: out[0] is 1, not 2"


def test_a_crash_in_the_benchmark_fails_that_instance_alone(project, monkeypatch):
    batch = instances(project, 16, 32, 64, 96, 128)

    def launch(bench, kernels, only_problems):
        if batch[3] in kernels:
            return Finished(-11, "memory fault"), []
        place = {"arch": "gfx90a", "problem": "small", "device": "gpu"}
        return Finished(0, ""), [BenchmarkRecord(instance=one.name, **place) for one in kernels]

    monkeypatch.setattr(Bench, "_launch", launch)
    problem = ProblemRecord(name="small", family="gemm", dtype="f16", text="m=64 n=64 k=64")
    workload = Workload(files=[], problems=[problem])
    bench = Bench(workload=workload, testbed=some_card(), scratch=Path.cwd(), timeout_s=1)
    records = bench.measure(batch)
    assert [r.status for r in records] == ["passed", "passed", "passed", "failed", "passed"]
    assert "memory fault" in records[3].reason
