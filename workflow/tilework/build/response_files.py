"""Arguments that come from files: `@FILE`, and clang's `--config=FILE`.

Such a file may name further ones. The commands that a driver prints show none of them.
"""

import os
import posixpath
import re
import shlex
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

_FILE_NAME = re.compile(r"(?:^@|,@|^--config=)([^,]+)")


def arguments_from_files(words: Sequence[str], locate: Callable[[str], Path]) -> Iterator[str]:
    """At any depth, with the files' own names. Raises ValueError for a quote that is left open."""
    waiting, seen = _files_named(words), set()
    while waiting:
        yield (name := waiting.pop())
        path = locate(name).resolve()
        if path in seen or not path.is_file():
            continue
        seen.add(path)
        folder = posixpath.dirname(name) or "."
        text = os.fsdecode(path.read_bytes()).replace("<CFGDIR>", folder)
        yield from (inner := shlex.split(re.sub(r"(?m)^\s*#.*", "", text)))
        # A response file names others from the working folder, and a config file from its own.
        nested = _files_named(inner)
        waiting += [*nested, *(posixpath.join(folder, each) for each in nested)]


def _files_named(words: Sequence[str]) -> list[str]:
    apart = [word for flag, word in pairwise(words) if flag == "--config"]
    return [*apart, *(name for word in words for name in _FILE_NAME.findall(word))]
