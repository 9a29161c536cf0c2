"""A compiler with its flags, and the folders that they refer to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from tilework.build.compilers import Compiler
from tilework.support.digest import digest_of
from tilework.support.footprint import Footprint

BUILD_TIMEOUT_S = 600.0

# In a flag, it stands for the folder that holds `files`.
SCRATCH = "<scratch>"
_TOOLCHAIN = "<toolchain>"


@dataclass(frozen=True)
class Command:
    """It runs in an empty folder that holds `links` and `files`, or else in the user's `folder`.

    Flags reach source trees by relative names. No checkout's path then gets into an object, a
    message or a key, and checkouts with the same content share their objects.
    """

    compiler: Compiler
    # For a compile, all but the source and the output: `-c` and `-x` too.
    flags: tuple[str, ...]
    links: Mapping[str, Path] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)
    folder: Path | None = None
    timeout_s: float = BUILD_TIMEOUT_S
    # Use nothing that an earlier run built.
    rebuild: bool = False

    @cached_property
    def identity(self) -> str:
        """The same wherever the trees and the toolchain lie."""
        flags = [self.portable(flag) for flag in self.flags]
        return digest_of(self.compiler.identity, flags, sorted(self.links), dict(self.files))

    def with_flags(self, *flags: str) -> Self:
        return replace(self, flags=(*self.flags, *flags))

    def portable(self, text: str) -> str:
        return text.replace(f"{self._prefix}/", f"{_TOOLCHAIN}/") if self._prefix else text

    def concrete(self, text: str) -> str:
        return text.replace(_TOOLCHAIN, str(self._prefix))

    def is_ours(self, name: str) -> bool:
        """Whether a file, as the compiler names it, lies in the scratch folder."""
        first = name.partition("/")[0]
        return first == SCRATCH or not (self.folder or first in self._roots)

    def locate(self, name: str) -> str:
        """The absolute path of a file as the compiler or a cache entry names it."""
        first, slash, rest = name.partition("/")
        roots = self._roots
        return roots[first] + slash + rest if first in roots else f"{roots['.']}/{name}"

    def located(self, reads: Footprint) -> Footprint:
        return {self.locate(name): state for name, state in reads.items()}

    @cached_property
    def _roots(self) -> dict[str, str]:
        roots = {**self.links, _TOOLCHAIN: self.compiler.path.parent.parent}
        roots |= {".": self.folder} if self.folder else {}
        return {"": ""} | {name: str(folder.absolute()) for name, folder in roots.items()}

    @cached_property
    def _prefix(self) -> Path | None:
        return self.compiler.conda_prefix
