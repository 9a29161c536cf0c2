"""A convolution's geometry, and the part of its input that each tap of the filter meets."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tilework.model.families.family import Array
from tilework.model.families.fields import Fields, broadcast

Index = tuple[int | slice, ...]

# Images are [n, g, channel, pixels...] and weights [g, k, c, taps...].
_LEADING: Index = (slice(None),) * 3


class SlidingWindow(NamedTuple):
    """Each field has one number for each spatial axis."""

    input: Sequence[int]
    filter: Sequence[int]
    stride: Sequence[int]
    dilation: Sequence[int]
    pad: Sequence[int]
    pad_end: Sequence[int]

    @classmethod
    def of(cls, fields: Fields) -> "SlidingWindow":
        image = [int(one) for one in fields["input"].split("x")]
        rank = len(image)
        if rank > 3:
            raise ValueError(f"input has {rank} dimensions, and at most 3 are supported")
        taps, stride, dilation = (
            broadcast(fields, key, "x", rank, 1) for key in ("filter", "stride", "dilation")
        )
        pad = broadcast(fields, "pad", "x", rank)
        pad_end = broadcast(fields, "pad_end", "x", rank) if "pad_end" in fields else pad
        return cls(image, taps, stride, dilation, pad, pad_end)

    def output(self) -> list[int]:
        lengths = []
        for size, taps, stride, dilation, before, after in zip(*self, strict=True):
            window, padded = dilation * (taps - 1) + 1, before + size + after
            if window > padded:
                raise ValueError(f"filter spans {window}, more than the padded input of {padded}")
            lengths.append((padded - window) // stride + 1)
        return lengths

    def padded(self, image: Array) -> Array:
        import numpy as np

        return np.pad(image, [(0, 0)] * 3 + list(zip(self.pad, self.pad_end, strict=True)))

    def unpadded(self, image: Array) -> Array:
        pixels = zip(self.pad, self.input, strict=True)
        return image[_LEADING + tuple(slice(pad, pad + size) for pad, size in pixels)]

    def taps(self) -> Iterator[tuple[Index, Index]]:
        """For each tap, its index into the weights and its window of the padded input."""
        output = self.output()
        for tap in itertools.product(*map(range, self.filter)):
            axes = zip(tap, self.dilation, self.stride, output, strict=True)
            window = tuple(slice(t * d, t * d + (size - 1) * s + 1, s) for t, d, s, size in axes)
            yield _LEADING + tap, _LEADING + window
