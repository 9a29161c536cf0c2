"""Turn a unit's bitcode and host object into a library, and describe each instance in it.

LLVM optimises a shared function for all its callers. Each instance is therefore optimised apart,
or its machine code would depend on which others happened to be in its unit.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from tilework.backends.ck.passes import BITCODE, HOST_OBJECT
from tilework.build.compilers import Unavailable
from tilework.build.failures import BuildError
from tilework.build.fat_binary import FAT_BINARY_SECTION, DeviceKernel, program_kernels
from tilework.build.native_compile import shared_library_flags
from tilework.build.object_file import SECTION_FLAGS, ObjectFile, Reach
from tilework.build.sandbox import Sandbox
from tilework.support.digest import digest_of

LIBRARY = "instances.so"

# Compiling an empty source leaves it to the driver to set up LLVM and lld as for any other.
_EMPTY = "empty.hip"
_DEVICE = ("--cuda-device-only", "-cuid=empty", "-nogpuinc", "-c", _EMPTY)
_GENERATE = (*SECTION_FLAGS, "-fhip-emit-relocatable", "-Xclang", "-mlink-bitcode-file", "-Xclang")
# Each object has its own copy of the unit's variables.
_DEVICE_LINK = ("--allow-multiple-definition",)
# HIP's calls stay undefined, for the runtime or the emulator that the host library has loaded.
_HOST_LINK = ("-fuse-ld=lld", "-s", "-Wl,--gc-sections", "-pthread")
OWN_FLAGS = (_DEVICE, _GENERATE, _DEVICE_LINK, _HOST_LINK)

_NO_KERNEL = "the instance has no kernel: its host code launches none of the device's"


@dataclass(frozen=True, slots=True)
class Linker:
    llvm_link: Path
    objcopy: Path

    @classmethod
    def beside(cls, clang: Path) -> Self:
        """The tools of another LLVM may not share its bitcode. Raises Unavailable."""
        tools = [clang.with_name(name) for name in ("llvm-link", "llvm-objcopy")]
        if missing := [tool.name for tool in tools if not tool.is_file()]:
            raise Unavailable(f"building CK needs {' and '.join(missing)} in {clang.parent}")
        return cls(*tools)

    def link(self, sandbox: Sandbox, symbols: Sequence[str]) -> list[dict[str, Any]]:
        """Leaves LIBRARY, and gives the facts of each symbol's instance; raises BuildError."""
        sandbox.add_tools([[str(self.llvm_link)], [str(self.objcopy)]])
        try:
            host = ObjectFile((sandbox.folder / HOST_OBJECT).read_bytes())
            reaches = [host.reach(symbol) for symbol in symbols]
            if not (registered := host.registered_kernels()):
                raise ValueError(_NO_KERNEL)
            code = self._embed_device_code(sandbox, _shares(registered, reaches))
            flags = [*shared_library_flags(sandbox.command.compiler), *_HOST_LINK]
            sandbox.link([HOST_OBJECT, *flags, "-o", LIBRARY])
            kernels = program_kernels(sandbox.folder / LIBRARY)
            return [_facts(reach, kernels, code) for reach in reaches]
        except ValueError as fault:
            raise BuildError(str(fault), sandbox.spent) from fault

    def _embed_device_code(
        self, sandbox: Sandbox, shares: Sequence[Sequence[str]]
    ) -> dict[str, ObjectFile]:
        """Gives the object that holds each kernel."""
        flags = [*sandbox.command.flags, *_DEVICE]
        sandbox.write(_EMPTY, "")
        objects = {f"device{number}.o": kernels for number, kernels in enumerate(shares)}
        code: dict[str, ObjectFile] = {}
        for file, kernels in objects.items():
            wanted = sandbox.write("wanted.ll", _module_that_needs(kernels))
            sandbox.run(["--only-needed", wanted, BITCODE, "-o", "own.bc"], program=self.llvm_link)
            sandbox.run([*flags, *_GENERATE, "own.bc", "-o", file])
            code |= dict.fromkeys(kernels, ObjectFile((sandbox.folder / file).read_bytes()))
        for_lld = [
            word for each in (*objects, *_DEVICE_LINK) for word in ("-Xoffload-linker", each)
        ]
        sandbox.run([*flags, *for_lld, "-o", "unit.hipfb"])
        update = f"--update-section={FAT_BINARY_SECTION}=unit.hipfb"
        sandbox.run([update, HOST_OBJECT], program=self.objcopy)
        return code


def _shares(registered: Sequence[str], reaches: Sequence[Reach]) -> list[list[str]]:
    """Each kernel goes with the first instance that can launch it, or else with the leftovers."""
    left, shares = set(registered), []
    for names in (*(reach.symbols for reach in reaches), registered):
        if share := [name for name in names if name in left]:
            shares.append(share)
            left -= {*share}
    return shares


def _module_that_needs(kernels: Sequence[str]) -> str:
    """llvm-link drops a declaration that nothing uses."""
    return "".join(
        f'declare void @"{name}"()\n@tilework.{number} = constant ptr @"{name}"\n'
        for number, name in enumerate(kernels)
    )


def _facts(
    reach: Reach, in_unit: Mapping[str, DeviceKernel], code: Mapping[str, ObjectFile]
) -> dict[str, Any]:
    """An instance's kernels are those that its host code can launch."""
    kernels = {name: in_unit[name] for name in reach.symbols if name in in_unit}
    if not kernels:
        raise ValueError(_NO_KERNEL)
    digests = [
        (each.launch_digest, code[name].reach(name).digest) for name, each in kernels.items()
    ]
    return {
        "host_digest": reach.digest,
        "device_digest": digest_of(digests),
        "kernels": list(kernels),
        "needs": [(asdict(each.resources), each.max_block_size) for each in kernels.values()],
    }
