"""The rules of the warp-specialized engine."""

import functools
from collections.abc import Iterator, Sequence
from math import gcd
from typing import Any

from tilework.backends.common.engine import Values
from tilework.backends.common.operation_rules import needs
from tilework.backends.hopper.defaults import (
    ATOM,
    LINE_BYTES,
    consumer_count,
    fetched_columns,
    lies_across_k,
    slice_depth,
)
from tilework.model.datatypes import FP8_TYPES, TYPE_BYTES
from tilework.model.parts import WEIGHT_GRADIENT_HALO_TAPS
from tilework.tables.findings import Violation

_MAX_STAGES = 16
# The registers that a lane can spare for sums, by the number of consumers.
_SUM_REGISTERS = {1: 192, 2: 192, 3: 96}
_PROMOTING_REGISTERS = 128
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
_needs = functools.partial(needs, "warp-specialized")


def operation_rules(row: Values) -> Iterator[Violation]:
    reason, compute = "the warp_specialized pipeline", row["compute_type"]
    yield from _needs(
        row,
        reason,
        "pipeline",
        family=(*_ONE_PRODUCT_FAMILIES, "grouped_gemm", "conv_bwd_data"),
        compute_type=("f64", "f16", "bf16", "s8", *FP8_TYPES),
        a_op=("identity",),
        b_op=("identity",),
        shuffle_type=(row["acc_type"],),
        specialization=("default", "filter1x1_pad0", "filter1x1_stride1_pad0"),
        merged_groups=(1,),
        prefetch_stages=(1,),
        scheduler=("default",),
        direct_load=(False,),
        scaling=("none", "tensor", "row", "block"),
    )
    stored = ("f64", "f32") if compute == "f64" else (compute,)
    reason = f"{reason}, computing in {compute},"
    partners = FP8_TYPES if compute in FP8_TYPES else (row["a_type"],)
    yield from _needs(row, reason, "compute_type", a_type=stored, b_type=partners)
    if compute in FP8_TYPES:
        wanted = {"family": _PLAIN_FAMILIES, "out_type": ("bf16", "f16", "f32")}
        yield from _needs(row, reason, "compute_type", **wanted)
    if compute in ("s8", *FP8_TYPES) and not (row["repack"] and row["family"] in _PLAIN_FAMILIES):
        # wgmma transposes 16-bit operands only.
        yield from _needs(row, reason, "compute_type", a_layout=("row",), b_layout=("col",))
    for column in _ENGINE_COLUMNS:
        if column in row:
            fact = f"{column} has no effect in the warp_specialized pipeline; leave it empty"
            yield Violation("unused-column", fact, (column, "pipeline"))


def range_rules(row: Values) -> Iterator[Violation]:
    yield from _needs(
        row,
        "the warp_specialized pipeline",
        "pipeline",
        lds_stages=range(2, _MAX_STAGES + 1),
        store_buffers=range(1, 9),
        raster_band=range(1, 257),
        consumers_m=(1, 2, 3),
        consumers_n=(1, 2, 3),
        cluster_m=(1, 2, 4),
        cluster_n=(1, 2, 4),
        packed_groups=(1, 2, 4, 8, 16, 32, 64),
    )


def fetch_rules(values: Values, defaults: Values) -> Iterator[Violation]:
    fetch, convolution = values["fetch"], values["spatial_dims"] > 0
    fixed = ["block_size", "out_width", "a_vector_axis", "b_vector_axis"]
    if fetch == "gather":
        size = TYPE_BYTES[values["a_type"]]
        widths = [copied // size for copied in (16, 8, 4) if copied >= size]
        wanted: dict[str, Sequence[Any]] = {"a_load_width": widths, "b_load_width": widths}
        yield from _needs(values, "fetch gather", "fetch", cluster_m=[1], cluster_n=[1], **wanted)
    else:
        fixed += ["a_load_width", "b_load_width"]
    if fetch == "shifted":
        wanted = {"family": (*_PLAIN_FAMILIES, "contraction"), "cluster_m": [1], "cluster_n": [1]}
        yield from _needs(values, "fetch shifted", "fetch", **wanted)
    wanted = {column: [defaults[column]] for column in fixed}
    yield from _needs(values, "this warp_specialized row", "pipeline", **wanted)

    by_columns = values["out_layout"] == "col"
    if values["swap_operands"] != by_columns or (by_columns and not values["repack"]):
        reason = "a row whose output TMA cannot always store"
        yield from _needs(values, reason, "swap_operands", direct_store=[True])
    if values["shifted_store"]:
        # A tile's rows must be runs of memory.
        wanted = {"family": (*_PLAIN_FAMILIES, "conv_fwd", "conv_bwd_data"), "direct_store": [True]}
        wanted |= {"swap_operands": [by_columns], "conv_layout": ["none", "nhwgc", "gnhwc"]}
        yield from _needs(values, "shifted_store", "shifted_store", **wanted)
    if values["swap_operands"]:
        wanted = {"family": _PLAIN_FAMILIES, "fetch": ["tma", "shifted"], "padding": ["mnk"]}
        yield from _needs(values, "swap_operands", "swap_operands", **wanted)
    if values["compute_type"] in FP8_TYPES:
        yield from _needs(values, "an fp8 row", "compute_type", fetch=["tma"])
    if values["scaling"] == "block":
        yield from _needs(values, "scaling block", "scaling", swap_operands=[False])
    if values["wide_halo"]:
        # Each consumer of a weight gradient takes one column of the filter.
        is_weight_gradient = values["family"] == "conv_bwd_weight"
        wanted = {"consumers_n": [WEIGHT_GRADIENT_HALO_TAPS]} if is_weight_gradient else {}
        yield from _needs(values, "a wide halo", "wide_halo", halo=[True], **wanted)
    if not convolution:
        wanted = {"fetch": ["tma", "gather", "shifted"], "halo": [False], "packed_groups": [1]}
        yield from _needs(values, f"the {values['family']} family", "family", **wanted)
        return
    wanted = {"a_type": ["f16", "bf16"], "specialization": ["default"]}
    if fetch == "im2col":
        yield from _needs(values, "fetch im2col", "fetch", **wanted)
    if values["halo"]:
        needs_rows = values["wide_halo"] or values["family"] == "conv_bwd_weight"
        dims = [2, 3] if needs_rows else [1, 2, 3]
        yield from _needs(values, "this halo", "halo", fetch=["tma"], spatial_dims=dims, **wanted)
    if values["packed_groups"] > 1:
        wanted |= {"fetch": ["tma"], "conv_layout": ["nhwgc", "ngchw"], "cluster_m": [1]}
        wanted |= {"out_op": ["identity", "scale", "relu"], "padding": ["mnk"]}
        wanted |= {"direct_store": [False]}
        if values["family"] == "conv_bwd_weight":
            wanted |= {"tile_m": [ATOM], "store_buffers": [defaults["store_buffers"]]}
        else:
            wanted |= {"tile_n": [ATOM], "consumers_n": [1], "cluster_n": [1]}
            wanted |= {"stream_k": [False], "split_k": [1]}
        yield from _needs(values, "a row that packs groups", "packed_groups", **wanted)


def schedule_rules(values: Values) -> Iterator[Violation]:
    if values["family"] not in _ONE_PRODUCT_FAMILIES:
        reason = f"the {values['family']} family, with several products in a launch,"
        yield from _needs(values, reason, "family", split_k=[1])
    if values["cluster_m"] == 4:
        yield from _needs(values, "a cluster of at most 8", "cluster_m", cluster_n=[1, 2])
    # Partial sums always go through a workspace.
    reason = f"a warp_specialized row with split_k {values['split_k']}"
    yield from _needs(values, reason, "split_k", two_stage=[values["split_k"] > 1])
    if values["stream_k"]:
        yield from _needs(values, "stream_k", "stream_k", persistent=[True], split_k=[1])
    if values["ping_pong"]:
        wanted: dict[str, Sequence[Any]] = {"consumers_m": [1], "consumers_n": [1]}
        yield from _needs(values, "ping_pong", "ping_pong", persistent=[True], **wanted)
    most = 2 if values["fetch"] in ("gather", "shifted") else 3
    if consumer_count(values) > most:
        fact = f"{consumer_count(values)} consumer warpgroups are more than the {most} that fit"
        yield Violation("warp-specialized", fact, ("consumers_m", "consumers_n"))


def _may_cut_lines(values: Values) -> bool:
    """Whether a tile may end within a line of B, for which N must be a single mode."""
    has_one_mode = values["family"] in (*_PLAIN_FAMILIES, "conv_bwd_data")
    return bool(has_one_mode and values["fetch"] != "gather" and values["consumers_n"] == 1)


def _valid_tile_k(values: Values) -> list[int]:
    line = LINE_BYTES // TYPE_BYTES[values["a_type"]]
    cuts_slices = (
        values["compute_type"] in ("f16", "bf16")
        and values["fetch"] in ("tma", "im2col")
        and values["family"] != "conv_bwd_weight"
        and values["packed_groups"] == 1
    )
    parts = [line // 4, line // 2] if cuts_slices else []
    if values["halo"] and values["family"] != "conv_bwd_weight":
        taps = (9, 25) if values["wide_halo"] else (3, 5, 7)
        return sorted(count * depth for count in taps for depth in (*parts, line))
    cut = [depth * n for depth in parts for n in (1, 3, 5, 7)]
    return sorted([*cut, *(line * n for n in range(1, 5))])


def tile_rules(values: Values) -> Iterator[Violation]:
    along_m, along_n = values["consumers_m"], values["consumers_n"]
    line = LINE_BYTES // TYPE_BYTES[values["a_type"]]
    across_k = {column: lies_across_k(values, column) for column in ("tile_m", "tile_n")}
    boxed = values["fetch"] == "gather" and values["family"] not in _PLAIN_FAMILIES
    uses_wgmma = values["compute_type"] != "f64"
    # A store is at least 32 bytes wide.
    unit = max(16, 32 // TYPE_BYTES[values["out_type"]])
    if across_k["tile_n"] and not _may_cut_lines(values):
        unit = max(unit, line)
    if boxed or (along_n > 1 and uses_wgmma):
        unit = ATOM
    if values["cluster_m"] == 4:
        # Each of the four fetches whole groups of 8 rows.
        unit = max(unit, 32)
    blocks = 4 if uses_wgmma else 1
    wanted: dict[str, Sequence[int]] = {
        "tile_m": [along_m * ATOM * n for n in range(1, blocks + 1) if along_m * n <= 8],
        "tile_n": [along_n * n for n in range(unit, 257, unit) if along_n * n <= 512],
        "tile_k": _valid_tile_k(values),
    }
    if values["halo"] and values["family"] == "conv_bwd_weight":
        wanted["tile_n"] = [along_n * WEIGHT_GRADIENT_HALO_TAPS * ATOM]
    reason = f"this row, with {along_m}x{along_n} consumers to a tile,"
    yield from _needs(values, reason, "consumers_m", **wanted)

    for column, across in across_k.items():
        piece = line if across else gcd(values[column], ATOM)
        rows = fetched_columns(values) if column == "tile_n" else values[column]
        # A halo's slices share their loads.
        shares = column == "tile_m" and values["halo"] and not across
        loads = rows // piece * (1 if shares else values["tile_k"] // slice_depth(values))
        if loads > 32 and (across or values["family"] not in _PLAIN_FAMILIES):
            fact = f"{column} and tile_k make {loads} loads a stage, and a producer has 32 lanes"
            yield Violation("warp-specialized", fact, (column, "tile_k"))

    words = values["tile_m"] * values["tile_n"] * TYPE_BYTES[values["acc_type"]] // 4
    registers, most = words // (128 * along_m * along_n), _SUM_REGISTERS[consumer_count(values)]
    if values["compute_type"] in FP8_TYPES:  # One block's sums before they are promoted.
        registers += values["tile_n"] // along_n // 2
        # The epilogue can use those, so it needs fewer of its own.
        most = max(most, _PROMOTING_REGISTERS)
    if registers > most:
        fact = f"the sums take {registers} registers a lane, and {most} are free for them"
        yield Violation("registers", fact, ("tile_m", "tile_n"))
