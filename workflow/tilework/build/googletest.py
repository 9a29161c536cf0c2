"""Find GoogleTest: an installed library, or sources to compile along with the tests."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from tilework.build.compilers import Compiler, Unavailable

_LIBRARY_PATTERNS = ("lib/libgtest.*", "lib64/libgtest.*", "lib/*-linux-gnu/libgtest.*")
_SYSTEM_SOURCES = (Path("/usr/src/googletest/googletest"), Path("/usr/src/gtest"))
_SYSTEM_PREFIXES = (Path("/usr/local"), Path("/usr"))


@dataclass(frozen=True, slots=True)
class GoogleTest:
    root: Path
    library: Path | None  # None where `root` holds sources.

    @property
    def compile_flags(self) -> list[str]:
        # Not -isystem: conda's clang would find its own GoogleTest's headers first.
        return [] if self.root in _SYSTEM_PREFIXES else ["-I", str(self.root / "include")]

    @property
    def link_flags(self) -> list[str]:
        if self.library is None:
            return ["-pthread"]
        folder = str(self.library.parent)
        return [f"-L{folder}", "-Xlinker", "-rpath", "-Xlinker", folder, "-lgtest", "-pthread"]


def find_googletest(compiler: Compiler) -> GoogleTest:
    chosen = os.environ.get("GTEST_ROOT")
    nearby = (compiler.path.parent.parent, Path(sys.prefix))
    for root in [Path(chosen)] if chosen else [*nearby, *_SYSTEM_SOURCES, *_SYSTEM_PREFIXES]:
        if not (root / "include/gtest/gtest.h").is_file():
            continue
        libraries = [found for pattern in _LIBRARY_PATTERNS for found in root.glob(pattern)]
        if libraries:
            return GoogleTest(root, min(libraries))
        if _holds_sources(root):
            return GoogleTest(root, None)
    raise Unavailable("GoogleTest was not found: install it, or set GTEST_ROOT")


def find_googletest_sources() -> Path | None:
    chosen = [Path(root)] if (root := os.environ.get("GTEST_ROOT")) else []
    roots = (*chosen, *_SYSTEM_SOURCES)
    return next((root for root in roots if _holds_sources(root)), None)


def _holds_sources(root: Path) -> bool:
    return (root / "src/gtest-all.cc").is_file() and (root / "include/gtest").is_dir()
