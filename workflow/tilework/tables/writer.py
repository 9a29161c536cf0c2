"""Writes instance tables that read back unchanged and are safe to open in a spreadsheet."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from tilework.support.atomic import replace_file
from tilework.support.outputs import Mark
from tilework.support.spreadsheet import csv_table, csv_text
from tilework.support.text import decode, read_bytes
from tilework.tables.columns import COLUMNS


def table_text(rows: Iterable[Mapping[str, str]]) -> str:
    """CSV with the columns that any row uses, in their usual order."""
    rows = list(rows)
    used = {"family", "a_type"} | {column for row in rows for column, text in row.items() if text}
    columns = sorted(used, key=list(COLUMNS).index)
    return csv_text(columns, ([row.get(one, "").strip() for one in columns] for row in rows))


def write_table(rows: Iterable[Mapping[str, str]], path: Path) -> None:
    """Replaces `path` in one step, so that a failure leaves the old table whole."""
    replace_file(path, table_text(rows))


def _is_imported(path: Path) -> bool:
    """Every row says where it came from. A table that a spreadsheet has saved is the user's."""
    data = read_bytes(path)
    rows = csv_table(decode(data, path), path, ("template", "source"))
    is_placed = all(re.search(r":\d+", cells.get("source", "")) for _, cells in rows)
    return is_placed and data.startswith(b"family,") and b"\r" not in data


IMPORTED = Mark("an imported table", _is_imported)
