"""Completes the copy columns of one operand around those that the row states."""

from functools import lru_cache

from tilework.backends.common.arithmetic import (
    VECTOR_BYTES,
    WIDTHS,
    divisors,
    largest_divisor,
    widest,
)
from tilework.backends.tiled.copy import (
    DIRECT_LOAD_BYTES,
    K1_VALUES,
    K_AXIS,
    ROW_AXIS,
    Copy,
    Operand,
    Slab,
    StatedCopy,
)
from tilework.backends.tiled.copy_rules import copy_violations, direct_load_cluster, form_violations
from tilework.tables.findings import Derived, Violation

# Lanes whose 16-byte LDS stores are served together.
_STORE_GROUP = 8
_K_FASTEST = (1, 0, 2)
_ROWS_FASTEST = (0, 2, 1)
# Neighbouring lanes' narrow stores then fill whole packets of K1.
_K1_FASTEST = (0, 1, 2)


@lru_cache(maxsize=1 << 16)
def derive_copy(operand: Operand, slab: Slab, stated: StatedCopy, may_pad: bool) -> Derived:
    """`may_pad` is false where LDS has no room for a default padding."""
    if malformed := tuple(form_violations(operand, stated)):
        return Derived({}, malformed)
    attempts: list[tuple[Copy, tuple[Violation, ...]]] = []
    for k1 in (
        [stated.k1]
        if stated.k1
        else _k1_candidates(operand.compute_bytes, slab.tile_k, slab.lane_groups)
    ):
        copy = _complete(operand, slab, stated, k1, may_pad)
        attempts.append((copy, tuple(copy_violations(operand, slab, copy))))
        if not attempts[-1][1]:
            break
    copy, violations = min(attempts, key=lambda attempt: len(attempt[1]))
    values = dict(zip(_column_names(operand.name), copy._asdict().values(), strict=True))
    return Derived(values, violations, copy.lds_bytes(slab, operand.compute_bytes))


@lru_cache
def _column_names(prefix: str) -> tuple[str, ...]:
    return tuple(f"{prefix}_{field}" for field in Copy._fields)


@lru_cache(maxsize=1 << 12)
def _k1_candidates(compute_bytes: int, tile_k: int, lane_groups: int) -> list[int]:
    best = VECTOR_BYTES // compute_bytes
    fitting = [k1 for k1 in K1_VALUES if tile_k % (k1 * lane_groups) == 0]
    return sorted(fitting, key=lambda k1: (k1 > best, abs(k1 - best))) or [1]


def _complete(operand: Operand, slab: Slab, stated: StatedCopy, k1: int, may_pad: bool) -> Copy:
    k0 = max(slab.tile_k // k1, 1)
    axis = stated.vector_axis or operand.contiguous_axis
    along_k = operand.contiguous_axis == K_AXIS
    swizzle = stated.lds_swizzle
    if swizzle is None:
        whole_packets = k1 * operand.compute_bytes == VECTOR_BYTES
        swizzle = whole_packets and stated.lds_padding is None and not operand.direct_load
    if operand.direct_load:
        load = stated.load_width or max(DIRECT_LOAD_BYTES // operand.compute_bytes, 1)
        cluster = stated.cluster or direct_load_cluster(slab, k1, load)
        store, padding = stated.store_width or load, 0
        arrange = access = _K_FASTEST
    else:
        load_limit = operand.preferred_width if axis == operand.contiguous_axis else 1
        store_limit = VECTOR_BYTES // operand.compute_bytes
        box = (k0, slab.rows, k1)
        cluster = stated.cluster or _best_cluster(
            box, slab.block_size, axis, along_k, stated, load_limit, store_limit
        )
        load = stated.load_width or widest(max(box[axis] // cluster[axis], 1), load_limit)
        store = stated.store_width or widest(max(k1 // cluster[K_AXIS], 1), store_limit)
        arrange, access = (_K_FASTEST, _K_FASTEST) if along_k else (_K1_FASTEST, _ROWS_FASTEST)
        # Lanes that store together span the K0 planes, which the padding spreads over the banks.
        padding = max(1, _STORE_GROUP // k0) if along_k and may_pad and not swizzle else 0
    return Copy(
        k1,
        cluster,
        stated.arrange_order or arrange,
        stated.access_order or access,
        axis,
        load,
        store,
        padding if stated.lds_padding is None else stated.lds_padding,
        swizzle,
    )


def _best_cluster(
    box: tuple[int, int, int],
    threads: int,
    axis: int,
    along_k: bool,
    stated: StatedCopy,
    load_limit: int,
    store_limit: int,
) -> tuple[int, ...]:
    k0, rows, k1 = box
    if along_k:
        # Neighbouring lanes read neighbouring packets of one row.
        share = max(stated.load_width or load_limit, stated.store_width or store_limit)
        on_k1 = max(k1 // share, 1)
        on_k0 = largest_divisor(k0, max(threads // on_k1, 1))
        return on_k0, largest_divisor(rows, max(threads // (on_k0 * on_k1), 1)), on_k1

    # Each thread transposes a patch, and needs two of K1 for its stores to fill a word.
    store = min(stated.store_width or 2, k1)
    patch = max(k0 * rows * k1 // threads // store, 1)
    load = stated.load_width or max(w for w in WIDTHS if w <= min(load_limit, patch))
    vectors = rows // widest(rows, load) if axis == ROW_AXIS else rows
    candidates = [
        (largest_divisor(k0, threads // (on_rows * on_k1)), on_rows, on_k1)
        for on_k1 in divisors(k1 // store)
        for on_rows in divisors(vectors)
        if on_rows * on_k1 <= threads
    ]
    return max(candidates, key=lambda one: (one[0] * one[1] * one[2], one[2], one[1]))
