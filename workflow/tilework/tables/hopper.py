"""The columns of the `warp_specialized` pipeline, which only sm_90 has: defaults and rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tilework.model.datatypes import TYPE_BYTES
from tilework.support.cells import Choice, Column, cell_text, count, flag
from tilework.tables.findings import Derived, Violation, broken

Values = Mapping[str, Any]

# One for each field of HopperTuning.
COLUMNS = (
    *(Column(name, count) for name in ("lds_stages", "store_buffers", "raster_band")),
    *(Column(name, count) for name in ("consumers_m", "consumers_n", "cluster_m", "cluster_n")),
    *(Column(name, flag) for name in ("ping_pong", "halo", "stream_k", "early_launch")),
    Column("packed_groups", count),
    Column("fetch", Choice(["tma", "im2col", "gather"])),
)

# As in kernels/device/hopper/arguments.hpp.
_LINE_BYTES = 128
_GRANULE = 64
_NARROWEST_GROUP = 16
_HALO_TAPS = 3
_HALO_LINES = 80

_LDS_LIMIT = 227 * 1024
_MAX_STAGES = 16
# The registers that a lane can spare for sums, by the number of consumers.
_SUM_REGISTERS = {1: 192, 2: 192, 3: 96}
_PLAIN_FAMILIES = ("gemm", "grouped_gemm")
_ONE_PRODUCT_FAMILIES = ("gemm", "contraction", "conv_fwd", "conv_bwd_weight")
# The tile engine's columns, which would be decoration here.
_ENGINE_COLUMNS = (
    *("instr_m", "instr_n", "repeat_m", "repeat_n"),
    *("shuffle_repeat_m", "shuffle_repeat_n", "out_cluster"),
    *(f"{side}_{name}" for side in "ab" for name in ("k1", "cluster", "store_width")),
    *(f"{side}_{name}" for side in "ab" for name in ("arrange_order", "access_order")),
    *(f"{side}_{name}" for side in "ab" for name in ("lds_padding", "lds_swizzle")),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class HopperTuning:
    lds_stages: int
    store_buffers: int
    raster_band: int
    consumers_m: int
    consumers_n: int
    cluster_m: int
    cluster_n: int
    ping_pong: bool
    halo: bool
    stream_k: bool
    early_launch: bool
    packed_groups: int
    fetch: str


def derive(row: Values) -> Derived:
    """Defaults and rules, given the row's resolved operation and its stated tuning columns."""
    # Each group of rules computes with what the one before it has checked.
    if violations := tuple(_operation_rules(row)) or tuple(_range_rules(row)):
        return Derived(violations=violations)
    defaults = _defaults(row)
    values = {**defaults, **row}
    violations = (*_fetch_rules(values, defaults), *_schedule_rules(values))
    if violations := violations or tuple(_tile_rules(values)):
        return Derived(violations=violations)

    fixed, stage = _fixed_lds_bytes(values), _stage_bytes(values) + 16
    stages = values.setdefault("lds_stages", max(2, min(8, (_LDS_LIMIT - fixed) // stage)))
    derived = {column: values[column] for column in (*defaults, "lds_stages")}
    return Derived(derived, lds_bytes=fixed + stages * stage)


def _defaults(row: Values) -> dict[str, Any]:
    teams = 2 if row.get("ping_pong") else 1
    blocks, halo_columns = row["tile_m"] // _GRANULE, _HALO_TAPS * _GRANULE
    if teams == 2:
        along_m = along_n = 1
    elif row.get("halo") and row["family"] == "conv_bwd_weight":
        along_m, along_n = max(blocks, 1), max(row["tile_n"] // halo_columns, 1)
    else:
        along_n = row.get("consumers_n", 1)
        along_m = 1 if along_n > 1 else 2 if blocks % 2 == 0 else 3 if blocks % 3 == 0 else 1
    consumers = teams * row.get("consumers_m", along_m) * row.get("consumers_n", along_n)

    def width(type_column: str) -> int:
        # TMA's 16 bytes may span packed groups, but the planner checks widths within one.
        return int(min(16 // TYPE_BYTES[row[type_column]], _GRANULE // row.get("packed_groups", 1)))

    return {
        **{"consumers_m": along_m, "consumers_n": along_n, "ping_pong": False},
        **{"cluster_m": 1, "cluster_n": 1, "raster_band": 8, "store_buffers": 2},
        **{"fetch": "tma", "halo": False, "packed_groups": 1},
        **{"stream_k": False, "early_launch": True},
        "block_size": 128 * (consumers + 1),
        "a_vector_axis": 2 if row["a_layout"] == "row" else 1,
        "b_vector_axis": 2 if row["b_layout"] == "col" else 1,
        "a_load_width": width("a_type"),
        "b_load_width": width("b_type"),
        "out_width": width("out_type"),
    }


def _needs(values: Values, reason: str, cause: str, **wanted: Sequence[Any]) -> Iterator[Violation]:
    """Because of the column `cause`, each keyword's column, if set, must hold one of its values."""
    for column, allowed in wanted.items():
        if column in values and values[column] not in allowed:
            value = values[column]
            is_number = isinstance(value, int) and not isinstance(value, bool)
            nearest = min(allowed, key=lambda one: abs(one - value)) if is_number else allowed[0]
            fact = f"{reason} cannot have {column} {cell_text(value)}"
            yield broken("warp-specialized", fact, column, nearest, cause)


def _operation_rules(row: Values) -> Iterator[Violation]:
    reason, compute = "the warp_specialized pipeline", row["compute_type"]
    yield from _needs(
        row,
        reason,
        "pipeline",
        family=(*_ONE_PRODUCT_FAMILIES, "grouped_gemm", "conv_bwd_data"),
        compute_type=("f64", "f16", "bf16", "s8"),
        a_op=("identity",),
        b_op=("identity",),
        out_layout=("row",),
        shuffle_type=(row["acc_type"],),
        specialization=("default", "filter1x1_pad0", "filter1x1_stride1_pad0"),
        merged_groups=(1,),
        prefetch_stages=(1,),
        scheduler=("default",),
        direct_load=(False,),
    )
    stored = ("f64", "f32") if compute == "f64" else (compute,)
    reason = f"{reason}, computing in {compute},"
    yield from _needs(row, reason, "compute_type", a_type=stored, b_type=(row["a_type"],))
    if compute == "s8":
        # wgmma transposes 16-bit operands only.
        yield from _needs(row, reason, "compute_type", a_layout=("row",), b_layout=("col",))
    for column in _ENGINE_COLUMNS:
        if column in row:
            fact = f"{column} has no effect in the warp_specialized pipeline; leave it empty"
            yield Violation("unused-column", fact, (column, "pipeline"))


def _range_rules(row: Values) -> Iterator[Violation]:
    yield from _needs(
        row,
        "the warp_specialized pipeline",
        "pipeline",
        lds_stages=range(2, _MAX_STAGES + 1),
        store_buffers=range(1, 9),
        raster_band=range(1, 257),
        consumers_m=(1, 2, 3),
        consumers_n=(1, 2, 3),
        cluster_m=(1, 2),
        cluster_n=(1, 2),
        packed_groups=(1, 2, 4, 8, 16, 32, 64),
    )


def _fetch_rules(values: Values, defaults: Values) -> Iterator[Violation]:
    fetch, convolution = values["fetch"], values["spatial_dims"] > 0
    fixed = ["block_size", "out_width", "a_vector_axis", "b_vector_axis"]
    if fetch == "gather":
        size = TYPE_BYTES[values["a_type"]]
        widths = [copied // size for copied in (16, 8, 4) if copied >= size]
        wanted: dict[str, Sequence[Any]] = {"a_load_width": widths, "b_load_width": widths}
        yield from _needs(values, "fetch gather", "fetch", cluster_m=[1], cluster_n=[1], **wanted)
    else:
        fixed += ["a_load_width", "b_load_width"]
    wanted = {column: [defaults[column]] for column in fixed}
    yield from _needs(values, "this warp_specialized row", "pipeline", **wanted)

    if not convolution:
        wanted = {"fetch": ["tma", "gather"], "halo": [False], "packed_groups": [1]}
        yield from _needs(values, f"the {values['family']} family", "family", **wanted)
        return
    wanted = {"a_type": ["f16", "bf16"], "specialization": ["default"]}
    if fetch == "im2col":
        yield from _needs(values, "fetch im2col", "fetch", **wanted)
    if values["halo"]:
        yield from _needs(values, "a halo", "halo", fetch=["tma"], spatial_dims=[2, 3], **wanted)
    if values["packed_groups"] > 1:
        wanted |= {"fetch": ["tma"], "conv_layout": ["nhwgc", "ngchw"], "cluster_m": [1]}
        wanted |= {"out_op": ["identity", "scale", "relu"], "padding": ["mnk"]}
        if values["family"] == "conv_bwd_weight":
            wanted |= {"tile_m": [_GRANULE], "store_buffers": [defaults["store_buffers"]]}
        else:
            wanted |= {"tile_n": [_GRANULE], "consumers_n": [1], "cluster_n": [1]}
            wanted |= {"stream_k": [False], "split_k": [1]}
        yield from _needs(values, "a row that packs groups", "packed_groups", **wanted)


def _schedule_rules(values: Values) -> Iterator[Violation]:
    if values["family"] not in _ONE_PRODUCT_FAMILIES:
        reason = f"the {values['family']} family, with several products in a launch,"
        yield from _needs(values, reason, "family", stream_k=[False], split_k=[1])
    # Partial sums always go through a workspace.
    reason = f"a warp_specialized row with split_k {values['split_k']}"
    yield from _needs(values, reason, "split_k", two_stage=[values["split_k"] > 1])
    if values["stream_k"]:
        yield from _needs(values, "stream_k", "stream_k", persistent=[True], split_k=[1])
    if values["ping_pong"]:
        wanted: dict[str, Sequence[Any]] = {"consumers_m": [1], "consumers_n": [1]}
        yield from _needs(values, "ping_pong", "ping_pong", persistent=[True], **wanted)
    most = 2 if values["fetch"] == "gather" else 3
    if _consumers(values) > most:
        fact = f"{_consumers(values)} consumer warpgroups are more than the {most} that fit"
        yield Violation("warp-specialized", fact, ("consumers_m", "consumers_n"))


def _tile_rules(values: Values) -> Iterator[Violation]:
    along_m, along_n = values["consumers_m"], values["consumers_n"]
    depth = _LINE_BYTES // TYPE_BYTES[values["a_type"]]
    # Only a plain K-contiguous B can be cut anywhere; a store is at least 32 bytes wide.
    plain = values["family"] in _PLAIN_FAMILIES and values["b_layout"] == "col"
    unit = max(16, 32 // TYPE_BYTES[values["out_type"]]) if plain and along_n == 1 else _GRANULE
    blocks = 1 if values["compute_type"] == "f64" else 4
    wanted: dict[str, Sequence[int]] = {
        "tile_m": [along_m * _GRANULE * n for n in range(1, blocks + 1) if along_m * n <= 8],
        "tile_n": [along_n * n for n in range(unit, 257, unit) if along_n * n <= 512],
        "tile_k": [depth * n for n in range(1, 5)],
    }
    if values["halo"] and values["family"] == "conv_bwd_weight":
        wanted["tile_n"] = [along_n * _HALO_TAPS * _GRANULE]
    elif values["halo"]:
        wanted["tile_k"] = [_HALO_TAPS * depth]
    reason = f"this row, with {along_m}x{along_n} consumers to a tile,"
    yield from _needs(values, reason, "consumers_m", **wanted)

    for column, k_contiguous in (("tile_m", "a_layout"), ("tile_n", "b_layout")):
        across = values[k_contiguous] == ("col" if column == "tile_m" else "row")
        loads = values[column] // depth * (values["tile_k"] // depth)
        if across and loads > 32:
            fact = f"{column} and tile_k make {loads} loads a stage, and a producer has 32 lanes"
            yield Violation("warp-specialized", fact, (column, "tile_k"))

    words = values["tile_m"] * values["tile_n"] * TYPE_BYTES[values["acc_type"]] // 4
    registers, most = words // (128 * along_m * along_n), _SUM_REGISTERS[_consumers(values)]
    if registers > most:
        fact = f"the sums take {registers} registers a lane, and {most} are free for them"
        yield Violation("registers", fact, ("tile_m", "tile_n"))


def _consumers(values: Values) -> int:
    return int(values["consumers_m"] * values["consumers_n"] * (2 if values["ping_pong"] else 1))


def _stage_bytes(values: Values) -> int:
    slices = values["tile_k"] * TYPE_BYTES[values["a_type"]] // _LINE_BYTES
    a_lines, b_lines = values["tile_m"] * slices, values["tile_n"] * slices
    weight_gradient = values["family"] == "conv_bwd_weight"
    if values["halo"] and weight_gradient:
        b_lines = b_lines // (_HALO_TAPS * _GRANULE) * _HALO_LINES
    elif values["halo"]:
        a_lines = a_lines // (_HALO_TAPS * _GRANULE) * _HALO_LINES
    if not weight_gradient:
        b_lines //= min(values["packed_groups"], _GRANULE // _NARROWEST_GROUP)
    return int(a_lines + b_lines) * _LINE_BYTES


def _fixed_lds_bytes(values: Values) -> int:
    """Store buffers, a gather's row positions, and the two barriers of ping-pong."""
    stores = values["packed_groups"] == 1 or values["family"] != "conv_bwd_weight"
    buffers = _consumers(values) * values["store_buffers"] if stores else 0
    positions = values["tile_m"] + values["tile_n"] if values["fetch"] == "gather" else 0
    return int(buffers * _GRANULE * _LINE_BYTES + positions * 32 + 16)
