"""Install conda packages with micromamba, mamba or conda, or else through py-rattler."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from tilework.support.locks import locked
from tilework.support.paths import can_write_in, user_cache

MANAGERS = ("micromamba", "mamba", "conda")

_STAMP = "tilework.packages"
_RATTLER_SCRIPT = Path(__file__).with_name("with_rattler.py")


class SetupError(Exception):
    pass


def call(
    command: Sequence[str | Path], cwd: Path | None = None, env: dict[str, str] | None = None
) -> None:
    """Installers talk on stderr, so that the output of the user's command stays its own."""
    done = subprocess.run(command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    if done.returncode != 0:
        raise SetupError(f"`{' '.join(map(str, command[:4]))} ...` failed; its messages are above")


def exclusive(prefix: Path) -> AbstractContextManager[None]:
    """The lock lies beside the folder, which runs with different caches may share."""
    # A site's read-only install can be used, and never changed.
    if not can_write_in(prefix.parent):
        return nullcontext()
    return locked(prefix.with_name(prefix.name + ".lock"))


def start_afresh(prefix: Path, record: str) -> bool:
    """Empty `prefix` unless it holds what `record` describes. Never touches a stranger's folder."""
    stamp, claim = prefix / _STAMP, prefix.with_name(prefix.name + ".unfinished")
    if stamp.is_file() and stamp.read_text() == record:
        return False
    if prefix.exists():
        if not (stamp.exists() or claim.exists()) and (prefix.is_file() or any(prefix.iterdir())):
            raise SetupError(f"{prefix} is not tilework's; move it, or set TILEWORK_ENV")
        claim.touch()
        stamp.unlink(missing_ok=True)
        shutil.rmtree(prefix)
    prefix.parent.mkdir(parents=True, exist_ok=True)
    claim.touch()
    return True


def mark_complete(prefix: Path, record: str) -> None:
    (prefix / _STAMP).write_text(record)
    prefix.with_name(prefix.name + ".unfinished").unlink(missing_ok=True)


def is_complete(prefix: Path) -> bool:
    return (prefix / _STAMP).is_file()


def ensure_packages(prefix: Path, channels: Sequence[str], packages: Sequence[str]) -> None:
    # An environment cannot be moved, so its place is part of what it is.
    record = "\n".join([str(prefix), *channels, *packages])
    if not start_afresh(prefix, record):
        return
    manager = next(filter(None, map(shutil.which, MANAGERS)), None)
    tool = Path(manager).name if manager else "py-rattler"
    print(f"tilework: installing {', '.join(packages)} in {prefix} with {tool}", file=sys.stderr)
    if manager:
        _with_manager(manager, prefix, channels, packages)
    else:
        _with_rattler(prefix, channels, packages)
    mark_complete(prefix, record)


def _with_manager(
    manager: str, prefix: Path, channels: Sequence[str], packages: Sequence[str]
) -> None:
    # Downloads go to the user's cache, and the environment is entered in no list elsewhere.
    defaults = {
        "MAMBA_ROOT_PREFIX": str(user_cache() / "conda"),
        "CONDA_PKGS_DIRS": str(user_cache() / "conda" / "pkgs"),
        "CONDA_REGISTER_ENVS": "false",
        "MAMBA_REGISTER_ENVS": "false",
    }
    sources = ["--override-channels", *(word for channel in channels for word in ("-c", channel))]
    command = [manager, "create", "-y", "-q", "-p", str(prefix), *sources, *packages]
    call(command, env={**defaults, **os.environ})


def _with_rattler(prefix: Path, channels: Sequence[str], packages: Sequence[str]) -> None:
    rattler = user_cache() / f"py-rattler-{sys.implementation.cache_tag}"
    with exclusive(rattler):
        if start_afresh(rattler, "py-rattler"):
            pip = [sys.executable, "-m", "pip"]
            if subprocess.run([*pip, "--version"], capture_output=True).returncode != 0:
                raise SetupError(f"it takes one of {', '.join(MANAGERS)}, or a Python with pip")
            call([*pip, "install", "-q", "--target", rattler, "py-rattler"])
            mark_complete(rattler, "py-rattler")
    arguments = [str(prefix), str(user_cache() / "conda"), ",".join(channels), *packages]
    call(
        [sys.executable, _RATTLER_SCRIPT, *arguments],
        env={**os.environ, "PYTHONPATH": str(rattler)},
    )
