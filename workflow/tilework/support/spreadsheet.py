"""Read CSV, and write it so that a spreadsheet takes no cell for a formula."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from pathlib import Path

from tilework.support.errors import InputError

DELIMITERS = ",;\t"

NumberedCells = tuple[int, list[str]]

# An apostrophe is guarded too, so that removing the guard is never ambiguous.
_FORMULA_STARTS = ("=", "+", "-", "@", "'")


def csv_rows(
    lines: Iterable[str], delimiter: str, path: Path, first_line: int = 1, *, typed: bool = False
) -> Iterator[NumberedCells]:
    """Each row with its first line. People who type a file pad its cells, and add comments."""
    numbered = enumerate(lines, first_line)
    for number, text in numbered:
        if '"' not in text or (typed and text.lstrip().startswith("#")):
            cells = text.split(delimiter)
        else:
            row = _continued(text, numbered, path, number)
            try:
                cells = next(csv.reader(row, delimiter=delimiter, skipinitialspace=typed))
            except csv.Error as error:
                cause = f"a quote is opened here and not closed: {error}"
                raise InputError(cause, path, number) from None
        yield number, list(map(str.strip, cells)) if typed else cells


def _continued(text: str, rest: Iterator[tuple[int, str]], path: Path, line: int) -> Iterator[str]:
    yield text + "\n"
    for _, following in rest:
        yield following + "\n"
    raise InputError("a quote is opened here and never closed", path, line)


def csv_table(
    text: str, path: Path, required: Sequence[str], optional: Sequence[str] = ()
) -> Iterator[tuple[int, dict[str, str]]]:
    """The non-empty cells of each row of a file that `csv_text` wrote, and its line."""
    lines = text.split("\n")
    rows = csv_rows(lines, max(DELIMITERS, key=lines[0].count), path)
    spellings = {column.lower(): column for column in (*optional, *required)}
    headings = (unguard(heading.strip()) for heading in next(rows)[1])
    header = [spellings.get(heading.lower(), heading) for heading in headings]
    if absent := [column for column in required if column not in header]:
        raise InputError(f"damaged: no column {', '.join(absent)}", path, 1)
    if twice := [column for column in spellings.values() if header.count(column) > 1]:
        raise InputError(f"damaged: the column {twice[0]} appears twice", path, 1)
    is_guarded = "'" in text
    for line, row in rows:
        if not "".join(row).strip():
            continue
        if len(row) != len(header):
            raise InputError(f"damaged: {len(row)} cells under {len(header)} columns", path, line)
        cells = zip(header, map(unguard, row) if is_guarded else row, strict=True)
        yield line, dict(compress(cells, row))


def guard(text: str) -> str:
    """Prefix the apostrophe that makes a spreadsheet show a cell as text."""
    risky = text.startswith(("\t", "\r")) or text.lstrip().startswith(_FORMULA_STARTS)
    return f"'{text}" if risky else text


def unguard(text: str) -> str:
    return text.removeprefix("'")


def csv_text(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    stream = io.StringIO()
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(map(guard, header))
    writer.writerows(map(_cell, row) for row in rows)
    return stream.getvalue()


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        # The csv module of Python 3.11 and 3.12 leaves a bare carriage return unquoted.
        return guard(value.replace("\r\n", "\n").replace("\r", "\n"))
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return f"{value:.7g}"
    if isinstance(value, tuple | list):
        return " ".join(map(_cell, value))
    return str(value)
