"""The places where a new file would be found ahead of one that a build read."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tilework.build.listings import tidy

_INCLUDE = re.compile(rb'#[ \t]*(?:include|embed)[ \t]*(?:"([^"\n]+)"|[A-Z_a-z]\w*(?<!_next)\b)')
# Projects wrap the operator in macros of similar names.
_PROBE = re.compile(rb'(?:has_include|HAS_INCLUDE|has_embed)\w*\s*\(\s*["<]([^">\n]+)')
_ASSEMBLER_INPUT = re.compile(rb'\.(?:incbin|include)\s+\\?"([^"\\\n]+)')


class Mentions(NamedTuple):
    """The files that a source names, under any `#if`."""

    # The source's own folder is searched for these first. A macro may stand for any name.
    quoted: Sequence[str]
    has_macro_include: bool
    # Code depends on whether these exist.
    probed: Sequence[str]
    # The preprocessor does not list these.
    assembled: Sequence[str]


def mentions(text: bytes) -> Mentions:
    included, probed, assembled = (
        [name.decode(errors="surrogateescape") for name in pattern.findall(text)]
        for pattern in (_INCLUDE, _PROBE, _ASSEMBLER_INPUT)
    )
    return Mentions([name for name in included if name], "" in included, probed, assembled)


@lru_cache(maxsize=8192)
def mentions_in(path: str, digest: str) -> Mentions:
    return mentions(Path(path).read_bytes())


def header_shadows(
    sources: dict[str, Mentions], search_path: Sequence[str], is_builtin: Callable[[str], bool]
) -> Iterator[str]:
    """`sources` are all that a compile read. A name that ends in a slash is a folder's listing."""
    names = set()
    for position, folder in enumerate(search_path):
        found_here = _names_below(folder, sources)
        names |= found_here
        subfolders = {posixpath.dirname(name) for name in found_here}
        for earlier in search_path[:position]:
            if is_builtin(earlier):  # These rarely change, and a listing saves hundreds of names.
                yield from (f"{_join(earlier, subfolder)}/" for subfolder in subfolders)
            else:
                yield from (_join(earlier, name) for name in found_here)
    for source, named in sources.items():
        own_folder = posixpath.dirname(source)
        quoted = names if named.has_macro_include and not is_builtin(source) else named.quoted
        yield from (_join(own_folder, name) for name in quoted)
        for folder in (own_folder, *search_path):
            yield from (_join(folder, name) for name in named.probed)


def library_shadows(linked: Collection[str], search_path: Iterable[str]) -> Iterator[str]:
    """In each folder the linker takes a shared library before an archive."""
    stems = {posixpath.basename(name).removesuffix(".a").removesuffix(".so") for name in linked}
    names = [f"{stem}{end}" for stem in stems if stem.startswith("lib") for end in (".so", ".a")]
    names += map(posixpath.basename, linked)
    return (_join(folder, name) for folder in search_path for name in names)


def _names_below(folder: str, files: Iterable[str]) -> set[str]:
    if folder == ".":
        return {file for file in files if not file.startswith("/")}
    return {file[len(folder) + 1 :] for file in files if file.startswith(f"{folder}/")}


def _join(folder: str, name: str) -> str:
    return tidy(posixpath.join(folder, name))
