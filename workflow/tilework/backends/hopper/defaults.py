"""The warp-specialized engine's defaults, and the shared memory that its kernel takes."""

from math import ceil, gcd
from typing import Any

from tilework.backends.common.engine import Values
from tilework.backends.common.resolution import DerivedColumns
from tilework.model.datatypes import TYPE_BYTES
from tilework.model.elementwise import SCALE_BLOCK
from tilework.model.parts import HALO_SIDE, NARROWEST_GROUP, WEIGHT_GRADIENT_HALO_TAPS, halo_taps

# As in kernels/device/hopper/arguments.hpp.
LINE_BYTES = 128
ATOM = 64
_SWIZZLE_BYTES = 8 * LINE_BYTES
_TAIL_BYTES = 16
_SHIFTED_ROW_SPARE_BYTES = 48
_BARRIER_PAIR_BYTES = 16


def tuning_defaults(row: Values) -> dict[str, Any]:
    teams = 2 if row.get("ping_pong") else 1
    blocks, halo_columns = row["tile_m"] // ATOM, WEIGHT_GRADIENT_HALO_TAPS * ATOM
    halo = row.get("halo", row.get("wide_halo", False))
    if teams == 2:
        along_m = along_n = 1
    elif halo and row["family"] == "conv_bwd_weight":
        along_m, along_n = max(blocks, 1), max(row["tile_n"] // halo_columns, 1)
    else:
        along_n = row.get("consumers_n", 1)
        along_m = 1 if along_n > 1 else 2 if blocks % 2 == 0 else 3 if blocks % 3 == 0 else 1
    consumers = teams * row.get("consumers_m", along_m) * row.get("consumers_n", along_n)

    def width(type_column: str) -> int:
        # TMA's 16 bytes may span packed groups, but the planner checks widths within one.
        return int(min(16 // TYPE_BYTES[row[type_column]], ATOM // row.get("packed_groups", 1)))

    by_columns = row["out_layout"] == "col"
    crosswise = row.get("swap_operands", by_columns) != by_columns
    direct_store = row.get("direct_store", crosswise or row.get("shifted_store", False))
    # wgmma transposes no bytes, so a row of bytes that lie across K repacks them.
    repacks = TYPE_BYTES[row["a_type"]] == 1
    return {
        **{"direct_store": direct_store, "shifted_store": False, "swap_operands": by_columns},
        **{"consumers_m": along_m, "consumers_n": along_n, "ping_pong": False},
        **{"cluster_m": 1, "cluster_n": 1, "raster_band": 8},
        "store_buffers": 1 if direct_store else 2,
        **{"fetch": "tma", "halo": halo, "wide_halo": False, "packed_groups": 1},
        **{"stream_k": False, "early_launch": True},
        "block_size": 128 * (consumers + 1),
        "a_vector_axis": 2 if repacks or row["a_layout"] == "row" else 1,
        "b_vector_axis": 2 if repacks or row["b_layout"] == "col" else 1,
        "a_load_width": 1 if row.get("fetch") == "shifted" else width("a_type"),
        "b_load_width": 1 if row.get("fetch") == "shifted" else width("b_type"),
        "out_width": 1 if direct_store or by_columns else width("out_type"),
    }


def with_stages(values: Values, defaults: Values, lds_limit_bytes: int) -> DerivedColumns:
    """Unless the row says how many, as many stages as fit, up to 8."""
    fixed, stage = _fixed_lds_bytes(values), _stage_bytes(values) + _BARRIER_PAIR_BYTES
    stages = values.get("lds_stages") or max(2, min(8, (lds_limit_bytes - fixed) // stage))
    columns = {column: values[column] for column in defaults} | {"lds_stages": stages}
    return DerivedColumns(columns, fixed + stages * stage)


def consumer_count(values: Values) -> int:
    return int(values["consumers_m"] * values["consumers_n"] * (2 if values["ping_pong"] else 1))


def _halo_lines(values: Values, lines_without: int) -> int:
    """One load of the image stands for an atom of each tap, and starts where the swizzle does."""
    taps = halo_taps(values["family"], values["tile_k"], values["wide_halo"])
    across = taps if values["wide_halo"] else 1
    square = (HALO_SIDE + taps - 1) * (HALO_SIDE + across - 1)
    pixels = ATOM + taps - 1 if values["spatial_dims"] == 1 else square
    return int(lines_without // (taps * across * ATOM) * ceil(pixels / 8) * 8)


def slice_depth(values: Values) -> int:
    """One line of K, or the part of a line that divides `tile_k`."""
    return gcd(values["tile_k"], LINE_BYTES // TYPE_BYTES[values["a_type"]])


def lies_across_k(values: Values, tile_column: str) -> bool:
    """Whether the lines of the operand that fills this side of the tile run along that side."""
    side = "a" if (tile_column == "tile_m") != values["swap_operands"] else "b"
    return bool(values[f"{side}_vector_axis"] == 1)


def fetched_columns(values: Values) -> int:
    """Lines are fetched whole, even where the last reaches past the tile."""
    line = LINE_BYTES // TYPE_BYTES[values["a_type"]] if lies_across_k(values, "tile_n") else 1
    return int(ceil(values["tile_n"] / line) * line)


def _stage_bytes(values: Values) -> int:
    slices = values["tile_k"] // slice_depth(values)
    a_lines, b_lines = values["tile_m"] * slices, fetched_columns(values) * slices
    weight_gradient = values["family"] == "conv_bwd_weight"
    if values["halo"] and weight_gradient:
        b_lines = _halo_lines(values, b_lines)
    elif values["halo"]:
        a_lines = _halo_lines(values, a_lines)
    if not weight_gradient:
        b_lines //= min(values["packed_groups"], ATOM // NARROWEST_GROUP)
    line_bytes = slice_depth(values) * TYPE_BYTES[values["a_type"]]
    swizzles = sum(ceil(lines * line_bytes / _SWIZZLE_BYTES) for lines in (a_lines, b_lines))
    tails = a_lines + b_lines if values["fetch"] == "shifted" else 0
    return int(swizzles * _SWIZZLE_BYTES + tails * _TAIL_BYTES + _scale_bytes(values, slices))


def _scale_bytes(values: Values, slices: int) -> int:
    tile_m, tile_n = values["tile_m"], values["tile_n"]
    runs = tile_n // gcd(tile_n // values["consumers_n"], SCALE_BLOCK)
    scales = {"block": slices * runs * tile_m, "row": tile_m + tile_n}.get(values["scaling"], 0)
    return int(scales * TYPE_BYTES["f32"])


def _fixed_lds_bytes(values: Values) -> int:
    """Store buffers, a gather's row positions, and the two barriers of ping-pong."""
    stores = values["packed_groups"] == 1 or values["family"] != "conv_bwd_weight"
    buffers = consumer_count(values) * values["store_buffers"] if stores else 0
    positions = values["tile_m"] + values["tile_n"] if values["fetch"] == "gather" else 0
    row_bytes = LINE_BYTES
    if values["shifted_store"]:
        columns = values["tile_n"] // values["consumers_n"]
        row_bytes = columns * TYPE_BYTES[values["out_type"]] + _SHIFTED_ROW_SPARE_BYTES
    return int(buffers * ATOM * row_bytes + positions * 32 + _BARRIER_PAIR_BYTES)
