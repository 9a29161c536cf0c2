"""Digest one function of an object file with all that it can reach, and nothing else.

The object is compiled with a section for each function and variable. Sections are numbered in the
order in which they are met, so neither their names nor their neighbours enter the digest.
"""

import hashlib
import io
import struct
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

SECTION_FLAGS = ("-ffunction-sections", "-fdata-sections")

_STT_OBJECT, _STT_SECTION = 1, 3
_FIRST_RESERVED_INDEX = 0xFF00
# It names every kernel of the unit, and holds their machine code.
_HIP_REGISTRATION = ".text.__hip_module_ctor"


class Reach(NamedTuple):
    digest: str
    symbols: list[str]  # Those defined in what was reached, in the order met.


class _Symbol(NamedTuple):
    name: str
    kind: int
    section: int
    offset: int

    @property
    def is_section(self) -> bool:
        return self.kind == _STT_SECTION


class ObjectFile:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._sections: list[Any] = list(ELFFile(io.BytesIO(data)).iter_sections())
        if len(self._sections) >= _FIRST_RESERVED_INDEX:
            raise ValueError("the object has too many sections")
        self._symbols = list(self._read_symbols())
        self._defined_in = defaultdict(list)
        for symbol in self._symbols:
            self._defined_in[symbol.section].append(symbol.name)
        self._relocations = {s["sh_info"]: s for s in self._of_type("SHT_RELA")}
        self._companions = self._find_companions()

    def reach(self, function: str) -> Reach:
        """The initialisers of the unit's own variables count too. Raises ValueError."""
        start = next((s for s in self._symbols if s.name == function and s.section), None)
        if start is None:
            raise ValueError(f"the object does not define {function}")
        order = [start.section, *self._unit_initialisers()]
        numbers = {section: number for number, section in enumerate(order)}

        def number_of(section: int) -> int:
            if section not in numbers:
                numbers[section] = len(order)
                order.append(section)
            return numbers[section]

        digest = hashlib.sha256()
        for index in order:
            section = self._sections[index]
            if section.name == _HIP_REGISTRATION:
                continue
            links = [
                (place, kind, self._constant(symbol, addend))
                if self._is_outside_sections(symbol)
                else (place, kind, number_of(symbol.section), symbol.offset + addend)
                for place, kind, symbol, addend in self._references(index)
            ]
            companions = [number_of(other) for other in self._companions[index]]
            digest.update(repr((section["sh_size"], links, companions)).encode())
            digest.update(self._bytes(section))
        symbols = [name for index in order for name in self._defined_in[index]]
        return Reach(digest.hexdigest()[:32], symbols)

    def registered_kernels(self) -> list[str]:
        """On the host, a kernel's name is that of a pointer to the stub that launches it."""
        stubs = {symbol.section for symbol in self._symbols if "__device_stub__" in symbol.name}
        return [
            symbol.name
            for symbol in self._symbols
            if symbol.kind == _STT_OBJECT
            and any(target.section in stubs for *_, target, _ in self._references(symbol.section))
        ]

    def _is_outside_sections(self, symbol: _Symbol) -> bool:
        if not 0 < symbol.section < _FIRST_RESERVED_INDEX:
            return True
        return bool(self._sections[symbol.section]["sh_flags"] & SH_FLAGS.SHF_MERGE)

    def _constant(self, symbol: _Symbol, addend: int) -> tuple[str | bytes, int]:
        """An imported name, or a literal out of the pool that all functions share."""
        if not 0 < symbol.section < _FIRST_RESERVED_INDEX:
            return symbol.name, symbol.offset + addend
        pool = self._sections[symbol.section]
        start = pool["sh_offset"] + symbol.offset + (addend if symbol.is_section else 0)
        width, end = pool["sh_entsize"], start + pool["sh_entsize"]
        while pool["sh_flags"] & SH_FLAGS.SHF_STRINGS and any(self._data[end - width : end]):
            end += width
        return self._data[start:end], 0 if symbol.is_section else addend

    def _references(self, index: int) -> Iterator[tuple[int, int, _Symbol, int]]:
        # pyelftools takes fifty times as long over these tables, and they are large.
        if table := self._relocations.get(index):
            for place, kind, symbol, addend in struct.iter_unpack("<QIIq", self._bytes(table)):
                yield place, kind, self._symbols[symbol], addend

    def _read_symbols(self) -> Iterator[_Symbol]:
        table = next(self._of_type("SHT_SYMTAB"))
        names = self._bytes(self._sections[table["sh_link"]])
        for name, info, section, offset in struct.iter_unpack("<IBxHQ8x", self._bytes(table)):
            text = names[name : names.index(0, name)].decode(errors="replace")
            yield _Symbol(text, info & 0xF, section, offset)

    def _find_companions(self) -> defaultdict[int, list[int]]:
        """Nothing refers to a function's exception table, or to a variable's initialiser."""
        companions: defaultdict[int, list[int]] = defaultdict(list)
        for group in self._of_type("SHT_GROUP"):
            members = [index for (index,) in struct.iter_unpack("<I", self._bytes(group))][1:]
            loaded = [i for i in members if self._sections[i]["sh_flags"] & SH_FLAGS.SHF_ALLOC]
            companions.update(dict.fromkeys(loaded, loaded))
        indices = {section.name: index for index, section in enumerate(self._sections)}
        for name, index in indices.items():
            table = indices.get(f".gcc_except_table{name.removeprefix('.text')}")
            if table and index not in companions:
                companions[index] = [table]
        return companions

    def _unit_initialisers(self) -> list[int]:
        return [
            index
            for index, section in enumerate(self._sections)
            if section["sh_type"] == "SHT_INIT_ARRAY"
            and not section["sh_flags"] & SH_FLAGS.SHF_GROUP
        ]

    def _of_type(self, kind: str) -> Iterator[Any]:
        return (section for section in self._sections if section["sh_type"] == kind)

    def _bytes(self, section: Any) -> bytes:
        size = 0 if section["sh_type"] == "SHT_NOBITS" else section["sh_size"]
        return self._data[section["sh_offset"] : section["sh_offset"] + size]
