"""Choose the compiler and the flags that build an architecture's code objects."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tilework.build.cache import ObjectCache
from tilework.build.compilers import Compiler, Unavailable, compiler_environment, find_compiler
from tilework.support.digest import digest_of
from tilework.support.process import Finished, run_program

BUILD_TIMEOUT_S = 600.0

_PROBE_TIMEOUT_S = 60.0
_PROBE_SOURCE = 'extern "C" __attribute__((global)) void tilework_main() {}\n'
_COMMON_FLAGS = ("-std=c++17", "-O3", "-I", "kernels")
_HIP_FLAGS = (
    *("--no-gpu-bundle-output", "-nogpuinc", "-nogpulib"),
    # Without this, an object's bytes depend on its file name.
    "-fuse-cuid=none",
    # Past its default limit LLVM ignores `#pragma unroll`, and register arrays fall into scratch.
    *("-mllvm", "-pragma-unroll-threshold=1000000"),
)
_KIND_FLAGS = {
    "hipcc": ("--genco", *_HIP_FLAGS),
    "clang": ("-x", "hip", "-c", "--cuda-device-only", "-mcode-object-version=5", *_HIP_FLAGS),
    "nvcc": ("-x", "cu", "-cubin"),
}
_STAND_INS = {"gfx928": ("gfx90a", "-DTILEWORK_GFX928_STAND_IN")}
_NAMED_CHOICES = {"auto": ("hipcc", "clang++"), "hipcc": ("hipcc",), "clang": ("clang++",)}


@dataclass(frozen=True, slots=True)
class Toolchain:
    compiler: Compiler
    target: str  # The architecture of the machine code: not the one asked for, in a stand-in.
    flags: tuple[str, ...]
    stand_in: bool = False

    @property
    def identity(self) -> str:
        return digest_of(self.compiler.identity, self.flags)

    @property
    def source_name(self) -> str:
        return "instance.cu" if self.compiler.kind == "nvcc" else "instance.hip"

    @property
    def object_name(self) -> str:
        return "instance.cubin" if self.compiler.kind == "nvcc" else "instance.hsaco"

    def compile(self, source: str, folder: Path, timeout_s: float) -> Finished:
        """Build in `folder` by relative names, so that no path reaches the object or the log."""
        (folder / self.source_name).write_text(source)
        command = [str(self.compiler.path), *self.flags, self.source_name, "-o", self.object_name]
        environment = compiler_environment(folder)
        return run_program(command, timeout_s=timeout_s, cwd=folder, env=environment)


def choose_toolchain(
    arch: str,
    compiler: str = "auto",
    extra_flags: Sequence[str] = (),
    *,
    for_emulator: bool = False,
    timeout_s: float = BUILD_TIMEOUT_S,
) -> Toolchain:
    """The first compiler that can build `arch`, else its stand-in; raises Unavailable.

    `compiler` is auto, hipcc, clang or a path. A compiler for one vendor leaves the other's to
    the automatic choice. `for_emulator` goes straight to the stand-in, which alone runs there.
    """
    targets: list[tuple[str, ...]] = [(arch,)]
    if arch in _STAND_INS:
        targets = [_STAND_INS[arch]] if for_emulator else [(arch,), _STAND_INS[arch]]
    reasons = []
    for target, *defines in targets:
        for name in _candidates(arch, compiler):
            try:
                found = find_compiler(name)
                flags = (*_target_flags(found, target), *defines, *_COMMON_FLAGS)
                _probe(Toolchain(found, target, flags), min(timeout_s, _PROBE_TIMEOUT_S))
            except Unavailable as reason:
                reasons.append(str(reason))
            else:
                return Toolchain(found, target, (*flags, *extra_flags), stand_in=target != arch)
    raise Unavailable(f"no compiler for {arch}: " + "; ".join(dict.fromkeys(reasons)))


def is_nvidia(arch: str) -> bool:
    return arch.startswith("sm_")


def _candidates(arch: str, choice: str) -> tuple[str, ...]:
    if choice in _NAMED_CHOICES:
        return ("nvcc",) if is_nvidia(arch) else _NAMED_CHOICES[choice]
    try:
        same_vendor = (find_compiler(choice).kind == "nvcc") == is_nvidia(arch)
    except Unavailable:
        return (choice,)
    return (choice,) if same_vendor else _candidates(arch, "auto")


def _target_flags(compiler: Compiler, target: str) -> tuple[str, ...]:
    if compiler.kind not in _KIND_FLAGS:
        raise Unavailable(f"{compiler.label} builds no GPU code")
    if compiler.kind == "nvcc":
        # The "a" targets are those with wgmma.
        number = target.removeprefix("sm_")
        return (*_KIND_FLAGS["nvcc"], f"-gencode=arch=compute_{number}a,code=sm_{number}a")
    return (*_KIND_FLAGS[compiler.kind], f"--offload-arch={target}")


def _probe(toolchain: Toolchain, timeout_s: float) -> None:
    """Build an empty kernel, once per compiler and target."""
    cache = ObjectCache()
    key = digest_of("probe", toolchain.identity)
    if entry := cache.fetch(key):
        refusal = entry.facts["refusal"]
    else:
        with cache.scratch() as folder:
            finished = toolchain.compile(_PROBE_SOURCE, folder, timeout_s)
        if finished.returncode < 0:
            return  # Killed or hung says nothing of the target; real builds will report it.
        refusal = "" if finished.ok else first_error(finished)
        # Any other failure, such as a missing linker, can be mended with the compiler unchanged.
        if finished.ok or toolchain.target.removeprefix("sm_") in refusal:
            cache.store(key, [], {"refusal": refusal})
    if refusal:
        raise Unavailable(f"{toolchain.compiler.label} cannot build {toolchain.target} ({refusal})")


def first_error(finished: Finished) -> str:
    """The line of a failed compiler's log that names the cause."""
    error = re.search(r"^.*\b(?:error|fatal)\b.*$", finished.log, re.MULTILINE | re.IGNORECASE)
    if error and finished.returncode > 0:
        return error[0].strip()[:300]
    return f"the compiler {finished.ending}"
