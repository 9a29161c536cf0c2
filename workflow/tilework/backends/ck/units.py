"""Which sources to list in one translation unit. Parsing CK's headers is most of its cost."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from tilework.backends.ck.checkout import Checkout
from tilework.backends.ck.expansion import Expansion

_MAX_SOURCES = 96
_KERNEL = re.compile(rb"__global__[^{;]*?\b(?!__)(?!defined\b)(\w+)\s*\((?![^()]*\)\s*\))")


@dataclass
class _Unit:
    macros: frozenset[str]
    sources: list[str] = field(default_factory=list)
    # Each kernel's name with the header that defines it.
    kernels: set[tuple[bytes, str]] = field(default_factory=set)

    def accepts(self, macros: frozenset[str], kernels: set[tuple[bytes, str]]) -> bool:
        """Several of CK's headers give their kernels the same name, and so exclude each other."""
        theirs = {name for name, _ in kernels - self.kernels}
        clashes = any(name in theirs for name, _ in self.kernels - kernels)
        return macros == self.macros and len(self.sources) < _MAX_SOURCES and not clashes


def shared_units(checkout: Checkout, expansions: Mapping[str, Expansion]) -> list[list[str]]:
    by_preamble = defaultdict(list)
    for source, expansion in expansions.items():
        by_preamble[tuple(expansion.preamble)].append(source)
    kernels_in = cache(lambda file: {(name, file) for name in _KERNEL.findall(checkout.read(file))})
    units: list[_Unit] = []
    for preamble, sources in by_preamble.items():
        macros = frozenset(entry for entry in preamble if not entry.startswith("#include"))
        kernels = set().union(*map(kernels_in, checkout.headers_of_text("\n".join(preamble))))
        while sources:
            unit = next((each for each in units if each.accepts(macros, kernels)), None)
            if unit is None:
                units.append(unit := _Unit(macros))
            room = _MAX_SOURCES - len(unit.sources)
            unit.sources += sources[:room]
            unit.kernels |= kernels
            sources = sources[room:]
    return [unit.sources for unit in units]
