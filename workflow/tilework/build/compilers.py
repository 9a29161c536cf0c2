"""Identify a compiler: what kind it is, and what must change a cache key when it changes."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from tilework.support.digest import digest_of
from tilework.support.footprint import file_state
from tilework.support.process import Finished, run_program

_QUERY_TIMEOUT_S = 30
# What these do cannot be seen in the commands that a driver prints for a plain C++ file.
_STEERING_VARIABLES = (
    *("CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH", "LD_RUN_PATH", "SOURCE_DATE_EPOCH"),
    *("DEVICE_LIB_PATH", "HIP_DEVICE_LIB_PATH", "HIP_PATH", "ROCM_PATH", "CCC_OVERRIDE_OPTIONS"),
    *("HIPCC_COMPILE_FLAGS_APPEND", "HIPCC_LINK_FLAGS_APPEND"),
)
# A compiler mostly chases pointers through its heap, and huge pages save it a sixth of its time.
_HEAP_TUNING = "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864"
# These differ between the planner and its jobs.
_SESSION_VARIABLES = {"PATH", "PWD", "TMPDIR", "SHLVL"}
_COMMANDS_QUERY = ("-###", "-v", "-x", "c++", os.devnull, "-o", "query")
_NVCC_COMMANDS_QUERY = ("--dryrun", "-x", "cu", "-cubin", os.devnull, "-o", "query")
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

    @property
    def conda_prefix(self) -> Path | None:
        return _conda_prefix(self.path)


def find_program(name: str) -> Path | None:
    """Look on PATH, then beside this Python, whose environment may not have been activated."""
    found = shutil.which(name) or shutil.which(name, path=Path(sys.executable).parent)
    return Path(found).absolute() if found else None


def compiler_environment(temporary: str | None = None) -> dict[str, str]:
    # Unless told its platform, hipcc turns into nvcc where that is installed; unless told a
    # target, it searches for cards even to print its version. Messages are read in English.
    fixed = {"HIP_PLATFORM": "amd", "HCC_AMDGPU_TARGET": "gfx90a", "LC_ALL": "C"}
    scratch = {"TMPDIR": temporary} if temporary else {}
    return {"GLIBC_TUNABLES": _HEAP_TUNING, **os.environ, **fixed, **scratch}


def find_compiler(name: str) -> Compiler:
    """The compiler with this name or path."""
    path = find_program(name)
    if path is None:
        raise Unavailable(f"{name} was not found")
    # pytest rewrites its variable for every test, and each would ask the compiler again.
    environment = {**os.environ, "PYTEST_CURRENT_TEST": ""}
    compiler = _identify(path, file_state(path), frozenset(environment.items()))
    if isinstance(compiler, Unavailable):
        raise compiler
    return compiler


@cache
def _identify(path: Path, content: str, environment: object) -> Compiler | Unavailable:
    asked = _ask(path, ["--version"])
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

    # The commands that it would run show all that wrappers, variables and config files add.
    commands = _ask(path, _NVCC_COMMANDS_QUERY if kind == "nvcc" else _COMMANDS_QUERY)
    answers = asked.log + commands.log
    if prefix := _conda_prefix(path):  # Each checkout has its own, and they share their objects.
        answers = answers.replace(str(prefix), "")
    variables = {name: os.environ.get(name) for name in _steering_variables(path)}
    # g++ and nvcc leave these to PATH.
    tools = ("as", "ld", "gcc") if kind in ("g++", "nvcc") else ()
    found = [shutil.which(tool) for tool in tools]
    return Compiler(path, kind, label, digest_of(answers, content, variables, found))


def _steering_variables(compiler: Path) -> set[str]:
    """A script may heed any variable that it names, and only for some of its arguments."""
    with compiler.open("rb") as stream:
        script = stream.read() if stream.read(2) == b"#!" else b""
    named = {name.decode() for name in re.findall(rb"(?:\$\{?|['\"{])([A-Za-z_]\w+)", script)}
    return {*_STEERING_VARIABLES, *(named & os.environ.keys())} - _SESSION_VARIABLES


def _ask(path: Path, arguments: Sequence[str]) -> Finished:
    """The answer, less what differs from one call to the next."""
    with tempfile.TemporaryDirectory() as folder:
        environment = compiler_environment(folder)
        asked = run_program([path, *arguments], timeout_s=_QUERY_TIMEOUT_S, env=environment)
    passing = rf'{re.escape(folder)}[^\s"]*|tmpxft_[^\s"]*|^#\$ \w*PATH=.*|-cuid=\w+'
    log = re.sub(passing, "", asked.log, flags=re.MULTILINE)
    return replace(asked, log=re.sub(r'compilation-dir(?:=|" ")[^"]*', "", log))


def _conda_prefix(compiler: Path) -> Path | None:
    prefix = compiler.parent.parent
    return prefix if (prefix / "conda-meta").is_dir() else None
