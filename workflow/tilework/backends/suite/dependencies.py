"""Find an earlier compile in the cache by the headers that it read.

Which headers those are is known only after compiling. So each compile leaves its list of headers
under a key of its source and flags, and its object under a key that adds their contents.
"""

import itertools
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from tilework.backends.suite.schema import files_below
from tilework.build.cache import Entry, ObjectCache
from tilework.support.digest import digest_bytes, digest_of


class FileDigests(dict[Path, str]):
    """Each file is read once. One that cannot be read has the empty digest."""

    def __missing__(self, path: Path) -> str:
        try:
            self[path] = digest_bytes(path.read_bytes())
        except OSError:
            self[path] = ""
        return self[path]


class HeaderIndex:
    def __init__(self, cache: ObjectCache, folder: Path, include_dirs: Sequence[str]) -> None:
        """Headers are named as the compiler names them, from `folder`."""
        self._cache = cache
        self._folder = folder
        self._include_dirs = include_dirs
        self._digests = FileDigests()

    def find(self, source_key: str) -> Entry | None:
        keys = (self.object_key(source_key, headers) for headers in self._lists(source_key))
        return next(filter(None, map(self._cache.fetch, keys)), None)

    def record(self, source_key: str, headers: list[str]) -> None:
        known = list(self._lists(source_key))
        if headers not in known:
            self._cache.store(digest_of(source_key, len(known)), [], {"headers": headers})

    def object_key(self, source_key: str, headers: Sequence[str]) -> str:
        # A new header of the same name may now be found first.
        names = {Path(header).name for header in headers}
        namesakes = [file for file in self._includable if file.name in names]
        return digest_of(source_key, headers, [*self.digests(headers).values()], namesakes)

    def digests(self, headers: Sequence[str]) -> dict[str, str]:
        return {str(path): self._digests[path] for path in (self._folder / h for h in headers)}

    def changed_since(self, headers: Sequence[str], began_ns: int) -> bool:
        """Whether the object may hold other text than the digests stand for."""
        paths = [self._folder / header for header in headers]
        fresh = FileDigests()
        return any(
            not fresh[path]
            or fresh[path] != self._digests[path]
            or path.stat().st_ctime_ns >= began_ns
            for path in paths
        )

    @cached_property
    def _includable(self) -> list[Path]:
        return [
            Path(name, file.relative_to(self._folder / name))
            for name in (".", *self._include_dirs)
            for file in files_below(self._folder / name)
        ]

    def _lists(self, source_key: str) -> Iterator[list[str]]:
        for index in itertools.count():
            if (entry := self._cache.fetch(digest_of(source_key, index))) is None:
                return
            yield entry.facts["headers"]


def prerequisites(makefile: str) -> list[str]:
    """The files in what a compiler writes for `-M`."""
    rule = makefile.replace("\\\n", " ").partition(": ")[2]
    words = re.findall(r"(?:\\[ #]|\S)+", rule)
    return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words]
