"""Which sources an edit can reach."""

import os
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from tilework.backends.ck.checkout import Checkout
from tilework.backends.ck.sources import cmake_file_of


class Changes:
    def __init__(self, checkout: Checkout, changed: Iterable[Path]) -> None:
        self._checkout = checkout
        self._files = {checkout.name_of(path) for path in changed}
        # Includes do not lead to a header that is gone, so it is sought by its name.
        gone = (file for file in self._files if not checkout.holds(file))
        self._gone = {os.fsencode(Path(file).name) for file in gone}
        # CMake makes headers of these, which everything includes.
        self._reach_all = any(fnmatchcase(file, "include/ck/*.h.in") for file in self._files)
        self._reach_one_of = cache(self._touches)

    def reach_source(self, file: str) -> bool:
        headers = self._checkout.headers_of(file)
        return self._reach_one_of(frozenset([file])) or self._reach_one_of(headers)

    def may_relist(self, file: str) -> bool:
        """A source that no edit reaches can still enter or leave the library through CMake."""
        return cmake_file_of(self._checkout, file) in self._files or self.reach_source(file)

    def reach_text(self, text: str) -> bool:
        names_gone = any(name in text.encode() for name in self._gone)
        return names_gone or self._reach_one_of(self._checkout.headers_of_text(text))

    def _touches(self, files: frozenset[str]) -> bool:
        if self._reach_all or not self._files.isdisjoint(files):
            return True
        return any(name in self._checkout.read(file) for name in self._gone for file in files)
