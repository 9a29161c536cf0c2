"""Data for the page's scripts, packed so that 10,000 instances make a small file."""

import base64
import gzip
import json
from collections.abc import Mapping, Sequence

from markupsafe import Markup

# Below this, the data stays plain text that grep can search.
_COMPRESSED_FROM = 300_000


def columns(rows: Sequence[Mapping[str, object]]) -> dict[str, object]:
    """Rows stored by column. A column of texts holds each distinct text once."""
    packed: dict[str, object] = {}
    for name in rows[0] if rows else ():
        values = [row[name] for row in rows]
        if isinstance(values[0], str):
            codes: dict[object, int] = {}
            numbers = [codes.setdefault(text, len(codes)) for text in values]
            packed[name] = {"texts": list(codes), "values": numbers}
        else:
            packed[name] = {"values": values}
    return {"length": len(rows), "columns": packed}


def script_element(name: str, document: object) -> Markup:
    """What `readBlock` in scripts/data.js reads."""
    text = json.dumps(document, separators=(",", ":"))
    if len(text) < _COMPRESSED_FROM:
        # Nothing but a `<` can end a script element early.
        kind, text = "json", text.replace("<", "\\u003c")
    else:
        kind, text = "gzip", base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()
    return Markup(f'<script id="{name}" type="application/{kind}">{text}</script>')


def rounded(value: float | None) -> float | None:
    return None if value is None else float(f"{value:.5g}")
