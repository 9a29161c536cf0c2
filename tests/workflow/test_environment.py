"""`./run` and `tilework doctor`. A script stands in for micromamba, so nothing is downloaded."""

import shutil
import sys
from functools import partial
from pathlib import Path

import pytest
import yaml

from tilework.cli.main import main
from tilework.environment import conda
from tilework.environment.specification import read_specification
from tilework.support import paths
from tilework.support.locks import BusyError, locked

MICROMAMBA = """echo "$@" >> calls.log
[ -z "$OFFLINE" ] || exit 1
mkdir -p "$5/bin" && printf '#!/bin/sh\\n' > "$5/bin/python" && chmod +x "$5/bin/python"
"""


@pytest.fixture
def checkout(project, empty_cache, monkeypatch):
    for file in ("run", "environment.yml", "pyproject.toml"):
        shutil.copy(paths.ROOT / file, file)
    shutil.copytree(paths.PACKAGE, "workflow/tilework")
    project.script("bin/micromamba", MICROMAMBA)
    monkeypatch.setenv("PATH", f"{project.folder / 'bin'}:{Path(sys.executable).parent}:/usr/bin")
    for variable in ("TILEWORK_ENV", "TILEWORK_OFFLINE", "PYTHONPATH"):
        monkeypatch.delenv(variable, raising=False)
    return project


def installs():
    return Path("calls.log").read_text().splitlines()


def test_run_sets_up_once_and_again_when_the_environment_file_changes(checkout):
    command = ["./run", "sh", "-c", 'command -v python; echo "$0"; exit 7', "a b"]
    assert checkout.call(command).returncode == 7
    assert checkout.call(command).stdout == f"{checkout.folder}/.env/bin/python\na b\n"
    assert len(installs()) == 1 and "clangxx=22" in installs()[0]
    file = Path("environment.yml")
    file.write_text(file.read_text().replace("  - gtest\n", "  - gtest\n  - ninja\n"))
    checkout.call(command)
    assert len(installs()) == 2 and " ninja " in installs()[1]


def test_only_the_tests_get_pytorch_and_nvcc(checkout):
    Path("tests").mkdir()
    shutil.copy(paths.ROOT / "tests/environment.yml", "tests")
    checkout.call(["./run", "true"])
    assert "pytorch" not in installs()[0] and "nvcc" not in installs()[0]
    Path(".env/lib/python3.12/site-packages").mkdir(parents=True)
    checkout.script(".env/bin/python", f'exec {sys.executable} "$@"')
    checkout.script(".env/bin/pytest", 'echo "$PATH"')
    checkout.call(["./run", "pytest"])
    tools = checkout.folder / ".env/test-tools"
    assert checkout.call(["./run", "pytest"]).stdout.endswith(f":{tools}/bin\n")
    assert len(installs()) == 2 and "pytorch-cpu" in installs()[1] and "nvcc" in installs()[1]
    added = Path(".env/lib/python3.12/site-packages/test-tools.pth").read_text()
    assert added == f"{tools}/lib/python3.12/site-packages\n"


def test_run_moves_the_caches_from_a_home_that_cannot_be_written(checkout, monkeypatch):
    monkeypatch.setenv("HOME", str(checkout.folder / "run"))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    finished = checkout.call(["./run", "sh", "-c", 'echo "$XDG_CACHE_HOME"'])
    assert finished.stdout.endswith(f"\n{checkout.folder}/.snakemake/cache\n")


def test_a_failed_set_up_is_reported_and_tried_again(checkout, monkeypatch):
    monkeypatch.setenv("OFFLINE", "1")
    failed = checkout.call(["./run", "true"])
    assert failed.returncode == 1 and "cannot set up the environment" in failed.stdout
    monkeypatch.delenv("OFFLINE")
    assert checkout.call(["./run", "true"]).returncode == 0


def test_a_strangers_folder_is_never_replaced(checkout):
    Path(".env").mkdir()
    Path(".env/precious").touch()
    assert "is not tilework's" in checkout.call(["./run", "true"]).stdout
    assert Path(".env/precious").exists()


def test_installs_in_one_folder_take_turns_whatever_their_caches(tmp_path, monkeypatch):
    monkeypatch.setattr(conda, "locked", partial(locked, wait=False))
    monkeypatch.setenv("TILEWORK_CACHE", str(tmp_path / "one"))
    with conda.exclusive(tmp_path / "toolchain"):
        monkeypatch.setenv("TILEWORK_CACHE", str(tmp_path / "another"))
        with pytest.raises(BusyError), conda.exclusive(tmp_path / "toolchain"):
            pass
    assert list(tmp_path.iterdir()) == []


def test_a_folder_that_cannot_be_written_needs_no_lock():
    with conda.exclusive(Path("/proc/toolchain")):
        assert not Path("/proc/toolchain.lock").exists()


def test_the_environment_file_is_read_as_yaml_would_read_it():
    *packages, pip = yaml.safe_load((paths.ROOT / "environment.yml").read_text())["dependencies"]
    specification = read_specification(paths.ROOT / "environment.yml")
    assert (specification.dependencies, specification.pip) == (packages, pip["pip"])
    assert specification.channels == ["conda-forge"]
    assert specification.toolchain == ["clangxx=22", "lld=22", "llvm-tools=22", "gtest"]


def test_doctor_says_what_is_missing_and_how_to_mend_it(project, monkeypatch, capsys):
    monkeypatch.setenv("GTEST_ROOT", "nowhere")
    assert main(["doctor"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[0].startswith("found C++ compiler")
    assert lines[1].startswith("MISSING GoogleTest")
    assert lines[2] == "to mend it: tilework doctor --install"
    assert any(line.startswith("gfx942 runs on") for line in lines)
