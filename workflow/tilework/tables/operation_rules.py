"""Rules on what is computed, and on the main loop chosen for it."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from tilework.model.datatypes import ACCUMULATOR_OF, ANY_TYPE, FLOAT_TYPES
from tilework.support.bulk import depends_on
from tilework.support.cells import cell_text
from tilework.tables.arithmetic import WIDTHS, nearest
from tilework.tables.columns import CONV_FAMILIES
from tilework.tables.findings import Violation, broken
from tilework.tables.operation import MAX_MODES, NEUTRAL, conv_matrix_layouts

Values = Mapping[str, Any]

# Limits of our kernels that other libraries need not share: an imported row past one of them is
# unsupported, not wrong.
OWN_LIMITS = frozenset({"types", "combination"})

STAGES_OF_PIPELINE = {
    "minimal": range(1, 3),
    "eager": range(1, 2),
    "deep_prefetch": range(2, 9),
    "lds_prefetch": range(1, 3),
    "double_buffer": range(1, 3),
}
_ATOMIC_TYPES = ("f32", "f16", "bf16", "s32")
_MODES = ("modes_m", "modes_n", "modes_k")
_PADDED_K = ("mnk", "mk", "nk", "k")
_TRANSPOSE_WIDTHS = ("transpose_load_width", "transpose_store_width")
_CONV_COLUMNS = ("spatial_dims", "conv_layout", "specialization", *_TRANSPOSE_WIDTHS)


def operation_violations(values: Values) -> tuple[Violation, ...]:
    return (*_type_violations(values), *_family(values), *_loop_violations(values))


@depends_on("a_type", "b_type", "compute_type", "acc_type", "shuffle_type", "epilogue_type")
def _type_violations(values: Values) -> tuple[Violation, ...]:
    return tuple(_types(values))


def _loop_violations(values: Values) -> Iterator[Violation]:
    yield from _split_k(values)
    if values["pipeline"] != "warp_specialized":
        yield from _pipeline(values)
        if values["direct_load"]:
            yield from _direct_load(values)


def _require(
    values: Values, rule: str, cause: str, reason: str, **wanted: tuple[Any, ...]
) -> Iterator[Violation]:
    """Because of the column `cause`, each keyword's column must hold one of the given values."""
    for column, allowed in wanted.items():
        if values[column] not in allowed and values[column] != ANY_TYPE:
            fact = f"{reason} cannot have {column} {cell_text(values[column])}"
            yield broken(rule, fact, column, allowed[0], cause)


def _within(values: Values, column: str, low: int, high: int) -> Iterator[Violation]:
    if not low <= values[column] <= high:
        fact = f"{column} {values[column]} is outside {low} to {high}"
        yield broken("range", fact, column, min(max(values[column], low), high))


def _types(values: Values) -> Iterator[Violation]:
    compute = values["compute_type"]
    if compute not in ACCUMULATOR_OF:
        return
    accumulator = ACCUMULATOR_OF[compute]
    stored = ("s8",) if compute == "s8" else (compute, *FLOAT_TYPES)
    yield from _require(
        values,
        "types",
        "compute_type",
        f"a row that computes in {compute}",
        a_type=stored,
        b_type=stored,
        acc_type=(accumulator,),
    )
    if values["acc_type"] == accumulator:
        yield from _require(
            values,
            "types",
            "acc_type",
            f"a row that accumulates in {accumulator}",
            epilogue_type=(accumulator, "f32", "f64"),
            shuffle_type=(accumulator, *FLOAT_TYPES, *(("s8",) if compute == "s8" else ())),
        )


def _family(values: Values) -> Iterator[Violation]:
    family = values["family"]
    if family == "contraction":
        for column in _MODES:
            yield from _within(values, column, 1, MAX_MODES)
    elif family in CONV_FAMILIES:
        yield from _convolution(values)
    for rule, column, value in _fixed_columns(family, values["pipeline"] == "warp_specialized"):
        if values[column] != value:
            yield from _require(
                values, rule, "family", f"the {family} family", **{column: (value,)}
            )


@cache
def _fixed_columns(family: str, warp_specialized: bool) -> list[tuple[str, str, Any]]:
    """(rule, column, value) for each column that the family allows only one value."""
    own: tuple[str, ...] = _MODES if family == "contraction" else ()
    if family in CONV_FAMILIES:
        own = _CONV_COLUMNS if family == "conv_bwd_data" else (*_CONV_COLUMNS, "merged_groups")
    meaningless = {column: value for column, value in NEUTRAL.items() if column not in own}
    plain = {"a_op": "identity", "b_op": "identity", "split_k": 1, "two_stage": False}
    if family == "epilogue":
        meaningless |= plain | {"pipeline": "minimal", "prefetch_stages": 1}
        meaningless |= {"scheduler": "default", "direct_load": False}
    lacking = plain | {"out_op": "identity"} if family == "grouped_gemm" else {}
    if family not in ("gemm", "grouped_gemm"):
        lacking["out_layout"] = "row"
    if family != "grouped_gemm" and not warp_specialized:
        lacking["persistent"] = False
    return [
        *(("family", *item) for item in meaningless.items()),
        *(("combination", *item) for item in lacking.items()),
    ]


def _convolution(values: Values) -> Iterator[Violation]:
    family, merged = values["family"], values["merged_groups"]
    yield from _within(values, "spatial_dims", 1, 3)
    if values["conv_layout"] == "none":
        yield broken("family", f"the {family} family needs a conv_layout", "conv_layout", "nhwgc")
    layouts = {key: (one,) for key, one in conv_matrix_layouts(family, merged).items()}
    yield from _require(values, "family", "merged_groups", f"this {family} row", **layouts)
    for column in _TRANSPOSE_WIDTHS:
        if values[column] not in WIDTHS:
            fact = f"{column} {values[column]} is not a power of two up to {WIDTHS[-1]}"
            yield broken("width", fact, column, nearest(values[column], WIDTHS))
    if values["specialization"] == "filter3x3" and family != "conv_fwd":
        fact = f"filter3x3 is a specialization of conv_fwd, not of {family}"
        yield broken("family", fact, "specialization", "default")
    elif values["specialization"] == "filter3x3":
        reason = "filter3x3, whose taps do not fill tile_k,"
        yield from _require(values, "combination", "specialization", reason, padding=_PADDED_K)
    if merged > 1:
        yield from _require(
            values,
            "combination",
            "merged_groups",
            f"a row that merges {merged} groups",
            conv_layout=("nhwgc", "ngchw"),
            out_op=("identity",),
        )
    if merged > 1 and family == "conv_fwd" and values["specialization"].startswith("filter1x1"):
        reason = "a merged 1x1 row, whose K is 1,"
        yield from _require(values, "combination", "merged_groups", reason, padding=_PADDED_K)
    if values["conv_layout"] == "ngchw":
        one_tensor = ("identity", "scale", "relu", "square")
        yield from _require(
            values,
            "combination",
            "conv_layout",
            "an ngchw row, whose extra tensors are not transposed,",
            a_op=one_tensor,
            b_op=one_tensor,
            out_op=("identity", "scale", "relu", "bias", "bias_relu"),
        )


def _split_k(values: Values) -> Iterator[Violation]:
    if values["split_k"] > 1 and values["shuffle_type"] == "s8":
        fact = f"shuffle_type s8 would saturate each of the {values['split_k']} splits by itself"
        yield broken("combination", fact, "shuffle_type", "s32", "split_k")
    if values["split_k"] > 1 and not values["two_stage"]:
        reason = f"split_k {values['split_k']} without two_stage adds atomically, so it"
        for violation in _require(values, "split-k", "split_k", reason, out_type=_ATOMIC_TYPES):
            yield violation._replace(columns=(*violation.columns, "two_stage"))
        yield from _require(values, "combination", "split_k", reason, out_op=("identity", "scale"))


def _pipeline(values: Values) -> Iterator[Violation]:
    pipeline, stages = values["pipeline"], values["prefetch_stages"]
    allowed = STAGES_OF_PIPELINE[pipeline]
    if stages not in allowed:
        span = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else str(allowed[0])
        fact = f"the {pipeline} pipeline takes prefetch_stages {span}, not {stages}"
        yield broken(
            "prefetch-stages", fact, "prefetch_stages", nearest(stages, allowed), "pipeline"
        )
    if pipeline in ("lds_prefetch", "double_buffer"):
        reason = f"the {pipeline} pipeline"
        yield from _require(
            values, "scheduler", "pipeline", reason, scheduler=("intrawave", "default")
        )


def _direct_load(values: Values) -> Iterator[Violation]:
    reason = "direct_load, which bypasses the registers,"
    if (compute := values["compute_type"]) != ANY_TYPE:
        yield from _require(
            values, "direct-load", "direct_load", reason, a_type=(compute,), b_type=(compute,)
        )
    yield from _require(
        values,
        "combination",
        "direct_load",
        reason,
        a_op=("identity",),
        b_op=("identity",),
        large_tensor=(False,),
        pipeline=("minimal", "double_buffer"),
        prefetch_stages=(1,),
        scheduler=("default",),
    )
