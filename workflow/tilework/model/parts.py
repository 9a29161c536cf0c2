"""The records that make up an `Instance`. Fields are named as the table's columns.

A field with a default is left out of a spec while it holds it, so adding one changes no spec.
"""

from dataclasses import dataclass
from math import isqrt
from typing import Literal

from tilework.support.cells import Value

Triple = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Types:
    a_type: str
    b_type: str
    out_type: str
    d_type: str
    compute_type: str
    acc_type: str
    shuffle_type: str
    epilogue_type: str


@dataclass(frozen=True, slots=True)
class Layouts:
    a_layout: str
    b_layout: str
    out_layout: str


@dataclass(frozen=True, slots=True)
class Elementwise:
    a_op: str
    b_op: str
    out_op: str
    scaling: str = "none"


@dataclass(frozen=True, slots=True)
class Modes:
    """The most modes that a contraction folds into each axis."""

    modes_m: int
    modes_n: int
    modes_k: int


@dataclass(frozen=True, slots=True)
class Convolution:
    spatial_dims: int
    conv_layout: str
    specialization: str
    merged_groups: int
    transpose_load_width: int
    transpose_store_width: int


@dataclass(frozen=True, slots=True)
class Tile:
    block_size: int
    tile_m: int
    tile_n: int
    tile_k: int


@dataclass(frozen=True, slots=True)
class WaveTile:
    instr_m: int
    instr_n: int
    repeat_m: int
    repeat_n: int


@dataclass(frozen=True, slots=True)
class Copy:
    """One operand's way into LDS. Its columns start with `a_` or `b_`."""

    k1: int
    cluster: tuple[int, ...]
    arrange_order: tuple[int, ...]
    access_order: tuple[int, ...]
    vector_axis: int
    load_width: int
    store_width: int
    lds_padding: int
    lds_swizzle: bool


@dataclass(frozen=True, slots=True)
class Epilogue:
    shuffle_repeat_m: int
    shuffle_repeat_n: int
    out_cluster: tuple[int, ...]
    out_width: int


@dataclass(frozen=True, slots=True)
class MainLoop:
    padding: str
    pipeline: str
    prefetch_stages: int
    scheduler: str
    direct_load: bool
    split_k: int
    two_stage: bool
    persistent: bool
    large_tensor: bool
    repack: bool = False


@dataclass(frozen=True, slots=True)
class HopperTuning:
    lds_stages: int
    store_buffers: int
    raster_band: int
    consumers_m: int
    consumers_n: int
    cluster_m: int
    cluster_n: int
    ping_pong: bool
    halo: bool
    stream_k: bool
    early_launch: bool
    packed_groups: int
    fetch: Literal["tma", "im2col", "gather", "shifted"]
    direct_store: bool = False
    swap_operands: bool = False
    wide_halo: bool = False
    shifted_store: bool = False


# Packed groups are multiplied in squares of at least so many channels.
NARROWEST_GROUP = 16

# The pipelines whose threads each take a strip of pixels, and read every layout in place.
STRIP_PIPELINES = ("depthwise", "direct")

# A halo's atom is a square of so many pixels a side.
HALO_SIDE = 8
WEIGHT_GRADIENT_HALO_TAPS = 3


def halo_taps(family: str, tile_k: int, is_wide: bool) -> int:
    """The taps along one side of the filter that a halo serves: `tile_k` has a slice for each."""
    if family == "conv_bwd_weight":
        return WEIGHT_GRADIENT_HALO_TAPS
    slices = tile_k // (tile_k & -tile_k)
    return isqrt(slices) if is_wide else slices


# What a column amounts to in a kernel that does not have it.
NEUTRAL_PARTS = {
    "layouts": Layouts("row", "col", "row"),
    "elementwise": Elementwise("identity", "identity", "identity"),
    "modes": Modes(1, 1, 1),
    "convolution": Convolution(0, "none", "default", 1, 1, 1),
    "wave_tile": WaveTile(16, 16, 1, 1),
    "a_copy": Copy(1, (1, 1, 1), (1, 0, 2), (1, 0, 2), 2, 1, 1, 0, False),
    "b_copy": Copy(1, (1, 1, 1), (1, 0, 2), (1, 0, 2), 2, 1, 1, 0, False),
    "epilogue": Epilogue(1, 1, (1, 1), 1),
    "main_loop": MainLoop("mnk", "minimal", 1, "default", False, 1, False, False, False),
    "hopper": HopperTuning(1, 1, 1, 1, 1, 1, 1, False, False, False, False, 1, "tma"),
}
_COLUMN_PREFIXES = {"a_copy": "a_", "b_copy": "b_"}


def column_name(part: str, field: str) -> str:
    return _COLUMN_PREFIXES.get(part, "") + field


def neutral_columns(*parts: str) -> dict[str, Value]:
    return {
        column_name(part, field): getattr(NEUTRAL_PARTS[part], field)
        for part in parts
        for field in vars(type(NEUTRAL_PARTS[part]))["__slots__"]
    }
