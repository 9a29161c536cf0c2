"""NumPy arrays on the device, in buffers whose gaps and guard bands hold a marker."""

import weakref
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilework.model.datatypes import DATA_TYPES
from tilework.runtime.host import Device, Tensor

DTYPES = {name: dtype.numpy for name, dtype in DATA_TYPES.items()}

_GUARD_BYTES = 1024


class GuardedBuffer:
    """With no `values`, the elements hold the marker too: NaN, or an unlikely integer."""

    def __init__(self, device: Device, tensor: Tensor, values: NDArray[Any] | None = None) -> None:
        self.tensor = tensor
        self._device = device
        marker = 0x81 if DTYPES[tensor.type].kind == "i" else 0xFF
        self._uploaded = np.full(tensor.bytes + 2 * _GUARD_BYTES, marker, np.uint8)
        if values is not None:
            self._elements(self._uploaded)[...] = values
        self._base = device.allocate(self._uploaded.nbytes)
        weakref.finalize(self, device.release, self._base).atexit = False
        device.upload(self._base, self._uploaded)
        self.address = self._base + _GUARD_BYTES

    def uploaded(self) -> NDArray[Any]:
        return self._elements(self._uploaded)

    def download(self) -> NDArray[Any]:
        return self._elements(self._download_bytes())

    def first_stray_byte(self) -> int | None:
        """Where the kernel wrote to a guard band, a gap between elements, or an input."""
        found = self._download_bytes()
        if self.tensor.role != "input":
            self._elements(found)[...] = self.uploaded()
        changed = np.flatnonzero(found != self._uploaded)
        return int(changed[0]) - _GUARD_BYTES if changed.size else None

    def _download_bytes(self) -> NDArray[np.uint8]:
        found = np.empty_like(self._uploaded)
        self._device.download(found, self._base)
        return found

    def _elements(self, memory: NDArray[np.uint8]) -> NDArray[Any]:
        dtype = DTYPES[self.tensor.type]
        strides = [stride * dtype.itemsize for stride in self.tensor.strides]
        return np.ndarray(self.tensor.shape, dtype, memory, _GUARD_BYTES, strides)
