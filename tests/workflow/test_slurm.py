"""On the one-node cluster of `.ci/slurm`. Its cards are names only, so the emulator serves."""

import re
import subprocess
import time
from pathlib import Path

import pytest

from tilework.support import paths

pytestmark = pytest.mark.slurm

SITE = """
cpu: {partition: cpu}
archs:
  gfx90a:
    partition: mi200
    gres: gpu:gfx90a:1
    constraint: cdna2
  gfx942:
    partition: mi300
    gres: gpu:gfx942:1
    setup: echo "${SLURM_JOB_PARTITION:-login} $ROCR_VISIBLE_DEVICES" >> setup.log
"""


def squeue(fields, *options):
    command = ["squeue", "--noheader", f"--format={fields}", *options]
    return subprocess.check_output(command, text=True).splitlines()


def test_two_partitions_and_a_cancelled_job_give_the_results_of_a_local_run(project):
    project.config |= {"archs": "gfx90a,gfx942", "device": "auto"}
    assert project.run_jobs(out="local")[1] == 0
    Path("site.yaml").write_text(SITE)
    profile = ["--profile", paths.WORKFLOW / "profiles/slurm"]
    hurry = ["--slurm-init-seconds-before-status-checks=2", "--seconds-between-status-checks=2"]
    with Path("run.log").open("w") as log:
        run = subprocess.Popen(project.command(*profile, *hurry), stdout=log, stderr=log)
        while run.poll() is None and not (victims := squeue("%i", "-p", "mi200", "-t", "RUNNING")):
            time.sleep(0.2)
        subprocess.run(["scancel", *victims[:1]], check=False)
        assert run.wait(timeout=1200) == 0, Path("run.log").read_text()

    assert project.findings() == project.findings("local")
    jobs = [line.split() for line in squeue("%T %P %b %k", "--states=all")]
    assert [partition for state, partition, *_ in jobs if state != "COMPLETED"] == ["mi200"]
    places = {
        (*re.match(r"rule_([a-z]+)_wildcards_([a-z0-9]+)", comment).groups(), partition, gres)
        for state, partition, gres, comment in jobs
        if state == "COMPLETED"
    }
    for arch, partition in (("gfx90a", "mi200"), ("gfx942", "mi300")):
        assert ("compile", arch, "cpu", "N/A") in places
        for stage in ("gtest", "pytest", "measure"):
            assert (stage, arch, partition, f"gres:gpu:{arch}:1") in places
    assert set(Path("setup.log").read_text().splitlines()) == {"login ", "cpu ", "mi300 1"}
