"""ckProfiler command lines, whose arguments are all positional."""

import re
from collections.abc import Mapping, Sequence
from itertools import product, takewhile
from string import ascii_lowercase
from typing import TypeVar

from tilework.model.families.contraction import MAX_MODES
from tilework.problems.commands import Call, NotCoveredError, conv_text, gemm_call, integer
from tilework.support.cells import quoted

_Option = TypeVar("_Option")

# Each operation numbers its types and layouts in its own way. Those left out are mixed or tf32.
_TYPES = dict(enumerate(("f32", "f16", "bf16", "s8")))
_GEMM_TYPES = {
    "gemm": _TYPES | {4: "f8"},
    **dict.fromkeys(("gemm_universal", "gemm_universal_streamk"), _TYPES | {7: "f8"}),
    **dict.fromkeys(("gemm_splitk", "gemm_streamk", "gemm_universal_reduce"), _TYPES),
    **dict.fromkeys(("grouped_gemm", "batched_gemm"), _TYPES),
    "gemm_universal_batched": {0: "bf16", 1: "f8"},
}
_CONV_TYPES = {
    "conv_fwd": _TYPES | {4: "f8", 5: "bf8"},
    "conv_bwd_data": {0: "f32", 1: "f16", 2: "bf16"},
    "conv_bwd_weight": {0: "f32", 1: "f16", 2: "bf16", 4: "s8", 5: "bf16"},
}
_CONTRACTION_TYPES = dict(enumerate(("f32", "f64", "f16", "bf16")))
_MATRIX_LAYOUTS = dict(enumerate(product(("row", "col"), repeat=2)))
_CONV_LAYOUTS = ("gnhwc", "nhwgc", "ngchw", "ngchw")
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

    def choice(self, what: str, options: Mapping[int, _Option]) -> _Option:
        index = self.number(what)
        if index not in options:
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
    numbers = sum(1 for _ in takewhile(_NUMBER.fullmatch, words[1:]))
    if operation in _GEMM_TYPES:
        return [_gemm(arguments, operation)]
    if operation.startswith("grouped_") and operation.removeprefix("grouped_") in _CONV_TYPES:
        return [_convolution(arguments, operation.removeprefix("grouped_"), numbers)]
    if operation == "contraction_bilinear":
        return [_contraction(arguments, states_rank=numbers not in _ARGUMENTS_WITHOUT_RANK)]
    raise NotCoveredError(f"the operation {quoted(operation)}")


def _gemm(arguments: _Arguments, operation: str) -> Call:
    grouped, batch = operation == "grouped_gemm", 1
    dtype = arguments.choice("data type", _GEMM_TYPES[operation])
    a_layout, b_layout = arguments.choice("layout", _MATRIX_LAYOUTS)
    arguments.skip(*_RUN_OPTIONS)
    lists = [
        arguments.comma_list(name) if grouped else arguments.numbers(name, 1)
        for name in ("M", "N", "K", "the stride of A", "the stride of B", "the stride of C")
    ]
    if "batched" in operation:
        arguments.numbers("the batch strides", 3)
        batch = arguments.number("the batch")
    return gemm_call(dtype, lists[:3], (a_layout, b_layout), lists[3:], grouped, batch)


def _convolution(arguments: _Arguments, family: str, numbers: int) -> Call:
    dtype = arguments.choice("data type", _CONV_TYPES[family])
    first_layout = 1 if family == "conv_bwd_weight" else 0
    layout = arguments.choice("layout", dict(enumerate(_CONV_LAYOUTS, first_layout)))
    # The forward operation gained an index width in 2024, and only the count of numbers tells.
    # Its help lists that before the layout, but its parser reads it after.
    has_index_width = family == "conv_fwd" and numbers % 6 == 0
    if has_index_width:
        arguments.skip("the index width")
    arguments.skip(*_RUN_OPTIONS)
    rank = arguments.number("the number of dimensions")
    extra = numbers - (11 + has_index_width + 6 * rank)
    # A backward operation may end with its split of K.
    if not 1 <= rank <= 3 or not 0 <= extra <= (family != "conv_fwd"):
        raise ValueError(
            f"the line has {numbers} numbers, but a convolution of 1 to 3 dimensions "
            "takes 11 or 12, and 6 for each dimension"
        )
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
    return Call(family, dtype, text)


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
