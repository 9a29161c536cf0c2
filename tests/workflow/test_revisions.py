"""`changed_since`, `baseline=git:REV` and `budget`, in a repository of a table and its kernels."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tilework.jobs import budget
from tilework.support import paths
from tilework.support.errors import InputError

HEADER = Path("k/device/tile.hpp")


def git(*words):
    author = ("-c", "user.name=A", "-c", "user.email=a@example.org")
    subprocess.run(["git", *author, *words], check=True, capture_output=True)


@pytest.fixture
def repository(project):
    shutil.copytree(paths.KERNELS, "k")
    project.config["kernels"] = "k"
    git("init", "--initial-branch=develop")
    git("add", ".")
    git("commit", "--message=Start")
    git("switch", "--create", "mine")
    return project


def test_only_what_an_edit_reaches_is_built_and_only_what_differs_is_checked(repository):
    since = {"changed_since": "develop"}
    Path("README").write_text("no instance reads this")
    assert repository.run_jobs(**since) == (["baseline", "publish"], 0)

    sound = HEADER.read_text()
    HEADER.write_text("// A comment.\n" + sound)
    assert repository.run_jobs(**since)[1] == 0
    (row,) = repository.rows()
    assert (row["status"], row["spared"], row["changed"]) == ("not_run", "unchanged", "")

    HEADER.write_text(sound)
    repository.write_table("32,32,32", "32,64,32")
    git("commit", "--all", "--message=Add a row")
    assert repository.run_jobs(**since)[1] == 0
    assert repository.statuses() == {"32x64x32": "passed"}

    HEADER.write_text("#error broken\n" + sound)
    assert repository.run_jobs(**since)[1] == 1
    assert set(repository.statuses().values()) == {"build_failed"}


def test_a_revision_is_a_baseline(repository):
    assert repository.run_jobs(baseline="git:develop")[1] == 0
    header, row = Path("table.csv").read_text().split()
    Path("table.csv").write_text(f"{header},a_load_width,b_load_width,out_width\n{row},1,1,1\n")
    assert repository.run_jobs(baseline="git:develop")[1] == 1
    assert set(repository.statuses().values()) == {"passed"}


@pytest.mark.parametrize("config", [{"changed_since": "main"}, {"baseline": "git:--all"}])
def test_an_unknown_revision_is_named(repository, config):
    with pytest.raises(InputError, match="git has no revision"):
        repository.plan(**config)


def test_a_revision_needs_a_repository(project):
    with pytest.raises(InputError, match="needs a git checkout"):
        project.plan(changed_since="develop")


def test_a_budget_covers_each_trait_and_says_what_it_left_out():
    traits = {
        (arch, f"{template}_{kind}_{index}"): (template, kind)
        for arch in ("gfx90a", "gfx942")
        for template, kind, count in (("Gemm", "f16", 500), ("Gemm", "f8", 1), ("Conv", "f16", 2))
        for index in range(count)
    }
    chosen = budget.sample(traits, 8, seed=1)
    assert len(chosen) == 8
    assert chosen == budget.sample(traits, 8, seed=1) != budget.sample(traits, 8, seed=2)
    assert len({(key[0], traits[key]) for key in chosen}) == 6
    assert "took 8 of 1,006" in budget.describe_left_out(traits, chosen, 1)
    assert "too small to cover" in budget.describe_left_out(traits, budget.sample(traits, 1, 1), 1)


def test_a_run_under_a_budget_passes_against_a_whole_baseline(project):
    project.write_table("32,32|64,32")
    assert project.run_jobs(out="whole")[1] == 0
    assert project.run_jobs(baseline="whole", budget=1)[1] == 0
    assert len(project.rows()) == 1 and "The budget took 1 of 2" in project.summary
