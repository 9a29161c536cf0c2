"""Defaults for the columns that say what is computed. They are the same on every architecture."""

from collections.abc import Mapping
from typing import Any

from tilework.model.datatypes import ACCUMULATOR_OF, ANY_TYPE
from tilework.tables.columns import CONV_FAMILIES

MAX_MODES = 6

# What each family's own columns hold in the rows of the other families.
NEUTRAL: dict[str, Any] = {
    **{"modes_m": 1, "modes_n": 1, "modes_k": 1},
    **{"spatial_dims": 0, "conv_layout": "none", "specialization": "default", "merged_groups": 1},
    **{"transpose_load_width": 1, "transpose_store_width": 1},
}

_COMMON: dict[str, Any] = {
    **NEUTRAL,
    **{"a_layout": "row", "b_layout": "col", "out_layout": "row"},
    **{"a_op": "identity", "b_op": "identity", "out_op": "identity"},
    **{"padding": "mnk", "pipeline": "minimal", "scheduler": "default", "split_k": 1},
    **{"direct_load": False, "two_stage": False, "large_tensor": False},
}
_BY_FAMILY: dict[str, dict[str, Any]] = {
    "contraction": dict.fromkeys(("modes_m", "modes_n", "modes_k"), MAX_MODES),
    "epilogue": {"out_op": "bilinear"},
    **{family: {"spatial_dims": 2, "conv_layout": "nhwgc"} for family in CONV_FAMILIES},
}


def with_defaults(
    stated: Mapping[str, Any], a_along_rows: bool, b_along_rows: bool
) -> dict[str, Any]:
    """Every operation column. A layout that is not stated follows the operand's vector axis."""
    family = stated["family"]
    values = _COMMON | _BY_FAMILY.get(family, {})
    if family in CONV_FAMILIES:
        values |= conv_matrix_layouts(family, stated.get("merged_groups", 1))
    else:
        values["a_layout"] = "col" if a_along_rows else "row"
        values["b_layout"] = "row" if b_along_rows else "col"
    values["persistent"] = stated.get("pipeline") == "warp_specialized"
    values |= stated
    values.setdefault("prefetch_stages", 2 if values["pipeline"] == "deep_prefetch" else 1)
    _default_types(values)
    return values


def conv_matrix_layouts(family: str, merged_groups: int) -> dict[str, str]:
    """Channels are contiguous, which fixes the contiguous axis of both matrix operands."""
    if family == "conv_fwd":
        return {"a_layout": "col" if merged_groups > 1 else "row", "b_layout": "col"}
    return {"a_layout": "row" if family == "conv_bwd_data" else "col", "b_layout": "row"}


def _default_types(values: dict[str, Any]) -> None:
    a_type = values["a_type"]
    values.setdefault("b_type", a_type)
    out_type = values.setdefault("out_type", "s32" if a_type == "s8" else a_type)
    values.setdefault("d_type", out_type)
    compute_type = values.setdefault("compute_type", a_type)
    acc_type = values.setdefault("acc_type", ACCUMULATOR_OF.get(compute_type, compute_type))
    values.setdefault("shuffle_type", acc_type)
    scaled = values["out_op"] in ("scale", "bilinear")
    requantized = acc_type == "s32" and scaled and out_type not in ("s32", ANY_TYPE)
    values.setdefault("epilogue_type", "f32" if requantized else acc_type)
