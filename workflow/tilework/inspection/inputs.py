"""Rows from whatever a command line names: tables, C++ sources, or folders of either."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from tilework.support.sheets import SUFFIXES
from tilework.tables.reader import load_rows
from tilework.tables.row import Row


def rows_of(paths: Sequence[Path], bindings: Mapping[str, str]) -> list[Row]:
    """A folder with no table directly inside is searched for C++."""
    others = [path for path in paths if not _holds_tables(path)]
    if not others:
        return load_rows(paths, bindings)

    from tilework.importer.api import import_sources, is_source, nothing_found  # a slow import

    sources = [path for path in others if path.is_dir() or is_source(path)]
    rows = load_rows([path for path in paths if path not in sources], bindings)
    if not sources:
        return rows
    imported = import_sources(sources, bindings)
    if imported.errors:
        raise imported.errors[0]
    if not imported.rows:
        raise nothing_found(sources, imported)
    left_out = Counter((one.template, one.reason) for one in imported.skipped)
    for (template, reason), count in left_out.most_common():
        logging.getLogger(__name__).warning("left out, %d of %s: %s", count, template, reason)
    return rows + imported.rows


def _holds_tables(path: Path) -> bool:
    files = path.glob("*") if path.is_dir() else [path]
    return any(file.suffix.lower() in SUFFIXES for file in files)
