"""One problem on signed random data, against float64, element by element."""

import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilework.checks.expectation import Operand, expect, narrow_types
from tilework.checks.formula import rounded
from tilework.model.datatypes import E8M0
from tilework.runtime.buffers import DTYPES, GuardedBuffer
from tilework.runtime.host import Kernel, Tensor


class Mismatch(AssertionError):
    """A kernel's result is wrong, or it wrote where it must not."""


def check_random(kernel: Kernel, problem: str, seed: int = 0) -> float:
    """Return the largest error as a share of its bound. Raises `Mismatch` or `Refused`."""
    buffers = run_on_random_data(kernel, problem, seed)
    fields = dict(word.split("=", 1) for word in problem.split())
    inputs = {
        name: Operand(buffer.tensor, buffer.uploaded().astype(np.float64))
        for name, buffer in buffers.items()
        if buffer.tensor.role == "input"
    }
    worst = 0.0
    for name, buffer in buffers.items():
        if buffer.tensor.role == "output":
            found = buffer.download().astype(np.float64)
            expected, bound = expect(kernel.instance, fields, inputs, buffer.tensor)
            error = abs(found - expected)
            wrong = ~(error <= bound)  # Written so that NaN is wrong.
            if wrong.any():
                at = np.unravel_index(wrong.argmax(), wrong.shape)
                place = ", ".join(map("{}={}".format, buffer.tensor.labels, at))
                raise Mismatch(
                    f"first wrong element: {name}({place}) is {found[at]:.9g}, "
                    f"expected {expected[at]:.9g} within {bound[at]:.3g}; "
                    f"{wrong.sum()} of {wrong.size} are wrong\nproblem: {problem}"
                )
            worst = max(worst, float(np.max(error / np.where(bound > 0, bound, 1), initial=0)))
        if (byte := buffer.first_stray_byte()) is not None:
            raise Mismatch(
                f"first wrong element: {name} was overwritten at byte {byte}, "
                f"which the kernel must leave alone\nproblem: {problem}"
            )
    return worst


def run_on_random_data(kernel: Kernel, problem: str, seed: int = 0) -> dict[str, GuardedBuffer]:
    plan = kernel.plan(problem)
    random = np.random.default_rng(seed)
    buffers = {
        tensor.name: GuardedBuffer(kernel.device, tensor, _draw(tensor, kernel, random))
        for tensor in plan.tensors
    }
    plan.bind({name: buffer.address for name, buffer in buffers.items()})
    plan.launch()
    kernel.device.synchronize()
    return buffers


def _draw(tensor: Tensor, kernel: Kernel, random: np.random.Generator) -> NDArray[Any] | None:
    if tensor.role != "input":
        return None
    if tensor.type == E8M0.name:
        return 2.0 ** random.integers(-3, 3, tensor.shape)
    if DTYPES[tensor.type].kind != "i":
        values = random.standard_normal(tensor.shape)
        # Numbers that survive every conversion keep the bound tight.
        return functools.reduce(rounded, narrow_types(kernel.instance), values)
    # The whole range of s8 would saturate nearly every result of a narrower type than s32.
    instance = kernel.instance
    fits_anything = instance.out_type == instance.shuffle_type == "s32"
    limit = 128 if fits_anything or tensor.name == "accumulator" else 3
    return random.integers(-limit, limit, tensor.shape)
