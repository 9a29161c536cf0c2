"""Writes instance tables that read back unchanged and are safe to open in a spreadsheet."""

import csv
import io
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from tilework.support.errors import InputError
from tilework.support.sheets import FORMULA_STARTS
from tilework.tables.columns import COLUMNS


def table_text(rows: Iterable[Mapping[str, str]]) -> str:
    """CSV with the columns that any row uses, in their usual order."""
    rows = list(rows)
    used = {"family", "a_type"} | {column for row in rows for column, text in row.items() if text}
    columns = sorted(used, key=list(COLUMNS).index)
    stream = io.StringIO()
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_inert(row.get(column, "")) for column in columns] for row in rows)
    return stream.getvalue()


def write_table(rows: Iterable[Mapping[str, str]], path: Path) -> None:
    """Replaces `path` in one step, so that a failure leaves the old table whole."""
    text = table_text(rows)
    temporary = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary.write_text(text, encoding="utf-8", errors="replace")
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from None


def _inert(text: str) -> str:
    text = text.strip()
    return "'" + text if text.lstrip("'").startswith(FORMULA_STARTS) else text
