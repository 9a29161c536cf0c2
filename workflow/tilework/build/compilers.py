"""Identify a compiler: what kind it is, and what must change a cache key when it changes."""

import os
import re
import shutil
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tilework.support.digest import digest_bytes, digest_of
from tilework.support.process import run_program

_VERSION_TIMEOUT_S = 30
_LARGEST_HASHED_BYTES = 1 << 20
# Each of these adds flags behind the command line's back.
_FLAG_VARIABLES = (
    "CCC_OVERRIDE_OPTIONS",
    "HIPCC_COMPILE_FLAGS_APPEND",
    "HIPCC_LINK_FLAGS_APPEND",
    "NVCC_APPEND_FLAGS",
    "NVCC_CCBIN",
    "NVCC_PREPEND_FLAGS",
)
_VERSION_PATTERNS = {
    "hipcc": r"HIP version: (\d+(?:\.\d+)*)",
    "nvcc": r"Cuda compilation tools.* V([\d.]+)",
    "clang": r"clang version ([\d.]+)",
    "g++": r"\) ([\d.]+).*\n.*Free Software Foundation",
}


class Unavailable(Exception):
    """Something cannot be built or run on this machine; the message says why."""


@dataclass(frozen=True, slots=True)
class Compiler:
    path: Path
    kind: str  # hipcc, nvcc, clang or g++
    label: str  # As results show it.
    identity: str


def find_program(name: str) -> Path | None:
    """Look on PATH, then beside this Python, whose environment may not have been activated."""
    found = shutil.which(name) or shutil.which(name, path=Path(sys.executable).parent)
    return Path(found).absolute() if found else None


def compiler_environment(scratch: Path | None = None) -> dict[str, str]:
    # Unless told its platform, hipcc turns into nvcc where that is installed; unless told a
    # target, it searches for cards even to print its version.
    environment = {**os.environ, "HIP_PLATFORM": "amd", "HCC_AMDGPU_TARGET": "gfx90a"}
    if scratch:
        # Relative, because hipcc and nvcc pass temporary names through a shell.
        environment["TMPDIR"] = "."
    return environment


def find_compiler(name: str) -> Compiler:
    """The compiler with this name or path."""
    path = find_program(name)
    if path is None:
        raise Unavailable(f"{name} was not found")
    variables = tuple(os.environ.get(variable) for variable in _FLAG_VARIABLES)
    compiler = _identify(path, path.stat().st_mtime_ns, variables)
    if isinstance(compiler, Unavailable):
        raise compiler
    return compiler


@cache
def _identify(
    path: Path, modified_ns: int, variables: tuple[str | None, ...]
) -> Compiler | Unavailable:
    asked = run_program(
        [path, "--version"], timeout_s=_VERSION_TIMEOUT_S, env=compiler_environment()
    )
    versions = {
        kind: match[1]
        for kind, pattern in _VERSION_PATTERNS.items()
        if (match := re.search(pattern, asked.log))
    }
    if not asked.ok:
        return Unavailable(f"`{path.name} --version` {asked.ending}")
    if not versions:
        return Unavailable(f"`{path.name} --version` names none of hipcc, clang, nvcc and g++")
    kind = next(iter(versions))
    label = f"{kind} {versions[kind]}"
    if kind == "hipcc" and "clang" in versions:
        label += f" (clang {versions['clang']})"

    # The version comes from the real compiler and the bytes from any wrapper script around it.
    # Where it is installed is left out, so that two checkouts share their objects.
    version_lines = [line for line in asked.log.splitlines() if ": /" not in line]
    size_bytes = path.stat().st_size
    small = size_bytes <= _LARGEST_HASHED_BYTES
    contents = digest_bytes(path.read_bytes()) if small else size_bytes
    return Compiler(path, kind, label, digest_of(version_lines, contents, variables))
