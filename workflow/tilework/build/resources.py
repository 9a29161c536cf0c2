"""Read a kernel's registers, LDS, spills and size from its code object."""

import io
import struct
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

MAIN_KERNEL = "tilework_main"

_SUMMED = ("spills", "code_bytes")
_AMDGPU_METADATA_NOTE = 32
_DYNAMIC_LDS_SYMBOL = "tilework_dynamic_lds_bytes"
_NV_SIZED_FORMAT = 4
_NV_FRAME_SIZE = 0x11
_NV_REGISTER_COUNT = 0x2F
# From sm_90 on, a kernel's shared section starts with this much for the system's own use.
_NV_RESERVED_SHARED_BYTES = 1024


@dataclass(frozen=True, slots=True, kw_only=True)
class Resources:
    vgprs: int  # As the metadata has it: where AGPRs share the register file, it includes them.
    agprs: int = 0
    sgprs: int = 0
    lds_bytes: int
    spills: int  # Registers.
    scratch_bytes: int  # Per lane.
    code_bytes: int


def read_resources(code_object: bytes, kernel: str = MAIN_KERNEL) -> Resources:
    """The needs of `kernel` in an AMD code object or a cubin; ValueError if it is neither."""
    # Imported here because a build that finds everything in the cache never needs it.
    from elftools.common.exceptions import ELFError
    from elftools.elf.elffile import ELFFile

    try:
        elf: Any = ELFFile(io.BytesIO(code_object))
        symbols = list(elf.get_section_by_name(".symtab").iter_symbols())
        index = next((i for i, symbol in enumerate(symbols) if symbol.name == kernel), None)
        if index is None:
            raise ValueError(f"the code object has no kernel named {kernel}")
        if elf["e_machine"] == "EM_CUDA":
            return _cubin_resources(elf, symbols, index)
        facts = next(facts for facts in amd_metadata(elf) if facts[".name"] == kernel)
        return amd_resources(facts, symbols[index]["st_size"])
    except (ELFError, AttributeError, KeyError, StopIteration, struct.error) as error:
        raise ValueError(f"not a whole code object ({error})") from error


def combined(kernels: Sequence[Resources]) -> Resources | None:
    """The most that any kernel needs, and all their spills and code."""
    if not kernels:
        return None
    needs = {name: [getattr(each, name) for each in kernels] for name in Resources.__slots__}
    return Resources(**{name: (sum if name in _SUMMED else max)(needs[name]) for name in needs})


def amd_metadata(elf: Any) -> list[dict[str, Any]]:
    """Of each kernel. There is a note for each object that was linked."""
    import msgpack

    notes = elf.get_section_by_name(".note").iter_notes()
    packed = (note["n_descdata"] for note in notes if note["n_type"] == _AMDGPU_METADATA_NOTE)
    return [kernel for each in packed for kernel in msgpack.unpackb(each)["amdhsa.kernels"]]


def amd_resources(facts: Mapping[str, Any], code_bytes: int) -> Resources:
    return Resources(
        vgprs=facts[".vgpr_count"],
        agprs=facts.get(".agpr_count", 0),
        sgprs=facts[".sgpr_count"],
        lds_bytes=facts[".group_segment_fixed_size"],
        spills=facts.get(".vgpr_spill_count", 0) + facts.get(".sgpr_spill_count", 0),
        scratch_bytes=facts[".private_segment_fixed_size"],
        code_bytes=code_bytes,
    )


def _cubin_resources(elf: Any, symbols: list[Any], index: int) -> Resources:
    kernel = symbols[index]
    facts = {
        attribute: value
        for attribute, owner, value in _nv_attributes(elf.get_section_by_name(".nv.info").data())
        if owner == index
    }
    shared = elf.get_section_by_name(f".nv.shared.{kernel.name}")
    lds_bytes = max(0, shared["sh_size"] - _NV_RESERVED_SHARED_BYTES) if shared else 0
    for symbol in symbols:
        if symbol.name == _DYNAMIC_LDS_SYMBOL:
            constants = elf.get_section(symbol["st_shndx"]).data()
            lds_bytes += struct.unpack_from("<I", constants, symbol["st_value"])[0]
    # A cubin does not tell spills from arrays left on the stack; both cost the same.
    frame_bytes = facts.get(_NV_FRAME_SIZE, 0)
    return Resources(
        vgprs=facts[_NV_REGISTER_COUNT],
        lds_bytes=lds_bytes,
        spills=frame_bytes // 4,
        scratch_bytes=frame_bytes,
        code_bytes=kernel["st_size"],
    )


def _nv_attributes(section: bytes) -> Iterator[tuple[int, int, int]]:
    """The (attribute, symbol index, value) records of `.nv.info`."""
    offset = 0
    while offset < len(section):
        form, attribute, size = struct.unpack_from("<BBH", section, offset)
        offset += 4
        if form == _NV_SIZED_FORMAT:
            if size == 8:
                owner, value = struct.unpack_from("<II", section, offset)
                yield attribute, owner, value
            offset += size
