"""Pack the workflow, with the wheels it needs, for a node that has no network."""

import shutil
import sys
import tarfile
import tempfile
import tomllib
from collections.abc import Collection, Sequence
from pathlib import Path

from packaging.utils import canonicalize_name, parse_wheel_filename

from tilework.build.googletest import find_googletest_sources
from tilework.environment.conda import call
from tilework.environment.install import toolchain_prefix
from tilework.support import paths
from tilework.support.outputs import Mark

_FILES = ("Snakefile", "run", "environment.yml", "pyproject.toml", "LICENSE", "README.md")
_FOLDERS = ("workflow", "kernels", "emulator", "instance_tables")
_LEFT_OUT = shutil.ignore_patterns("__pycache__", "bundled")
# conda's GoogleTest was linked with conda's C++ library, which therefore travels with it.
_CONDA_GTEST_LIBRARIES = ("libgtest.so*", "libstdc++.so*", "libgcc_s.so.1")


def _is_pack(archive: Path) -> bool:
    try:
        with tarfile.open(archive) as packed:
            return "tilework/offline/requirements.txt" in packed.getnames()
    except (tarfile.TarError, EOFError):
        return False


MARK = Mark("a pack", _is_pack)


def write_pack(
    archive: Path, python_version: str | None, platforms: Sequence[str], without: Collection[str]
) -> None:
    """`python_version` and `platforms` describe the node, where it differs from this machine."""
    archive.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=archive.parent, prefix=".pack-") as scratch:
        root = Path(scratch, "tilework").absolute()
        _copy_workflow(root)
        _gather_wheels(root / "offline", python_version, platforms, without)
        _copy_googletest(root / "offline" / "googletest")
        packed = shutil.make_archive(str(root), "gztar", root.parent, root.name)
        Path(packed).replace(archive)


def _copy_workflow(root: Path) -> None:
    for folder in _FOLDERS:
        shutil.copytree(paths.ROOT / folder, root / folder, ignore=_LEFT_OUT)
    shutil.copytree(paths.PACKAGE, root / "workflow/tilework", ignore=_LEFT_OUT, dirs_exist_ok=True)
    for file in _FILES:
        shutil.copy(paths.ROOT / file, root)
    (root / "run").chmod(0o755)
    (root / "profiles").symlink_to("workflow/profiles")


def _gather_wheels(
    offline: Path, python_version: str | None, platforms: Sequence[str], without: Collection[str]
) -> None:
    project = tomllib.loads((paths.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wheels, requirements = offline / "wheels", offline / "requirements.txt"
    offline.mkdir()
    requirements.write_text("\n".join(project["dependencies"]) + "\n")
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    wanted = ["-r", str(requirements), "pip"]
    call([*pip, "wheel", "--wheel-dir", wheels, *wanted])
    if python_version or platforms:
        # pip builds nothing for another machine, so those that come only as source are kept.
        built_here = wheels.rename(offline.parent.parent / "built-here")
        node = [f"--python-version={python_version}"] if python_version else []
        node += [f"--platform={platform}" for platform in platforms]
        sources = ["--only-binary=:all:", "--find-links", built_here.as_uri()]
        call([*pip, "download", "--dest", wheels, *node, *sources, *wanted])
    on_node = {canonicalize_name(name) for name in without} - {"pip"}
    for wheel in wheels.iterdir():
        if parse_wheel_filename(wheel.name)[0] in on_node:
            wheel.unlink()


def _copy_googletest(target: Path) -> None:
    if sources := find_googletest_sources():
        for folder in ("include", "src"):
            shutil.copytree(sources / folder, target / folder)
        return
    for prefix in (Path(sys.prefix), toolchain_prefix()):
        if (prefix / "conda-meta").is_dir() and (prefix / "include/gtest").is_dir():
            shutil.copytree(prefix / "include/gtest", target / "include/gtest")
            (target / "lib").mkdir()
            for pattern in _CONDA_GTEST_LIBRARIES:
                for library in (prefix / "lib").glob(pattern):
                    shutil.copy(library, target / "lib", follow_symlinks=False)
            return
    print("tilework: GoogleTest was not found, so the node needs its own", file=sys.stderr)
