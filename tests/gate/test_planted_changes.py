"""The whole workflow on the emulator, with faults planted in a copy of the kernels."""

import shutil
import subprocess
from contextlib import chdir
from pathlib import Path

import pytest

from tilework.cli.main import main
from tilework.gate.store import read_gate
from tilework.results.folder import read_results
from tilework.support import paths

HEADER = "family,a_type,b_type,out_type,a_layout,b_layout,tile_m,tile_n,tile_k"
HEADER += ",out_width,a_load_width,b_load_width"
ROWS = ["gemm,f16,f16,f16,row,col,64,64,32", "gemm,f16,f16,f16,row,col,32,64,32"]
NARROW_ROW = ROWS[0] + ",2,2,2"
BF16_ROW = "gemm,bf16,bf16,bf16,row,col,64,64,32"
PROBLEMS = """name,family,dtype,problem
cube,gemm,f16,m=128 n=128 k=128
other_cube,gemm,bf16,m=128 n=128 k=128
"""

BEFORE_THE_EPILOGUE = "Epilogue<Config>::run("
DRAIN = "drain(destination, tile.m"


class Project:
    def __init__(self, folder: Path, workflow):
        self.folder = folder
        self.kernels = folder / "kernels"
        self._workflow = workflow
        shutil.copytree(paths.KERNELS, self.kernels)
        (folder / "tables").mkdir()
        (folder / "problems.csv").write_text(PROBLEMS)

    def write(self, name, rows):
        (self.folder / "tables" / name).write_text("\n".join([HEADER, *rows]) + "\n")

    def run(self, rows=ROWS[:1], **config):
        self.write("table.csv", rows)
        usual = {"tables": "tables/table.csv", "problems": "problems.csv", "kernels": "kernels"}
        usual |= {"archs": "gfx90a", "compiler": "clang", "device": "emulator"}
        with chdir(self.folder):
            _, published = self._workflow.run(usual | config)
        return published.exit_status, read_gate(self.folder / "reports/latest")

    def plant(self, name, old, new):
        path = self.kernels / "device" / "engine" / name
        text = path.read_text()
        assert text.count(old) == 1, f"{name} no longer has one place for this fault"
        path.write_text(text.replace(old, new))


@pytest.fixture(scope="module")
def accepted(tmp_path_factory, in_process):
    project = Project(tmp_path_factory.mktemp("planted"), in_process)
    project.write("bf16.csv", [BF16_ROW])
    status, gate = project.run(ROWS, tables="tables")
    (project.folder / "tables/bf16.csv").unlink()
    assert status == 0, gate.blocking
    latest, baseline = (str(project.folder / "reports" / name) for name in ("latest", "baseline"))
    assert main(["baseline", "accept", latest, "--baseline", baseline]) == 0
    return project


@pytest.fixture
def project(accepted):
    shutil.rmtree(accepted.folder / "reports/latest")
    shutil.copytree(paths.KERNELS, accepted.kernels, dirs_exist_ok=True)
    return accepted


def test_an_unchanged_tree_with_reordered_rows_passes(project):
    # Without the earlier run's state, every count is taken afresh.
    shutil.rmtree(project.folder / ".tilework")
    status, gate = project.run(ROWS[::-1])
    assert status == 0
    assert sorted((f.check, f.verdict) for f in gate.findings) == [
        (check, "same") for check in ("counters", "resources", "result") for _ in ROWS
    ]


def test_a_spill_fails(project):
    # Claiming every register leaves the accumulators nowhere to stay but memory.
    registers = ", ".join(f'"{file}{index}"' for file in "va" for index in range(4, 128))
    clobber = f'asm volatile("" ::: {registers});\n'
    project.plant("kernel.hpp", BEFORE_THE_EPILOGUE, clobber + BEFORE_THE_EPILOGUE)
    status, gate = project.run()
    assert (status, gate.instances_passed) == (1, 1)
    assert any(f.check == "resources" and "spills 0 →" in f.message for f in gate.blocking)


def test_an_extra_lds_round_trip_fails(project):
    round_trip = """
        for (u32 at = thread_index() * 4; at < kLdsBytes; at += C::kBlockSize * 4) {
          u32 word = *reinterpret_cast<u32*>(lds + at);
          compute_once(word);
          *reinterpret_cast<u32*>(lds + at) = word;
        }
        lds_barrier();
    """
    project.plant("epilogue.hpp", DRAIN, round_trip + DRAIN)
    status, gate = project.run()
    assert (status, gate.instances_passed) == (1, 1)
    (finding,) = (f for f in gate.blocking if f.check == "counters")
    assert (finding.verdict, finding.basis) == ("slower", "counted")
    assert "lds_write_bytes" in finding.message


def test_a_wrong_result_fails_and_cannot_be_accepted(project):
    project.plant("epilogue.hpp", "convert<Staged>(sum)", "convert<Staged>(r == 3 ? -sum : sum)")
    status, gate = project.run()
    assert status == 1
    assert [finding.verdict for finding in gate.blocking] == ["failed"]
    latest = project.folder / "reports/latest"
    (record,) = read_results(latest).instances
    assert record.first_wrong_element and record.instance in record.reproduce
    frameworks = [case.partition(":")[0] for case in record.failed_cases.splitlines()]
    assert frameworks.count("gtest") > 1 and "pytest" in frameworks
    accept = ["baseline", "accept", str(latest), "--allow-regressions"]
    assert main([*accept, "--baseline", str(project.folder / "reports/baseline")]) == 1


def test_an_edited_row_that_executes_more_instructions_fails(project):
    status, gate = project.run([NARROW_ROW])
    (finding,) = gate.blocking
    assert (status, finding.verdict, finding.check) == (1, "slower", "best_count")
    assert finding.change_percent > 20


def test_a_table_deleted_from_its_folder_is_missing(project):
    status, gate = project.run(ROWS, tables="tables")
    assert status == 1
    assert {(f.verdict, f.table, f.problem) for f in gate.blocking} == {
        ("missing", "tables/bf16.csv", ""),
        ("missing", "tables/bf16.csv", "other_cube"),
    }


def test_changed_flags_are_named(project):
    _, gate = project.run(flags="-Os -fno-unroll-loops")
    assert gate.differences == ["gfx90a: the flags changed: added -Os -fno-unroll-loops"]


def test_changes_since_a_revision_are_gated_and_the_rest_is_left_alone(project):
    project.write("table.csv", ROWS)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    for words in (("init",), ("add", "tables", "kernels"), (*identity, "commit", "-m", "Start")):
        subprocess.run(["git", *words], cwd=project.folder, check=True, capture_output=True)
    for baseline in ("git:HEAD", "reports/baseline"):
        since = {"changed_since": "HEAD", "baseline": baseline}
        status, gate = project.run(ROWS, **since)
        assert (status, gate.findings) == (0, [])
        status, gate = project.run([NARROW_ROW, ROWS[1]], **since)
        assert (status, [finding.check for finding in gate.blocking]) == (1, ["best_count"])
