"""Defaults for the columns that say what is computed. They are the same on every architecture."""

from collections.abc import Mapping
from typing import Any

from tilework.model import parts
from tilework.model.datatypes import ACCUMULATOR_OF, ANY_TYPE, DATA_TYPES, FP8_TYPES
from tilework.model.elementwise import OUT_OPS, OutputOp
from tilework.model.families import FAMILIES

# What each family's own columns hold in the rows of the other families.
NEUTRAL = parts.neutral_columns("modes", "convolution")

_COMMON: dict[str, Any] = NEUTRAL | parts.neutral_columns("layouts", "elementwise", "main_loop")


def with_defaults(
    stated: Mapping[str, Any], a_along_rows: bool, b_along_rows: bool
) -> dict[str, Any]:
    """Every operation column. A layout that is not stated follows the operand's vector axis."""
    family = FAMILIES[stated["family"]]
    values = {
        **_COMMON,
        "a_layout": "col" if a_along_rows else "row",
        "b_layout": "row" if b_along_rows else "col",
        **family.column_defaults,
        **family.fixed_layouts(stated.get("merged_groups", 1)),
        **stated,
    }
    _default_types(values)
    return values


def _default_types(values: dict[str, Any]) -> None:
    a_type = values["a_type"]
    result = a_type if a_type == ANY_TYPE else DATA_TYPES[a_type].result
    values.setdefault("b_type", a_type)
    out_type = values.setdefault("out_type", result)
    values.setdefault("d_type", result if out_type in FP8_TYPES else out_type)
    compute_type = values.setdefault("compute_type", a_type)
    acc_type = values.setdefault("acc_type", ACCUMULATOR_OF.get(compute_type, compute_type))
    values.setdefault("shuffle_type", acc_type)
    scaled = values["out_op"] in ("scale", "bilinear")
    requantized = acc_type == "s32" and scaled and out_type not in ("s32", ANY_TYPE)
    activated = acc_type == "s32" and activation_of(values) not in ("none", "relu")
    values.setdefault("epilogue_type", "f32" if requantized or activated else acc_type)


def activation_of(values: Mapping[str, Any]) -> str:
    """`none` also while `out_op` is unknown."""
    return OUT_OPS.get(values["out_op"], OutputOp()).activation
