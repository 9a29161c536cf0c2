"""What an instance has to do for a problem, counted from their sizes alone."""

from collections.abc import Sequence
from math import ceil, prod, sqrt
from typing import NamedTuple

from tilework.model.architectures import ARCHITECTURES, Architecture
from tilework.model.datatypes import DATA_TYPES
from tilework.model.families.sliding_window import SlidingWindow
from tilework.model.instance import Instance
from tilework.model.parts import HALO_SIDE, NARROWEST_GROUP, halo_taps
from tilework.problems.api import Problem
from tilework.runtime.host import Plan
from tilework.tuning.shapes import Shape, shapes_of

# Addresses, staged loads and fragments, beside the sums.
_OTHER_REGISTERS = 64
# What the cache moves for a lone element.
_SECTOR_BYTES = 32
# Of a depthwise multiplication's cost, with a halo. An H100 measured 0.7 to 0.9.
_BAND_SHARE = 0.8
_LEAST_STREAMED_STEPS = 4
# A cluster cannot span two groups of processors, so clusters of four leave some unused.
_SHARE_IN_WIDE_CLUSTERS = 0.91
# For a card whose peaks are not published, only the ratio matters: that of the stand-in.
_UNPUBLISHED_TFLOPS, _UNPUBLISHED_GB_S = 181.0, 1600.0


class Tiling(NamedTuple):
    """The parameters of an instance that the model reads."""

    m: int
    n: int
    k: int
    compute_type: str
    in_bytes: float
    out_bytes: float
    waves: int = 4
    lds_buffers: int = 1
    # The narrower of the two operands' loads.
    load_bytes: float = 16
    split_k: int = 1
    # Groups of a convolution that share a tile.
    groups: int = 1
    warp_specialized: bool = False
    cluster_m: int = 1
    cluster_n: int = 1
    ping_pong: bool = False
    stream_k: bool = False
    halo_axes: int = 0
    gathers: bool = False
    direct_store: bool = False
    halo_taps: int = 3


class Work(NamedTuple):
    """A kernel does the first four at the same time, and the others one after another."""

    # At the card's published peaks. Only `memory_us` and `workspace_us` are of the whole card; the
    # others are of its busiest compute unit.
    matrix_us: float = 0
    memory_us: float = 0
    # Kibibytes from the L2 cache and from LDS.
    loaded: float = 0
    lds_read: float = 0

    launches: float = 1
    helper_launches: float = 0
    workspace_us: float = 0
    # Kibibytes again: loads without TMA, all stores, those that no other tile's main loop hides,
    # and those that do not pass through LDS.
    gathered: float = 0
    stored: float = 0
    stored_alone: float = 0
    stored_directly: float = 0
    # Trips of the main loop: of all its workgroups, and one after another.
    steps: float = 0
    serial_steps: float = 0
    rounds: float = 0


CONCURRENT_PARTS = 4


def work_of(instance: Instance, problem: Problem) -> Work:
    """Raises `Refused` if the instance does not take the problem."""
    arch = ARCHITECTURES[instance.arch]
    plan = Plan(instance, problem.text, compute_units=arch.card.compute_units)
    if instance.pipeline == "depthwise":
        work = _depthwise_work(instance, problem, arch)
    elif instance.pipeline == "direct":
        work = _direct_work(instance, problem, arch)
    else:
        planned = [(launch.tiles, launch.steps) for launch in plan.launches if launch.tiles]
        tiling = tiling_of(instance, arch)
        work = count_work(shapes_of(problem), problem.min_bytes, tiling, arch, planned)
        if any(launch.scatters for launch in plan.launches):
            waste = _SECTOR_BYTES / tiling.out_bytes
            work = work._replace(
                stored=work.stored * waste, stored_directly=work.stored_directly * waste
            )
    workspace_bytes = sum(each.bytes for each in plan.tensors if each.role == "workspace")
    return work._replace(
        helper_launches=max(len(plan.launches) - 1, 0),
        workspace_us=_memory_us(workspace_bytes, arch),
    )


def _memory_us(size_bytes: float, arch: Architecture) -> float:
    return size_bytes / (arch.card.memory_gb_s or _UNPUBLISHED_GB_S) / 1e3


def _depthwise_work(instance: Instance, problem: Problem, arch: Architecture) -> Work:
    window = SlidingWindow.of(problem.fields)
    lengths = (window.output()[-1], int(problem.fields.get("g", 1)), window.filter[-1])
    tile = (instance.tile_m, instance.tile_n, instance.tile_k)
    steps = _scalar_steps(problem, arch, lengths, tile) * (_BAND_SHARE if instance.halo else 1)
    return Work(memory_us=_memory_us(problem.min_bytes, arch), steps=steps)


def _direct_work(instance: Instance, problem: Problem, arch: Architecture) -> Work:
    """Each element that a strip loads serves `repeat_n` channels, under several taps."""
    window, forward = SlidingWindow.of(problem.fields), problem.family == "conv_fwd"
    height = (window.output() if forward else window.input)[-2:][0]
    lengths = (height, int(problem.fields["k" if forward else "c"]))
    steps = _scalar_steps(problem, arch, lengths, (instance.tile_m, instance.repeat_n))
    loads = steps / instance.repeat_n / min(instance.tile_k, window.filter[-2:][0])
    return Work(memory_us=_memory_us(problem.min_bytes, arch), steps=steps, gathered=loads)


def _scalar_steps(
    problem: Problem, arch: Architecture, lengths: Sequence[int], tile: Sequence[int]
) -> float:
    """Thousands of multiplications for each compute unit, idle ones included."""
    padding = prod(ceil(x / step) * step / x for x, step in zip(lengths, tile, strict=True))
    return padding * problem.flops / 2e3 / arch.card.compute_units


def tiling_of(instance: Instance, arch: Architecture) -> Tiling:
    values = instance.parameters()
    in_bytes = DATA_TYPES[instance.a_type].bytes
    widths = (int(str(values.get(f"{side}_load_width", 16))) for side in "ab")
    return Tiling(
        int(instance.tile_m),
        int(instance.tile_n),
        int(instance.tile_k),
        compute_type=str(values.get("compute_type", instance.a_type)),
        in_bytes=in_bytes,
        out_bytes=DATA_TYPES[instance.out_type].bytes,
        waves=max(int(instance.block_size) // arch.wave_size, 1),
        lds_buffers=2 if instance.pipeline == "double_buffer" else 1,
        load_bytes=min(min(widths) * in_bytes, 16),
        split_k=int(instance.split_k),
        groups=max(instance.packed_groups, int(instance.merged_groups)),
        warp_specialized=instance.pipeline == "warp_specialized",
        cluster_m=instance.cluster_m,
        cluster_n=instance.cluster_n,
        ping_pong=instance.ping_pong,
        stream_k=instance.stream_k,
        halo_axes=instance.halo + instance.wide_halo,
        halo_taps=halo_taps(instance.family, int(instance.tile_k), instance.wide_halo),
        gathers=instance.fetch in ("gather", "shifted"),
        direct_store=instance.direct_store,
    )


def count_work(
    shapes: Sequence[Shape],
    min_bytes: int,
    tiling: Tiling,
    arch: Architecture,
    planned: Sequence[tuple[int, int]] = (),
) -> Work:
    """`planned` has tiles and their steps in all, where boxes and folds hide them from `shapes`."""
    card, cluster = arch.card, tiling.cluster_m * tiling.cluster_n
    counts = planned or [_tiles_and_steps(shape, tiling) for shape in shapes] or [(1, 1)]
    tiles = sum(count for count, _ in counts)
    depth = max(sum(steps for _, steps in counts) / tiles, 1)
    units = int(card.compute_units * (_SHARE_IN_WIDE_CLUSTERS if cluster > 2 else 1))
    turns, steps = _share_of_a_unit(tiles, depth, units, tiling)
    rounds = ceil(turns / _resident_workgroups(tiling, arch))

    peak_tflops = card.peak_tflops.get(tiling.compute_type, _UNPUBLISHED_TFLOPS)
    step_us = 2 * tiling.m * tiling.n * tiling.k * card.compute_units / peak_tflops / 1e6
    if tiling.warp_specialized and not _is_weight_gradient(shapes):
        step_us /= min(tiling.groups, tiling.n // NARROWEST_GROUP) or 1
    # A lone workgroup of few waves leaves SIMDs idle.
    busy_simds = min(tiling.waves * turns / rounds / arch.compute_unit.simds, 1)
    step_kib = tiling.k * tiling.in_bytes / 1024
    tile_kib = tiling.m * tiling.n * tiling.out_bytes / 1024
    loaded = steps * step_kib * _loaded_lines(shapes, tiling)
    return Work(
        matrix_us=steps * step_us / busy_simds,
        memory_us=_memory_us(min_bytes, arch),
        loaded=loaded if tiling.warp_specialized else loaded * sqrt(16 / tiling.load_bytes),
        lds_read=steps * step_kib * _lds_lines(tiling),
        gathered=loaded * tiling.gathers,
        stored=turns * tile_kib,
        stored_alone=(1 if tiling.ping_pong else rounds) * tile_kib,
        stored_directly=turns * tile_kib * tiling.direct_store,
        steps=steps,
        serial_steps=steps * rounds / turns,
        rounds=rounds,
    )


def _tiles_and_steps(shape: Shape, tiling: Tiling) -> tuple[int, int]:
    batch, m, n, k, n_taps = shape
    if tiling.groups > 1:
        batch = ceil(batch / tiling.groups)
        m, n, k = (
            (m * tiling.groups, n * tiling.groups, k)
            if n_taps > 1
            else (m, n * tiling.groups, k * tiling.groups)
        )
    tiles = batch * ceil(m / tiling.m) * ceil(n / tiling.n)
    return tiles, tiles * max(ceil(k / tiling.k), 1)


def _share_of_a_unit(tiles: int, depth: float, units: int, tiling: Tiling) -> tuple[int, float]:
    """Its tiles and steps."""
    whole, left = divmod(tiles, units)
    if tiling.stream_k and left:
        sharing = max(min(int(left * depth // _LEAST_STREAMED_STEPS), units), left)
        return whole + 1, (whole + left / sharing) * depth
    turns = ceil(tiles * tiling.split_k / units)
    return turns, turns * ceil(depth / tiling.split_k)


def _resident_workgroups(tiling: Tiling, arch: Architecture) -> int:
    if tiling.warp_specialized:
        return 1
    lanes = tiling.waves * arch.wave_size
    sums = tiling.m * tiling.n * max(int(tiling.in_bytes) // 4, 1) // lanes
    lds_bytes = int(tiling.lds_buffers * (tiling.m + tiling.n) * tiling.k * tiling.in_bytes)
    waves = arch.occupancy(sums + _OTHER_REGISTERS, 0, lds_bytes, lanes)
    return max(waves * arch.compute_unit.simds // tiling.waves, 1)


def _loaded_lines(shapes: Sequence[Shape], tiling: Tiling) -> float:
    """Rows of A and B that a step fetches. A cluster fetches what it shares once."""
    a, b = tiling.m / tiling.cluster_n, tiling.n / tiling.cluster_m
    # With a halo 10 pixels serve three taps of 8, down the image and perhaps across it.
    taps = tiling.halo_taps
    image_share = ((HALO_SIDE + taps - 1) / (HALO_SIDE * taps)) ** tiling.halo_axes
    if _is_weight_gradient(shapes):
        return a + b * image_share
    if tiling.warp_specialized:
        b /= min(tiling.groups, tiling.n // NARROWEST_GROUP) or 1
    return a * image_share + b


def _lds_lines(tiling: Tiling) -> float:
    """Each wave reads its own rows of A and B; wgmma reads B again for every 64 rows of A."""
    if tiling.warp_specialized:
        return tiling.m + tiling.n * tiling.m / 64
    grids = [(one, tiling.waves / one) for one in (1, 2, 4, 8, 16) if one <= tiling.waves]
    return min(tiling.m * along_n + tiling.n * along_m for along_m, along_n in grids)


def _is_weight_gradient(shapes: Sequence[Shape]) -> bool:
    return any(shape.n_taps > 1 for shape in shapes)
