"""A suite's table, whose columns are whatever its template uses."""

import itertools
import math
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tilework.support.cells import folded, quoted
from tilework.support.errors import InputError
from tilework.support.sheets import NOTE_HEADINGS, NoHeaderError, Record, Schema, read_records
from tilework.support.text import read_bytes
from tilework.tables.rows import parse_cell

MAX_ROWS = 10_000
# The template is given these by us.
RESERVED = ("instance", "arch", "wave_size", "program", "device")

Cell = str | int | bool

_BOOKKEEPING = ("archs", "tier", "note")
# Names, numbers, types and arithmetic: nothing that ends a statement, a string or a comment.
_PLAIN_TEXT = re.compile(r"(?!.*(?://|/\*|\*/))[A-Za-z0-9_ .:,<>()+\-*/]{1,200}")
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,18}")
_NUMBER = re.compile(r"[-+]?[0-9]+(\.[0-9]+)?")
_COMMA_NUMBER = re.compile(r"[-+]?([0-9.]+,[0-9]+([eE][-+]?[0-9]+)?|[0-9]{1,3}(,[0-9]{3})+[0-9.]*)")
_DOTTED_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(\.[0-9]{3})+")
_NO_VALUE = ("-", "--", "n/a")
_TOTALS = ("total", "totals", "subtotal", "grandtotal", "summe", "gesamt", "gesamtergebnis")
# These may also name a reduction, so they mark a total only in a column of numbers.
_AGGREGATES = ("sum", "average", "mean", "count")


@dataclass(frozen=True, slots=True)
class SuiteRow:
    cells: dict[str, Cell]
    line: int
    archs: tuple[str, ...]
    tier: str


def read_rows(path: Path, variables: Collection[str]) -> list[SuiteRow]:
    """`variables` are the names that the template uses; they help to find the header."""
    records = _records(path, variables)
    if not records:
        raise InputError("the table needs a header and at least one row", path, 1)
    numeric = {column for one in records for column, cell in one.items() if _NUMBER.fullmatch(cell)}
    rows: list[SuiteRow] = []
    for record in records:
        try:
            _refuse_total(record, numeric)
            rows += _expanded(record, numeric, MAX_ROWS - len(rows))
        except ValueError as error:
            raise InputError(str(error), record.file, record.line) from None
    return rows


def _records(path: Path, variables: Collection[str]) -> list[Record]:
    spellings = {folded(name): name for name in (*variables, *_BOOKKEEPING)}
    schema = Schema(spellings, (), ("note",), _is_open, column_of=partial(_column, variables))
    data = read_bytes(path)
    # With no known heading, the template's own error will name the column that it lacks.
    for each in (schema, schema._replace(spellings={})):
        with suppress(NoHeaderError):
            return list(itertools.islice(read_records(data, path, each), MAX_ROWS + 1))
    return []


def _is_open(cells: list[str]) -> bool:
    text = "".join(cells)
    return text.count("<") > text.count(">") or text.count("(") > text.count(")")


def _column(variables: Collection[str], heading: str) -> str:
    name = re.sub(r"[\s-]+", "_", heading)
    if name not in variables:
        known = {one.lower(): one for one in (*variables, *_BOOKKEEPING)}
        name = known.get(name.lower(), "note" if name.lower() in NOTE_HEADINGS else name)
    if not (name.isidentifier() and name.isascii()):
        hint = "free text goes in a column named note"
        raise ValueError(f"{quoted(name)} cannot be the name of a column; {hint}")
    if name in RESERVED:
        hint = "; a row's architectures go in `archs`" if name == "arch" else ""
        raise ValueError(f"the name {name} is tilework's own{hint}")
    return name


def _refuse_total(record: Record, numeric: Collection[str]) -> None:
    column, label = next((pair for pair in record.items() if pair[1]), ("", ""))
    word = folded(label).rstrip(":")
    if word in _TOTALS or (word in _AGGREGATES and column in numeric):
        raise ValueError(f"{quoted(label)} starts a total, which is no row; delete the line")


def _expanded(record: Record, numeric: Collection[str], room: int) -> Iterator[SuiteRow]:
    stated = {column: cell for column, cell in record.items() if cell and column != "note"}
    archs, tier = (
        str(parse_cell(column, stated.pop(column))) if column in stated else ""
        for column in ("archs", "tier")
    )
    choices = []
    for column, cell in stated.items():
        texts = [text.strip() for text in cell.split("|")]
        for text in texts:
            _refuse_ambiguous(column, text, record.delimiter, column in numeric)
        choices.append([_value(column, text) for text in texts])
    if math.prod(map(len, choices)) > room:
        raise ValueError(f"with this line, the suite passes the limit of {MAX_ROWS:,} rows")
    for values in itertools.product(*choices):
        cells = dict(zip(stated, values, strict=True))
        yield SuiteRow(cells, record.line, tuple(archs.split()), tier)


def _refuse_ambiguous(column: str, text: str, delimiter: str, among_numbers: bool) -> None:
    """C++ would take `(1,5)` for 5, and `1.024` for a fraction where 1024 was meant."""
    has_padded_group = re.search(",0[0-9]", text)
    if _COMMA_NUMBER.fullmatch(text) and (delimiter != "," or among_numbers or has_padded_group):
        remedy = "write a number as 1.5 or 1024, and a list with a space after each comma"
    elif _DOTTED_THOUSANDS.fullmatch(text) and delimiter != ",":
        remedy = f"write {text.replace('.', '')} for a whole number, or {text}0 for a fraction"
    elif among_numbers and text.lower() in _NO_VALUE:
        remedy = "leave the cell empty if it has no value"
    else:
        return
    raise ValueError(f"{column}: {quoted(text)} is ambiguous; {remedy}")


def _value(column: str, text: str) -> Cell:
    if not _PLAIN_TEXT.fullmatch(text) or text.count("(") != text.count(")"):
        raise ValueError(
            f"{column}: {quoted(text)} is not a name, number, type or arithmetic expression; "
            "code goes in the template, and free text in a column named note"
        )
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    return int(text) if _INTEGER.fullmatch(text) else text
