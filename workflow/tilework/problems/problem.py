"""One problem: a family, a type and sizes."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from tilework.model.datatypes import DATA_TYPES
from tilework.model.families import FAMILIES
from tilework.model.families.family import Work
from tilework.model.families.fields import fields_text


@dataclass(frozen=True)
class Problem:
    name: str
    family: str
    dtype: str
    # Checked `key=value` words, as the host library's planner takes them.
    text: str
    weight: float = 1.0
    file: str = "<problem>"
    line: int = 1

    @property
    def fields(self) -> dict[str, str]:
        return dict(word.split("=", 1) for word in self.text.split())

    @property
    def flops(self) -> int:
        """Two for each multiply-add, padding taps of a convolution included."""
        return self._work.flops

    @property
    def min_bytes(self) -> int:
        """The traffic if each input is read once and the output written once."""
        dtype, work = DATA_TYPES[self.dtype], self._work
        size = dtype.bytes
        out_size = DATA_TYPES[dtype.result].bytes if FAMILIES[self.family].has_operands else size
        return work.read * size + work.written * out_size + work.accumulators * max(size, 4)

    @cached_property
    def _work(self) -> Work:
        return FAMILIES[self.family].work(self.fields)


def make_problem(
    family: str,
    dtype: str,
    text: str,
    name: str = "",
    weight: float = 1.0,
    file: str = "<problem>",
    line: int = 1,
) -> Problem:
    """A checked problem in canonical spelling. Raises ValueError, naming the field."""
    fields = FAMILIES[family].parse_problem(text)
    name = name or _automatic_name(family, dtype, fields)
    return Problem(name, family, dtype, fields_text(fields), weight, file, line)


def _automatic_name(family: str, dtype: str, fields: dict[str, str]) -> str:
    """It depends on the problem alone, so results of different logs can be compared."""
    words = FAMILIES[family].name_words(fields)
    digest = hashlib.sha256(fields_text(dict(sorted(fields.items()))).encode()).hexdigest()[:8]
    return "_".join((family, dtype, *words, digest))
