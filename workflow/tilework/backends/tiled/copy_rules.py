"""Rules on the copy of one operand into LDS."""

from collections.abc import Iterator
from math import prod

from tilework.backends.common.arithmetic import WIDTHS, nearest, nearest_cluster, widest
from tilework.backends.tiled.copy import (
    DIRECT_LOAD_BYTES,
    K1_VALUES,
    K_AXIS,
    ROW_AXIS,
    WIDE_DIRECT_LOAD_BYTES,
    Copy,
    Operand,
    Slab,
    StatedCopy,
)
from tilework.support.cells import Value, cell_text
from tilework.tables.findings import Violation, broken

_AXIS_NAMES = ("K0", "rows", "K1")


def form_violations(operand: Operand, stated: StatedCopy) -> Iterator[Violation]:
    """Cells that are wrong whatever the tile is."""
    x = operand.name
    for field, allowed in (("k1", K1_VALUES), ("load_width", WIDTHS), ("store_width", WIDTHS)):
        value = getattr(stated, field)
        if value is not None and value not in allowed:
            fact = f"{x}_{field} {value} is not a power of two up to {allowed[-1]}"
            yield broken("width", fact, f"{x}_{field}", nearest(value, allowed))
    if stated.cluster is not None and (len(stated.cluster) != 3 or 0 in stated.cluster):
        fact = f"{x}_cluster {cell_text(stated.cluster)} is not three lengths (K0, rows, K1)"
        padded = (*(max(length, 1) for length in stated.cluster[-3:]), 1, 1)
        yield broken("copy-axes", fact, f"{x}_cluster", padded[:3])
    for field in ("arrange_order", "access_order"):
        order = getattr(stated, field)
        if order is not None and sorted(order) != [0, 1, 2]:
            fact = f"{x}_{field} {cell_text(order)} is not a permutation of the axes 0, 1 and 2"
            mended = dict.fromkeys(axis for axis in (*order, 0, 1, 2) if axis < 3)
            yield broken("copy-axes", fact, f"{x}_{field}", tuple(mended), f"{x}_cluster")
    if stated.vector_axis not in (None, ROW_AXIS, K_AXIS):
        fact = f"{x}_vector_axis {stated.vector_axis} is neither 1 (rows) nor 2 (K)"
        yield broken(
            "vector-axis", fact, f"{x}_vector_axis", operand.contiguous_axis, f"{x}_cluster"
        )


def copy_violations(operand: Operand, slab: Slab, copy: Copy) -> Iterator[Violation]:
    x = operand.name
    if copy.load_width > 1 and copy.vector_axis != operand.contiguous_axis:
        yield broken(
            "vector-axis",
            f"{x}_load_width {copy.load_width} loads along axis {copy.vector_axis}, but the "
            f"contiguous axis of {x.upper()} is {operand.contiguous_axis}",
            f"{x}_vector_axis",
            operand.contiguous_axis,
            *(f"{x}_layout", f"{x}_load_width", "merged_groups"),
        )
    if operand.width_divides % copy.load_width:
        yield broken(
            "merged-groups",
            f"{x}_load_width {copy.load_width} does not divide {operand.width_divides}, the "
            f"elements of {x.upper()} that lie together with one channel a group",
            f"{x}_load_width",
            widest(operand.width_divides, copy.load_width),
        )
    if copy.k1 > 1 and slab.tile_k % (copy.k1 * slab.lane_groups):
        yield _k1_violation(x, slab, copy.k1)
    if slab.tile_k % copy.k1 == 0:
        yield from _cluster_violations(x, slab, copy)
    if operand.direct_load:
        yield from _direct_load_violations(operand, slab, copy)


def _k1_violation(x: str, slab: Slab, k1: int) -> Violation:
    valid = widest(max(slab.tile_k // slab.lane_groups, 1), k1)
    if slab.tile_k % k1:
        fact = f"tile_k {slab.tile_k} is not a multiple of {x}_k1 {k1}"
        return broken("k1-multiple", fact, f"{x}_k1", valid, "tile_k")
    fact = (
        f"tile_k {slab.tile_k} is not a multiple of {k1 * slab.lane_groups}: "
        f"{slab.lane_groups} lane groups each read a packet of {x}_k1 {k1}"
    )
    return broken("k-pack", fact, f"{x}_k1", valid, "tile_k", "instr_m", "instr_n")


def _cluster_violations(x: str, slab: Slab, copy: Copy) -> Iterator[Violation]:
    cluster, column = copy.cluster, f"{x}_cluster"
    box = (slab.tile_k // copy.k1, slab.rows, copy.k1)
    box_columns = ("tile_k", "tile_m" if x == "a" else "tile_n", f"{x}_k1")
    if prod(cluster) > slab.block_size:
        fact = (
            f"{column} {cell_text(cluster)} has {prod(cluster)} threads, "
            f"and block_size is {slab.block_size}"
        )
        valid = nearest_cluster(cluster, box, slab.block_size)
        yield broken("copy-threads", fact, column, valid, "block_size")
    if box[0] % cluster[0] or box[1] % cluster[1] or box[2] % cluster[2]:
        fact = (
            f"{column} {cell_text(cluster)} does not divide the slab {cell_text(box)} "
            "(K0, rows, K1)"
        )
        valid = nearest_cluster(cluster, box, slab.block_size)
        yield broken("copy-cluster", fact, column, valid, *box_columns)
        return
    for field, width, axis in (
        ("load_width", copy.load_width, copy.vector_axis),
        ("store_width", copy.store_width, K_AXIS),
    ):
        share = box[axis] // cluster[axis]
        if share % width:
            fact = (
                f"{x}_{field} {width} does not divide a thread's share of {_AXIS_NAMES[axis]}, "
                f"{box[axis]} / {cluster[axis]} = {share}"
            )
            others = (column, f"{x}_vector_axis", box_columns[axis])
            yield broken("copy-width", fact, f"{x}_{field}", widest(share, width), *others)


def direct_load_cluster(slab: Slab, k1: int, width: int) -> tuple[int, int, int]:
    """The one cluster with which each wave writes an unbroken range of LDS."""
    k0, on_k1 = max(slab.tile_k // k1, 1), max(k1 // width, 1)
    return k0, max(slab.block_size // (k0 * on_k1), 1), on_k1


def _direct_load_violations(operand: Operand, slab: Slab, copy: Copy) -> Iterator[Violation]:
    x = operand.name
    others = ("compute_type", "block_size", "tile_k", f"{x}_k1", f"{x}_load_width", f"{x}_layout")
    is_wide = copy.load_width * operand.compute_bytes == WIDE_DIRECT_LOAD_BYTES
    lane_bytes = WIDE_DIRECT_LOAD_BYTES if is_wide else DIRECT_LOAD_BYTES
    width = lane_bytes // operand.compute_bytes
    reason = f"direct_load moves {lane_bytes} bytes a lane"
    if not width:
        fact = f"{reason}, and an element of {x.upper()} has {operand.compute_bytes}"
        yield broken("direct-load", fact, "direct_load", False, *others)
        return
    if width > 1 and operand.contiguous_axis != K_AXIS:
        fact = f"{reason}, {width} elements along K, but K is not contiguous in {x.upper()}"
        yield broken("direct-load", fact, "direct_load", False, *others)
        return
    cluster = direct_load_cluster(slab, copy.k1, width)
    if prod(cluster) != slab.block_size:
        fact = (
            f"{reason} with every thread busy, but the {slab.tile_k // width} threads that span "
            f"tile_k {slab.tile_k} do not divide block_size {slab.block_size}"
        )
        depths = (d * width for d in range(1, slab.block_size + 1) if slab.block_size % d == 0)
        yield broken("direct-load", fact, "tile_k", nearest(slab.tile_k, depths), *others)
        return
    wanted: dict[str, Value] = {"load_width": width, "store_width": width, "cluster": cluster}
    wanted.update(arrange_order=(1, 0, 2), lds_padding=0, lds_swizzle=False)
    for field, value in wanted.items():
        if (actual := getattr(copy, field)) != value:
            fact = (
                f"{reason} into one unbroken range of LDS, "
                f"which rules out {x}_{field} {cell_text(actual)}"
            )
            yield broken("direct-load", fact, f"{x}_{field}", value, *others)
