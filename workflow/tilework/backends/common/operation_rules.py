"""Rules on what is computed, which hold for both engines."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from tilework.backends.common.arithmetic import WIDTHS, nearest
from tilework.backends.common.operation import NEUTRAL, activation_of
from tilework.model.datatypes import ACCUMULATOR_OF, ANY_TYPE, FLOAT_TYPES, FP8_TYPES
from tilework.model.elementwise import OUT_OPS
from tilework.model.families import CONV_FAMILIES, FAMILIES
from tilework.model.families.contraction import MAX_MODES
from tilework.support.bulk import depends_on
from tilework.support.cells import cell_text
from tilework.tables.findings import Violation, broken

Values = Mapping[str, Any]

# Limits of our kernels that other libraries need not share: an imported row past one of them is
# unsupported, not wrong.
OWN_LIMITS = frozenset({"types", "combination"})

_ATOMIC_TYPES = ("f32", "f16", "bf16", "s32")
# A group's record has no room for further tensors or scalars.
_GROUPED = ("identity", "relu", "gelu", "fast_gelu", "silu")
_NOT_LIKE_OUT = tuple(name for name, op in OUT_OPS.items() if not op.reads_like_out)
_WITH_OPERANDS = tuple(name for name, family in FAMILIES.items() if family.has_operands)
_WIDE_TYPES = (*FLOAT_TYPES, "s8", "s32")
_MODES = ("modes_m", "modes_n", "modes_k")
_PADDED_K = ("mnk", "mk", "nk", "k")
_TRANSPOSE_WIDTHS = ("transpose_load_width", "transpose_store_width")


def operation_violations(values: Values) -> tuple[Violation, ...]:
    rules = (_family, _split_k, _repack, _activation, _fp8)
    return (*_type_violations(values), *(one for rule in rules for one in rule(values)))


@depends_on("a_type", "b_type", "compute_type", "acc_type", "shuffle_type", "epilogue_type")
def _type_violations(values: Values) -> tuple[Violation, ...]:
    return tuple(_types(values))


def require(
    values: Values, rule: str, cause: str, reason: str, **wanted: tuple[Any, ...]
) -> Iterator[Violation]:
    """Because of the column `cause`, each keyword's column must hold one of the given values."""
    for column, allowed in wanted.items():
        if values[column] not in allowed and values[column] != ANY_TYPE:
            fact = f"{reason} cannot have {column} {cell_text(values[column])}"
            yield broken(rule, fact, column, allowed[0], cause)


def needs(
    rule: str, values: Values, reason: str, cause: str, **wanted: Sequence[Any]
) -> Iterator[Violation]:
    """As `require`, for columns that may be unset, and suggesting the nearest number."""
    for column, allowed in wanted.items():
        if column in values and values[column] not in allowed:
            value = values[column]
            is_number = isinstance(value, int) and not isinstance(value, bool)
            nearest = min(allowed, key=lambda one: abs(one - value)) if is_number else allowed[0]
            fact = f"{reason} cannot have {column} {cell_text(value)}"
            yield broken(rule, fact, column, nearest, cause)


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
    is_fp8 = compute in FP8_TYPES
    yield from require(
        values,
        "types",
        "compute_type",
        f"a row that computes in {compute}",
        a_type=(compute,) if is_fp8 else stored,
        b_type=FP8_TYPES if is_fp8 else stored,
        acc_type=(accumulator,),
    )
    if values["acc_type"] == accumulator:
        yield from require(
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
    elif family == "grouped_gemm":
        yield from require(values, "combination", "family", f"the {family} family", out_op=_GROUPED)
    for rule, column, value in _fixed_columns(family):
        if values[column] != value:
            yield from require(values, rule, "family", f"the {family} family", **{column: (value,)})


@cache
def _fixed_columns(family: str) -> list[tuple[str, str, Any]]:
    """(rule, column, value) for each column that the family allows only one value."""
    own = FAMILIES[family].own_columns
    meaningless = {column: value for column, value in NEUTRAL.items() if column not in own}
    plain: dict[str, Any] = {
        "a_op": "identity",
        "b_op": "identity",
        "split_k": 1,
        "two_stage": False,
    }
    if not FAMILIES[family].has_operands:
        meaningless |= plain | {"pipeline": "minimal", "prefetch_stages": 1}
        meaningless |= {"scheduler": "default", "direct_load": False, "repack": False}
    lacking = dict(plain) if family == "grouped_gemm" else {}
    if family not in ("gemm", "grouped_gemm"):
        lacking["out_layout"] = "row"
    return [
        *(("family", *item) for item in meaningless.items()),
        *(("combination", *item) for item in lacking.items()),
    ]


def _convolution(values: Values) -> Iterator[Violation]:
    family, merged = values["family"], values["merged_groups"]
    yield from _within(values, "spatial_dims", 1, 3)
    if values["conv_layout"] == "none":
        yield broken("family", f"the {family} family needs a conv_layout", "conv_layout", "nhwgc")
    layouts = {key: (one,) for key, one in FAMILIES[family].fixed_layouts(merged).items()}
    yield from require(values, "family", "merged_groups", f"this {family} row", **layouts)
    for column in _TRANSPOSE_WIDTHS:
        if values[column] not in WIDTHS:
            fact = f"{column} {values[column]} is not a power of two up to {WIDTHS[-1]}"
            yield broken("width", fact, column, nearest(values[column], WIDTHS))
    if values["specialization"] == "filter3x3" and family != "conv_fwd":
        fact = f"filter3x3 is a specialization of conv_fwd, not of {family}"
        yield broken("family", fact, "specialization", "default")
    elif values["specialization"] == "filter3x3":
        reason = "filter3x3, whose taps do not fill tile_k,"
        yield from require(values, "combination", "specialization", reason, padding=_PADDED_K)
    if merged > 1:
        yield from require(
            values,
            "combination",
            "merged_groups",
            f"a row that merges {merged} groups",
            conv_layout=("nhwgc", "ngchw"),
            out_op=("identity",),
        )
    if merged > 1 and family == "conv_fwd" and values["specialization"].startswith("filter1x1"):
        reason = "a merged 1x1 row, whose K is 1,"
        yield from require(values, "combination", "merged_groups", reason, padding=_PADDED_K)
    if values["conv_layout"] == "ngchw":
        one_tensor = ("identity", "scale", "relu", "square")
        yield from require(
            values,
            "combination",
            "conv_layout",
            "an ngchw row, whose extra tensors are not transposed,",
            a_op=one_tensor,
            b_op=one_tensor,
            out_op=_NOT_LIKE_OUT,
        )


def _activation(values: Values) -> Iterator[Violation]:
    if (activation := activation_of(values)) not in ("none", "relu"):
        types = ("f32", "f64") if activation in ("clamp", "multiply") else ("f32",)
        yield from require(values, "types", "out_op", activation, epilogue_type=types)


def _fp8(values: Values) -> Iterator[Violation]:
    compute, scaling = values["compute_type"], values.get("scaling", "none")
    if compute in FP8_TYPES:
        wanted = {"a_op": ("identity",), "b_op": ("identity",), "d_type": _WIDE_TYPES}
        yield from require(values, "types", "a_type", "an fp8 row", **wanted)
    elif compute != ANY_TYPE and (scaling != "none" or values["out_type"] in FP8_TYPES):
        wanted = {"scaling": ("none",), "out_type": _WIDE_TYPES}
        yield from needs("types", values, "a row without fp8 inputs", "compute_type", **wanted)
    elif values["d_type"] in FP8_TYPES:
        yield from require(values, "types", "d_type", "a row", d_type=_WIDE_TYPES)
    if scaling != "none":
        # Sums are scaled after they have passed through LDS, and may be huge before that.
        reason = f"scaling {scaling}"
        yield from require(values, "combination", "scaling", reason, shuffle_type=("f32",))
        families = _WITH_OPERANDS if scaling == "tensor" else ("gemm", "grouped_gemm")
        yield from require(values, "combination", "scaling", reason, family=families)


def _repack(values: Values) -> Iterator[Violation]:
    if values["repack"]:
        one_tensor = ("identity", "scale", "relu", "square")
        wanted = {"a_op": one_tensor, "b_op": one_tensor, "merged_groups": (1,)}
        yield from require(values, "combination", "repack", "a row that repacks", **wanted)


def _split_k(values: Values) -> Iterator[Violation]:
    if values["split_k"] > 1 and values["shuffle_type"] == "s8":
        fact = f"shuffle_type s8 would saturate each of the {values['split_k']} splits by itself"
        yield broken("combination", fact, "shuffle_type", "s32", "split_k")
    if values["split_k"] > 1 and not values["two_stage"]:
        reason = f"split_k {values['split_k']} without two_stage adds atomically, so it"
        for violation in require(values, "split-k", "split_k", reason, out_type=_ATOMIC_TYPES):
            yield violation._replace(columns=(*violation.columns, "two_stage"))
        yield from require(values, "combination", "split_k", reason, out_op=("identity", "scale"))
