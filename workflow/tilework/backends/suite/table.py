"""A suite's table, whose columns are whatever its template uses."""

import csv
import itertools
import math
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from tilework.support.cells import quoted
from tilework.support.errors import InputError
from tilework.support.files import is_workbook, workbook_sheets
from tilework.support.spreadsheet import NumberedCells
from tilework.support.text import decode, read_bytes
from tilework.tables.rows import parse_cell

MAX_ROWS = 10_000
# The template is given these by us.
RESERVED = ("instance", "arch", "wave_size", "program", "device")

Cell = str | int | bool

_BOOKKEEPING = ("archs", "tier", "note")
_MAX_TITLE_LINES = 20
# Names, numbers, types and arithmetic: nothing that ends a statement, a string or a comment.
_PLAIN_TEXT = re.compile(r"(?!.*(?://|/\*|\*/))[A-Za-z0-9_ .:,<>()+\-*/]{1,200}")
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,18}")


@dataclass(frozen=True, slots=True)
class SuiteRow:
    cells: dict[str, Cell]
    line: int
    archs: tuple[str, ...]
    tier: str


def read_rows(path: Path, variables: Collection[str]) -> list[SuiteRow]:
    """`variables` are the names that the template uses; they help to find the header."""
    spellings = {name.lower(): name for name in (*variables, *_BOOKKEEPING)}
    lines = [
        (line, cells)
        for line, cells in _numbered_cells(path, spellings)
        if any(cells) and not next(filter(None, cells)).startswith("#")
    ]
    start = _header_index([cells for _, cells in lines], spellings)
    if len(lines) <= start + 1:
        raise InputError("the table needs a header and at least one row", path, 1)
    header_line, header = lines[start]
    columns = [name if name in variables else _column(name, spellings) for name in header]
    _check_columns(columns, path, header_line)
    rows: list[SuiteRow] = []
    for line, cells in lines[start + 1 :]:
        try:
            rows += _expanded(columns, cells, line, MAX_ROWS - len(rows))
        except ValueError as error:
            raise InputError(str(error), path, line) from None
    return rows


def _numbered_cells(path: Path, spellings: Collection[str]) -> list[NumberedCells]:
    data = read_bytes(path)
    if is_workbook(data):
        return next(iter(workbook_sheets(data, path).values()), [])
    lines = [
        "" if text.lstrip().startswith("#") else text for text in decode(data, path).split("\n")
    ]
    opening = list(itertools.islice(filter(str.strip, lines), _MAX_TITLE_LINES)) or [""]
    header = opening[_header_index([re.split(r'[,;\t"]', text) for text in opening], spellings)]
    reader = csv.reader(lines, delimiter=max(",;\t", key=header.count), skipinitialspace=True)
    try:
        numbered = ((reader.line_num, [cell.strip() for cell in row]) for row in reader if row)
        return list(itertools.islice(numbered, 100 * MAX_ROWS))
    except csv.Error as error:
        raise InputError(f"not a CSV table: {error}", path, reader.line_num) from None


def _header_index(rows: list[list[str]], spellings: Collection[str]) -> int:
    """The first line that names a known column; a title may come before it."""
    for index, cells in enumerate(rows[:_MAX_TITLE_LINES]):
        if any(_identifier(cell).lower() in spellings for cell in cells):
            return index
    return 0


def _identifier(heading: str) -> str:
    return re.sub(r"[\s-]+", "_", heading.strip())


def _column(heading: str, spellings: dict[str, str]) -> str:
    return spellings.get(_identifier(heading).lower(), _identifier(heading))


def _check_columns(columns: list[str], path: Path, line: int) -> None:
    for column in filter(None, columns):
        if not (column.isidentifier() and column.isascii()):
            raise InputError(f"{quoted(column)} cannot be the name of a column", path, line)
        if column in RESERVED:
            hint = "; a row's architectures go in `archs`" if column == "arch" else ""
            raise InputError(f"the name {column} is tilework's own{hint}", path, line)
        if columns.count(column) > 1:
            raise InputError(f"the column {column} appears twice", path, line)


def _expanded(columns: list[str], cells: list[str], line: int, room: int) -> Iterator[SuiteRow]:
    stated = {}
    for index, (column, cell) in enumerate(itertools.zip_longest(columns, cells, fillvalue="")):
        if cell and column:
            stated[column] = cell
        elif cell and not (index == 0 and cell.isdigit()):  # the index that pandas writes
            raise ValueError(
                f"cell {index + 1}, {quoted(cell)}, is under no column of the header; "
                "a cell that holds the separator needs quotes"
            )
    stated.pop("note", None)
    archs, tier = (
        str(parse_cell(column, stated.pop(column))) if column in stated else ""
        for column in ("archs", "tier")
    )
    choices = [[_value(c, text.strip()) for text in cell.split("|")] for c, cell in stated.items()]
    if math.prod(map(len, choices)) > room:
        raise ValueError(f"with this line, the suite passes the limit of {MAX_ROWS:,} rows")
    for values in itertools.product(*choices):
        yield SuiteRow(dict(zip(stated, values, strict=True)), line, tuple(archs.split()), tier)


def _value(column: str, text: str) -> Cell:
    if not _PLAIN_TEXT.fullmatch(text) or text.count("(") != text.count(")"):
        raise ValueError(
            f"{column}: {quoted(text)} is not a name, number, type or arithmetic expression; "
            "code goes in the template, and free text in a column named note"
        )
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    return int(text) if _INTEGER.fullmatch(text) else text
