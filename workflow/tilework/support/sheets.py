"""Finds the header in a saved table and pairs each line's cells with their columns."""

import itertools
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from tilework.support.cells import folded, nearest_name, quoted
from tilework.support.errors import InputError
from tilework.support.files import MAX_LINES, is_workbook, workbook_sheets
from tilework.support.spreadsheet import DELIMITERS, NumberedCells, csv_rows
from tilework.support.text import decode

NOTE_HEADINGS = ("notes", "comment", "comments", "remark", "remarks", "description")
SUFFIXES = (".csv", ".tsv", ".xlsx")
MAX_LINE_CHARACTERS = 100_000

_MAX_TITLE_LINES = 100
# A spreadsheet's error, such as #N/A or #REF!, is a bad value and must not pass for a comment.
_COMMENT = re.compile(r"(?:^|\s)#(?!(?:N/A|NV|[A-Z/0-9]+[!?])$)")
_CODE_FENCE = "```"
_ESCAPED_FORMULA = re.compile(r"'['=+@-]")


class Schema(NamedTuple):
    # Folded heading -> column.
    spellings: Mapping[str, str]
    required: Collection[str]
    # In these columns `#` starts no comment.
    free_text: Collection[str]
    # Whether these cells are the start of one value, typed with commas and without quotes.
    is_open: Callable[[list[str]], bool]
    # For another program's tables: the header is the line that has all required columns,
    # and unknown ones are read as notes.
    is_foreign: bool = False
    # For tables whose columns are the user's own: the column of any heading, or a ValueError.
    # One known heading then makes the header, or with no `spellings` the first line does.
    column_of: Callable[[str], str] | None = None


class Record(NamedTuple):
    file: str
    line: int
    columns: list[str]
    cells: list[str]
    # Semicolons and tabs come from places where `1,5` and `1.024` may be numbers.
    delimiter: str = ","

    def items(self) -> Iterator[tuple[str, str]]:
        return zip(self.columns, self.cells, strict=False)


class NoHeaderError(InputError):
    """The file is not a table of this kind at all."""


def read_records(data: bytes, path: Path, schema: Schema) -> Iterator[Record]:
    """The lines below the header of a CSV file, or of each sheet of a workbook that has one."""
    if is_workbook(data):
        return _workbook_records(data, path, schema)
    lines = decode(data, path).split("\n", MAX_LINES)
    if len(lines) > MAX_LINES:
        raise InputError(
            f"the file has more lines than the limit of {MAX_LINES:,}", path, MAX_LINES
        )
    if max(map(len, lines)) > MAX_LINE_CHARACTERS:
        line = next(n for n, text in enumerate(lines, 1) if len(text) > MAX_LINE_CHARACTERS)
        cause = f"the line is longer than the limit of {MAX_LINE_CHARACTERS:,} characters"
        raise InputError(cause, path, line)
    candidates = (pair for pair in enumerate(lines) if pair[1].strip()[:1] not in ("", "#"))
    for index, text in itertools.islice(candidates, _MAX_TITLE_LINES):
        delimiter = max(
            DELIMITERS, key=lambda one: (_known_headings(text.split(one), schema), text.count(one))
        )
        if _is_header(text.split(delimiter), schema):
            rows = csv_rows(lines[index:], delimiter, path, index + 1, typed=True)
            unterminated_line = len(lines) if lines[-1].strip() else None
            return _records(rows, str(path), schema, unterminated_line, delimiter)
    raise _no_header(path, schema)


def _workbook_records(data: bytes, path: Path, schema: Schema) -> Iterator[Record]:
    tables = {}
    for title, rows in workbook_sheets(data, path).items():
        for index, (_, cells) in enumerate(rows[:_MAX_TITLE_LINES]):
            if _is_header(cells, schema) and not _is_comment(cells):
                tables[title] = rows[index:]
                break
    if not tables:
        raise _no_header(path, schema)
    return itertools.chain.from_iterable(
        _records(iter(rows), f"{path}[{title}]" if len(tables) > 1 else str(path), schema)
        for title, rows in tables.items()
    )


def _no_header(path: Path, schema: Schema) -> NoHeaderError:
    return NoHeaderError(
        f"no header found: a line must name the columns ({', '.join(schema.required)}, ...), "
        "separated by commas, semicolons or tabs",
        path,
        1,
    )


def _known_headings(cells: Iterable[str], schema: Schema) -> int:
    return sum(folded(cell.replace('"', "")) in schema.spellings for cell in cells)


def _is_header(cells: list[str], schema: Schema) -> bool:
    if schema.is_foreign:
        columns = {schema.spellings.get(folded(cell.replace('"', ""))) for cell in cells}
        return columns.issuperset(schema.required)
    if schema.column_of and not schema.spellings:
        return any(cells)
    return _known_headings(cells, schema) >= (1 if schema.column_of else 2)


def _is_comment(cells: list[str]) -> bool:
    first = next(filter(None, cells), "#")
    return _COMMENT.match(first) is not None or first.startswith(_CODE_FENCE)


def _records(
    rows: Iterator[NumberedCells],
    file: str,
    schema: Schema,
    unterminated_line: int | None = None,
    delimiter: str = ",",
) -> Iterator[Record]:
    header_line, header = next(rows)
    columns = _columns(header, schema, file, header_line)
    named = [column for column in columns if column]
    for line, cells in rows:
        if _is_comment(cells) or cells == header:
            continue
        text = "".join(cells)
        if len(cells) > len(columns):
            cells = _rejoined(cells, schema)
        if line == unterminated_line and len(cells) < len(columns) and "#" not in text:
            raise InputError(
                f"the file seems cut short: its last line has {len(cells)} of {len(columns)} "
                "cells and no line end",
                file,
                line,
            )
        if "#" in text:
            cells = _without_comment(cells, columns, schema)
        if "'" in text:
            cells = [cell[1:] if _ESCAPED_FORMULA.match(cell) else cell for cell in cells]
        if len(cells) > len(columns) or len(named) < len(columns):
            cells = _named_cells(cells, columns, file, line)
        yield Record(file, line, named, cells, delimiter)


def _columns(header: list[str], schema: Schema, file: str, line: int) -> list[str]:
    """The column of each cell, or an empty name where the header has none."""
    columns: list[str] = []
    for heading in _without_comment(header, [], schema):
        column = schema.spellings.get(folded(heading), "note" if schema.is_foreign else "")
        if heading and schema.column_of:
            try:
                column = schema.column_of(heading)
            except ValueError as error:
                raise InputError(str(error), file, line) from None
        if heading and not column:
            nearest = nearest_name(heading, schema.spellings)
            cause = f"unknown column {quoted(heading)}; the nearest known one is {nearest}"
            raise InputError(f"{cause} (free text goes in a column named note)", file, line)
        if column not in ("", "note") and column in columns:
            raise InputError(f"the column {column} appears twice", file, line)
        columns.append(column)
    if missing := [column for column in schema.required if column not in columns]:
        raise InputError(f"the header has no column {', '.join(missing)}", file, line)
    while columns and not columns[-1]:
        columns.pop()
    return columns


def _rejoined(cells: list[str], schema: Schema) -> list[str]:
    joined: list[list[str]] = []
    for cell in cells:
        if joined and schema.is_open(joined[-1]):
            joined[-1].append(cell)
        else:
            joined.append([cell])
    return [",".join(parts) for parts in joined]


def _without_comment(cells: list[str], columns: list[str], schema: Schema) -> list[str]:
    for index, cell in enumerate(cells):
        is_text = index < len(columns) and columns[index] in schema.free_text
        if not is_text and (comment := _COMMENT.search(cell)):
            return [*cells[:index], cell[: comment.start()].strip()]
    return cells


def _named_cells(cells: list[str], columns: list[str], file: str, line: int) -> list[str]:
    kept = []
    for index, cell in enumerate(cells):
        if index < len(columns) and columns[index]:
            kept.append(cell)
        # An unnamed first column of numbers is the index that pandas and R write.
        elif cell and not (index == 0 and cell.isdigit()):
            raise InputError(
                f"cell {index + 1}, {quoted(cell)}, is under no column of the header; "
                "a cell that holds the separator needs quotes",
                file,
                line,
            )
    return kept
