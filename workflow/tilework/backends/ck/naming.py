"""What an instance of CK is called in results, and how it reads in a report."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

from tilework.support.digest import digest_of
from tilework.tables.row import Row

_HASH_DIGITS = 12
_TILE = ("tile_m", "tile_n", "tile_k")


def instance_name(template: str, arguments: Sequence[object], cells: Mapping[str, Any]) -> str:
    """It follows from the C++ type alone, so it is the same in any checkout and any table.

    Stored results refer to it, so it must never change.
    """
    digest = digest_of(template, [str(term) for term in arguments])[:_HASH_DIGITS]
    words = ("ck", template.removeprefix("Device"), _joined(cells, _TILE, "x"), digest)
    return with_splits("_".join(filter(None, words)), int(cells.get("split_k", 1)))


def with_splits(name: str, splits: int) -> str:
    return name if splits == 1 else f"{name}_split{splits}"


def row_name(row: Row) -> str:
    """For a row that gives no instance. Its own name leaves out the template and `ck_extra`."""
    digest = digest_of(row.name, row.template, row.ck_extra)[:_HASH_DIGITS]
    return f"ck_{row.name.rpartition('_')[0]}_{digest}"


def source_name(file: str) -> str:
    """For a source that stands in for its instances."""
    stem = re.sub(r"\W", "_", PurePath(file).stem, flags=re.ASCII)
    return f"ck_{stem}_{digest_of(file)[:_HASH_DIGITS]}"


def instance_title(template: str, values: Mapping[str, Any]) -> str:
    """Such as `DeviceGemm_Xdl_CShuffle f16 row/col/row 256x128x32 on 32x32, minimal, pads mnk`."""
    types = dict.fromkeys(values[key] for key in ("a_type", "b_type", "out_type") if key in values)
    instruction = _joined(values, ("instr_m", "instr_n"), "x")
    what = (
        template,
        "/".join(types),
        f"{values['spatial_dims']}d" if "spatial_dims" in values else "",
        values.get("conv_layout") or _joined(values, ("a_layout", "b_layout", "out_layout"), "/"),
        _joined(values, _TILE, "x"),
        instruction and f"on {instruction}",
    )
    keys = ("out_op", "specialization", "pipeline", "scheduler")
    how = [values[key] for key in keys if values.get(key) not in (None, "identity", "default")]
    if values.get("padding", "none") != "none":
        how.append(f"pads {values['padding']}")
    if values.get("persistent"):
        how.append("persistent")
    return ", ".join([" ".join(filter(None, what)), *how]).replace("ck:", "")


def _joined(values: Mapping[str, Any], columns: Sequence[str], separator: str) -> str:
    return separator.join(str(values[column]) for column in columns if column in values)
