"""The installs: `environment.yml`, its toolchain alone, the tests' tools, and a pack's wheels."""

from __future__ import annotations

import json
import os
import shlex
import sys
from pathlib import Path

from tilework.environment.conda import (
    SetupError,
    call,
    ensure_packages,
    exclusive,
    is_complete,
    mark_complete,
    start_afresh,
)
from tilework.environment.specification import read_specification
from tilework.support import paths
from tilework.support.digest import digest_of

ENVIRONMENT_FILE = paths.ROOT / "environment.yml"
# Kept apart from the other packages; `run` says why. The environment has all that they import.
SLURM_FOLDER = "slurm"
TEST_TOOLS_FOLDER = "test-tools"
SLURM_PLUGINS = (
    "snakemake-executor-plugin-slurm>=2.8,<3",
    "snakemake-executor-plugin-slurm-jobstep",
)

_TEST_TOOLS_FILE = paths.ROOT / "tests/environment.yml"
_PIP_INSTALL = ("install", "--quiet", "--disable-pip-version-check", "--root-user-action=ignore")
_OLDEST_PYTHON = (3, 11)


def install_online(prefix: Path) -> None:
    specification = read_specification(ENVIRONMENT_FILE)
    ensure_packages(prefix, specification.channels, specification.dependencies)
    print(f"tilework: installing {', '.join(specification.pip)} with pip", file=sys.stderr)
    pip = [str(prefix / "bin" / "python"), "-I", "-m", "pip", *_PIP_INSTALL]
    requirements = prefix / "requirements.txt"
    requirements.write_text("\n".join(specification.pip) + "\n")
    call([*pip, "-r", requirements], cwd=paths.ROOT)
    call([*pip, "--no-deps", "--upgrade", "--target", prefix / SLURM_FOLDER, *SLURM_PLUGINS])


def install_test_tools(prefix: Path) -> None:
    """Apart from the environment and after it on the path, so that a user's own PyTorch wins."""
    specification, tools = read_specification(_TEST_TOOLS_FILE), prefix / TEST_TOOLS_FOLDER
    with exclusive(tools):
        ensure_packages(tools, specification.channels, specification.dependencies)
    for packages in prefix.glob("lib/python3.??/site-packages"):
        (packages / "test-tools.pth").write_text(f"{tools / packages.relative_to(prefix)}\n")


def toolchain_folder(packages: list[str]) -> Path:
    chosen = os.environ.get("TILEWORK_TOOLCHAINS")
    parent = Path(chosen).expanduser().absolute() if chosen else paths.user_cache() / "toolchains"
    return parent / digest_of(packages)[:12]


def toolchain_prefix() -> Path:
    return toolchain_folder(read_specification(ENVIRONMENT_FILE).toolchain)


def install_toolchain() -> None:
    specification = read_specification(ENVIRONMENT_FILE)
    prefix = toolchain_prefix()
    with exclusive(prefix):
        ensure_packages(prefix, specification.channels, specification.toolchain)
    use_installed_toolchain()


def use_installed_toolchain() -> None:
    """Put the toolchain on PATH, if it was ever needed and this Python has none beside it."""
    prefix = toolchain_prefix()
    if is_complete(prefix) and not is_complete(Path(sys.prefix)):
        os.environ["PATH"] = f"{prefix / 'bin'}{os.pathsep}{os.environ.get('PATH', os.defpath)}"


def install_offline(prefix: Path, offline: Path) -> None:
    """Add what this Python lacks, in a folder of its own, leaving its packages (PyTorch) be."""
    if sys.version_info < _OLDEST_PYTHON:
        raise SetupError(f"a pack needs Python 3.11 or later, and python3 is {sys.version}")
    wheels = offline / "wheels"
    print(f"tilework: installing the wheels of {wheels} in {prefix}", file=sys.stderr)
    start_afresh(prefix, "")
    (prefix / "bin").mkdir(parents=True)
    pip = [sys.executable, str(next(wheels.glob("pip-*.whl")) / "pip"), *_PIP_INSTALL]
    pip += ["--no-index", "--find-links", wheels.as_uri(), "--break-system-packages"]
    report = prefix / "missing.json"
    call([*pip, "--dry-run", "--report", report, "-r", offline / "requirements.txt"])
    missing = [entry["metadata"] for entry in json.loads(report.read_text())["install"]]
    if pins := [f"{package['name']}=={package['version']}" for package in missing]:
        call([*pip, "--no-deps", "--no-compile", "--target", prefix / "packages", *pins])
    for command, module in (("snakemake",) * 2, ("tilework",) * 2, ("pytest",) * 2, ("python", "")):
        words = shlex.join([sys.executable, *(["-P", "-m", module] if module else [])])
        (prefix / "bin" / command).write_text(f'#!/bin/sh\nexec {words} "$@"\n')
        (prefix / "bin" / command).chmod(0o755)
    mark_complete(prefix, "wheels")
