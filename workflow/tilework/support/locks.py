"""File locks that the kernel drops when their holder dies, so none is ever left stuck."""

from __future__ import annotations

import fcntl
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO


class BusyError(Exception):
    """Another process holds the lock. The message says which, if that is known."""


@contextmanager
def locked(path: Path, *, shared: bool = False, wait: bool = True) -> Iterator[None]:
    """Hold the lock. Some cluster file systems have no locks; there, go on without."""
    path.parent.mkdir(parents=True, exist_ok=True)
    operation = (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | (0 if wait else fcntl.LOCK_NB)
    while True:
        with path.open("a+") as file:
            _acquire(file, operation)
            # The holder before us may have removed the file that we were waiting on.
            if not _is_at(file, path):
                continue
            try:
                if not shared:
                    _sign(file)
                yield
            finally:
                if not shared:
                    with suppress(OSError):  # In a shared folder it may be another user's.
                        path.unlink()
            return


def _acquire(file: TextIO, operation: int) -> None:
    try:
        fcntl.flock(file, operation)
    except BlockingIOError:
        file.seek(0)
        raise BusyError(file.read() or "another process") from None
    except OSError:
        pass


def _is_at(file: TextIO, path: Path) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(file.fileno()))
    except FileNotFoundError:
        return False


def _sign(file: TextIO) -> None:
    with suppress(OSError):  # A full disk is no reason to refuse a lock.
        file.truncate(0)
        os.write(file.fileno(), f"process {os.getpid()} on {socket.gethostname()}".encode())
