"""Compile and link C++ for this machine, one cache entry per file."""

import os
import platform
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from tilework.build.cache import ObjectCache
from tilework.build.compilers import Compiler, Unavailable, compiler_environment, find_compiler
from tilework.build.includes import SourceFile, SourceTree, write_files
from tilework.build.toolchain import BUILD_TIMEOUT_S, first_error
from tilework.support.digest import digest_of
from tilework.support.process import Finished, run_program

_STANDARD_HEADERS = (
    *("algorithm", "array", "cmath", "cstring", "functional", "map", "memory", "mutex"),
    *("optional", "set", "sstream", "stdexcept", "string", "unordered_map", "vector"),
)
_FEWEST_FOR_PRECOMPILING = 4


class NativeBuildError(Exception):
    """Host code did not compile or link. The message ends with the compiler's log."""


@dataclass(frozen=True, slots=True)
class Sources:
    """Files of one tree, which is also their include path, compiled with the same flags."""

    root: Path
    files: Sequence[Path]
    flags: Sequence[str]
    # Whatever else decides the objects, such as the version of a library's headers.
    depends_on: str = ""


@dataclass(frozen=True, slots=True)
class Binary:
    name: str
    sources: Sequence[Sources]
    link_flags: Sequence[str]
    # Files that the link flags name, such as a version script.
    link_files: Sequence[SourceFile] = ()


def host_compiler() -> Compiler:
    """$CXX, else the clang++ that was installed with gtest, else the system's compiler."""
    if chosen := os.environ.get("CXX"):
        return find_compiler(chosen)
    found = {}
    for name in ("g++", "clang++"):
        try:
            found[name] = find_compiler(name)
        except Unavailable:
            continue
    if not found:
        raise Unavailable("no C++ compiler: neither g++ nor clang++ was found")
    clang = found.get("clang++")
    if clang and is_from_conda(clang) and (clang.path.parent.parent / "include/gtest").is_dir():
        return clang
    return next(iter(found.values()))


def is_from_conda(compiler: Compiler) -> bool:
    return (compiler.path.parent.parent / "conda-meta").is_dir()


def build_binary(binary: Binary, threads: int = 1, timeout_s: float = BUILD_TIMEOUT_S) -> Path:
    compiler = host_compiler()
    builder = _Builder(compiler, timeout_s)
    objects = [path for sources in binary.sources for path in builder.compile(sources, threads)]
    arguments = [*map(str, objects), *binary.link_flags, "-o", binary.name]
    # A binary finds its libraries where its compiler lies.
    return builder.output_of(_Step(arguments, binary.link_files, str(compiler.path.parent)))


@dataclass(frozen=True, slots=True)
class _Step:
    arguments: list[str]  # The last is the output.
    files: Sequence[SourceFile]
    depends_on: str


class _Builder:
    def __init__(self, compiler: Compiler, timeout_s: float) -> None:
        self._compiler = compiler
        self._timeout_s = timeout_s
        self._cache = ObjectCache()
        cxx_libraries = sorted(p.name for p in compiler.path.parent.parent.glob("lib/gcc/*/*"))
        self._machine = (platform.machine(), os.confstr("CS_GNU_LIBC_VERSION"), cxx_libraries)

    def compile(self, sources: Sources, threads: int) -> list[Path]:
        tree = SourceTree(sources.root)
        steps = [_compile_step(sources, tree, file) for file in sources.files]
        missing = sum(self._cache.fetch(self._key(step)) is None for step in steps)
        with self._cache.scratch() as folder, ThreadPoolExecutor(threads) as pool:
            worth_it = self._compiler.kind == "clang" and missing >= _FEWEST_FOR_PRECOMPILING
            shortcut = self._precompile_headers(sources.flags, folder) if worth_it else []
            return list(pool.map(lambda step: self.output_of(step, shortcut), steps))

    def output_of(self, step: _Step, shortcut: Sequence[str] = ()) -> Path:
        key, output = self._key(step), step.arguments[-1]
        if entry := self._cache.fetch(key):
            return entry.folder / output
        with self._cache.building(key), self._cache.scratch() as folder:
            if entry := self._cache.fetch(key):
                return entry.folder / output
            write_files(step.files, folder)
            finished = self._run([*shortcut, *step.arguments], folder)
            if not finished.ok:
                raise NativeBuildError(f"{first_error(finished)}\n{finished.log}")
            entry = self._cache.store(key, [folder / output], {"cpu_s": finished.cpu_s})
        return entry.folder / output

    def _precompile_headers(self, flags: Sequence[str], folder: Path) -> list[str]:
        """Parsing the standard headers is most of the cost of a short file."""
        includes = "".join(f"#include <{header}>\n" for header in _STANDARD_HEADERS)
        (folder / "standard.hpp").write_text(includes)
        arguments = [*flags, "-fpch-instantiate-templates", "-c", "standard.hpp", "-o", "all.pch"]
        made = self._run(arguments, folder).ok
        return ["-include-pch", str(folder / "all.pch")] if made else []

    def _key(self, step: _Step) -> str:
        contents = [(file.name, file.digest) for file in step.files]
        identity = (self._compiler.identity, self._machine)
        return digest_of("native", identity, step.arguments, contents, step.depends_on)

    def _run(self, arguments: list[str], folder: Path) -> Finished:
        command = [str(self._compiler.path), *arguments]
        environment = compiler_environment(folder)
        return run_program(command, timeout_s=self._timeout_s, cwd=folder, env=environment)


def _compile_step(sources: Sources, tree: SourceTree, path: Path) -> _Step:
    name = path.relative_to(sources.root)
    source = tree.file(str(name))
    if source is None:
        raise NativeBuildError(f"{path} does not exist")
    files = [source, *tree.headers_of(source.text, str(name.parent))]
    arguments = [*sources.flags, "-I", ".", "-c", source.name, "-o", "unit.o"]
    return _Step(arguments, files, sources.depends_on)
