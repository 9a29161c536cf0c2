"""The workflow as users start it, in a folder with a space and a non-ASCII letter in its name."""

import os
import random
import signal
import subprocess
import time
from pathlib import Path

import pytest
from junitparser import JUnitXml

from tilework.support import paths


def start(project, command):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return subprocess.Popen(command, cwd=project.folder, start_new_session=True, **quiet)


def wait_for(pattern, process):
    while not any(Path().glob(pattern)):
        assert process.poll() is None
        time.sleep(0.02)


def test_a_run_a_rerun_and_an_edit(project):
    project.write_table("32,32,32", "32,64,32")
    project.config["compiler"] = project.compiler(on_big_tile="echo 'error: planted'; exit 1")
    first = project.snakemake()
    assert first.returncode == 0, first.stdout
    assert "build 1/1" in first.stdout and "reports/latest/index.html" in first.stdout
    assert {(row["status"], row["device"]) for row in project.rows()} == {("passed", "emulator")}
    assert all(Path("reports/latest", row["code_object"]).is_file() for row in project.rows())
    assert [row["time_us"] for row in project.rows("benchmarks.csv")] == ["", ""]
    suites = {s.name: s.tests for s in JUnitXml.fromfile("reports/latest/junit.xml")}
    assert suites["gfx90a.gtest"] == suites["gfx90a.pytest"] == 2

    rerun = project.snakemake()
    assert rerun.returncode == 0 and "Nothing to be done" in rerun.stdout

    project.write_table("32,32,32", "64,64,32")
    edited = project.snakemake()
    assert project.compiles() == 3
    assert edited.returncode == 1 and "error: planted" in edited.stdout
    assert project.statuses() == {"32x32x32": "passed", "64x64x32": "build_failed"}
    assert "error: planted" in Path("reports/latest/index.html").read_text()


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"tables": "bad.csv"}, "bad.csv:2: "),
        ({"tire": "full"}, "unknown key 'tire'"),
        ({"archs": "gfx90"}, "unknown architecture 'gfx90'"),
    ],
)
def test_bad_input_gives_status_2_before_any_build(project, config, message):
    Path("bad.csv").write_text(Path("table.csv").read_text().replace(",32,32,", ",33,32,"))
    refused = project.snakemake(compiler=project.compiler(), **config)
    assert refused.returncode == 2
    assert message in refused.stdout and "Traceback" not in refused.stdout
    assert project.compiles() == 0 and not Path("reports").exists()


def test_a_second_run_is_refused_and_a_killed_one_needs_no_unlocking(project):
    project.run_jobs(out="undisturbed", compiler=project.compiler())
    project.config["compiler"] = project.compiler()
    first = start(project, project.command())
    wait_for(".snakemake/incomplete/*", first)
    first.send_signal(signal.SIGSTOP)
    second = project.snakemake()
    os.killpg(first.pid, signal.SIGKILL)
    first.wait()
    assert second.returncode == 2 and f"another run (process {first.pid} " in second.stdout

    seeded = random.Random(8)
    workspace = next(Path().glob(".tilework/*/run.lock")).parent
    # Killing Snakemake alone leaves its jobs running beside the next run's.
    for after, kill in (("compile", os.killpg), ("gtest", os.kill), ("measure", os.killpg)):
        run = start(project, project.command())
        wait_for(f"{workspace}/outputs/{after}/*/*.json", run)
        wait_for(".snakemake/incomplete/*", run)
        time.sleep(seeded.uniform(0, 0.5))
        kill(run.pid, signal.SIGKILL)
        run.wait()
    last = project.snakemake()
    assert last.returncode == 0, last.stdout
    assert project.findings() == project.findings("undisturbed")


def test_the_snakefile_is_a_module(project):
    Path("Snakefile").write_text(
        f"module kernels:\n"
        f"    snakefile: {str(paths.ROOT / 'Snakefile')!r}\n"
        f"    config: {project.config!r}\n\n"
        f"use rule * from kernels as kernels_*\n\n"
        f"rule mine:\n"
        f"    input: rules.kernels_all.input\n"
        f"    output: 'mine.csv'\n"
        f"    shell: 'cp reports/latest/instances.csv {{output}}'\n"
    )
    finished = project.call([*project.command()[:3], "--cores", "2", "--", "mine"])
    assert finished.returncode == 0, finished.stdout
    assert ",passed," in Path("mine.csv").read_text()
