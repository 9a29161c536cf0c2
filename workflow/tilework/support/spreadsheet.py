"""CSV that a spreadsheet cannot take for formulas, and that reads back unchanged."""

import csv
import io
from collections.abc import Iterable, Sequence

# An apostrophe is guarded too, so that removing the guard is never ambiguous.
_FORMULA_STARTS = ("=", "+", "-", "@", "'")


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
