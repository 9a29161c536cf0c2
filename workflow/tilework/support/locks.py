"""File locks that the kernel drops when their holder dies, so none is ever left behind."""

from __future__ import annotations

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def locked(path: Path, *, shared: bool = False) -> Iterator[None]:
    """Wait for the lock. Some cluster file systems have no locks; there, go on without."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+") as file:
        with suppress(OSError):
            fcntl.flock(file, fcntl.LOCK_SH if shared else fcntl.LOCK_EX)
        yield
