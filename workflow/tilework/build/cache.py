"""The cache of built files, shared by checkouts and concurrent runs.

A key stands for a command. Each different run of it is an entry: a folder of its outputs, with a
record of their digests and of the files that it read. An entry appears by one rename and never
changes, and its outputs are checked against the record whenever it is fetched.
"""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tilework.support.digest import digest_of
from tilework.support.errors import InputError
from tilework.support.footprint import NOTHING, Footprint, file_state
from tilework.support.locks import locked
from tilework.support.paths import can_write_in, user_cache
from tilework.support.scratch import remove_abandoned, scratch_folder

_RECORD = "entry.json"
_TREE_MARK = "tilework-tree"
# Every edit of a header adds an entry to its keys; the older ones are not worth reading.
_MOST_ENTRIES_TRIED = 24


@dataclass(frozen=True, slots=True)
class Entry:
    folder: Path
    digests: Mapping[str, str]
    facts: Mapping[str, Any]
    reads: Footprint


@dataclass(frozen=True, slots=True)
class Usage:
    folder: Path
    size_bytes: int
    last_used: float


class ObjectCache:
    def __init__(self, root: Path | None = None) -> None:
        self.root = (root or user_cache()).absolute()

    def require_writable(self) -> None:
        if not all(can_write_in(self.root / name) for name in ("locks", "objects", "scratch")):
            remedy = "set TILEWORK_CACHE to a folder that can"
            raise InputError(f"the cache cannot be written; {remedy}", self.root)

    def fetch(self, key: str, accept: Callable[[Entry], bool] = lambda _: True) -> Entry | None:
        """Of the key's whole entries that are accepted, the most recently used."""
        folders = list(self._folder(key).glob("*/"))
        for used in _by_last_use(folders)[::-1][:_MOST_ENTRIES_TRIED]:
            if entry := self._verified(used, accept):
                return entry
        return None

    def store(
        self, key: str, files: Sequence[Path], facts: Mapping[str, Any], reads: Footprint = NOTHING
    ) -> Entry:
        """Move `files` out of a scratch folder into an entry, which becomes the key's first."""
        digests = {file.name: file_state(file) for file in files}
        folder = self._folder(key) / digest_of(digests or facts, reads)
        if entry := self._verified(folder):
            return entry
        with self.scratch() as staged:
            for file in files:
                file.rename(staged / file.name)
            record = json.dumps({"files": digests, "facts": facts, "reads": reads})
            (staged / _RECORD).write_text(record)
            folder.parent.mkdir(parents=True, exist_ok=True)
            try:
                staged.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise someone stored the same first.
                    raise
        _mark_used(folder)
        return _read_record(folder)

    def tree(self, key: str, fill: Callable[[Path], None]) -> Path:
        """A folder of sources, such as a git revision. `fill` writes it the first time."""
        folder = self.root.resolve() / "revisions" / key
        with self.building(key):
            if not (folder / _TREE_MARK).is_file():
                with self.scratch() as staged:
                    (staged / "files").mkdir()
                    fill(staged / "files")
                    (staged / _TREE_MARK).touch()
                    folder.parent.mkdir(exist_ok=True)
                    staged.rename(folder)
            _mark_used(folder)
        return folder / "files"

    @contextmanager
    def building(self, key: str) -> Iterator[None]:
        """Make others wait rather than build the same thing. Safety does not rest on this."""
        self.require_writable()
        with locked(self.root / "locks" / key):
            yield

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """An empty folder on the cache's file system."""
        self.require_writable()
        with scratch_folder(self.root / "scratch") as folder:
            yield folder

    def usage(self) -> list[Usage]:
        """Every entry and tree, the least recently used first. Each is known by our own mark."""
        entries = []
        # Release 0.1.0 kept one entry to a key, a level higher.
        records = [*self.root.glob(f"objects/*/*/*/{_RECORD}")]
        for record in [*records, *self.root.glob(f"objects/*/*/{_RECORD}")]:
            with suppress(OSError, ValueError, KeyError, TypeError):
                files = list(record.parent.iterdir())
                if {file.name for file in files} <= {_RECORD, *_read_record(record.parent).digests}:
                    size_bytes = sum(file.stat().st_size for file in files)
                    entries.append(Usage(record.parent, size_bytes, record.parent.stat().st_mtime))
        for tree in (mark.parent for mark in self.root.glob(f"revisions/*/{_TREE_MARK}")):
            with suppress(OSError):
                size_bytes = sum(file.lstat().st_size for file in tree.rglob("*"))
                entries.append(Usage(tree, size_bytes, tree.stat().st_mtime))
        return sorted(entries, key=lambda entry: entry.last_used)

    def prune(self, max_bytes: float, max_age_s: float) -> list[Usage]:
        """Remove entries unused for too long, then the least recently used until the rest fit."""
        entries = self.usage()
        total_bytes = sum(entry.size_bytes for entry in entries)
        removed = []
        for entry in entries:
            if total_bytes > max_bytes or time.time() - entry.last_used > max_age_s:
                self._remove(entry.folder)
                total_bytes -= entry.size_bytes
                removed.append(entry)
        remove_abandoned(self.root / "scratch")
        return removed

    def _verified(
        self, folder: Path, accept: Callable[[Entry], bool] = lambda _: True
    ) -> Entry | None:
        try:
            entry = _read_record(folder)
            if not accept(entry):
                return None
            for name, digest in entry.digests.items():
                if file_state(folder / name) != digest:
                    raise ValueError(f"{name} is truncated or altered")
        except (FileNotFoundError, ValueError, KeyError, TypeError) as damage:
            if folder.exists():
                print(f"tilework: damaged cache entry {folder}: {damage}", file=sys.stderr)
                self._remove(folder)
            return None
        _mark_used(folder)
        return entry

    def _remove(self, folder: Path) -> None:
        """By a rename, so that no reader sees half an entry."""
        with self.scratch() as doomed, suppress(FileNotFoundError):
            folder.rename(doomed / "entry")
        with suppress(OSError):
            folder.parent.rmdir()

    def _folder(self, key: str) -> Path:
        return self.root / "objects" / key[:2] / key


def _read_record(folder: Path) -> Entry:
    record = json.loads((folder / _RECORD).read_bytes())
    return Entry(folder, record["files"], record["facts"], record.get("reads", {}))


def _by_last_use(folders: list[Path]) -> list[Path]:
    times = {}
    for folder in folders:
        with suppress(FileNotFoundError):
            times[folder] = folder.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__)


def _mark_used(folder: Path) -> None:
    with suppress(OSError):  # The entry may be another user's.
        os.utime(folder, ns=(time.time_ns(),) * 2)
