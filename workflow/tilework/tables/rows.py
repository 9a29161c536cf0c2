"""From the cells of table lines to rows: placeholders, presets and sweeps."""

import math
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import compress, product
from operator import getitem
from typing import Any, NamedTuple

from tilework.support.cells import Value, folded, nearest_name, quoted
from tilework.support.errors import InputError
from tilework.tables.columns import BOOKKEEPING, COLUMNS, HEADINGS, PRESETS
from tilework.tables.row import FOREIGN, PLACEHOLDER, Row

MAX_COMBINATIONS = 1_000_000

COLUMN_SPELLINGS = {folded(name): name for name in COLUMNS} | {
    folded(heading): name for name, headings in HEADINGS.items() for heading in headings.split()
}

_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,99}")
_FOREIGN_NAME = re.compile(r"[A-Za-z0-9_:<>,. ()-]{1,200}")
_EMPTY_TUPLE = re.compile(r"(ck::)?(Tuple<\s*>|Empty_?Tuple)")


class _Unknown(str):
    """A placeholder or a `ck:` name; the type lets a line find them without reading each cell."""


class _Sweep(list[Value | None]):
    """The alternatives of one cell."""


class Line(NamedTuple):
    """One line of a table with its cells parsed, before its sweeps are expanded."""

    values: dict[str, Any]
    bookkeeping: dict[str, Any]
    file: str
    line: int
    swept_columns: tuple[str, ...]
    has_unknowns: bool

    @property
    def combinations(self) -> int:
        return math.prod(len(self.values[column]) for column in self.swept_columns)

    def rows(self) -> Iterator[Row]:
        if not self.swept_columns:
            yield self._row(self.values)
            return
        for choice in product(*(self.values[column] for column in self.swept_columns)):
            yield self._row(self.values | dict(zip(self.swept_columns, choice, strict=True)))

    def _row(self, values: dict[str, Any]) -> Row:
        if "preset" in values:
            values = PRESETS[values["preset"]] | values
            del values["preset"]
        unknown: tuple[str, ...] = ()
        if self.has_unknowns:
            unknown = tuple([key for key, value in values.items() if type(value) is _Unknown])
        swept = bool(self.swept_columns)
        return Row(values, self.file, self.line, swept=swept, unknown=unknown, **self.bookkeeping)


class LineParser:
    """Parses lines under one set of bindings. Tables repeat their cells, so each is parsed once."""

    def __init__(self, bindings: Mapping[str, str] | None = None) -> None:
        self._cells = {column: _ParsedCells(column, bindings or {}) for column in COLUMNS}

    def parse(self, columns: Collection[str], texts: Collection[str], file: str, line: int) -> Line:
        # This runs for every cell of every table, so the loops are left to builtins.
        stated = list(compress(columns, texts))
        parsed = map(getitem, map(self._cells.__getitem__, stated), filter(None, texts))
        try:
            values = dict(zip(stated, parsed, strict=False))
        except ValueError as error:
            raise InputError(str(error), file, line) from None
        bookkeeping = {key: values.pop(key) for key in BOOKKEEPING if key in values}
        if "archs" in bookkeeping:
            bookkeeping["archs"] = tuple(bookkeeping["archs"].split())
        kinds = set(map(type, values.values()))
        if type(None) in kinds:
            values = {column: value for column, value in values.items() if value is not None}
        _require_columns(values, bool(bookkeeping.get("template")), file, line)
        swept: tuple[str, ...] = ()
        has_unknowns = _Unknown in kinds
        if _Sweep in kinds:
            swept = tuple(key for key, value in values.items() if type(value) is _Sweep)
            has_unknowns |= any(type(one) is _Unknown for key in swept for one in values[key])
        return Line(values, bookkeeping, file, line, swept, has_unknowns)


class _ParsedCells(dict[str, Any]):
    def __init__(self, column: str, bindings: Mapping[str, str]) -> None:
        self.column = column
        self.bindings = bindings

    def __missing__(self, text: str) -> Any:
        try:
            self[text] = value = self._parse(text.strip())
        except ValueError as error:
            raise ValueError(f"{self.column}: {error}") from None
        return value

    def _parse(self, text: str) -> Any:
        if self.column in BOOKKEEPING:
            return text and COLUMNS[self.column](text)
        if "|" not in text:
            return self._single(text)
        choices = _Sweep(dict.fromkeys(self._single(part.strip()) for part in text.split("|")))
        if None in choices:
            raise ValueError(f"the sweep {quoted(text)} has an empty alternative")
        return choices if len(choices) > 1 else choices[0]

    def _single(self, text: str) -> Value | None:
        if not text.startswith(PLACEHOLDER) or text[1:] not in self.bindings:
            return self._unbound(text)
        try:
            return self._unbound(self.bindings[text[1:]].strip())
        except ValueError as error:
            raise ValueError(f"{error}, as bound to {text}") from None

    def _unbound(self, text: str) -> Value | None:
        if not text or (self.column == "d_type" and _EMPTY_TUPLE.fullmatch(text)):
            return None
        if self.column not in ("family", "preset"):
            if text.startswith(PLACEHOLDER) and _IDENTIFIER.fullmatch(text, 1):
                return _Unknown(text)
            if (
                text[:3].lower() == FOREIGN
                and text[3:4] != ":"
                and _FOREIGN_NAME.fullmatch(text, 3)
            ):
                return _Unknown(FOREIGN + text[3:])
        return COLUMNS[self.column](text)


def _require_columns(values: Mapping[str, Any], imported: bool, file: str, line: int) -> None:
    required = ["family", "a_type"]
    if not imported and "preset" not in values:
        required += ["tile_m", "tile_n"]
        if values.get("family") != "epilogue":
            required.append("tile_k")
    if missing := [column for column in required if column not in values]:
        raise InputError(f"the row has no {', '.join(missing)}", file, line)


def expand(lines: Iterable[Line]) -> list[Row]:
    """Every combination of every line; too many are refused before the first is made."""
    counted = []
    total = 0
    for line in lines:
        total += line.combinations
        if total > MAX_COMBINATIONS:
            raise InputError(
                f"this line has {line.combinations:,} combinations, which makes {total:,} in all; "
                f"the limit is {MAX_COMBINATIONS:,}",
                line.file,
                line.line,
            )
        counted.append(line)
    return [row for line in counted for row in line.rows()]


_UNBOUND = LineParser()


def row_from_cells(
    cells: Mapping[str, str],
    file: str = "<row>",
    line: int = 1,
    bindings: Mapping[str, str] | None = None,
) -> Row:
    """The one row that `cells` state, by column name."""
    if not cells.keys() <= COLUMNS.keys():
        name = next(name for name in cells if name not in COLUMNS)
        nearest = nearest_name(name, COLUMN_SPELLINGS)
        raise InputError(
            f"unknown column {quoted(name)}; the nearest known one is {nearest}", file, line
        )
    if bindings:
        cells = {
            column: bindings.get(text[1:], text)
            if text.startswith(PLACEHOLDER) and column not in BOOKKEEPING
            else text
            for column, text in cells.items()
        }
    parsed = _UNBOUND.parse(cells.keys(), cells.values(), file, line)
    if parsed.swept_columns:
        raise InputError(f"{parsed.swept_columns[0]}: one value is needed, not a sweep", file, line)
    return next(parsed.rows())


def parse_cell(column: str, text: str) -> Value:
    """The value of a plain cell, in any of its spellings. Raises ValueError."""
    return COLUMNS[column](text.strip())


def parse_bindings(assignments: Iterable[str]) -> dict[str, str]:
    """Placeholder values from words such as `ADataType=f16`."""
    bindings = {}
    for assignment in assignments:
        name, _, value = (part.strip() for part in assignment.partition("="))
        name = name.removeprefix(PLACEHOLDER)
        if not value or not _IDENTIFIER.fullmatch(name):
            raise InputError(f"--set takes NAME=VALUE, not {quoted(assignment)}")
        bindings[name] = value
    return bindings
