"""The host library and the gtest program. Each function raises Unavailable or NativeBuildError."""

from pathlib import Path

from tilework.build.googletest import find_googletest
from tilework.build.native_compile import (
    Binary,
    Sources,
    build_binary,
    host_compiler,
    shared_library_flags,
)
from tilework.build.products import Product
from tilework.support import paths
from tilework.support.forwarding import forwarded

__getattr__ = forwarded({"emulator_library": "tilework.emulator.library"})

_HOST_FLAGS = ("-std=c++17", "-O2", "-fPIC")


def build(
    name: str, kernels: Path = paths.KERNELS, threads: int = 1, rebuild: bool = False
) -> Product:
    """`name` is `host` or `gtest`."""
    binary = {"host": _host_library, "gtest": _gtest_program}[name](kernels)
    return build_binary(binary, threads, rebuild)


def host_library(kernels: Path = paths.KERNELS, threads: int = 1) -> Path:
    return build("host", kernels, threads).file


def gtest_program(kernels: Path = paths.KERNELS, threads: int = 1) -> Path:
    return build("gtest", kernels, threads).file


def _host_library(kernels: Path) -> Binary:
    link_flags = [*shared_library_flags(host_compiler()), "-ldl"]
    return Binary("libtilework_host.so", [_host_sources(kernels)], link_flags)


def _gtest_program(kernels: Path) -> Binary:
    """Holds the host library's own objects, so that it runs with no search path set."""
    gtest = find_googletest(host_compiler())
    tests = sorted((kernels / "gtest").glob("*.cpp"))
    sources = [
        Sources(kernels, tests, [*_HOST_FLAGS, *gtest.compile_flags]),
        _host_sources(kernels),
    ]
    if gtest.library is None:
        flags = ["-std=c++17", *gtest.compile_flags]
        sources.insert(0, Sources(gtest.root, [gtest.root / "src/gtest-all.cc"], flags))
    return Binary("tilework_gtest", sources, [*gtest.link_flags, "-ldl"])


def _host_sources(kernels: Path) -> Sources:
    return Sources(kernels, sorted((kernels / "host").rglob("*.cpp")), _HOST_FLAGS)
