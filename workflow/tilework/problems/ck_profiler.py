"""ckProfiler command lines, whose arguments are all positional."""

import re
from collections.abc import Sequence
from itertools import takewhile
from string import ascii_lowercase
from typing import TypeVar

from tilework.model.families.contraction import MAX_MODES
from tilework.problems.commands import Call, NotCoveredError, conv_text, gemm_call, integer
from tilework.support.cells import quoted

_Option = TypeVar("_Option")

_TYPES = ("f32", "f16", "bf16", "s8")
_CONTRACTION_TYPES = ("f32", "f64", "f16", "bf16")
_MATRIX_LAYOUTS = (("row", "row"), ("row", "col"), ("col", "row"), ("col", "col"))
_CONV_LAYOUTS = ("gnhwc", "nhwgc", "ngchw")
_RUN_OPTIONS = ("verify", "init", "print", "time")
# Older profilers have two modes an axis and no argument for it. These are their counts of
# arguments without and with strides, which no newer line has.
_ARGUMENTS_WITHOUT_RANK = (15, 31)
_NUMBER = re.compile(r"-?[0-9][0-9.e-]*")


class _Arguments:
    def __init__(self, words: Sequence[str]) -> None:
        self._words = iter(words)

    def word(self, what: str) -> str:
        word = next(self._words, None)
        if word is None:
            raise ValueError(f"the line ends before {what}")
        return word

    def skip(self, *names: str) -> None:
        for name in names:
            self.word(name)

    def number(self, what: str) -> int:
        return integer(self.word(what), what)

    def numbers(self, what: str, count: int) -> list[int]:
        return [self.number(what) for _ in range(count)]

    def comma_list(self, what: str) -> list[int]:
        return [integer(part, what) for part in self.word(what).split(",")]

    def choice(self, what: str, options: Sequence[_Option]) -> _Option:
        index = self.number(what)
        if not 0 <= index < len(options):
            raise NotCoveredError(f"the {what} {index}")
        return options[index]

    def rank(self, most: int) -> int:
        rank = self.number("the number of dimensions")
        if not 1 <= rank <= most:
            raise ValueError(f"the number of dimensions is {rank}, outside 1 to {most}")
        return rank

    def has_another_number(self) -> bool:
        return next(self._words, "").isdigit()


def ck_profiler_calls(words: Sequence[str]) -> list[Call]:
    operation, arguments = words[0], _Arguments(words[1:])
    if operation in ("gemm", "gemm_universal", "grouped_gemm"):
        return [_gemm(arguments, grouped=operation == "grouped_gemm")]
    if operation == "grouped_conv_fwd":
        return [_convolution(arguments)]
    if operation == "contraction_bilinear":
        numbers = sum(1 for _ in takewhile(_NUMBER.fullmatch, words[1:]))
        return [_contraction(arguments, states_rank=numbers not in _ARGUMENTS_WITHOUT_RANK)]
    raise NotCoveredError(f"the operation {quoted(operation)}")


def _gemm(arguments: _Arguments, grouped: bool) -> Call:
    dtype = arguments.choice("data type", _TYPES)
    layouts = arguments.choice("layout", _MATRIX_LAYOUTS)
    arguments.skip(*_RUN_OPTIONS)
    lists = [
        arguments.comma_list(name) if grouped else arguments.numbers(name, 1)
        for name in ("M", "N", "K", "the stride of A", "the stride of B", "the stride of C")
    ]
    return gemm_call(dtype, lists[:3], layouts, lists[3:], grouped)


def _convolution(arguments: _Arguments) -> Call:
    dtype = arguments.choice("data type", _TYPES)
    # The profiler's help lists the index width first, but its parser reads the layout first.
    layout = arguments.choice("layout", _CONV_LAYOUTS)
    arguments.skip("the index width", *_RUN_OPTIONS)
    rank = arguments.rank(3)
    g, n, k, c = (arguments.number(name) for name in "GNKC")
    taps, image, stride, dilation, pad, pad_end = (
        arguments.numbers(f"the {name}", rank)
        for name in ("filter", "input", "strides", "dilations", "left pads", "right pads")
    )
    text = conv_text(
        (n, g, c, k),
        layout,
        input=image,
        filter=taps,
        stride=stride,
        dilation=dilation,
        pad=pad,
        pad_end=pad_end,
    )
    return Call("conv_fwd", dtype, text)


def _contraction(arguments: _Arguments, states_rank: bool) -> Call:
    dtype = arguments.choice("data type", _CONTRACTION_TYPES)
    arguments.skip("the compute type")
    rank = arguments.rank(MAX_MODES) if states_rank else 2
    a_layout, b_layout = arguments.choice("layout", _MATRIX_LAYOUTS)
    arguments.skip(*_RUN_OPTIONS, "alpha", "beta")
    sizes = arguments.numbers("the sizes", 3 * rank)
    if arguments.has_another_number():
        raise NotCoveredError("a contraction with explicit strides")
    m, n, k = (ascii_lowercase[axis * rank : (axis + 1) * rank] for axis in range(3))
    a, b = m + k if a_layout == "row" else k + m, k + n if b_layout == "row" else n + k
    words = (f"{letter}={size}" for letter, size in zip(m + n + k, sizes, strict=True))
    return Call("contraction", dtype, f"expr={a},{b}->{m}{n} {' '.join(words)}")
