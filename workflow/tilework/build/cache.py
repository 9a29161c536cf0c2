"""The content-addressed cache of built files, shared by checkouts and concurrent runs.

An entry is a folder named by the digest of all that went into it. It appears by one rename and
never changes, and its files are checked against their recorded digests whenever it is fetched.
"""

import json
import os
import shutil
import sys
import time
import uuid
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tilework.support.digest import digest_bytes
from tilework.support.locks import locked
from tilework.support.paths import user_cache
from tilework.support.scratch import remove_abandoned, scratch_folder

_RECORD = "entry.json"


@dataclass(frozen=True, slots=True)
class Entry:
    folder: Path
    digests: Mapping[str, str]
    facts: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Usage:
    folder: Path
    size_bytes: int
    last_used: float


class ObjectCache:
    def __init__(self, root: Path | None = None) -> None:
        self.root = (root or user_cache()).absolute()

    def fetch(self, key: str) -> Entry | None:
        """The entry, or None if it is absent or was damaged."""
        folder = self._folder(key)
        if not folder.is_dir():
            return None
        try:
            entry = _read_entry(folder)
        except (FileNotFoundError, ValueError, KeyError, TypeError) as damage:
            print(f"tilework: discarding damaged cache entry {folder}: {damage}", file=sys.stderr)
            self.remove(folder)
            return None
        with suppress(OSError):  # The entry may be another user's.
            os.utime(folder)
        return entry

    def store(self, key: str, files: list[Path], facts: Mapping[str, Any]) -> Entry:
        """Move `files` out of a scratch folder into a new entry."""
        folder = self._folder(key)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with self.scratch() as scratch:
            staged = scratch / key
            staged.mkdir()
            digests = {file.name: digest_bytes(file.read_bytes()) for file in files}
            for file in files:
                file.rename(staged / file.name)
            (staged / _RECORD).write_text(json.dumps({"files": digests, "facts": facts}))
            try:
                staged.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise someone stored the same key first.
                    raise
        return _read_entry(folder)

    @contextmanager
    def building(self, key: str) -> Iterator[None]:
        """Make others wait rather than build the same thing. Safety does not rest on this."""
        lock = self.root / "locks" / key
        with locked(lock):
            try:
                yield
            finally:
                lock.unlink(missing_ok=True)

    def scratch(self) -> AbstractContextManager[Path]:
        """An empty folder on the cache's file system."""
        return scratch_folder(self.root / "scratch")

    def usage(self) -> list[Usage]:
        """Every entry, the least recently used first."""
        entries = []
        for folder in self.root.glob("objects/*/*"):
            with suppress(FileNotFoundError):
                size_bytes = sum(file.stat().st_size for file in folder.iterdir())
                entries.append(Usage(folder, size_bytes, folder.stat().st_mtime))
        return sorted(entries, key=lambda entry: entry.last_used)

    def prune(self, max_bytes: float, max_age_s: float) -> list[Usage]:
        """Remove entries unused for too long, then the least recently used until the rest fit."""
        entries = self.usage()
        total_bytes = sum(entry.size_bytes for entry in entries)
        removed = []
        for entry in entries:
            if total_bytes > max_bytes or time.time() - entry.last_used > max_age_s:
                self.remove(entry.folder)
                total_bytes -= entry.size_bytes
                removed.append(entry)
        remove_abandoned(self.root / "scratch")
        return removed

    def remove(self, folder: Path) -> None:
        """Rename first, so that no reader sees half an entry."""
        doomed = self.root / "scratch" / uuid.uuid4().hex
        doomed.parent.mkdir(exist_ok=True)
        with suppress(FileNotFoundError):
            folder.rename(doomed)
        shutil.rmtree(doomed, ignore_errors=True)

    def _folder(self, key: str) -> Path:
        return self.root / "objects" / key[:2] / key


def _read_entry(folder: Path) -> Entry:
    record = json.loads((folder / _RECORD).read_text())
    for name, digest in record["files"].items():
        if digest_bytes((folder / name).read_bytes()) != digest:
            raise ValueError(f"{name} is truncated or altered")
    return Entry(folder, record["files"], record["facts"])
