"""The kernels inside a HIP program: what each needs, and a digest of its machine code."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from elftools.common.exceptions import ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from tilework.build.resources import Resources, amd_metadata, amd_resources
from tilework.support.digest import digest_bytes, digest_of

FAT_BINARY_SECTION = ".hip_fatbin"

# A 64-bit little-endian ELF for the AMDGPU HSA ABI.
_CODE_OBJECT = re.compile(b"\x7fELF\x02\x01\x01\x40")
# In a kernel descriptor, the distance to the code.
_ENTRY_OFFSET = slice(16, 24)
# s_getpc_b64 on gfx9, gfx10 and gfx11 to gfx12. Without it, code can reach nothing but itself.
_READS_ITS_ADDRESS = re.compile(rb"(?s)(?:....)*?\x00[\x1c\x1f\x47][\x80-\xff]\xbe")


@dataclass(frozen=True, slots=True)
class DeviceKernel:
    resources: Resources
    max_block_size: int
    # Of its descriptor and arguments; not of its name.
    launch_digest: str
    # Of those, its code, and what it may call or read.
    digest: str


def code_objects(program: Path) -> list[bytes]:
    """None if the code is compressed."""
    with program.open("rb") as stream, suppress(ELFError):
        elf: Any = ELFFile(stream)
        if section := elf.get_section_by_name(FAT_BINARY_SECTION):
            bundles = section.data()
            return [bundles[match.start() :] for match in _CODE_OBJECT.finditer(bundles)]
    return []


def program_kernels(program: Path) -> dict[str, DeviceKernel]:
    """By mangled name."""
    return {name: each for image in code_objects(program) for name, each in _kernels(image)}


def _kernels(image: bytes) -> Iterator[tuple[str, DeviceKernel]]:
    elf: Any = ELFFile(io.BytesIO(image))
    metadata = {facts[".name"]: facts for facts in amd_metadata(elf)}
    spans = _spans(elf)
    own = [spans[name + suffix] for name in metadata for suffix in ("", ".kd")]
    shared = _digest_of_the_rest(elf, image, own)
    for name, facts in metadata.items():
        code, descriptor = image[spans[name]], bytearray(image[spans[f"{name}.kd"]])
        del descriptor[_ENTRY_OFFSET]
        unnamed = {key: value for key, value in facts.items() if key not in (".name", ".symbol")}
        reached = shared if _READS_ITS_ADDRESS.match(code) else ""
        launch = digest_of(descriptor.hex(), unnamed, elf["e_flags"])
        digest = digest_of(launch, digest_bytes(code), reached)
        block_size = facts[".max_flat_workgroup_size"]
        yield name, DeviceKernel(amd_resources(facts, len(code)), block_size, launch, digest)


def _spans(elf: Any) -> dict[str, slice]:
    """Where each exported symbol lies in the file."""
    spans = {}
    for symbol in elf.get_section_by_name(".dynsym").iter_symbols():
        if isinstance(symbol["st_shndx"], int):
            section = elf.get_section(symbol["st_shndx"])
            start = symbol["st_value"] - section["sh_addr"] + section["sh_offset"]
            spans[symbol.name] = slice(start, start + symbol["st_size"])
    return spans


def _digest_of_the_rest(elf: Any, image: bytes, kernels: list[slice]) -> str:
    """Functions that were not inlined, constants and variables, with the places that they have."""
    blanked = bytearray(image)
    for span in kernels:
        blanked[span] = bytes(span.stop - span.start)
    loaded = (
        blanked[section["sh_offset"] : section["sh_offset"] + section["sh_size"]]
        for section in elf.iter_sections()
        if section["sh_flags"] & SH_FLAGS.SHF_ALLOC
        and section["sh_type"] in ("SHT_PROGBITS", "SHT_RELA")
    )
    return digest_bytes(b"".join(loaded))
