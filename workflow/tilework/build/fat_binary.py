"""The resources of the kernels inside a HIP program."""

import io
import re
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile

from tilework.build.resources import read_resources

_SUMMED = ("spills", "code_bytes")


def program_resources(program: Path) -> dict[str, int]:
    """The most that any kernel needs, and all spills and code. Empty if the code is compressed."""
    kernels = [asdict(each) for image in code_objects(program) for each in _kernels(image)]
    return {
        name: (sum if name in _SUMMED else max)([kernel[name] for kernel in kernels])
        for name in (kernels[0] if kernels else ())
    }


def code_objects(program: Path) -> list[bytes]:
    with program.open("rb") as stream, suppress(ELFError):
        elf: Any = ELFFile(stream)
        if section := elf.get_section_by_name(".hip_fatbin"):
            bundles = section.data()
            # A 64-bit little-endian ELF for the AMDGPU HSA ABI.
            return [bundles[m.start() :] for m in re.finditer(b"\x7fELF\x02\x01\x01\x40", bundles)]
    return []


def _kernels(image: bytes) -> list[Any]:
    with suppress(ELFError, ValueError, AttributeError):
        elf: Any = ELFFile(io.BytesIO(image))
        names = [symbol.name for symbol in elf.get_section_by_name(".dynsym").iter_symbols()]
        return [read_resources(image, name[:-3]) for name in names if name.endswith(".kd")]
    return []
