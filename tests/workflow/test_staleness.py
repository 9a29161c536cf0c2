"""A pass holds for the code that ran, and for no other: whole runs, before and after an edit."""

import shutil
from pathlib import Path

import pytest

from tilework.jobs import tasks
from tilework.support import paths

BROKEN = "#error broken\n"


@pytest.fixture
def linked_header(project):
    """A header of `kernels=k`, in a folder that a symbolic link leads to."""
    shutil.copytree(paths.KERNELS, "k")
    Path("k/device").rename("elsewhere")
    Path("k/device").symlink_to("../elsewhere")
    project.config["kernels"] = "k"
    return Path("elsewhere/tile.hpp")


def test_a_header_behind_a_link_is_followed(project, linked_header):
    assert project.run_jobs()[1] == 0
    sound = linked_header.read_text()
    linked_header.write_text(BROKEN + sound)
    assert project.run_jobs()[1] == 1
    linked_header.write_text(sound)
    assert project.run_jobs()[1] == 0


def test_a_header_that_a_flag_names_is_followed(project):
    Path("tweak.h").touch()
    project.config["flags"] = f"-include '{Path('tweak.h').absolute()}'"
    assert project.run_jobs()[1] == 0
    Path("tweak.h").write_text(BROKEN)
    assert project.run_jobs()[1] == 1


@pytest.mark.parametrize(
    ("flag", "reference"), [("@{}/outer", "'@{}/inner'"), ("--config={}/outer", "# Ours.\n@inner")]
)
def test_a_file_of_flags_that_another_names_is_followed(project, flag, reference):
    Path("outer").write_text(reference.format(project.folder))
    Path("inner").write_text("-DHARMLESS")
    project.config["flags"] = f"'{flag.format(project.folder)}'"
    assert project.run_jobs()[1] == 0
    assert project.run_jobs() == ([], 0)
    Path("inner").write_text("-Dtemplate=broken")
    assert project.run_jobs()[1] == 1


def test_a_variable_that_a_compiler_script_reads_is_followed(project, monkeypatch):
    project.config["compiler"] = project.script("cc.sh", 'exec clang++ $SITE_CXX_EXTRA "$@"')
    assert project.run_jobs()[1] == 0
    monkeypatch.setenv("SITE_CXX_EXTRA", "-Dtemplate=broken")
    assert project.run_jobs()[1] == 1


def test_a_header_mended_after_planning_lends_no_pass_to_the_broken_text(project):
    header = Path("tweak.h").absolute()
    project.config["flags"] = f"-include '{header}'"
    header.write_text(BROKEN)
    plan = project.plan()
    plan.save()
    header.write_text("")
    for task in plan.tasks:
        project.in_process.run_task(task)
    assert project.statuses() == {"32x32x32": "passed"}
    header.write_text(BROKEN)
    assert project.run_jobs()[1] == 1


def test_a_forced_build_compiles_again(project):
    project.config["compiler"] = project.compiler()
    project.run_jobs()
    assert project.run_jobs() == ([], 0) and project.compiles() == 1
    finished = project.snakemake("--forcerun", "compile")
    assert finished.returncode == 0, finished.stdout
    assert project.compiles() == 2


def test_an_edit_to_the_reports_style_makes_only_the_report_again(project, monkeypatch):
    project.run_jobs()
    digest_of_part = tasks._digest_of_part
    monkeypatch.setattr(
        tasks, "_digest_of_part", lambda p: digest_of_part(p) + "!" * (p == "report")
    )
    monkeypatch.setattr(tasks, "code_digest", tasks.code_digest.__wrapped__)
    assert project.run_jobs() == (["publish"], 0)
