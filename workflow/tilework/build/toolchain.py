"""Choose the compiler and the flags that build an architecture's code objects."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tilework.build.command import BUILD_TIMEOUT_S, Command
from tilework.build.compilers import Compiler, Unavailable, find_compiler
from tilework.build.failures import BuildError
from tilework.build.products import Outputs, produce
from tilework.build.sandbox import Sandbox
from tilework.support.digest import digest_of

_PROBE_TIMEOUT_S = 60.0
_PROBE_SOURCE = 'extern "C" __attribute__((global)) void tilework_main() {}\n'
_COMMON_FLAGS = ("-std=c++17", "-O3", "-I", "kernels")
_HIP_FLAGS = (
    *("--no-gpu-bundle-output", "-nogpuinc", "-nogpulib"),
    # Without this, an object's bytes depend on its file name.
    "-fuse-cuid=none",
    # Otherwise a float's atomic add is a compare-and-swap loop. It is safe on hipMalloc's memory.
    "-munsafe-fp-atomics",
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

    def command(self, kernels: Path, timeout_s: float, rebuild: bool) -> Command:
        links = {"kernels": kernels}
        return Command(self.compiler, self.flags, links, timeout_s=timeout_s, rebuild=rebuild)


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

    def attempt(sandbox: Sandbox) -> Outputs:
        source = sandbox.write(toolchain.source_name, _PROBE_SOURCE)
        try:
            sandbox.run([*toolchain.flags, source, "-o", toolchain.object_name])
        except BuildError as failure:
            # Any other failure, such as a missing linker, can be mended outside the compiler.
            if toolchain.target.removeprefix("sm_") not in str(failure):
                raise
            return Outputs([], {"refusal": str(failure)})
        return Outputs([], {"refusal": ""})

    command = Command(toolchain.compiler, toolchain.flags, timeout_s=timeout_s)
    try:
        refusal = produce(command, "probe", attempt).facts["refusal"]
    except BuildError as failure:
        # Killed or hung says nothing of the target; real builds will report it.
        refusal = "" if failure.finished.returncode < 0 else str(failure)
    if refusal:
        raise Unavailable(f"{toolchain.compiler.label} cannot build {toolchain.target} ({refusal})")
