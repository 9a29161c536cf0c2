"""Libraries named like HIP's own, through which a linked program finds the emulator.

A program asks for libamdhip64.so.N and for versions of its symbols. Each alias has that name and
those versions, and depends on the emulator, whose symbols satisfy any version. Once the alias is
preloaded, the dynamic linker never looks for the real runtime, wherever the program's own search
path points, so a call that the emulator lacks fails by name and reaches no card. An alias's only
code turns away a `dlopen` of the real runtime's path.
"""

import re
from pathlib import Path

from tilework.build.native_compile import Binary, Sources, build_binary
from tilework.emulator.library import PRELOADED_SOURCE

# PyTorch's own copy of the runtime has no version in its name.
HIP_VERSIONS = (5, 6, 7, None)
_HIP_FUNCTION = re.compile(r"(__|_Z\d+)?hip[A-Z]")
_SYMBOL_VERSIONS = [f"hip_{major}.{minor}" for major in range(4, 8) for minor in range(16)]


def alias_name(hip_version: int | None) -> str:
    return f"libamdhip64.so.{hip_version}" if hip_version else "libamdhip64.so"


def build_alias(hip_version: int | None, library: Path) -> Path:
    name = alias_name(hip_version)
    versions = "".join(f"{version} {{}};\n" for version in _SYMBOL_VERSIONS)
    flags = [
        "-shared",
        "-nostdlib",
        f"-Wl,-soname,{name},--version-script=versions.map,--no-as-needed",
        str(library),
        "-ldl",
        "-lc",
    ]
    source = Sources(PRELOADED_SOURCE.parent, [PRELOADED_SOURCE], ["-O2", "-fPIC"])
    return build_binary(Binary(name, [source], flags, {"versions.map": versions})).file


def missing_calls(program: Path, library: Path) -> list[str]:
    """The HIP functions that the program imports and the emulator does not define."""
    wanted = _hip_symbols(program, defined=False) - _hip_symbols(library, defined=True)
    return sorted(wanted)


def _hip_symbols(binary: Path, defined: bool) -> set[str]:
    from elftools.common.exceptions import ELFError
    from elftools.elf.elffile import ELFFile
    from elftools.elf.sections import SymbolTableSection

    try:
        with binary.open("rb") as stream:
            table = ELFFile(stream).get_section_by_name(".dynsym")
            symbols = list(table.iter_symbols()) if isinstance(table, SymbolTableSection) else []
    except (OSError, ELFError):
        return set()
    return {
        symbol.name
        for symbol in symbols
        if _HIP_FUNCTION.match(symbol.name) and (symbol["st_shndx"] != "SHN_UNDEF") == defined
    }
