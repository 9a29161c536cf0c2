"""What the readers of logged command lines share."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tilework.model.datatypes import ACCUMULATOR_OF, parse_type
from tilework.support.cells import quoted

# A log does not settle which encoding of fp8 is meant, and a problem takes the card's own.
_NOT_OF_THE_TYPE = re.compile(r"^(?:torch|dtypes)\.|(?<=e4m3fn)uz$|(?<!e4m3)_?fnuz|_r$")


class Call(NamedTuple):
    """A problem as a command states it, not yet checked."""

    family: str
    dtype: str
    text: str
    weight: float = 1.0
    # The tool's defaults that stand for sizes which the command leaves out.
    assumed: str = ""


class Skipped(NamedTuple):
    """A line that looks like a call, and gave no problem."""

    file: str
    line: int
    reason: str


class NotCoveredError(Exception):
    """A sound command for an operation or type that tilework has no family for."""

    def __init__(self, what: str, advice: str = "") -> None:
        super().__init__(f"{what} is not covered" + (f"; {advice}" if advice else ""))


class Flags:
    """The options of a command line. Unknown ones are ignored, as each version adds some."""

    def __init__(self, words: Sequence[str], names: Mapping[str, str]) -> None:
        """`names` lists, for each option of interest, its flags separated by spaces."""
        option_of = {flag: option for option, flags in names.items() for flag in flags.split()}
        self._names = names
        self._values: dict[str, list[str]] = {}
        self._assumed: list[str] = []
        for index, word in enumerate(words):
            flag, equals, value = word.partition("=")
            if flag not in option_of:
                continue
            if not value and (equals or index + 1 == len(words)):
                raise ValueError(f"{flag} has no value")
            self._values.setdefault(option_of[flag], []).append(value or words[index + 1])

    def text(self, option: str, default: str) -> str:
        return self._values.get(option, [default])[-1]

    def numbers(self, option: str, default: int) -> list[int]:
        """Every value given for a repeated option."""
        values = self._values.get(option, [str(default)])
        return [integer(value, self.flag(option)) for value in values]

    def number(self, option: str, default: int) -> int:
        return self.numbers(option, default)[-1]

    def sizes(self, option: str, default: int) -> list[int]:
        """As `numbers`, but the default is noted: a line that was cut short looks the same."""
        if option not in self._values:
            self._assumed.append(f"{self.flag(option)} {default}")
        return self.numbers(option, default)

    @property
    def assumed(self) -> str:
        return " ".join(self._assumed)

    def flag(self, option: str) -> str:
        return self._names[option].split()[0]


def input_type(a_name: str, b_name: str) -> str:
    """Our name for the type of both inputs, from those of a BLAS library or of PyTorch."""
    types = set()
    for name in (a_name, b_name):
        try:
            types.add(parse_type(_NOT_OF_THE_TYPE.sub("", name.lower())))
        except ValueError:
            types.add("")
        if not types <= ACCUMULATOR_OF.keys():
            raise NotCoveredError(f"the type {quoted(name)}")
    if len(types) > 1:
        raise NotCoveredError(f"the mix of the types {a_name} and {b_name}")
    return types.pop()


def integer(text: str, what: str) -> int:
    digits = text.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 20):
        raise ValueError(f"{what}: {quoted(text)} is not a whole number")
    return int(text)


def joined(numbers: Sequence[int], separator: str) -> str:
    """A list, or its one value if all are equal."""
    return separator.join(map(str, numbers if len(set(numbers)) > 1 else numbers[:1]))


def gemm_call(
    dtype: str,
    sizes: Sequence[Sequence[int]],
    layouts: tuple[str, str],
    leading: Sequence[Sequence[int]],
    grouped: bool = False,
    batch: int = 1,
) -> Call:
    """A row-major product from lists, by group, of (m, n, k) and of (lda, ldb, ldo)."""
    groups = max(map(len, sizes))
    for name, values in zip(("m", "n", "k", "lda", "ldb", "ldo"), (*sizes, *leading), strict=True):
        if len(values) not in (1, groups):
            raise ValueError(f"{len(values)} values of {name} for {groups} groups")
    m, n, k, *strides = (list(values) * (groups // len(values)) for values in (*sizes, *leading))
    if not grouped and 0 in (*m, *n, *k, batch):
        raise NotCoveredError("an empty product")
    # m is always written in full, since it is what gives the number of groups.
    words = [f"m={':'.join(map(str, m))} n={joined(n, ':')} k={joined(k, ':')}"]
    words.append(f"a={layouts[0]} b={layouts[1]} out=row")
    packed = (k if layouts[0] == "row" else m, n if layouts[1] == "row" else k, n)
    for key, given, least in zip(("lda", "ldb", "ldo"), strides, packed, strict=True):
        # These tools take a leading dimension that is too small, or negative, to mean packed.
        if (used := list(map(max, given, least))) != least:
            words.append(f"{key}={joined(used, ':')}")
    if batch != 1:
        words.append(f"batch={batch}")
    return Call("grouped_gemm" if grouped else "gemm", dtype, " ".join(words))


def column_major_call(
    dtype: str,
    sizes: Sequence[Sequence[int]],
    transposes: Sequence[str],
    leading: Sequence[Sequence[int]],
    grouped: bool = False,
    batch: int = 1,
) -> Call:
    """A column-major D = A B lies in memory as the row-major D' = B' A'."""
    (m, n, k), (lda, ldb, ldd) = sizes, leading
    a, b = ("row" if letter.upper() == "N" else "col" for letter in reversed(transposes))
    return gemm_call(dtype, (n, m, k), (a, b), (ldb, lda, ldd), grouped, batch)


def conv_text(channels: Sequence[int], layout: str, **spatial: Sequence[int]) -> str:
    """`channels` is n, g, c and k, the last two per group."""
    words = [f"{key}={value}" for key, value in zip("ngck", channels, strict=True)]
    if spatial.get("pad_end") == spatial["pad"]:
        del spatial["pad_end"]
    for key, values in spatial.items():
        in_full = key in ("input", "filter")
        words.append(f"{key}={'x'.join(map(str, values)) if in_full else joined(values, 'x')}")
    return " ".join((*words, f"layout={layout}"))
