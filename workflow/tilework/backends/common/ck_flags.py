"""The compiler and the flags that build a checkout of CK, with no run of CMake."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from tilework.backends.common.compile_commands import recorded_flags
from tilework.backends.protocol import Target
from tilework.build.command import Command
from tilework.build.compilers import Unavailable
from tilework.build.failures import BuildError
from tilework.build.hip import HipToolchain, find_hip_toolchain
from tilework.build.survey import survey

_GENERATED = "generated"
_OLDEST_HIP = (6, 0)
_TYPES = ("INT8", "FP16", "FP32", "FP64", "BF16", "FP8", "BF8")
_RELEASE_FLAGS = ("-std=c++20", "-O3", "-DNDEBUG", "-fno-offload-uniform-block")
# What CK's CMake defines by default, for the architectures whose names match.
_DEFINES = {
    "": (
        *(f"CK_ENABLE_{name}" for name in _TYPES),
        "DL_KERNELS",
        "DPP_KERNELS",
        "CK_TIME_KERNEL=1",
    ),
    "gfx9|gfx11|gfx12": ("CK_USE_XDL",),
    "gfx94|gfx95": ("CK_USE_GFX94",),
    "gfx90a|gfx94": ("CK_USE_FNUZ_FP8",),
    "gfx95|gfx12": ("CK_USE_OCP_FP8",),
    "gfx95": ("CK_USE_NATIVE_MX_SUPPORT", "CK_GFX950_SUPPORT"),
    "gfx9|gfx10": ("CK_TILE_USE_WMMA=0",),
    "gfx11|gfx12": ("CK_USE_WMMA", "CK_TILE_USE_WMMA=1"),
    "gfx12": ("CK_USE_WMMA_FP8",),
}
# With these, upstream LLVM takes eight times as long over an instance.
_ONLY_FOR_ROCM = ("-amdgpu-early-inline-all=true", "-amdgpu-function-calls=false")
_UNKNOWN_OPTION = re.compile(r"Unknown command line argument '([^']+)'")


def ck_toolchain(target: Target) -> HipToolchain:
    toolchain = find_hip_toolchain(target.arch, target.compiler, _refuse_known_bad)
    if toolchain.compiler.kind == "hipcc":
        # hipcc picks a language by itself, and so cannot run the two passes apart.
        return find_hip_toolchain(target.arch, str(toolchain.clang), _refuse_known_bad)
    return toolchain


def checkout_flags(
    target: Target, toolchain: HipToolchain, file: str, checkout: str, scratch: str = ""
) -> list[str]:
    """Those of the checkout's `compile_commands.json`, or else those of a default CMake run.

    `checkout` is how the compiler reaches it, and `scratch` how it reaches the configured headers.
    """
    assert target.ck
    recorded = recorded_flags(target.ck_configured or target.ck, file, target.arch, checkout)
    flags = _default_flags(target.arch) if recorded is None else _accepted(recorded, toolchain)
    folders = (scratch + _GENERATED, f"{checkout}/include", f"{checkout}/library/include")
    return [*flags, "-fPIC", "-w", *(f"-I{folder}" for folder in folders)]


def configured_headers(checkout: Path) -> dict[str, str]:
    """CMake's `configure_file` with no variable set, since the flags define all that CK needs."""
    headers = {"config.h": ""}
    for template in sorted(checkout.glob("include/ck/*.h.in")):
        text = template.read_text(encoding="utf-8", errors="replace")
        headers[template.stem] = re.sub(r"@\w+@", "0", re.sub(r"#\s*cmakedefine.*", "", text))
    return {f"{_GENERATED}/ck/{name}": text for name, text in headers.items()}


def _refuse_known_bad(toolchain: HipToolchain) -> None:
    if toolchain.hip_version and toolchain.hip_version < _OLDEST_HIP:
        raise Unavailable(
            f"{toolchain.compiler.label} is refused: CK needs ROCm 6 or later, and HIP "
            f"{'.'.join(map(str, toolchain.hip_version))} builds it wrongly or not at all"
        )


def _default_flags(arch: str) -> list[str]:
    matching = (names for pattern, names in _DEFINES.items() if re.match(pattern, arch))
    return [*_RELEASE_FLAGS, *(f"-D{name}" for names in matching for name in names)]


def _accepted(flags: Sequence[str], toolchain: HipToolchain) -> list[str]:
    """Another compiler than the one that CMake found lacks some of its LLVM options."""
    if not toolchain.sdk_flags:
        return list(flags)
    options = [option for flag, option in pairwise(flags) if flag == "-mllvm"]
    unwanted = [each for each in options if each in _ONLY_FOR_ROCM or _is_unknown(each, toolchain)]
    return list(_without_options(flags, unwanted))


def _is_unknown(option: str, toolchain: HipToolchain) -> bool:
    try:
        survey(Command(toolchain.compiler, ("-c", "-mllvm", option)), "probe.cpp")
    except BuildError as failure:
        return bool(_UNKNOWN_OPTION.search(failure.log))
    return False


def _without_options(flags: Sequence[str], unwanted: Sequence[str]) -> Iterator[str]:
    words = iter(flags)
    for word in words:
        if word != "-mllvm":
            yield word
        elif (option := next(words, "")) not in unwanted:
            yield from (word, option)
