"""Take on the environment that a site's set-up commands (`module load ...`) leave behind."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from tilework.build.compilers import Unavailable

_TIMEOUT_S = 120


@contextmanager
def site_environment(setup: str) -> Iterator[None]:
    """Raises Unavailable if the commands fail."""
    before = dict(os.environ)
    try:
        if setup:
            _replace_environment(_environment_after(setup))
        yield
    finally:
        if setup:
            _replace_environment(before)


def _replace_environment(variables: dict[str, str]) -> None:
    os.environ.clear()
    os.environ.update(variables)


def _environment_after(setup: str) -> dict[str, str]:
    # Not `set -e`: vendors' scripts are not written for it.
    script = f"{{\n{setup}\n}} >&2 && /usr/bin/env -0"
    try:
        done = subprocess.run(
            ["bash", "-c", script],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_TIMEOUT_S,
        )
    except subprocess.TimeoutExpired as error:
        raise Unavailable(f"the site's setup `{setup}` hung") from error
    if done.returncode != 0 or not done.stdout:
        said = done.stderr.decode(errors="replace").strip()[-300:]
        raise Unavailable(f"the site's setup `{setup}` failed: {said}")
    pairs = (os.fsdecode(line).partition("=") for line in done.stdout.split(b"\0"))
    return {name: value for name, _, value in pairs if name}
