"""Take down the files that a build used, and notice those that changed while it ran."""

import os
import posixpath
import stat
import time
from collections.abc import Iterable

from tilework.build.command import Command
from tilework.support.footprint import (
    ABSENT,
    CLOCK_TICK_NS,
    PRESENT,
    UNKNOWN,
    Footprint,
    Snapshot,
    latest_change_ns,
    merged,
)


class Reads:
    """Files go by the names that the compiler has for them, so that other checkouts can tell."""

    def __init__(self, command: Command, scratch: tuple[str, ...]) -> None:
        self._command = command
        self._scratch = scratch
        self._began_ns = time.time_ns()
        # From here on, an edit gets a later stamp than that.
        time.sleep(CLOCK_TICK_NS / 1e9)
        self._snapshot = Snapshot()
        self._states: dict[str, str] = {}
        self._earlier: list[Footprint] = []

    def is_ours(self, name: str) -> bool:
        return name.startswith(self._scratch) or self._command.is_ours(name)

    def add(self, name: str) -> str:
        """A file whose content mattered; returns its digest."""
        self._states[name] = self._snapshot.state(self._command.locate(name))
        if self._states[name] == ABSENT:
            self.add_unknown()
        return self._states[name]

    def add_files_among(self, names: Iterable[str]) -> list[str]:
        files = [
            name
            for name in dict.fromkeys(names)
            if not self.is_ours(name) and os.path.isfile(self._command.locate(name))  # noqa: PTH113
        ]
        for name in files:
            self.add(name)
        return files

    def add_sought(self, names: Iterable[str]) -> None:
        """Files of which it matters whether they exist, and folders' listings."""
        for name in set(names) - self._states.keys():
            if self.is_ours(name):
                continue
            # One absent folder stands for all that was sought in it.
            while (parent := posixpath.dirname(name)) and not self._exists(parent):
                name = parent
            if name.endswith("/"):
                self._states[name] = self._snapshot.state(self._command.locate(name))
            else:
                self._states.setdefault(name, PRESENT if self._exists(name) else ABSENT)

    def add_earlier(self, reads: Footprint) -> None:
        """What another build read, whose result this one used."""
        self._earlier.append(reads)

    def add_unknown(self) -> None:
        self._earlier.append(UNKNOWN)

    def finish(self) -> Footprint:
        """Unknown if the compiler may have seen something else than what was taken down."""
        paths = {self._command.locate(name) for name in self._states}
        folders = {folder for path in paths for folder in _folders_above(path)}
        if any(map(self._was_changed, paths)) or any(map(self._was_replaced, folders)):
            return UNKNOWN
        own = {self._command.portable(name): state for name, state in self._states.items()}
        return dict(sorted(merged([own, *self._earlier]).items()))

    def _exists(self, name: str) -> bool:
        return os.access(self._command.locate(name), os.F_OK)

    def _was_changed(self, path: str) -> bool:
        try:
            statuses = (os.lstat(path), os.stat(path))  # noqa: PTH116
        except OSError:
            return self._snapshot.state(path) != ABSENT
        if stat.S_ISDIR(statuses[1].st_mode) and not path.endswith("/"):
            return self._was_replaced(path)
        return any(latest_change_ns(status) >= self._began_ns for status in statuses)

    def _was_replaced(self, folder: str) -> bool:
        """A new file in a folder sets both of its times; moving the folder sets only ctime."""
        try:
            status = os.lstat(folder)
        except OSError:
            return False
        was_moved = stat.S_ISLNK(status.st_mode) or status.st_mtime_ns < status.st_ctime_ns
        return was_moved and latest_change_ns(status) >= self._began_ns


def _folders_above(path: str) -> Iterable[str]:
    while path := path.rpartition("/")[0]:
        yield path
