"""What an output should be, and how far each element may lie from that.

The bound is u |reference| + 2 sqrt(K) u_acc (|A| |B|), with u the unit roundoff, plus a term for
each further rounding that the instance's own columns ask for. docs/kernels.md gives the reasons.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from tilework.model.datatypes import DATA_TYPES
from tilework.model.families import FAMILIES
from tilework.model.families.family import Array
from tilework.model.instance import Instance
from tilework.runtime.buffers import DTYPES
from tilework.runtime.host import Tensor


class Operand(NamedTuple):
    tensor: Tensor
    values: Array


class Expectation(NamedTuple):
    values: Array
    bound: Array


def expect(
    instance: Instance, problem: Mapping[str, str], inputs: Mapping[str, Operand], out: Tensor
) -> Expectation:
    sums, error = _accumulate(instance, problem, inputs, out)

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
    if "relu" in instance.out_op:
        values = np.maximum(values, 0)
    return _stored_as(out.type, values, error)


def _accumulate(
    instance: Instance, problem: Mapping[str, str], inputs: Mapping[str, Operand], out: Tensor
) -> Expectation:
    if not FAMILIES[instance.family].has_operands:
        sums = inputs["accumulator"].values
        return _shuffled(instance, sums, np.zeros_like(sums))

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

    narrow = [instance.shuffle_type] if instance.shuffle_type != instance.acc_type else []
    if instance.split_k > 1 and not instance.two_stage:
        narrow += [out.type, out.type]  # Each split is converted, and then added.
    if instance.split_k > 1 and narrow:
        # Partial sums of signed data stay within a few standard deviations of the total.
        partial = abs(sums) + 4 * np.sqrt(product(a * a, b * b))
        for name in narrow:
            error = error + instance.split_k * (_roundoff(name) * partial + _floor(name))
    return _shuffled(instance, sums, error)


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
    if op.startswith("scale"):
        values = float(problem.get(f"{side}_scale", 1)) * values
    if op == "scale_add":
        values = values + inputs[f"{side}_second"].values
    elif op == "relu":
        values = np.maximum(values, 0)
    elif op == "square":
        values = values * values
    if instance.compute_type == "s8":
        return np.clip(np.rint(values), -128, 127)
    if instance.compute_type != "f64":
        values = values.astype(np.float32)  # Kernels reach the 16-bit types through f32.
    return values.astype(DTYPES[instance.compute_type]).astype(np.float64)


def _stored_as(type_name: str, values: Array, error: Array) -> Expectation:
    dtype = DTYPES[type_name]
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
