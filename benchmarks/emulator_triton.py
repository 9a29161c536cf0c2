"""Run Triton's kernels through Triton's own HIP launcher on the emulator, and compare with NumPy.

    tilework emulate --arch gfx942 -- python benchmarks/emulator_triton.py

That Python needs Triton and NumPy, and no PyTorch. Exits 1 if a result is wrong.
"""

import ctypes
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np
import triton
import triton.language as tl
from numpy.typing import NDArray
from triton.backends.amd.driver import HIPDriver, HIPLauncher, HIPUtils

HIP = ctypes.CDLL("libamdhip64.so")
Array = NDArray[Any]


class DriverWithoutTorch(HIPDriver):
    """Triton asks PyTorch only for the current device and stream."""

    def __init__(self) -> None:
        self.utils, self.launcher_cls = HIPUtils(), HIPLauncher
        self.get_current_device = lambda: 0
        self.get_current_stream = lambda device: 0


class OnDevice:
    def __init__(self, values: Array) -> None:
        self._values, self._address = values.copy(), ctypes.c_void_p()
        self.dtype, self._size = values.dtype, ctypes.c_size_t(values.nbytes)
        assert HIP.hipMalloc(ctypes.byref(self._address), self._size) == 0
        assert HIP.hipMemcpyHtoD(self._address, self._values.ctypes, self._size) == 0

    def data_ptr(self) -> int:
        return self._address.value or 0

    def read(self) -> Array:
        assert HIP.hipMemcpyDtoH(self._values.ctypes, self._address, self._size) == 0
        return self._values


@triton.jit
def matmul(a, b, out, m, n, k, tile: tl.constexpr):
    rows, columns = (
        tl.program_id(0) * tile + tl.arange(0, tile)[:, None],
        tl.program_id(1) * tile + tl.arange(0, tile)[None, :],
    )
    sums = tl.zeros((tile, tile), tl.float32)
    for first in range(0, k, 32):
        depth = first + tl.arange(0, 32)
        left = tl.load(a + rows * k + depth[None, :], (rows < m) & (depth[None, :] < k), 0)
        right = tl.load(b + depth[:, None] * n + columns, (columns < n) & (depth[:, None] < k), 0)
        sums = tl.dot(left, right, sums)
    tl.store(out + rows * n + columns, sums, (rows < m) & (columns < n))


@triton.jit
def along_rows(x, out, n, operation: tl.constexpr, width: tl.constexpr):
    inside = tl.arange(0, width) < n
    places = tl.program_id(0) * n + tl.arange(0, width)
    row = tl.load(x + places, inside, 0)
    if operation == "softmax":
        row = tl.where(inside, tl.exp(row - tl.max(row)), 0)
        row /= tl.sum(row)
    elif operation == "layer norm":
        row = tl.where(inside, row - tl.sum(row) / n, 0)
        row *= tl.rsqrt(tl.sum(row * row) / n + 1e-5)
    else:
        row = tl.cumsum(row)
    tl.store(out + places, row, inside)


@triton.jit
def column_sums(x, out, n, width: tl.constexpr):
    columns = tl.arange(0, width)
    tl.atomic_add(
        out + columns, tl.load(x + tl.program_id(0) * n + columns, columns < n), columns < n
    )


def comparisons() -> Iterator[tuple[str, Array, Array]]:
    random = np.random.default_rng(0)
    for m, n, k in ((128, 192, 256), (100, 70, 90)):
        a, b = (random.standard_normal(shape).astype(np.float16) for shape in ((m, k), (k, n)))
        out = OnDevice(np.zeros((m, n), np.float32))
        matmul[triton.cdiv(m, 64), triton.cdiv(n, 64)](OnDevice(a), OnDevice(b), out, m, n, k, 64)
        yield f"matmul {m}x{n}x{k}", out.read(), a.astype(float) @ b.astype(float)

    x = random.standard_normal((24, 781)).astype(np.float32)
    exact, (rows, n) = x.astype(float), x.shape
    centred = exact - exact.mean(1, keepdims=True)
    for operation, expected in {
        "softmax": np.exp(exact) / np.exp(exact).sum(1, keepdims=True),
        "layer norm": centred / np.sqrt(exact.var(1, keepdims=True) + 1e-5),
        "scan": exact.cumsum(1),
    }.items():
        out = OnDevice(np.zeros_like(x))
        along_rows[rows,](OnDevice(x), out, n, operation, 1024)
        yield operation, out.read(), expected
    out = OnDevice(np.zeros(n, np.float32))
    column_sums[rows,](OnDevice(x), out, n, 1024)
    yield "atomics", out.read(), exact.sum(0)


def main() -> int:
    triton.runtime.driver.set_active(DriverWithoutTorch())
    errors = {
        name: abs(found - expected).max() / abs(expected).max()
        for name, found, expected in comparisons()
    }
    for name, error in errors.items():
        print(f"{name}: the largest error is {error:.1g} of the largest value")
    return int(not all(error < 1e-5 for error in errors.values()))


if __name__ == "__main__":
    sys.exit(main())
