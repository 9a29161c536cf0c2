"""Compile and link C++ for this machine, one cache entry per file."""

import os
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from tilework.build.command import Command
from tilework.build.compilers import Compiler, Unavailable, find_compiler
from tilework.build.failures import BuildError
from tilework.build.products import Product
from tilework.build.sandbox import open_sandbox
from tilework.build.steps import compile_source, link_objects
from tilework.support.footprint import Footprint, Snapshot, merged, observe

_STANDARD_HEADERS = (
    *("algorithm", "array", "cmath", "cstring", "functional", "map", "memory", "mutex"),
    *("optional", "set", "sstream", "stdexcept", "string", "unordered_map", "vector"),
)
_COMPILES_BEFORE_PRECOMPILING = 2
_TREE = "sources"


class NativeBuildError(Exception):
    """Host code did not compile or link. The message ends with the compiler's log."""


@dataclass(frozen=True, slots=True)
class Sources:
    """Files of one tree, which is also their include path, compiled with the same flags."""

    root: Path
    files: Sequence[Path]
    flags: Sequence[str]


@dataclass(frozen=True, slots=True)
class Binary:
    name: str
    sources: Sequence[Sources]
    link_flags: Sequence[str]
    # The texts of files that the link flags name, such as a version script.
    link_files: Mapping[str, str] = field(default_factory=dict)


def host_compiler() -> Compiler:
    """$CXX, else the clang++ that was installed with gtest, else the system's compiler."""
    if chosen := os.environ.get("CXX"):
        return find_compiler(chosen)
    found = None
    for name in ("clang++", "g++"):
        try:
            found = find_compiler(name)
        except Unavailable:
            continue
        if found.conda_prefix and (found.conda_prefix / "include/gtest").is_dir():
            break
    if found is None:
        raise Unavailable("no C++ compiler: neither g++ nor clang++ was found")
    return found


def shared_library_flags(compiler: Compiler) -> list[str]:
    # conda's C++ library is newer than the system's, which the loading program may hold already.
    private_runtime = ["-static-libstdc++", "-Wl,--exclude-libs,ALL"]
    return ["-shared", *(private_runtime if compiler.conda_prefix else [])]


def build_binary(binary: Binary, threads: int = 1, rebuild: bool = False) -> Product:
    link = Command(
        host_compiler(), tuple(binary.link_flags), files=binary.link_files, rebuild=rebuild
    )
    folders, snapshot = [_listings(sources) for sources in binary.sources], Snapshot()
    try:
        objects = [o for each in binary.sources for o in _compile(each, link, threads, snapshot)]
        product = link_objects(link, objects, binary.name, snapshot=snapshot)
    except BuildError as failure:
        raise NativeBuildError(f"{failure}\n{failure.log}") from None
    return replace(product, footprint=merged([product.footprint, *folders]))


def _listings(sources: Sources) -> Footprint:
    """A new file beside these would be compiled too."""
    folders = {folder for file in sources.files for folder in file.parents}
    return observe(f"{each.absolute()}/" for each in folders if each.is_relative_to(sources.root))


def _compile(sources: Sources, link: Command, threads: int, snapshot: Snapshot) -> list[Product]:
    flags = (*sources.flags, "-I", _TREE, "-c")
    command = replace(link, flags=flags, links={_TREE: sources.root}, files={})
    with ExitStack() as stack, ThreadPoolExecutor(threads) as pool:
        headers = _StandardHeaders(command, stack)

        def compile_file(file: Path) -> Product:
            name = f"{_TREE}/{file.relative_to(sources.root)}"
            return compile_source(
                command, name, "unit.o", snapshot=snapshot, shortcut=headers.flags
            )

        return list(pool.map(compile_file, sources.files))


class _StandardHeaders:
    """Parsing them is most of the cost of a short file, so a long build precompiles them."""

    def __init__(self, command: Command, stack: ExitStack) -> None:
        self._command = command
        self._stack = stack
        self._compiles = 0
        self._flags: list[str] = []
        self._lock = threading.Lock()

    def flags(self) -> list[str]:
        with self._lock:
            if self._compiles == _COMPILES_BEFORE_PRECOMPILING:
                self._flags = self._precompile() if self._command.compiler.kind == "clang" else []
            self._compiles += 1
            return self._flags

    def _precompile(self) -> list[str]:
        sandbox = self._stack.enter_context(open_sandbox(self._command))
        sandbox.write("standard.hpp", "".join(f"#include <{h}>\n" for h in _STANDARD_HEADERS))
        arguments = ["-fpch-instantiate-templates", "standard.hpp", "-o", "standard.pch"]
        made = sandbox.attempt([*self._command.flags, *arguments]).ok
        return ["-include-pch", str(sandbox.folder / "standard.pch")] if made else []
