"""Snakemake's own ways into the workflow: named targets, and the commands that only look."""

import os
import sys
from pathlib import Path

import pytest

from tilework.support.paths import user_cache


def workspace_files():
    files = (path for folder in (".tilework", "reports") for path in Path(folder).rglob("*"))
    return {path: path.stat().st_mtime_ns for path in files}


def rules_done():
    return {path.parts[-3] for path in Path().glob(".tilework/*/outputs/*/*/*.json")}


def test_each_target_stops_after_its_stage(project):
    expected = set()
    for target, rules in (
        ("build", {"native", "compile"}),
        ("check", {"gtest", "pytest"}),
        ("benchmark", {"measure"}),
        ("report", {"publish"}),
        ("gate", set()),
    ):
        finished = project.snakemake(target)
        assert finished.returncode == 0, finished.stdout
        expected |= rules
        assert rules_done() == expected
        assert Path("reports/latest").exists() == ("publish" in expected)
    assert {path.parts[-3] for path in Path().glob(".tilework/*/logs/*/*/*.log")} == expected

    finished = project.snakemake("--report", "snakemake.html")
    assert finished.returncode == 0, finished.stdout
    assert "tilework's report" in Path("snakemake.html").read_text()


def test_an_early_target_names_its_failures_and_exits_1(project):
    project.write_table("64,32,32")
    finished = project.snakemake("build", compiler=project.compiler("echo 'error: no'; exit 1"))
    assert finished.returncode == 1
    assert "1 failed" in finished.stdout and "error: no" in finished.stdout
    assert "Traceback" not in finished.stdout


def test_commands_that_only_look_change_nothing(project):
    project.run_jobs()
    before = workspace_files()
    for option in ("-n", "--dag", "--lint", "--list-rules", "--summary"):
        finished = project.snakemake(option, archs="gfx942")
        assert finished.returncode == 0, finished.stdout
        assert workspace_files() == before


def test_a_quoted_flag_arrives_whole(project):
    Path("named.h").write_text('static_assert(sizeof(NAME) == 2, "");\n')
    flags = f"-include '{Path('named.h').absolute()}' -DNAME=\\\"x\\\""
    finished = project.snakemake("build", flags=flags)
    assert finished.returncode == 0, finished.stdout
    assert project.snakemake("-n", flags='-DNAME="x"').returncode == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b"tier: full\n archs: [", "mine.yaml:2"),
        (None, "mine.yaml"),
        (b"# tier: full\n", "holds no setting"),
        ("tier: full\n".encode("utf-16"), "only UTF-8"),
        ("tier:\u00a0full\nseed: 1\n".encode(), "no-break spaces"),
    ],
)
def test_a_bad_config_file_gives_status_2(project, text, message):
    if text:
        Path("mine.yaml").write_bytes(text)
    refused = project.call([sys.executable, "-m", "tilework", "run", "--configfile", "mine.yaml"])
    assert refused.returncode == 2
    assert message in refused.stdout and "Traceback" not in refused.stdout


def test_a_home_that_cannot_be_written_is_no_obstacle(project):
    environment = {**os.environ, "HOME": "/dev/null", "TILEWORK_CACHE": str(user_cache())}
    environment.pop("XDG_CACHE_HOME", None)
    command = [sys.executable, "-m", "tilework", "run", "--no-install", *project.arguments()]
    finished = project.call(command, environment)
    assert finished.returncode == 0, finished.stdout
