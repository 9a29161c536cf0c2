"""The files of a CK checkout, and which of them include which. Each is read once."""

import os
import re
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from tilework.support.digest import digest_bytes, digest_of
from tilework.support.errors import InputError

_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*(?:(["<])([^">\n]+)[">]|\w)', re.MULTILINE)
_INCLUDE_FOLDERS = ("include", "library/include")


class Checkout:
    """Files go by their path from the root, so that two copies of a checkout agree.

    Includes are followed under any `#if`. That finds all that the compiler would read, for every
    architecture at once, and for the whole library in a second.
    """

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        if not any((self.root / "include" / name).is_dir() for name in ("ck", "ck_tile")):
            cause = "is not a checkout of Composable Kernel: it has no include/ck"
            raise InputError(cause if root.exists() else "does not exist", root)
        self.read = cache(self._read)
        self.find = cache(self._find)
        self._includes = cache(self._direct_includes)
        self._included_by_text = cache(lambda text: self._included_by(text.encode(), None))
        self._closure = cache(self._follow_includes)
        self._digest = cache(lambda file: digest_bytes(self.read(file)))
        self._closure_digest = cache(self._digest_closure)

    def name_of(self, path: Path) -> str:
        """A file outside the checkout keeps its absolute path."""
        path = path.parent.resolve() / path.name
        return str(path.relative_to(self.root) if path.is_relative_to(self.root) else path)

    def holds(self, file: str) -> bool:
        return bool(file) and self.find(file, "") is not None

    def headers_of(self, file: str) -> frozenset[str]:
        return self._closure(self._includes(file))

    def headers_of_text(self, text: str) -> frozenset[str]:
        return self._closure(self._included_by_text(text))

    def digest_with_headers(self, file: str) -> str:
        return digest_of(file, self._digest(file), self._closure_digest(self._includes(file)))

    def digest_of_headers(self, text: str) -> str:
        return self._closure_digest(self._included_by_text(text))

    def is_unchanged(self, files: Iterable[str]) -> bool:
        """Whether the files still hold what was read."""
        return all(self._read(file) == self.read(file) for file in files)

    @cached_property
    def library_headers(self) -> list[str]:
        """All below `include/`: CK's templates, without its lists of instances."""
        return self._files_below("include")

    def _read(self, file: str) -> bytes:
        try:
            return (self.root / file).read_bytes()
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}", self.root / file) from None

    def _find(self, name: str, folder: str | None = None) -> str | None:
        """The file that `#include "name"` means in `folder`, or None for the system's."""
        folders = _INCLUDE_FOLDERS if folder is None else (folder, *_INCLUDE_FOLDERS)
        candidates = (os.path.normpath(os.path.join(each, name)) for each in folders)  # noqa: PTH118
        return next((file for file in candidates if (self.root / file).is_file()), None)

    def _direct_includes(self, file: str) -> frozenset[str]:
        return self._included_by(self.read(file), file.rpartition("/")[0])

    def _included_by(self, text: bytes, folder: str | None) -> frozenset[str]:
        found: set[str | None] = set()
        for quote, name in _INCLUDE.findall(text):
            if name:
                found.add(self.find(os.fsdecode(name), folder if quote == b'"' else None))
            else:  # A macro names the header, so it may be any.
                found.update(file for each in _INCLUDE_FOLDERS for file in self._files_below(each))
        return frozenset(filter(None, found))

    def _follow_includes(self, files: frozenset[str]) -> frozenset[str]:
        found, pending = set(files), list(files)
        while pending:
            fresh = self._includes(pending.pop()) - found
            found |= fresh
            pending += fresh
        return frozenset(found)

    def _digest_closure(self, files: frozenset[str]) -> str:
        return digest_of({file: self._digest(file) for file in self._closure(files)})

    def _files_below(self, folder: str) -> list[str]:
        paths = sorted((self.root / folder).rglob("*"))
        return [str(path.relative_to(self.root)) for path in paths if path.is_file()]
