"""A problem's tensors on the device: random inputs, in enough copies to outlast the cache."""

import functools
import weakref
import zlib
from collections.abc import Sequence
from copy import copy as shallow_copy
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilework.model.datatypes import DATA_TYPES, E8M0
from tilework.runtime.buffers import DTYPES
from tilework.runtime.host import Device, Kernel, Plan, Tensor

# Inputs repeat with this period. It is prime, so no two rows of a matrix come out alike.
_PERIOD = 1_048_573
_MOST_COPIES = 256
# Workspaces that carry nothing from launch to launch, so that all copies can share them.
_SCRATCH = ("partials", "packed_")


class Memory:
    """An allocation that is freed when it is dropped."""

    def __init__(self, device: Device, size_bytes: int) -> None:
        self.address = device.allocate(size_bytes)
        weakref.finalize(self, device.release, self.address).atexit = False


class Operands:
    """Every copy of an input holds the same values."""

    def __init__(self, device: Device, tensors: Sequence[Tensor], copies: int) -> None:
        self.device = device
        self.tensors = {tensor.name: tensor for tensor in tensors}
        self.outputs = [tensor for tensor in tensors if tensor.role == "output"]
        self.copies = [{t.name: Memory(device, t.bytes) for t in tensors} for _ in range(copies)]
        for tensor in tensors:
            if tensor.role == "input":
                values = _values_of(tensor)
                for copy in self.copies:
                    self._fill(copy[tensor.name], tensor, values)
        device.synchronize()

    def spoil_outputs(self) -> None:
        """Fill the first copy's outputs with NaN, or with an unlikely integer."""
        for tensor in self.outputs:
            marker = 0x81 if DTYPES[tensor.type].kind == "i" else 0xFF
            self.device.fill(self.copies[0][tensor.name].address, marker, tensor.bytes)
        self.device.synchronize()

    def download(self, tensor: Tensor) -> NDArray[np.float64]:
        """The first copy."""
        memory, dtype = np.empty(tensor.bytes, np.uint8), DTYPES[tensor.type]
        self.device.download(memory, self.copies[0][tensor.name].address)
        strides = [stride * dtype.itemsize for stride in tensor.strides]
        return np.ndarray(tensor.shape, dtype, memory, 0, strides).astype(np.float64)

    def _fill(self, memory: Memory, tensor: Tensor, block: NDArray[np.uint8]) -> None:
        for offset in range(0, tensor.bytes, max(block.size, 1)):
            self.device.upload(memory.address + offset, block[: tensor.bytes - offset])


class Binding:
    """One instance's plan, bound to each copy of the operands in turn."""

    def __init__(self, kernel: Kernel, problem: str, operands: Operands) -> None:
        self._operands = operands
        self.copies = len(operands.copies)
        unbound = kernel.plan(problem)
        self._plans = [shallow_copy(unbound) for _ in operands.copies]
        self._workspaces: list[dict[str, Memory]] = []
        for plan, copy in zip(self._plans, operands.copies, strict=True):
            own = {
                tensor.name: self._workspaces[0][tensor.name]
                if self._workspaces and tensor.name.startswith(_SCRATCH)
                else Memory(kernel.device, tensor.bytes)
                for tensor in plan.tensors
                if tensor.role == "workspace"
            }
            self._workspaces.append(own)
            plan.bind({name: memory.address for name, memory in (copy | own).items()})
        kernel.device.synchronize()

    def launch(self, index: int, stream: int | None) -> None:
        self._plans[index % self.copies].launch(stream)


def interface_of(plan: Plan) -> list[Tensor]:
    """The tensors that a caller sees. Instances with equal ones can share operands."""
    return [tensor for tensor in plan.tensors if tensor.role != "workspace"]


def copies_for(tensors: Sequence[Tensor], cache_bytes: int) -> int:
    """Enough that the inputs of one rotation are twice the last-level cache."""
    return min(max(-(-2 * cache_bytes // rotation_bytes(tensors)), 1), _MOST_COPIES)


def rotation_bytes(tensors: Sequence[Tensor]) -> int:
    """What one copy adds to the traffic between two uses of an input."""
    inputs = sum(tensor.bytes for tensor in tensors if tensor.role == "input")
    everything = sum(tensor.bytes for tensor in tensors)
    # Outputs push inputs out of the cache too, so a huge one need not be copied many times.
    return max(inputs, everything // 4, 1)


def _values_of(tensor: Tensor) -> NDArray[np.uint8]:
    start = zlib.crc32(tensor.name.encode()) % _PERIOD
    return np.roll(_period_of(tensor.type), start).view(np.uint8)


@functools.cache
def _period_of(type_name: str) -> NDArray[Any]:
    # Zeros and small integers draw less power, and would let the card clock higher than in use.
    random, dtype = np.random.default_rng(0), DTYPES[type_name]
    if dtype.kind == "i":
        return random.integers(-128, 128, _PERIOD).astype(dtype)
    if type_name == E8M0.name:
        return (2.0 ** random.integers(-3, 3, _PERIOD)).astype(dtype)
    values, least = random.standard_normal(_PERIOD), DATA_TYPES[type_name].smallest_normal
    # Some cards' matrix instructions flush subnormal numbers to zero, and others keep them.
    return np.copysign(np.maximum(abs(values), least), values).astype(dtype)
