"""A tensor contraction as an einsum: `expr=abkl,cdkl->abcd`, and a size for each letter."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from math import gcd, lcm, prod
from typing import ClassVar

from tilework.model.families.family import MAX_ELEMENTS, Array, Family, TorchTensor, Work
from tilework.model.families.fields import Fields, Speller, numbers, size, spelled, spelled_word
from tilework.model.families.lengths import (
    AxisSteps,
    edge_shapes,
    is_plain,
    round_up,
    steps_of,
    thin_shape,
)
from tilework.model.instance import Instance
from tilework.support.cells import Value, quoted

MAX_MODES = 6

_MAX_STRIDE = 2**62
_TEST_LETTERS = ("abcdef", "ghijop", "qrstuv")


def _expression(text: str) -> str:
    if not re.fullmatch(r"[a-z]+,[a-z]+->[a-z]+", text):
        raise ValueError(f"{quoted(text)} is not of the form abkl,cdkl->abcd")
    return text


class Contraction(Family):
    name = "contraction"
    device_header = "contraction"
    own_columns = ("modes_m", "modes_n", "modes_k")
    column_defaults: ClassVar[Mapping[str, Value]] = dict.fromkeys(own_columns, MAX_MODES)
    problem_keys: ClassVar[Mapping[str, Speller]] = {
        "expr": _expression,
        **dict.fromkeys(("a_strides", "b_strides", "out_strides"), numbers("x", 1, _MAX_STRIDE)),
    }
    required_keys = ("expr",)
    peer = "contraction"

    def spell(self, given: Fields) -> dict[str, str]:
        if "expr" not in given:
            raise ValueError("the problem has no expr")
        expression = spelled_word("expr", given["expr"], _expression)
        letters = dict.fromkeys(filter(str.isalpha, expression), size)
        return spelled(self.name, given, {**self.problem_keys, **letters}, list(letters))

    def name_words(self, fields: Fields) -> list[str]:
        return [re.sub(r"\W+", "_", fields["expr"])]

    def work(self, fields: Fields) -> Work:
        operands = dict(zip(("a", "b", "out"), re.split(",|->", fields["expr"]), strict=True))
        a, b, out = map(set, operands.values())
        for name, letters in operands.items():
            if len(set(letters)) < len(letters):
                raise ValueError(f"expr: a letter appears twice in {letters}")
            if f"{name}_strides" in fields:
                _check_strides(f"{name}_strides", letters, fields)
        if lonely := (a - b - out) | (b - a - out) | (out - a - b):
            raise ValueError(f"expr: {', '.join(sorted(lonely))} appears in only one operand")
        for axis, modes in (("M", a - b), ("N", b - a), ("K", (a & b) - out)):
            if not 1 <= len(modes) <= MAX_MODES:
                raise ValueError(f"expr: {axis} has {len(modes)} modes, outside 1 to {MAX_MODES}")

        def elements(letters: set[str]) -> int:
            return prod(int(fields[letter]) for letter in letters)

        return Work(2 * elements(a | b), elements(a) + elements(b), elements(out))

    def edge_sizes(self, instance: Instance) -> Iterator[str]:
        steps, shapes = steps_of(instance), edge_shapes(instance)
        ranks = (instance.modes_m, instance.modes_n, instance.modes_k)
        cases = [(shapes[0], 1, ""), (shapes[2], 2, ""), (shapes[3], 2, "z"), (shapes[4], 6, "")]
        for shape, most_modes, batch in cases:
            axes = zip(steps, _TEST_LETTERS, ranks, shape, strict=True)
            m, n, k = (
                _extents(axis, letters[: min(rank, most_modes)], length)
                for axis, letters, rank, length in axes
            )
            a = _interleave(k, m) if instance.a_layout == "row" else _interleave(m, k)
            b = _interleave(k, n) if instance.b_layout == "col" else _interleave(n, k)
            extents = {**m, **n, **k, **dict.fromkeys(batch, 2)}
            sizes = " ".join(f"{letter}={extent}" for letter, extent in extents.items())
            yield f"expr={batch}{a},{batch}{b}->{batch}{_interleave(n, m)} {sizes}"

    def repacked_sizes(self, instance: Instance) -> list[str]:
        if min(instance.modes_m, instance.modes_n, instance.modes_k) < 2 or not is_plain(instance):
            return []
        sizes = "a=5 b=16 c=7 d=11 k=3 l=23 z=2"
        unordered = ("zkabl,zdlkc->zcbda", "klazb,cdlkz->zacbd")
        # In this one nothing needs a copy once the two inputs change sides.
        left = "nk" if instance.b_layout == "col" else "kn"
        right = "mk" if instance.a_layout == "row" else "km"
        exchanged = f"expr={left},{right}->mn m=48 n=80 k=32"
        return [*(f"expr={text} {sizes}" for text in unordered), exchanged]

    def many_tile_sizes(self, instance: Instance, tiles: int) -> list[str]:
        m, n, k = thin_shape(instance)
        a = "mk" if instance.a_layout == "row" else "km"
        b = "nk" if instance.b_layout == "col" else "kn"
        return [f"expr=z{a},z{b}->zmn z={tiles} m={m} n={n} k={k}"]

    def reference(self, fields: Fields, a: Array, b: Array, out_shape: Sequence[int]) -> Array:
        import numpy as np

        return np.asarray(np.einsum(fields["expr"], a, b, optimize=True))

    def torch_product(
        self, fields: Fields, a: TorchTensor, b: TorchTensor, out: TorchTensor
    ) -> TorchTensor:
        import torch

        return torch.einsum(fields["expr"], a, b)


def _check_strides(key: str, letters: str, fields: Fields) -> None:
    strides = [int(one) for one in fields[key].split("x")]
    if len(strides) != len(letters):
        raise ValueError(f"{key} has {len(strides)} values for the {len(letters)} modes {letters}")
    extent = 1
    for stride, letter in sorted(zip(strides, letters, strict=True)):
        length = int(fields[letter])
        # Inputs may overlap themselves; two results may not share an address.
        if key == "out_strides" and length > 1 and stride < extent:
            raise ValueError(f"{key}: the stride {stride} of {letter} makes outputs overlap")
        extent += stride * (length - 1)
    if extent > MAX_ELEMENTS:
        raise ValueError(f"{key} make a tensor too large for a 64-bit offset")


def _extents(axis: AxisSteps, letters: str, length: int) -> dict[str, int]:
    """Fastest first, with a product that the instance accepts and that is at least `length`."""
    outer = dict(zip(letters[1:], (3, 2, 2, 2, 2), strict=False))
    count = prod(outer.values())
    step = lcm(axis.vector, axis.step // gcd(axis.step, count))
    return {letters[0]: round_up(max(2, -(-length // count)), step), **outer}


def _interleave(fastest: dict[str, int], other: dict[str, int]) -> str:
    """Letters from slowest to fastest, alternating so that no two modes can be joined."""
    pairs = itertools.zip_longest(fastest, other, fillvalue="")
    return "".join(itertools.chain.from_iterable(pairs))[::-1]
