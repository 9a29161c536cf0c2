"""The three binaries that run on the host: the host library, the gtest program, the emulator.

Each function returns a path in the cache, and raises Unavailable or NativeBuildError.
"""

from pathlib import Path

from tilework.build.googletest import find_googletest
from tilework.build.native_compile import (
    Binary,
    Sources,
    build_binary,
    host_compiler,
    is_from_conda,
)
from tilework.support import paths

_HOST_FLAGS = ("-std=c++17", "-O2", "-fPIC")


def host_library(kernels: Path = paths.KERNELS, threads: int = 1) -> Path:
    link_flags = [*_shared_library_flags(), "-ldl"]
    return build_binary(
        Binary("libtilework_host.so", [_host_sources(kernels)], link_flags), threads
    )


def gtest_program(kernels: Path = paths.KERNELS, threads: int = 1) -> Path:
    """Holds the host library's own objects, so that it runs with no search path set."""
    gtest = find_googletest(host_compiler())
    tests = sorted((kernels / "gtest").glob("*.cpp"))
    sources = [
        Sources(kernels, tests, [*_HOST_FLAGS, *gtest.compile_flags], gtest.version_digest),
        _host_sources(kernels),
    ]
    if gtest.library is None:
        flags = ["-std=c++17", *gtest.compile_flags]
        sources.insert(0, Sources(gtest.root, [gtest.root / "src/gtest-all.cc"], flags))
    return build_binary(Binary("tilework_gtest", sources, [*gtest.link_flags, "-ldl"]), threads)


def emulator_library(threads: int = 1) -> Path:
    from tilework.emulator import library

    sources = Sources(paths.EMULATOR, library.sources(), library.COMPILE_FLAGS)
    link_flags = [*_shared_library_flags(), *library.LINK_FLAGS]
    return build_binary(Binary(library.LIBRARY_NAME, [sources], link_flags), threads)


def _host_sources(kernels: Path) -> Sources:
    return Sources(kernels, sorted((kernels / "host").rglob("*.cpp")), _HOST_FLAGS)


def _shared_library_flags() -> list[str]:
    # conda's C++ library is newer than the system's, which the loading program may hold already.
    private_runtime = ["-static-libstdc++", "-Wl,--exclude-libs,ALL"]
    return ["-shared", *(private_runtime if is_from_conda(host_compiler()) else [])]
