"""Test problems for an instance whose own code decides which sizes it takes.

Each is a pattern such as `m={129|130|256}`, from the most awkward choice to the most regular one.
`Kernel.first_accepted` picks the first that the instance takes.
"""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tilework.model.families import FAMILIES
from tilework.model.families.lengths import round_up
from tilework.model.instance import Instance

_VECTOR_WIDTHS = (1, 2, 4, 8, 16)
# In tiles of K. A pipeline refuses too few, and its deepest has a kernel for each of eight tails.
_DEEPEST_PIPELINE = 8
_MOST_DEPTH = 2 * _DEEPEST_PIPELINE
_MULTIPLICATIONS_FOR_DEPTHS = 1 << 26
_MERGED_GROUPS = (8, 16, 32, 64)


def probed_problems(instance: Instance) -> list[str]:
    """They state their own splits of K: over a row's many, sums would be too long to stay exact."""
    unsplit = " split_k=1" * (instance.split_k > 1)
    return [text if "split_k" in text else text + unsplit for text in _problems(instance)]


def probed_deep_problem(instance: Instance) -> str:
    """A long and ragged sum, split as the row says."""
    if instance.split_k > 1 and instance.family != "contraction":
        return _split_problem(instance, instance.split_k)
    return [*_problems(instance)][-1]


def _problems(instance: Instance) -> Iterator[str]:
    """The last is the one with the longest ragged sum that is not split."""
    if FAMILIES[instance.family].is_convolution:
        return _convolutions(instance)
    if instance.family == "contraction":
        return _contractions(instance)
    return _grouped_gemms(instance) if instance.family == "grouped_gemm" else _gemms(instance)


def _split_problem(instance: Instance, splits: int) -> str:
    m, n = instance.tile_m, instance.tile_n
    if FAMILIES[instance.family].is_convolution:
        return _convolution(instance, _GEOMETRIES[0], m // 2, _over(0, n), 3, splits)
    is_grouped = instance.family == "grouped_gemm"
    rows, depth = (_group_rows(m), 3) if is_grouped else (_either(_over(m, m)), 2)
    return f"m={rows} n={n} k={_either(_ragged_k(instance, depth, splits))} split_k={splits}"


def _either(choices: Iterable[object]) -> str:
    return "{" + "|".join(dict.fromkeys(map(str, choices))) + "}"


def _over(length: int, tile: int) -> list[int]:
    """Just past `length`, by as little as the instance's vectors and padding allow."""
    return [*(round_up(length + 1, width) for width in _VECTOR_WIDTHS), round_up(length + 1, tile)]


def _under(tile: int) -> list[int]:
    return [*(tile - width for width in _VECTOR_WIDTHS if width < tile), tile]


def _depths(least: int) -> list[int]:
    return [least, *(depth for depth in (3, _DEEPEST_PIPELINE + 1) if depth > least)]


def _ragged_k(instance: Instance, least: int, splits: int = 1) -> list[int]:
    tile = instance.tile_k * splits
    return [k for depth in _depths(least) for k in _over((depth - 1) * tile, tile)]


def _can_split(instance: Instance) -> bool:
    """CK applies the epilogue to each split, which is right only for a product."""
    steps = str(instance.extra["formula"]).split(",")
    return all(step in ("c", "mul", "alpha") or step[0] == "d" for step in steps)


def _whole_depths(instance: Instance) -> Iterator[int]:
    """Each number of K tiles, while they stay cheap: every tail of a pipeline is other code."""
    volume = instance.tile_m * instance.tile_n * instance.tile_k
    most = min(max(math.isqrt(2 * _MULTIPLICATIONS_FOR_DEPTHS // volume), 5), _MOST_DEPTH)
    return (depth * instance.tile_k for depth in range(1, most + 1))


def _gemms(instance: Instance) -> Iterator[str]:
    m, n = instance.tile_m, instance.tile_n
    yield from (f"m={m} n={n} k={k}" for k in _whole_depths(instance))
    shallow = _ragged_k(instance, 2)
    yield f"m={_either(_over(2 * m, m))} n={_either(_over(n, n))} k={_either(shallow)}"

    # Gaps after each row, which must be neither read nor written.
    ld = round_up(max(m, n, *shallow), _VECTOR_WIDTHS[-1]) + _VECTOR_WIDTHS[-1]
    sizes = f"m={_either(_over(0, m))} n={_either(_under(n))} k={_either(_ragged_k(instance, 1))}"
    yield f"{sizes} {{batch=2|}} lda={ld} {{ldb={ld}|}} ldo={ld}"
    if "d0_stored" in instance.extra:
        yield f"m={_either(_over(m, m))} n={n} k={_either(shallow)} ldd=0"
    if _can_split(instance):
        yield _split_problem(instance, 3)
    yield f"m={_either(_under(m))} n={_either(_over(0, n))} k={_either(_ragged_k(instance, 6))}"


def _group_rows(tile: int) -> str:
    return _either(f"{tile + few}:{few}:{tile}" for few in _over(0, tile))


def _grouped_gemms(instance: Instance) -> Iterator[str]:
    m, n = instance.tile_m, instance.tile_n
    yield from (f"m={m} n={n} k={k}" for k in _whole_depths(instance))
    rows = _group_rows(m)
    columns, deep = _either(_over(n, n)), _ragged_k(instance, 3)
    yield f"m={rows} n={columns} k={_either(_ragged_k(instance, 1))}"
    # Some templates need all groups to have the same tail, which two more tiles of K keep.
    unequal_k = _either(f"{k}:{k + 2 * instance.tile_k}:{k}" for k in deep)
    yield f"m={rows} n={_either(f'{few}:{n + few}:{n}' for few in _over(0, n))} k={unequal_k}"
    if "d0_stored" in instance.extra:
        yield f"m={rows} n={n} k={_either(deep)} ldd=0"
    if _can_split(instance):
        yield _split_problem(instance, 2)
    yield f"m={rows} n={_either(_under(n))} k={_either(_ragged_k(instance, 6))}"


def _contractions(instance: Instance) -> Iterator[str]:
    m, n, k = instance.tile_m, instance.tile_n, instance.tile_k
    yield _contraction(instance, 1, [m], [n], [k])
    yield _contraction(instance, 2, _over(m, m), _over(n, n), _ragged_k(instance, 2))
    yield _contraction(instance, 6, _over(0, m), _over(0, n), _over(0, k))
    yield _contraction(instance, 1, _under(m), _over(0, n), _ragged_k(instance, 6))


def _contraction(instance: Instance, most_modes: int, *lengths: list[int]) -> str:
    """The axes' modes alternate in memory, so that none can be joined with another."""
    ranks = (instance.modes_m, instance.modes_n, instance.modes_k)
    letters, sizes = [], []
    for alphabet, rank, choices in zip(("abcdef", "ghijop", "qrstuv"), ranks, lengths, strict=True):
        letters.append(alphabet[: min(rank, most_modes)])
        slower = dict(zip(letters[-1][1:], (3, 2, 2, 2, 2), strict=False))
        # The fastest mode is as regular as its length is: it keeps the same factors of two.
        size = math.prod(slower.values())
        fastest = (round_up(max(length // size, 2), length & -length) for length in choices)
        sizes += [f"{alphabet[0]}={_either(fastest)}", *map("{0[0]}={0[1]}".format, slower.items())]

    def woven(fastest: str, other: str) -> str:
        order = sorted(fastest + other, key=lambda x: (fastest if x in fastest else other).index(x))
        return "".join(reversed(order))

    m, n, k = letters
    operands = [(a, b) for a in (woven(k, m), woven(m, k)) for b in (woven(k, n), woven(n, k))]
    return " ".join([f"expr={_either(f'{a},{b}->{woven(n, m)}' for a, b in operands)}", *sizes])


class _Axis(NamedTuple):
    output: int
    filter: int
    stride: int = 1
    dilation: int = 1
    pad: int = 0
    pad_end: int = 0

    @property
    def input(self) -> int:
        reach = self.dilation * (self.filter - 1)
        return self.output * self.stride + reach - self.pad - self.pad_end


# Width, height and depth. The second has pixels that no tap reaches, and unequal padding.
_GEOMETRIES = (
    (_Axis(5, 3, pad=1, pad_end=1), _Axis(3, 3, pad=1, pad_end=1), _Axis(3, 2, pad=1)),
    (_Axis(5, 2, 2, 2, pad=2), _Axis(3, 2, 1, 3, pad=1, pad_end=2), _Axis(3, 1)),
    (_Axis(3, 3, 2, pad=2), _Axis(5, 2, pad=1), _Axis(1, 2, 2, pad_end=1)),
)


def _convolutions(instance: Instance) -> Iterator[str]:
    m, n = instance.tile_m, instance.tile_n
    yield _convolution(instance, _GEOMETRIES[0], m + 1, _over(n, n), 1)
    yield _convolution(instance, _GEOMETRIES[1], 1, _over(0, n), 2)
    yield _convolution(instance, _GEOMETRIES[1], m // 2, _over(n // 2, n), 4)
    if instance.family != "conv_fwd" and _can_split(instance):
        yield _split_problem(instance, 2)
    yield _convolution(instance, _GEOMETRIES[2], m // 2, _under(n), 5)


def _convolution(
    instance: Instance,
    geometry: tuple[_Axis, ...],
    m: int,
    n: list[int],
    depth: int,
    splits: int = 1,
) -> str:
    """A product of about `m` rows, one of `n` columns, and at least `depth` tiles of K."""
    choices = (
        f"{_window(axes)} {_counts(instance, axes, m, n, tiles * splits * instance.tile_k)}"
        for axes in _specializations(geometry[: instance.spatial_dims])
        for tiles in _depths(depth)
    )
    return _either(choices) + f" split_k={splits}" * (splits > 1)


def _specializations(geometry: tuple[_Axis, ...]) -> Iterator[list[_Axis]]:
    """Each also with a round number of pixels, which channels-first layouts need."""
    for axes in (
        list(geometry),
        [axis._replace(filter=3, pad=axis.dilation, pad_end=axis.dilation) for axis in geometry],
        [_Axis(axis.output, 1, axis.stride) for axis in geometry],
        [_Axis(axis.output, 1) for axis in geometry],
    ):
        yield axes
        yield [axis._replace(output=size) for axis, size in zip(axes, (16, 2, 2), strict=False)]


def _window(axes: list[_Axis]) -> str:
    keys = ("input", "filter", "stride", "dilation", "pad", "pad_end")
    return " ".join(f"{key}={'x'.join(str(getattr(x, key)) for x in axes[::-1])}" for key in keys)


def _counts(instance: Instance, axes: list[_Axis], m: int, n: list[int], k: int) -> str:
    """Of images, groups and channels. Merged groups come last, as they have one channel each."""
    taps = math.prod(axis.filter for axis in axes)
    pixels = math.prod(axis.output for axis in axes)
    if instance.family == "conv_bwd_weight":
        images, out_channels = -(-k // pixels), _over(m - 1, instance.tile_m)
        in_channels = [round_up(-(-each // taps), min(each & -each, 16)) for each in n]
    else:
        images, summed = -(-m // pixels), _over((k - 1) // taps, instance.tile_k)
        in_channels, out_channels = (summed, n) if instance.family == "conv_fwd" else (n, summed)
    usual = f"g={{2|1}} c={_either(in_channels)} k={_either(out_channels)}"
    # An instance without padding needs whole tiles of rows.
    whole = round_up(images, instance.tile_m // math.gcd(pixels, instance.tile_m))
    return f"n={_either([images, whole])} {{{usual}|g={_either(_MERGED_GROUPS)} c=1 k={{1|8}}}}"
