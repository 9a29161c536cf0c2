"""Rules of single Composable Kernel templates. They bind only rows that name one as `template`."""

from collections.abc import Iterator, Mapping
from typing import Any

from tilework.model.elementwise import OPS_WITHOUT_TENSORS
from tilework.tables.findings import Violation, broken

# Their slabs have a split-K axis in front of (K0, rows, K1).
FOUR_AXIS_TEMPLATES = (
    "DeviceGroupedConvBwdWeight_Xdl_CShuffle",
    "DeviceGroupedConvBwdWeightMultipleD_Xdl_CShuffle",
    "DeviceGemmXdlSplitKCShuffle",
    "DeviceGroupedGemmXdlSplitKCShuffle",
    "DeviceGroupedGemm_Xdl_Fixed_NK",
    "DeviceGroupedGemmMultipleDSplitKXdlCShuffleTwoStage",
)
# The convolution templates whose depth argument counts packets of K1.
K0_TEMPLATES = (
    "DeviceGroupedConvBwdWeight_Xdl_CShuffle",
    "DeviceGroupedConvBwdWeightMultipleD_Xdl_CShuffle",
    "DeviceGroupedConvBwdWeight_Wmma_CShuffle",
    "DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffle",
)
# A two-stage template adds its tiles to a workspace of f32, so many at a time.
_WIDEST_F32_ATOMIC = 4
_FORWARD_V3 = "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3"
_SHARED_RULES = ("range", "tile-multiple", "copy-cluster", "copy-threads", "out-threads")


def binds_ck(rule: str, stated: Mapping[str, Any]) -> bool:
    """Whether CK asserts this rule of ours too. Only its templates with matrix instructions do."""
    return rule in _SHARED_RULES and "instr_m" in stated


def is_wmma(template: str) -> bool:
    return "wmma" in template.lower()


def axis_violations(template: str, stated: Mapping[str, Any]) -> Iterator[Violation]:
    axes = 4 if template in FOUR_AXIS_TEMPLATES else 3
    for x in "ab":
        for column in (f"{x}_cluster", f"{x}_arrange_order", f"{x}_access_order"):
            entries = stated.get(column)
            if entries is not None and len(entries) == 7 - axes:
                fact = f"{template} takes {axes} entries in {column}, not {len(entries)}"
                yield broken("copy-axes", fact, column, _with_axes(column, entries))


def in_terms_of(template: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """What our engine derived for a row, as that template takes it."""
    moved = dict(values)
    if "TwoStage" in template and "out_width" in values:
        moved["out_width"] = min(values["out_width"], _WIDEST_F32_ATOMIC)
    for x in "ab" if template in FOUR_AXIS_TEMPLATES else "":
        if len(values.get(f"{x}_access_order", ())) == 3:
            moved[f"{x}_vector_axis"] += 1
        for column in (f"{x}_cluster", f"{x}_arrange_order", f"{x}_access_order"):
            if len(values.get(column, ())) == 3:
                moved[column] = _with_axes(column, values[column])
    return moved


def _with_axes(column: str, entries: tuple[int, ...]) -> tuple[int, ...]:
    if column.endswith("cluster"):
        return (1, *entries) if len(entries) == 3 else entries[1:]
    if len(entries) == 3:
        return (0, *(axis + 1 for axis in entries))
    return tuple(axis - 1 for axis in entries if axis)


def template_violations(template: str, values: Mapping[str, Any]) -> Iterator[Violation]:
    if not template.startswith("DeviceGroupedConv"):
        return

    def refused(column: str, valid: str | int, reason: str) -> Violation:
        return broken(
            "ck-template", f"{template} {reason}; {column} is {values[column]}", column, valid
        )

    if values["family"] == "conv_bwd_data" and values["spatial_dims"] == 1:
        yield refused("spatial_dims", 2, "exists in 2-D and 3-D only")
    if (template == _FORWARD_V3 or "Large_Tensor" in template) and (
        values["out_op"] not in OPS_WITHOUT_TENSORS
    ):
        yield refused("out_op", "identity", "takes no D tensors")
    for column in ("a_op", "b_op"):
        if template == _FORWARD_V3 and values[column] == "scale_add":
            yield refused(column, "identity", "takes a single A and B")
    if "TwoStage" in template:
        for column in ("a_op", "b_op", "out_op"):
            if values[column] != "identity":
                yield refused(column, "identity", "has no element-wise operations")
    needs_adjacent_groups = "TwoStage" in template or values["specialization"] == "filter3x3"
    if needs_adjacent_groups and values["conv_layout"] == "gnhwc":
        # It builds, so the row costs compile time and serves no problem.
        warning = refused("conv_layout", "nhwgc", "declines every problem in this layout")
        yield warning._replace(severity="warning")


def merge_violations(
    template: str, values: Mapping[str, Any], tile: Mapping[str, int]
) -> Iterator[Violation]:
    merged, side = values["merged_groups"], min(tile["tile_m"], tile["tile_n"])
    if "TwoStage" in template and merged > side:
        fact = f"{template} declines every problem: {merged} groups exceed a tile side of {side}"
        violation = broken("ck-template", fact, "merged_groups", side, "tile_m", "tile_n")
        yield violation._replace(severity="warning")
