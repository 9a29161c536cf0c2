"""What an output should be, and how far each element may lie from that.

The bound is u |reference| + 2 sqrt(K) u_acc (|A| |B|), with u the unit roundoff, plus a term for
each further rounding that the instance's own columns ask for. docs/kernels.md gives the reasons.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from tilework.checks.formula import Expectation, apply, converted, evaluate, multiply
from tilework.checks.problems import has_narrow_floats, has_short_sums, sums_inexactly
from tilework.model.architectures import ARCHITECTURES
from tilework.model.datatypes import DATA_TYPES, E8M0, DataType
from tilework.model.elementwise import MX_BLOCK, OUT_OPS, SCALE_BLOCK
from tilework.model.families import FAMILIES
from tilework.model.families.family import Array
from tilework.model.instance import Instance
from tilework.runtime.buffers import DTYPES
from tilework.runtime.host import Tensor

_SHORT_SUM_LAST_PLACE = 2.0**-13


class Operand(NamedTuple):
    tensor: Tensor
    values: Array


def expect(
    instance: Instance, problem: Mapping[str, str], inputs: Mapping[str, Operand], out: Tensor
) -> Expectation:
    accumulated = _accumulate(instance, problem, inputs, out)
    if "formula" in instance.extra:
        return _by_formula(instance, problem, inputs, out, accumulated)
    sums, error = _shuffled(instance, *accumulated)

    def scalar(key: str) -> float:
        value = float(problem.get(key, 1))
        return math.trunc(value) if instance.epilogue_type == "s32" else value

    def term(name: str) -> Array:
        values = inputs[name].values
        return np.rint(values) if instance.epilogue_type == "s32" else values

    terms = [scalar("alpha") * sums]
    if "bias" in inputs:
        labels = inputs["bias"].tensor.labels
        shape = [
            size if label in labels else 1
            for label, size in zip(out.labels, out.shape, strict=True)
        ]
        terms.append(term("bias").reshape(shape))
    beta = scalar("beta") if instance.out_op == "bilinear" else 1
    if "residual" in inputs and beta != 0:
        terms.append(beta * term("residual"))

    values = np.asarray(sum(terms))
    error = abs(scalar("alpha")) * error
    if instance.out_op != "identity" or instance.epilogue_type != instance.acc_type:
        # The conversion, a product and a sum: each term passes through three roundings at most.
        error = error + 3 * _roundoff(instance.epilogue_type) * sum(map(abs, terms))
    return _stored_as(out.type, *_activated(instance, problem, inputs, out, values, error))


def _activated(
    instance: Instance,
    problem: Mapping[str, str],
    inputs: Mapping[str, Operand],
    out: Tensor,
    values: Array,
    error: Array,
) -> Expectation:
    """With an fp8 output's scale."""
    activation, math_type = OUT_OPS[instance.out_op].activation, DATA_TYPES[instance.epilogue_type]
    if activation == "relu":
        values = np.maximum(values, 0)
    elif activation == "clamp":
        limits = (problem.get("clamp_min", "-inf"), problem.get("clamp_max", "inf"))
        values = np.clip(values, *np.array(limits, float).astype(math_type.numpy))
    elif activation not in ("none", "multiply"):
        values, error = apply(activation, Expectation(values, error), math_type)
    for name in ("multiplier", "out_scale" + out.name.removeprefix("out")):
        if name in inputs:
            factor = inputs[name].values
            values, error = multiply(Expectation(values, error), Expectation(factor, 0 * factor))
            error = error + 2 * math_type.roundoff * abs(values)
    return Expectation(values, error)


def _by_formula(
    instance: Instance,
    problem: Mapping[str, str],
    inputs: Mapping[str, Operand],
    out: Tensor,
    sums: Expectation,
) -> Expectation:
    def stored_as(type_name: str, number: Expectation) -> Expectation:
        is_done = type_name == instance.epilogue_type
        return number if is_done else converted(number, DATA_TYPES[type_name])

    def operand(name: str) -> Expectation:
        if name == "c":
            return stored_as(instance.shuffle_type, sums)
        if name.startswith("d"):
            values = inputs[name + out.name.removeprefix("out")].values
        else:
            values = np.array(problem.get(name, 1) if name.isalpha() else name, np.float64)
        return Expectation(values, np.zeros_like(values))

    formula = str(instance.extra["formula"])
    with np.errstate(invalid="ignore"):  # An overflow's infinite bound may meet a zero.
        values, bound = stored_as(
            out.type, evaluate(formula, DATA_TYPES[instance.epilogue_type], operand)
        )
    return Expectation(values, np.where(np.isnan(bound), np.inf, bound))


def narrow_types(instance: Instance) -> list[DataType]:
    """Those that the instance's own code may round an operand to, in either direction."""
    names = str(instance.extra.get("narrows_to", ""))
    return [DATA_TYPES[name] for name in names.split(",") if name]


def _accumulate(
    instance: Instance, problem: Mapping[str, str], inputs: Mapping[str, Operand], out: Tensor
) -> Expectation:
    if not FAMILIES[instance.family].has_operands:
        sums = inputs["accumulator"].values
        return Expectation(sums, np.zeros_like(sums))

    group = out.name.removeprefix("out")
    a = _operand(instance, instance.a_op, problem, inputs, "a", group)
    b = _operand(instance, instance.b_op, problem, inputs, "b", group)

    def product(left: Array, right: Array) -> Array:
        return FAMILIES[instance.family].reference(problem, left, right, out.shape)

    sums = product(a, b)
    terms = product(np.ones_like(a), np.ones_like(b))
    # In f64 the reference errs as much as the kernel does.
    sides = 2 if instance.acc_type == "f64" else 1
    error = sides * 2 * np.sqrt(terms) * _roundoff(instance.acc_type) * product(abs(a), abs(b))

    if instance.scaling != "none":
        # The product of two scales is rounded, and so is each sum that it multiplies.
        error = error + 2 * _roundoff("f32") * product(abs(a), abs(b))

    if has_short_sums(instance):
        error = error + short_sum_error(terms, product(a * a, b * b))

    a_doubt, b_doubt = _operand_error(instance, a), _operand_error(instance, b)
    if a_doubt.any() or b_doubt.any():
        error = error + product(a_doubt, abs(b) + b_doubt) + product(abs(a), b_doubt)

    def largest_partial_sum() -> Array:
        """Partial sums of signed data stay within a few standard deviations of the total."""
        return np.asarray(abs(sums) + 4 * np.sqrt(product(a * a, b * b)))

    if sums_inexactly(instance):
        # Each step of two products loses up to 3 units of their last place, or 3/4 of the sum's.
        lost = 3 * product(abs(a), abs(b)) + 3 / 8 * terms * largest_partial_sum()
        error = error + _roundoff("f32") * lost

    splits = int(problem.get("split_k", instance.split_k))
    narrow = [instance.shuffle_type] if instance.shuffle_type != instance.acc_type else []
    if not instance.two_stage:
        narrow += [out.type, out.type]  # Each split is converted, and then added.
    if splits > 1 and narrow:
        roundings = splits * (2 if "rounding" in instance.extra else 1)
        partial = largest_partial_sum()
        for name in narrow:
            error = error + roundings * (_roundoff(name) * partial + _floor(name))
    return Expectation(sums, error)


def short_sum_error(terms: Any, squares: Any) -> Any:
    """From the count of a sum's products and the sum of their squares, in NumPy or PyTorch.

    Each product is cut towards zero at the last place of its slice's sum, which is mostly within
    two standard deviations. As with the roundings of f32, K of those errors add up to 2 sqrt(K).
    """
    return 2 * 2 * _SHORT_SUM_LAST_PLACE * (terms.clip(max=SCALE_BLOCK) * squares) ** 0.5


def _operand_error(instance: Instance, values: Array) -> Array:
    """How far from `values` the matrix instruction's operand may lie. Mostly it is zero."""
    error = np.zeros_like(values)
    for dtype in narrow_types(instance):
        error = np.maximum(error, converted(Expectation(values, 0 * values), dtype).bound)
    if ARCHITECTURES[instance.arch].may_flush_subnormals and has_narrow_floats(instance):
        types = [DATA_TYPES[instance.compute_type], *narrow_types(instance)]
        smallest = max((dtype.smallest_normal for dtype in types if dtype.bytes == 2), default=0)
        error = np.where(abs(values) < smallest, np.maximum(error, abs(values)), error)
    return error


def _shuffled(instance: Instance, sums: Array, error: Array) -> Expectation:
    if instance.shuffle_type == instance.acc_type:
        return Expectation(sums, error)
    return _stored_as(instance.shuffle_type, sums, error)


def _operand(
    instance: Instance,
    op: str,
    problem: Mapping[str, str],
    inputs: Mapping[str, Operand],
    side: str,
    group: str,
) -> Array:
    """What the matrix instruction receives, its rounding to the compute type included."""
    values = inputs[side + group].values
    if "fp8" in instance.extra:
        scales = inputs.get(f"{side}_scales{group}")
        return values * _spread(scales, inputs[side + group].tensor) if scales else values
    if op.startswith("scale"):
        values = float(problem.get(f"{side}_scale", 1)) * values
    if op == "scale_add":
        values = values + inputs[f"{side}_second"].values
    elif op == "relu":
        values = np.maximum(values, 0)
    elif op == "square":
        values = values * values
    if "rounding" in instance.extra:
        return values
    if instance.compute_type == "s8":
        return np.clip(np.rint(values), -128, 127)
    if instance.compute_type != "f64":
        values = values.astype(np.float32)  # Kernels reach the 16-bit types through f32.
    return values.astype(DTYPES[instance.compute_type]).astype(np.float64)


def _spread(scales: Operand, operand: Tensor) -> Array:
    """The scale of each element. A capital letter counts blocks of the operand's small one."""
    places = dict(zip(operand.labels, np.indices(operand.shape, sparse=True), strict=True))
    if scales.values.size == 1:
        return scales.values.reshape(())
    block = MX_BLOCK if scales.tensor.type == E8M0.name else SCALE_BLOCK
    index = (
        places[label.lower()] // (block if label.isupper() else 1) for label in scales.tensor.labels
    )
    return np.asarray(scales.values[tuple(index)])


def _stored_as(type_name: str, values: Array, error: Array) -> Expectation:
    dtype = DTYPES[type_name]
    if DATA_TYPES[type_name].is_fp8:
        values = np.clip(values, -DATA_TYPES[type_name].largest, DATA_TYPES[type_name].largest)
    if dtype.kind == "i":
        values = np.clip(values, np.iinfo(dtype).min, np.iinfo(dtype).max)
    return Expectation(
        values, error + _roundoff(type_name) * (abs(values) + error) + _floor(type_name)
    )


def _roundoff(type_name: str) -> float:
    return DATA_TYPES[type_name].roundoff


def _floor(type_name: str) -> float:
    """Half the spacing of the type's smallest numbers."""
    dtype = DATA_TYPES[type_name]
    return dtype.roundoff * dtype.smallest_normal if dtype.is_float else 0.5
