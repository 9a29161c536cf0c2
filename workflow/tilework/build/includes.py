"""Find the headers that a source includes, and hold them still while it is compiled."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tilework.support.digest import digest_bytes

_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*(?:["<]([^">\n]+)[">]|\w)', re.MULTILINE)


@dataclass(frozen=True, slots=True)
class SourceFile:
    name: str
    text: bytes
    digest: str


class SourceTree:
    """One include folder, each file read once.

    Compilers get copies of these very bytes, so an edit made during a build cannot end up in the
    cache under the key of the old text.
    """

    def __init__(self, root: Path) -> None:
        self.root = root
        self._files: dict[str, SourceFile | None] = {}
        self._included: dict[str, list[SourceFile]] = {}

    def file(self, name: str) -> SourceFile | None:
        if name not in self._files:
            path = self.root / name
            outside = name.startswith(("/", ".."))
            if outside or not path.is_file():
                self._files[name] = None
            else:
                text = path.read_bytes()
                self._files[name] = SourceFile(name, text, digest_bytes(text))
        return self._files[name]

    def headers_of(self, text: bytes, folder: str = "") -> list[SourceFile]:
        """All that `text` includes from this tree, directly or not, under any `#if`."""
        found: dict[str, SourceFile] = {}
        pending = self._direct_includes(text, folder)
        while pending:
            header = pending.pop()
            if header.name in found:
                continue
            found[header.name] = header
            if header.name not in self._included:
                parent = header.name.rpartition("/")[0]
                self._included[header.name] = self._direct_includes(header.text, parent)
            pending += self._included[header.name]
        return [found[name] for name in sorted(found)]

    def _direct_includes(self, text: bytes, folder: str) -> list[SourceFile]:
        names = [name.decode(errors="replace") for name in _INCLUDE.findall(text)]
        if "" in names:  # A macro names the header, so it may be any.
            names = [str(path.relative_to(self.root)) for path in self.root.rglob("*")]
        headers = (
            self.file(os.path.normpath(Path(folder, name))) or self.file(os.path.normpath(name))
            for name in names
        )
        return [header for header in headers if header]


def write_files(files: Iterable[SourceFile], folder: Path) -> None:
    for file in files:
        path = folder / file.name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.text)
