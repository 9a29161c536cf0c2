"""An epilogue that the instance states as postfix steps, with a bound on its error."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tilework.model.datatypes import DataType
from tilework.model.families.family import Array


class Expectation(NamedTuple):
    values: Array
    bound: Array


def multiply(x: Expectation, y: Expectation) -> Expectation:
    bound = x.bound * (abs(y.values) + y.bound) + y.bound * abs(x.values)
    return Expectation(x.values * y.values, bound)


def _maximum(x: Expectation, y: Expectation) -> Expectation:
    values = np.maximum(x.values, y.values)
    return Expectation(values, np.maximum(x.values + x.bound, y.values + y.bound) - values)


def _negated(x: Expectation) -> Expectation:
    return Expectation(-x.values, x.bound)


_BINARY: dict[str, Callable[[Expectation, Expectation], Expectation]] = {
    "add": lambda x, y: Expectation(x.values + y.values, x.bound + y.bound),
    "sub": lambda x, y: Expectation(x.values - y.values, x.bound + y.bound),
    "mul": multiply,
    "max": _maximum,
    "min": lambda x, y: _negated(_maximum(_negated(x), _negated(y))),
}
FUNCTIONS: dict[str, Callable[[Array], Array]] = {
    "gelu": lambda x: x / 2 * (1 + np.vectorize(math.erf, otypes=[float])(x / math.sqrt(2))),
    "fast_gelu": lambda x: x / 2 * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))),
    "silu": lambda x: x / 2 * (1 + np.tanh(x / 2)),
    "tanh": np.tanh,
    "rsqrt": lambda x: x**-0.5,
}
# No function is steeper than this where it is used, and kernels' constants have six digits.
_STEEPEST, _APPROXIMATION = 1.13, 2.0**-18


def apply(function: str, x: Expectation, dtype: DataType) -> Expectation:
    own_error = (4 * dtype.roundoff + _APPROXIMATION) * abs(x.values)
    return Expectation(FUNCTIONS[function](x.values), _STEEPEST * x.bound + own_error)


def evaluate(formula: str, dtype: DataType, operand: Callable[[str], Expectation]) -> Expectation:
    """`operand` gives a name or a constant. Every step is converted to `dtype`."""
    stack: list[Expectation] = []
    for step in formula.split(","):
        if step in _BINARY:
            result = _BINARY[step](stack.pop(-2), stack.pop())
        elif step in FUNCTIONS:
            result = apply(step, stack.pop(), dtype)
        else:
            result = operand(step)
        stack.append(converted(result, dtype))
    return stack[0]


def converted(number: Expectation, dtype: DataType) -> Expectation:
    """A number that the type cannot hold may become either neighbour. Integers wrap."""
    values, bound = number
    is_kept = (bound == 0) & (rounded(values, dtype) == values)
    if dtype.is_float:
        step = 2 * dtype.roundoff * np.maximum(abs(values) + bound, dtype.smallest_normal)
    else:
        step, period = np.ones_like(values), 2 * (dtype.largest + 1)
        values = np.where(is_kept, values - period * np.floor(values / period + 0.5), values)
    lowest = -dtype.largest - (not dtype.is_float)
    # Conversions differ in what they do on overflow.
    overflows = (values + bound > dtype.largest) | (values - bound < lowest)
    return Expectation(values, np.where(overflows, np.inf, np.where(is_kept, 0, bound + step)))


def rounded(values: Array, dtype: DataType) -> Array:
    with np.errstate(over="ignore"):
        return values.astype(dtype.numpy).astype(np.float64) if dtype.is_float else np.rint(values)
