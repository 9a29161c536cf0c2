"""Where jobs run. No card is at hand, so a replaced probe stands in for one."""

import fcntl
import os
import subprocess
from pathlib import Path

import pytest

from tilework.build.compilers import Unavailable
from tilework.build.native import emulator_library, host_library
from tilework.emulator import library
from tilework.jobs import testbeds
from tilework.jobs.job import Job
from tilework.jobs.orders import NativeResult, Placement
from tilework.jobs.site_setup import site_environment
from tilework.jobs.workspace import JobName, Workspace, as_json, save
from tilework.runtime.cards import Card, NoCard, find_cards

CARD = Card("Stand-in card", "0000:03:00.0", {})


@pytest.fixture
def gfx90a_card(monkeypatch):
    def find(arch, environment):
        if arch != "gfx90a":
            raise NoCard("found: gfx90a")
        return [CARD]

    monkeypatch.setattr(testbeds, "may_have_hip_card", lambda: True)
    monkeypatch.setattr(testbeds, "find_cards", find)


def job(arch):
    workspace = Workspace(Path("work"))
    inputs = [workspace.output(JobName("native", name, "all-0")) for name in ("host", "emulator")]
    for path in inputs:
        save(path, as_json(NativeResult(file=Path(f"/{path.parent.name}.so"))))
    return Job(workspace, JobName("gtest", arch, "all-0"), inputs)


def choice(arch, machine=None, **placement):
    try:
        with testbeds.testbed_for(job(arch), Placement(**placement), machine or arch) as testbed:
            return testbed.device
    except testbeds.CannotRun as obstacle:
        return f"{obstacle.status}: {obstacle}"


def test_a_card_is_used_where_it_fits_and_the_emulator_elsewhere(project, gfx90a_card):
    assert choice("gfx90a") == "gpu"
    assert choice("gfx90a", device="emulator") == "emulator"
    assert choice("gfx942") == "emulator"
    assert choice("gfx928", machine="gfx90a") == "emulator"
    assert choice("gfx928").startswith("not_run: no gfx928 card")
    assert choice("sm_90").startswith("not_run: no sm_90 card")


def test_with_device_gpu_nothing_falls_back(project, gfx90a_card):
    assert choice("gfx942", device="gpu").endswith("device=gpu rules out the emulator")
    assert "its stand-in runs on no card" in choice("gfx928", device="gpu", machine="gfx90a")


def test_a_cluster_job_on_the_wrong_card_fails_by_name(project, gfx90a_card, monkeypatch):
    monkeypatch.setenv("SLURM_JOB_ID", "7")
    verdict = choice("gfx942", site_has_card=True)
    assert verdict.startswith("failed: wrong card: job 7 on ")
    assert verdict.endswith("no gfx942 card (found: gfx90a)")


def test_checks_share_a_card_and_a_benchmark_has_it_alone(project, empty_cache, gfx90a_card):
    def can_take(mode):
        with CARD.lock.open("a") as lock:
            try:
                fcntl.flock(lock, mode | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
            return True

    with testbeds.testbed_for(job("gfx90a"), Placement(), "gfx90a"):
        assert can_take(fcntl.LOCK_SH) and not can_take(fcntl.LOCK_EX)
    with testbeds.testbed_for(job("gfx90a"), Placement(), "gfx90a", alone=True):
        assert not can_take(fcntl.LOCK_SH)
    assert can_take(fcntl.LOCK_EX)


def test_the_probe_names_the_other_card_and_never_takes_the_emulator_for_one(project):
    runtime = library.environment("gfx90a", emulator_library())
    environment = os.environ | runtime | {"TILEWORK_HOST_LIBRARY": str(host_library())}
    with pytest.raises(NoCard, match=r"gfx942.*gfx90a"):
        find_cards("gfx942", environment)
    with pytest.raises(NoCard, match="is the emulator"):
        find_cards("gfx90a", environment)


def test_a_sites_setup_holds_for_the_job_only():
    with site_environment("echo loading; export LOADED='a b\nc'"):
        assert subprocess.check_output(["printenv", "LOADED"]) == b"a b\nc\n"
    assert "LOADED" not in os.environ
    with pytest.raises(Unavailable, match="not found"), site_environment("modulo load rocm"):
        pass
