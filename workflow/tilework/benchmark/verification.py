"""Every element of a full-size output against float64, within the random check's bound."""

from collections.abc import Callable, Sequence

import numpy as np

from tilework.benchmark.operands import Operands
from tilework.checks.expectation import Operand, expect
from tilework.checks.problems import has_short_sums
from tilework.model.instance import Instance
from tilework.problems.api import Problem
from tilework.runtime.host import Tensor

# Looks at the first copy's outputs, and says what is wrong with them; nothing if they are right.
Verifier = Callable[[], str]


def arithmetic_of(instance: Instance) -> tuple[object, ...]:
    """Instances that agree in this should give the same values within the same bound."""
    types = (
        instance.compute_type,
        instance.acc_type,
        instance.shuffle_type,
        instance.epilogue_type,
    )
    rounds_splits = not instance.two_stage or instance.shuffle_type != instance.acc_type
    splits = (instance.split_k, instance.two_stage) if rounds_splits else (1, False)
    operations = (instance.a_op, instance.b_op, instance.out_op, instance.scaling)
    roundings = (has_short_sums(instance), *map(instance.extra.get, ("rounding", "narrows_to")))
    return (*types, *operations, *splits, *roundings)


def rounds_once(instance: Instance) -> bool:
    """Whether sums stay in the accumulator's type until they are stored, as the vendor's do."""
    whole = instance.split_k == 1 or instance.two_stage
    return whole and len({instance.shuffle_type, instance.acc_type, instance.epilogue_type}) == 1


def host_verifier(instance: Instance, problem: Problem, operands: Operands) -> Verifier:
    """For any instance, but slow on large problems."""
    inputs = {
        name: Operand(tensor, operands.download(tensor))
        for name, tensor in operands.tensors.items()
        if tensor.role == "input"
    }
    expectations = [expect(instance, problem.fields, inputs, out) for out in operands.outputs]

    def verify() -> str:
        for tensor, (expected, bound) in zip(operands.outputs, expectations, strict=True):
            found = operands.download(tensor)
            wrong = ~(abs(found - expected) <= bound)  # Written so that NaN is wrong.
            if wrong.any():
                at = tuple(map(int, np.unravel_index(wrong.argmax(), wrong.shape)))
                return describe_mismatch(tensor, at, found[at], expected[at], int(wrong.sum()))
        return ""

    return verify


def describe_mismatch(
    tensor: Tensor, at: Sequence[int], found: float, expected: float, count: int
) -> str:
    place = ", ".join(map("{}={}".format, tensor.labels, at))
    return (
        f"wrong at full size: {tensor.name}({place}) is {found:.9g}, expected {expected:.9g}; "
        f"{count} elements are wrong"
    )
