"""Temporary folders beside the files that they become, and what to say when there is no room."""

import errno
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tilework.support.paths import user_cache

# A younger folder may be in use: jobs outlive a Snakemake that is killed.
_ABANDONED_AFTER_S = 24 * 3600
_MARK = ".tilework-scratch"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as folder:
        Path(folder, _MARK).touch()
        Path(folder, "work").mkdir()
        yield Path(folder, "work")


def remove_abandoned(parent: Path) -> None:
    """Only what `scratch_folder` made: the parent may hold a user's own folders."""
    for mark in parent.glob(f"*/{_MARK}"):
        with suppress(FileNotFoundError):
            if time.time() - mark.stat().st_mtime > _ABANDONED_AFTER_S:
                shutil.rmtree(mark.parent, ignore_errors=True)


def explain(error: OSError) -> str:
    """A failed write names no file, so a full disk's message lists where to look."""
    if error.errno not in (errno.ENOSPC, errno.EDQUOT):
        return str(error)
    place = error.filename or f"{Path.cwd()} or {user_cache()}"
    advice = "make room (`tilework cache prune` may) and run the same command again"
    return f"{error.strerror}, writing in {place}; {advice}"
