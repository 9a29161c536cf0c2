"""Choose the toolchain for whole HIP programs: the user's ROCm, or else one of our own."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from tilework.build.command import Command
from tilework.build.compilers import Compiler, Unavailable, find_compiler, find_program
from tilework.build.failures import BuildError
from tilework.build.survey import survey
from tilework.environment.conda import SetupError
from tilework.environment.hip import HIP_VERSION, ensure_hip_toolchain
from tilework.model.architectures import ARCHITECTURES

_DEFAULT_ROCM = "/opt/rocm"
# ROCm's default, which conda-forge's clang does not have. HIP 6's headers rely on it.
_WAVE_SIZE_MACROS = ("__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__")


@dataclass(frozen=True, slots=True)
class HipToolchain:
    compiler: Compiler
    arch: str
    # What the compiler needs to find HIP's headers and the device's libraries.
    sdk_flags: tuple[str, ...] = ()
    link_flags: tuple[str, ...] = ()
    hip_version: tuple[int, ...] = ()
    # The clang that does the work, where the compiler is hipcc.
    clang: Path = Path()

    @property
    def flags(self) -> tuple[str, ...]:
        return ("-x", "hip", f"--offload-arch={self.arch}", *self.sdk_flags)


def find_hip_toolchain(
    arch: str, choice: str = "auto", check: Callable[[HipToolchain], None] = lambda _: None
) -> HipToolchain:
    """The first that builds `arch` and that `check` does not find Unavailable.

    `choice` is auto, hipcc, clang or a path. Our own toolchain is installed when its turn comes.
    """
    reasons = []
    for candidate in _candidates(arch, choice):
        try:
            toolchain = _probed(candidate())
            check(toolchain)
        except Unavailable as reason:
            reasons.append(str(reason))
        else:
            return toolchain
    raise Unavailable(f"no HIP compiler for {arch}: " + "; ".join(dict.fromkeys(reasons)))


def own_toolchain(arch: str, compiler: str | None = None) -> HipToolchain:
    """The toolchain that needs no root, or another clang with its headers and libraries."""
    try:
        prefix = ensure_hip_toolchain()
    except (SetupError, OSError) as error:
        raise Unavailable(f"tilework's own HIP toolchain cannot be had: {error}") from error
    wave_size = ARCHITECTURES[arch].wave_size if arch in ARCHITECTURES else 64
    sdk_flags = (
        *(f"--rocm-path={prefix}/rocm", f"--hip-version={HIP_VERSION}"),
        *("-isystem", f"{prefix}/rocm/include"),
        f"--rocm-device-lib-path={prefix}/lib/amdgcn/bitcode",
        *(f"-D{macro}={wave_size}" for macro in _WAVE_SIZE_MACROS),
    )
    link_flags = (f"-L{prefix}/lib", "-lamdhip64", "-Wl,--allow-shlib-undefined")
    found = find_compiler(compiler or str(prefix / "bin/clang++"))
    return HipToolchain(found, arch, sdk_flags, link_flags)


def _candidates(arch: str, choice: str) -> Iterator[Callable[[], HipToolchain]]:
    if choice in ("auto", "hipcc"):
        rocm_hipcc = find_program(f"{os.environ.get('ROCM_PATH') or _DEFAULT_ROCM}/bin/hipcc")
        for name in ["hipcc", *([str(rocm_hipcc)] if rocm_hipcc else [])]:
            yield partial(_users_toolchain, arch, name)
    else:
        yield partial(_users_toolchain, arch, "clang++" if choice == "clang" else choice)
    if choice in ("auto", "clang"):
        yield partial(own_toolchain, arch)
    elif choice != "hipcc" and _is_clang(choice):
        yield partial(own_toolchain, arch, choice)


def _is_clang(name: str) -> bool:
    try:
        return find_compiler(name).kind == "clang"
    except Unavailable:
        return False


def _users_toolchain(arch: str, name: str) -> HipToolchain:
    compiler = find_compiler(name)
    if compiler.kind not in ("hipcc", "clang"):
        raise Unavailable(f"{compiler.label} builds no HIP programs")
    runtime = () if compiler.kind == "hipcc" else ("--hip-link", "-lamdhip64")
    return HipToolchain(compiler, arch, link_flags=(f"--offload-arch={arch}", *runtime))


def _probed(toolchain: HipToolchain) -> HipToolchain:
    compiler = toolchain.compiler
    flags = (*toolchain.flags, "-c", "--cuda-device-only", "-include", "hip/hip_version.h")
    try:
        log = survey(Command(compiler, flags), "probe.hip").log
    except BuildError as failure:
        cause = str(failure).rpartition("error: ")[2].partition(";")[0]
        raise Unavailable(f"{compiler.label} cannot build for {toolchain.arch}: {cause}") from None
    version = re.search(r"^Found HIP installation: .*version (\d+)\.(\d+)", log, re.MULTILINE)
    installed = re.search(r"^InstalledDir: (/.*)", log, re.MULTILINE)
    return replace(
        toolchain,
        hip_version=tuple(map(int, version.groups())) if version else (),
        clang=Path(installed[1], "clang++") if installed else compiler.path,
    )
