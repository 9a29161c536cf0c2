"""What a piece of work read, so that its result is used again only while all of it is the same."""

import hashlib
import os
import stat
import time
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from tilework.support.digest import digest_of
from tilework.support.paths import user_cache

# The state of each file by its absolute path: the digest of its content, through any links, or a
# word from below. A path that ends in a slash stands for the names in that folder.
Footprint = Mapping[str, str]

ABSENT = ""
PRESENT = "present"  # Only whether it exists mattered.
_NOT_A_FILE = "not a file"
_UNREADABLE = "unreadable"
NOTHING: Footprint = {}
# Of work whose inputs are not known, or changed while it ran. It never holds.
UNKNOWN: Footprint = {"": "unknown"}

# No kernel's clock for files ticks more slowly.
CLOCK_TICK_NS = 10**7
_LARGE_BYTES = 1 << 20
_digests: dict[tuple[int, ...], str] = {}


class Snapshot:
    """Looks at each file once, which makes it cheap to test many footprints that overlap."""

    def __init__(self) -> None:
        self._states: dict[str, str] = {}

    def state(self, path: str) -> str:
        if path not in self._states:
            self._states[path] = _listing(path) if path.endswith("/") else file_state(path)
        return self._states[path]

    def holds(self, footprint: Footprint) -> bool:
        return footprint.items() <= self._states.items() or all(
            (now := self.state(path)) == then or (then == PRESENT and now != ABSENT)
            for path, then in footprint.items()
        )


def observe(files: Iterable[str | Path]) -> Footprint:
    snapshot = Snapshot()
    return {str(file): snapshot.state(str(file)) for file in files}


def observe_names(folder: Path) -> Footprint:
    """Holds until a file is added to the folder or one below it, or removed."""
    folders = (parent for parent, _, _ in os.walk(folder.absolute(), followlinks=True))
    return observe(f"{each}/" for each in (folder.absolute(), *folders))


def still_holds(footprint: Footprint) -> bool:
    return Snapshot().holds(footprint)


def merged(footprints: Iterable[Footprint]) -> Footprint:
    """Unknown if two of them saw a file in different states."""
    union: dict[str, str] = {}
    for footprint in footprints:
        for path, state in footprint.items() - union.items():
            states = {state, union.get(path, state)}
            if len(states) > 1 and (PRESENT not in states or ABSENT in states):
                return UNKNOWN
            union[path] = min(states - {PRESENT}, default=PRESENT)
    return UNKNOWN if "" in union else union


def is_touched(footprint: Footprint, changed: Collection[Path]) -> bool:
    """Whether editing, adding or removing these files could change the work's result."""
    places = {str(place) for file in changed for place in _places_of(file)}
    return "" in footprint or any(not places.isdisjoint(_spellings(path)) for path in footprint)


@cache
def _places_of(file: Path) -> tuple[Path, ...]:
    """A new file also shows in its folders, which may have been absent or listed."""
    files = (file, file.resolve())
    return (*files, *(parent for each in files for parent in each.parents))


@cache
def _spellings(path: str) -> tuple[str, str]:
    return os.path.normpath(path), os.path.realpath(path)


def file_state(path: str | Path) -> str:
    try:
        status = os.stat(path)  # noqa: PTH116  A Path costs more than the call.
        return _content(path, status) if stat.S_ISREG(status.st_mode) else _NOT_A_FILE
    except (FileNotFoundError, NotADirectoryError):
        return ABSENT
    except OSError:
        return _UNREADABLE


def latest_change_ns(status: os.stat_result) -> int:
    """No program can set a file's ctime back. Some file systems keep only its whole seconds."""
    return status.st_ctime_ns + (0 if status.st_ctime_ns % 10**9 else 10**9)


def _content(path: str | Path, status: os.stat_result) -> str:
    stamp = (status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    if stamp in _digests:
        return _digests[stamp]
    # Compilers are hundreds of megabytes, so their digests are noted for other processes too.
    note = user_cache() / "digests" / digest_of(stamp) if status.st_size > _LARGE_BYTES else None
    if note and note.is_symlink():
        return _digests.setdefault(stamp, note.readlink().name)
    # A file that changed within the last tick could change again and keep its stamp.
    is_settled = latest_change_ns(status) + 2 * CLOCK_TICK_NS < time.time_ns()
    with Path(path).open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()[:32]
        is_settled &= os.fstat(stream.fileno()).st_ctime_ns == status.st_ctime_ns
    if is_settled:
        _digests[stamp] = digest
    if is_settled and note:
        with suppress(OSError):
            note.parent.mkdir(parents=True, exist_ok=True)
            note.symlink_to(digest)  # Unlike a file, a link is written whole or not at all.
    return digest


def _listing(folder: str) -> str:
    try:
        return digest_of(sorted(entry.name for entry in Path(folder).iterdir()))
    except OSError:
        return ABSENT
