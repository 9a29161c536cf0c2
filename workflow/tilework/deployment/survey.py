"""What this machine has of the things that the workflow needs, and what would mend the rest."""

import importlib.util
import shutil
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from tilework.build.cache import ObjectCache
from tilework.build.compilers import Unavailable
from tilework.build.googletest import find_googletest
from tilework.build.native_compile import host_compiler
from tilework.build.toolchain import choose_toolchain, is_nvidia
from tilework.emulator import library
from tilework.environment.install import SLURM_FOLDER
from tilework.model.architectures import ARCHITECTURES
from tilework.support import paths
from tilework.support.process import run_program

INSTALL_TOOLCHAIN = "tilework doctor --install"
_INSTALL_CUDA = "install the CUDA toolkit, then: export PATH=/usr/local/cuda/bin:$PATH"
_SLURM_TIMEOUT_S = 15


@dataclass(frozen=True, slots=True)
class Need:
    name: str
    found: bool
    detail: str
    # The command that provides it; empty where it is found, or is not to be had by a command.
    remedy: str = ""


def tools_for(archs: Iterable[str], compiler: str = "auto") -> list[Need]:
    """All that it takes to build these architectures and check them."""
    archs = list(archs)
    needs = [
        _need("C++ compiler", lambda: f"{host_compiler().label} ({host_compiler().path})"),
        _need("GoogleTest", lambda: str(find_googletest(host_compiler()).root)),
    ]
    if any(ARCHITECTURES[arch].emulated_as for arch in archs):
        needs.append(_need("disassembler", _disassembler))
    return needs + [_compiler_for(arch, compiler) for arch in archs]


def where_it_runs(arch: str, cards: list[str]) -> str:
    try:
        toolchain = choose_toolchain(arch)
    except Unavailable:
        return "nowhere: it cannot be built"
    if toolchain.stand_in:
        return f"on the emulator, as a stand-in built for {toolchain.target}"
    if arch in cards:
        return "on its card"
    if ARCHITECTURES[arch].emulated_as == toolchain.target:
        return "on the emulator"
    return "nowhere: it is built, but runs only on its card"


def surroundings() -> list[Need]:
    peers = "PyTorch, which times the vendors' kernels beside ours on a card"
    needs = [
        _need("cache", _cache, "export TILEWORK_CACHE=A_WRITABLE_FOLDER"),
        _need("peers (optional)", lambda: _module("torch", peers), "pip install torch"),
    ]
    if shutil.which("sbatch"):
        remedy = "pip install snakemake-executor-plugin-slurm"
        needs.append(_need("Slurm plugin", _slurm_plugin, remedy))
        needs.append(_need("Slurm cluster", _slurm_cluster, "sinfo  # then ask its administrator"))
    return needs


def _need(name: str, find: Callable[[], str], remedy: str = INSTALL_TOOLCHAIN) -> Need:
    try:
        return Need(name, True, find())
    except Unavailable as reason:
        return Need(name, False, str(reason), remedy)


def _compiler_for(arch: str, compiler: str) -> Need:
    def find() -> str:
        chosen = choose_toolchain(arch, compiler).compiler
        return f"{chosen.label} ({chosen.path})"

    return _need(f"{arch} compiler", find, _INSTALL_CUDA if is_nvidia(arch) else INSTALL_TOOLCHAIN)


def _disassembler() -> str:
    program = library.environment("gfx90a", Path()).get("TILEWORK_EMULATOR_OBJDUMP")
    if program is None:
        raise Unavailable("llvm-objdump, which the emulator needs, was not found")
    return str(program)


def _cache() -> str:
    try:
        with ObjectCache().scratch() as folder:
            return f"{paths.user_cache()} ({shutil.disk_usage(folder).free / 1e9:.1f} GB free)"
    except OSError as error:
        raise Unavailable(f"{paths.user_cache()}: {error.strerror}") from error


def _module(name: str, title: str) -> str:
    if importlib.util.find_spec(name) is None:
        raise Unavailable(f"not installed: {title}")
    return title


def _slurm_plugin() -> str:
    if (folder := Path(sys.prefix, SLURM_FOLDER)).is_dir():
        return str(folder)
    return _module("snakemake_executor_plugin_slurm", "snakemake-executor-plugin-slurm")


def _slurm_cluster() -> str:
    asked = run_program(["sinfo", "--noheader", "--format=%R"], timeout_s=_SLURM_TIMEOUT_S)
    if not asked.ok:
        raise Unavailable(f"sinfo {asked.ending}")
    return "partitions " + ", ".join(dict.fromkeys(asked.log.split()))
