"""Installs in clean virtual environments. These download packages."""

import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from tilework.cli.main import main
from tilework.support import paths

pytestmark = pytest.mark.install


def clean_python(folder):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return folder / "bin"


def plain_environment(bin_folder, home):
    """No clang and no conda on PATH. The cache is the usual one, to spare compiling twice."""
    home.mkdir()
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "XDG_", "MAMBA"))}
    path = f"{bin_folder}:/usr/bin:/bin"
    return kept | {"PATH": path, "HOME": str(home), "TILEWORK_CACHE": str(paths.user_cache())}


def files_below(folder):
    return {path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_tilework_does_the_main_job_in_an_empty_folder(project, tmp_path, source):
    scripts = clean_python(tmp_path / "venv")
    environment = plain_environment(scripts, tmp_path / "home")
    pip = [scripts / "python", "-I", "-m", "pip", "--quiet"]
    package = f"git+{paths.ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, paths.ROOT], check=True)
        (package,) = tmp_path.glob("tilework-*.whl")
    subprocess.run([*pip, "install", "--no-compile", package], check=True)
    for file in project.folder.iterdir():
        file.unlink()
    installed = files_below(tmp_path / "venv")

    selection = ["archs=gfx942", "families=grouped_gemm"]
    command = ["tilework", "run", "--cores", "2", "--config", *selection]
    finished = project.call(command, environment)
    assert finished.returncode == 0, finished.stdout
    assert {row["status"] for row in project.rows()} == {"passed"}
    assert project.rows()[0]["table"].startswith("instance_tables/")
    assert files_below(tmp_path / "venv") == installed
    assert {path.name for path in (tmp_path / "home").iterdir()} <= {".cache"}
    assert (
        "gfx942   runs on the emulator" in project.call(["tilework", "doctor"], environment).stdout
    )


def test_a_pack_runs_with_no_network(project, tmp_path):
    cut_off = ["unshare", "--map-root-user", "--net"]
    if subprocess.run([*cut_off, "true"], capture_output=True).returncode != 0:
        pytest.skip("the network cannot be taken away here")
    assert main(["pack", "--output", str(tmp_path / "pack.tar.gz")]) == 0
    with tarfile.open(tmp_path / "pack.tar.gz") as archive:
        archive.extractall(project.folder, filter="tar")
    # The node: a Python with no packages, and the compilers.
    search_path = f"{clean_python(tmp_path / 'node')}:{Path(sys.executable).parent}"
    environment = plain_environment(search_path, tmp_path / "home")
    environment.pop("TILEWORK_ENV", None)
    command = ["tilework/run", "snakemake", "-s", "tilework/Snakefile", *project.arguments()]
    finished = project.call([*cut_off, *command], environment)
    assert finished.returncode == 0, finished.stdout
    assert project.statuses() == {"32x32x32": "passed"}
    assert (project.folder / "tilework/.env/packages/snakemake").is_dir()
