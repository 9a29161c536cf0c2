"""Test problems for convolutions: borders, strides, dilations and groups around one tile."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tilework.model.families.lengths import AxisSteps, is_plain, pipeline_depth, round_up, steps_of
from tilework.model.instance import Instance
from tilework.model.parts import HALO_SIDE, NARROWEST_GROUP, halo_taps


@dataclass(frozen=True)
class _Axis:
    input: int
    filter: int
    stride: int = 1
    dilation: int = 1
    pad: int = 0
    pad_end: int = 0

    @property
    def reach(self) -> int:
        return self.dilation * (self.filter - 1)

    @property
    def output(self) -> int:
        return (self.input + self.pad + self.pad_end - self.reach - 1) // self.stride + 1


# Width, height and depth. The second has phases that no tap reaches, and unequal padding.
_GEOMETRIES = (
    (_Axis(5, 3, pad=1, pad_end=1), _Axis(3, 3, pad=1, pad_end=1), _Axis(2, 2, pad=1)),
    (_Axis(7, 2, 2, 2, pad=1, pad_end=2), _Axis(5, 2, 1, 3, pad_end=1), _Axis(3, 1)),
    (_Axis(9, 3, 2, pad=2), _Axis(4, 2, pad=1), _Axis(3, 2, 2, pad_end=1)),
)
# The 16-bit channels in one 128-byte line of a TMA box.
_TMA_CHANNELS = 64


def convolution_problems(instance: Instance) -> Iterator[str]:
    if instance.pipeline == "depthwise":
        yield from (_band_problems if instance.halo else _depthwise_problems)(instance)
        return
    if instance.pipeline == "direct":
        yield from _direct_problems(instance)
        return
    m, n, k = steps_of(instance)
    depth = pipeline_depth(instance)
    yield _problem(instance, _GEOMETRIES[0], 1, m.over_a_tile, n.over_a_tile, 1)
    yield _problem(instance, _GEOMETRIES[1], 2, 1, 1, k.tile + 1)
    yield _problem(instance, _GEOMETRIES[2], 1, m.tile // 2, n.under_a_tile, depth)


def small_convolution(instance: Instance, groups: int) -> str:
    """As little work as the instance takes, in each of so many groups or packs of groups."""
    return _problem(instance, _GEOMETRIES[1], groups, 1, 1, 1)


def one_column_convolution(instance: Instance, tiles: int) -> str:
    """So many tiles that share their weights, each with a step for every stage."""
    stages = instance.lds_stages
    geometry = (_Axis(8, stages, pad=stages - 1), _Axis(4, 1), _Axis(1, 1))
    return _problem(instance, geometry, 1, tiles * instance.tile_m, 1, stages * instance.tile_k)


def few_channel_problems(instance: Instance) -> list[str]:
    if not is_plain(instance) or instance.packed_groups > 1:
        return []
    # Only TMA can skip the padding between the output channels of one tap and the next.
    pads_taps = instance.pipeline == "warp_specialized" and instance.fetch != "gather"
    k = 5 if pads_taps or instance.family != "conv_bwd_data" else 16
    groups = 1 if instance.fetch == "im2col" else 2
    problems = [
        _text(2, groups, 3, k, _fit(instance, geometry[: instance.spatial_dims]))
        for geometry in _GEOMETRIES[1:]
    ]
    takes_any_filter = instance.specialization == "default" and not instance.halo
    if instance.family == "conv_bwd_data" and takes_any_filter:
        # A gradient that is worth folding, along an axis with many taps.
        axes = list(_GEOMETRIES[0][: instance.spatial_dims])
        axes[min(len(axes) - 1, 1)] = _Axis(11, 16, pad=9, pad_end=4)
        problems.append(_text(2, groups, 37, 3, axes))
    return problems


def _slides(instance: Instance) -> Iterator[list[_Axis]]:
    """Each way in which a strip slides along the first axis, with more than one strip and pass."""
    taps = instance.tile_k
    length = 3 * instance.tile_m + taps + 2
    for geometry, along in (
        (_GEOMETRIES[0], _Axis(length, taps, pad=taps // 2, pad_end=1)),
        (_GEOMETRIES[2], _Axis(length, taps + 1, stride=2, pad=2)),
        (_GEOMETRIES[1], _GEOMETRIES[1][0]),
        (_GEOMETRIES[1], _Axis(length, taps + 1, stride=3, pad=1)),
    ):
        yield [along, *geometry[1 : instance.spatial_dims]]


def _depthwise_problems(instance: Instance) -> Iterator[str]:
    vector, tile = instance.repeat_n, instance.tile_n
    for axes, channels in zip(_slides(instance), (tile + 1, 1, 3 * vector, tile), strict=True):
        yield _text(3, round_up(channels, vector), 1, 1, axes)


def _direct_problems(instance: Instance) -> Iterator[str]:
    """Whole and cut vectors of channels in several blocks, and channels that threads share out."""
    vector, tile = instance.repeat_n, instance.tile_n
    shapes = ((1, 3, tile + vector), (3, 1, vector + 1), (1, 37, 1), (2, 5, vector))
    for axes, (groups, read, written) in zip(_slides(instance), shapes, strict=True):
        c, k = (read, written) if instance.family == "conv_fwd" else (written, read)
        # Its strips run down the image.
        yield _text(3, groups, c, k, [*reversed(axes[:2]), *axes[2:]])


def _band_problems(instance: Instance) -> Iterator[str]:
    """Both strides, with several bands of which the last is cut, and padding past the filter."""
    vector, taps = instance.repeat_n, instance.tile_k
    width, longest = 2 * instance.tile_m + taps + 1, 1 if "data" in instance.family else 2
    for images, channels, across, height, stride, pad in (
        (3, 1, width, taps, 1, taps + 1),
        (1, instance.tile_n, 1, 1, longest, taps - 1),
        (3, 3 * vector, width, taps + 16, longest, 1),
        (2, instance.tile_n + 1, width, taps + 6, 1, taps // 2),
    ):
        axes = [_Axis(size, taps, stride, pad=pad, pad_end=1) for size in (across, height)]
        yield _text(images, round_up(channels, vector), 1, 1, axes)


def _problem(
    instance: Instance, geometry: tuple[_Axis, ...], groups: int, m: int, n: int, k: int
) -> str:
    """A problem whose matrix sizes come near m, n and k."""
    steps = steps_of(instance)
    axes = _fit(instance, geometry[: instance.spatial_dims])
    taps = math.prod(axis.filter for axis in axes)
    pixels = math.prod(axis.output for axis in axes)
    merged = instance.merged_groups
    repacks = instance.repack and instance.packed_groups == 1
    transposes = instance.conv_layout == "ngchw" and not repacks
    transposed = instance.transpose_store_width if transposes else 1

    def images(axis: AxisSteps, length: int) -> int:
        # Vectors never run along the images: only whole tiles matter there.
        return round_up(
            -(-length // pixels), 1 if axis.padded else axis.tile // math.gcd(axis.tile, pixels)
        )

    def channels(axis: AxisSteps, length: int) -> int:
        return round_up(length // merged, axis.step // math.gcd(axis.step, merged))

    if instance.family == "conv_fwd":
        batch, out_channels = images(steps.m, m // merged), channels(steps.n, n)
        in_channels = 1 if _has_one_channel(instance) else steps.k.at_least(-(-k // taps))
    elif instance.family == "conv_bwd_data":
        batch, in_channels = images(steps.m, m), channels(steps.n, n)
        out_channels = steps.k.at_least(-(-k // taps))
    else:
        batch, out_channels = images(steps.k, k), channels(steps.m, m)
        in_channels = 1 if _has_one_channel(instance) else channels(steps.n, -(-n // taps))

    if instance.packed_groups > 1:
        in_channels = out_channels = _TMA_CHANNELS // instance.packed_groups
        # Of several packs, the last has only the fewest groups that it can.
        last = max(NARROWEST_GROUP // in_channels, 1) if groups > 1 else instance.packed_groups
        groups = (groups - 1) * instance.packed_groups + last
    elif instance.fetch == "im2col" and groups > 1:
        in_channels = round_up(in_channels, _TMA_CHANNELS)
        out_channels = round_up(out_channels, _TMA_CHANNELS)

    for_transposes = transposed // math.gcd(transposed, in_channels, out_channels)
    return _text(batch, groups * math.lcm(merged, for_transposes), in_channels, out_channels, axes)


def _text(n: int, g: int, c: int, k: int, axes: list[_Axis]) -> str:
    words = [f"n={n} g={g} c={c} k={k}"]
    for key in ("input", "filter", "stride", "dilation", "pad", "pad_end"):
        words.append(f"{key}={'x'.join(str(getattr(axis, key)) for axis in reversed(axes))}")
    return " ".join(words)


def _has_one_channel(instance: Instance) -> bool:
    merged_forward = instance.family == "conv_fwd" and instance.merged_groups > 1
    return bool(merged_forward or instance.specialization == "filter3x3")


def _fit(instance: Instance, geometry: tuple[_Axis, ...]) -> list[_Axis]:
    """The geometry, changed as little as the instance's specialization and padding demand."""
    steps = steps_of(instance)
    axes = list(geometry)
    if instance.specialization == "filter1x1_stride1_pad0":
        axes = [_Axis(axis.input, 1) for axis in axes]
    elif instance.specialization == "filter1x1_pad0":
        axes = [_Axis(axis.input, 1, axis.stride) for axis in axes]
    elif instance.specialization == "filter3x3":
        axes = [replace(axis, filter=3, pad=axis.dilation, pad_end=axis.dilation) for axis in axes]
    elif _has_one_channel(instance) and not steps.k.padded:
        axes[0] = _Axis(axes[0].input, steps.k.tile, pad=steps.k.tile - 1)
    if instance.halo:
        # An image large enough for a second box.
        taps = halo_taps(instance.family, instance.tile_k, instance.wide_halo)
        more = taps + (3 if len(axes) > 1 else HALO_SIDE**2)
        for i in (0, 1) if instance.wide_halo else (min(1, len(axes) - 1),):
            axes[i] = replace(
                axes[i], input=axes[i].input + more, filter=taps, stride=1, dilation=1
            )
    elif instance.fetch == "im2col" and "data" in instance.family:
        axes = [replace(axis, stride=1) for axis in axes]

    pixel_axis = steps.k if instance.family == "conv_bwd_weight" else steps.m
    if pixel_axis.padded and instance.conv_layout != "ngchw":
        return axes
    # Output and phases get a round number of pixels, so that few images fill whole tiles.
    return [
        replace(
            axis,
            input=output * axis.stride,
            pad=axis.reach // 2,
            pad_end=axis.reach - axis.reach // 2,
        )
        for axis, output in zip(axes, (16, 2, 2), strict=False)
    ]
