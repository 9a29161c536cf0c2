"""The emulator as a shared library: its sources, its flags, and the environment that selects it."""

import sys
from collections.abc import Collection
from pathlib import Path

from tilework.build.compilers import find_program
from tilework.build.native_compile import (
    Binary,
    Sources,
    build_binary,
    host_compiler,
    shared_library_flags,
)
from tilework.build.products import Product
from tilework.model.architectures import ARCHITECTURES
from tilework.support import paths

LIBRARY_NAME = "libtilework_emulator.so"
EMULATED_ARCHITECTURES = tuple(name for name, arch in ARCHITECTURES.items() if arch.processor)

PRELOADED_SOURCE = paths.EMULATOR / "preload/dlopen.cpp"
DEFAULT_CHECKERS = (
    *("lds-race", "global-race", "missing-fence", "stream-race"),
    *("divergent-barrier", "missing-waitcnt", "uninitialised"),
)
CHECKERS = (*DEFAULT_CHECKERS, "wave-race")

# x86 processors have had these since 2013, and they halve the time of a launch.
_WIDE_VECTORS = ("avx2", "bmi2", "f16c", "fma", "popcnt")
_HAS_WIDE_VECTORS = set(_WIDE_VECTORS) <= set(Path("/proc/cpuinfo").read_text().split())

COMPILE_FLAGS = (
    "-std=c++17",
    "-O2",
    "-fPIC",
    "-fvisibility=hidden",
    "-ftree-vectorize",
    "-Wno-pass-failed",  # Not every instruction's loop can be vectorised.
    "-fno-math-errno",
    # A product and a sum are fused only where an instruction says so.
    "-ffp-contract=off",
    *(f"-m{feature}" for feature in _WIDE_VECTORS if _HAS_WIDE_VECTORS),
)
# Symbolic, so that calls within the library never reach a real HIP runtime in the same process.
LINK_FLAGS = ("-pthread", "-ldl", "-Wl,-Bsymbolic")


def sources() -> list[Path]:
    return sorted(set(paths.EMULATOR.rglob("*.cpp")) - {PRELOADED_SOURCE})


def build(threads: int = 1, rebuild: bool = False) -> Product:
    """Raises Unavailable or NativeBuildError."""
    link_flags = [*shared_library_flags(host_compiler()), *LINK_FLAGS]
    binary = Binary(LIBRARY_NAME, [Sources(paths.EMULATOR, sources(), COMPILE_FLAGS)], link_flags)
    return build_binary(binary, threads, rebuild)


def emulator_library(threads: int = 1) -> Path:
    return build(threads).file


def environment(
    arch: str,
    library: Path,
    checkers: bool | Collection[str] = True,
    *,
    threads: int | None = None,
    budget: int | None = None,
) -> dict[str, str]:
    """Variables to add to a process's environment so that the host library uses the emulator.

    `checkers` names some of CHECKERS, or is True for the default ones. `threads` defaults to the
    cores that the process may use. `budget` is the number of instructions that one workgroup may
    execute.
    """
    chosen = ",".join(checkers) or 0 if isinstance(checkers, Collection) else int(checkers)
    variables = {
        "TILEWORK_HIP_LIBRARY": library,
        "TILEWORK_EMULATOR_ARCH": arch,
        "TILEWORK_EMULATOR_CHECKERS": chosen,
        "TILEWORK_EMULATOR_THREADS": threads,
        "TILEWORK_EMULATOR_BUDGET": budget,
        "TILEWORK_EMULATOR_OBJDUMP": llvm_tool("llvm-objdump"),
        "TILEWORK_EMULATOR_SYMBOLIZER": llvm_tool("llvm-symbolizer"),
    }
    return {name: str(value) for name, value in variables.items() if value is not None}


def llvm_tool(name: str) -> Path | None:
    """The environment's own first: a system's default LLVM may be too old for gfx11 and gfx942."""
    own = Path(sys.executable).with_name(name)
    if own.exists():
        return own
    names = [*(f"{name}-{version}" for version in range(24, 17, -1)), f"/opt/rocm/llvm/bin/{name}"]
    return next(filter(None, map(find_program, [*names, name])), None)
