"""One problem: a family, a type and sizes."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property

from tilework.model.datatypes import TYPE_BYTES
from tilework.problems.sizes import Work, work_of
from tilework.problems.words import canonical_fields, fields_text

_NAMED_KEYS = ("m", "n", "g", "c", "k", "input", "filter", "batch")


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
        """The traffic if each input is read once and the output, s32 for s8, written once."""
        size, work = TYPE_BYTES[self.dtype], self._work
        out_size = TYPE_BYTES["s32"] if self.dtype == "s8" and self.family != "epilogue" else size
        return work.read * size + work.written * out_size + work.accumulators * max(size, 4)

    @cached_property
    def _work(self) -> Work:
        return work_of(self.family, self.fields)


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
    fields = canonical_fields(family, text)
    work_of(family, fields)
    name = name or _automatic_name(family, dtype, fields)
    return Problem(name, family, dtype, fields_text(fields), weight, file, line)


def _automatic_name(family: str, dtype: str, fields: dict[str, str]) -> str:
    """It depends on the problem alone, so results of different logs can be compared."""
    if family == "contraction":
        words = [re.sub(r"\W+", "_", fields["expr"])]
    elif family == "grouped_gemm":
        words = [f"{max(value.count(':') for value in fields.values()) + 1}groups"]
    else:
        words = [
            (key if len(key) == 1 else key[0]) + fields[key] for key in _NAMED_KEYS if key in fields
        ]
    digest = hashlib.sha256(fields_text(dict(sorted(fields.items()))).encode()).hexdigest()[:8]
    return "_".join((family, dtype, *words, digest))
