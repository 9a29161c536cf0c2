"""Reads instance tables."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from tilework.support.bulk import collector_paused
from tilework.support.errors import InputError
from tilework.support.files import input_files
from tilework.support.progress import with_progress
from tilework.support.sheets import SUFFIXES, Schema, read_records
from tilework.support.text import read_bytes
from tilework.tables.columns import FREE_TEXT
from tilework.tables.row import Row
from tilework.tables.rows import COLUMN_SPELLINGS, Line, LineParser, expand

_SCHEMA = Schema(
    COLUMN_SPELLINGS,
    required=("family", "a_type"),
    free_text=FREE_TEXT,
    is_open=lambda parts: "<" in parts[0] and ">" not in parts[-1],
)


def table_files(paths: Sequence[Path]) -> list[Path]:
    """The tables that `paths` name. Subfolders, such as `problems/`, are not searched."""
    return input_files(paths, SUFFIXES, "table")


@collector_paused()
def load_rows(paths: Sequence[Path], bindings: Mapping[str, str] | None = None) -> list[Row]:
    """The rows of tables or folders of tables, with sweeps expanded and duplicates kept."""
    parser = LineParser(bindings)
    lines = (line for file in table_files(paths) for line in _lines(file, parser))
    return expand(with_progress(lines, "lines read"))


def _lines(path: Path, parser: LineParser) -> Iterator[Line]:
    record = None
    for record in read_records(read_bytes(path), path, _SCHEMA):
        yield parser.parse(record.columns, record.cells, record.file, record.line)
    if record is None:
        raise InputError("the table has a header and no rows", path, 1)
