"""The terms in which the copy of one operand into LDS is described."""

from typing import NamedTuple

K1_VALUES = (1, 2, 4, 8, 16, 32)
ROW_AXIS = 1
K_AXIS = 2
# What a direct load moves for each lane. Only some architectures have the wide one.
DIRECT_LOAD_BYTES, WIDE_DIRECT_LOAD_BYTES = 4, 16


class Operand(NamedTuple):
    """What the operation asks of the copy."""

    # "a" or "b", the prefix of its columns.
    name: str
    contiguous_axis: int
    storage_bytes: int
    compute_bytes: int
    # The widest load that is chosen by default.
    preferred_width: int
    # In a depthwise row, a number that the load width must divide; otherwise 0.
    width_divides: int
    direct_load: bool


class Slab(NamedTuple):
    """The part of an operand that one trip of the main loop consumes, and who copies it."""

    rows: int
    tile_k: int
    lane_groups: int
    block_size: int


class StatedCopy(NamedTuple):
    k1: int | None
    cluster: tuple[int, ...] | None
    arrange_order: tuple[int, ...] | None
    access_order: tuple[int, ...] | None
    vector_axis: int | None
    load_width: int | None
    store_width: int | None
    lds_padding: int | None
    lds_swizzle: bool | None

    def without_split_axis(self) -> "StatedCopy":
        """CK's split-K templates put an axis of length 1 in front of (K0, rows, K1)."""
        if self.cluster is None or len(self.cluster) != 4 or self.cluster[0] != 1:
            return self
        return self._replace(
            cluster=self.cluster[1:],
            arrange_order=_without_axis_0(self.arrange_order),
            access_order=_without_axis_0(self.access_order),
            vector_axis=self.vector_axis and self.vector_axis - 1,
        )


class Copy(NamedTuple):
    k1: int
    cluster: tuple[int, ...]
    arrange_order: tuple[int, ...]
    access_order: tuple[int, ...]
    vector_axis: int
    load_width: int
    store_width: int
    lds_padding: int
    lds_swizzle: bool

    def lds_bytes(self, slab: Slab, compute_bytes: int) -> int:
        return -(-slab.tile_k * (slab.rows + self.lds_padding) * compute_bytes // 16) * 16


def _without_axis_0(order: tuple[int, ...] | None) -> tuple[int, ...] | None:
    if order is None or sorted(order) != [0, 1, 2, 3]:
        return order
    return tuple(axis - 1 for axis in order if axis)
