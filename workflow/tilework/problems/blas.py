"""hipblaslt-bench and rocblas-bench command lines."""

import re
from collections.abc import Sequence

from tilework.problems.commands import Call, Flags, NotCoveredError, gemm_call
from tilework.support.cells import quoted

_TYPES = {
    **{"f16_r": "f16", "bf16_r": "bf16", "f32_r": "f32", "f64_r": "f64", "i8_r": "s8"},
    **{"h": "f16", "s": "f32", "d": "f64"},
}
_FLAGS = {
    "m": "-m --sizem",
    "n": "-n --sizen",
    "k": "-k --sizek",
    "transpose_a": "--transA --transposeA",
    "transpose_b": "--transB --transposeB",
    "precision": "-r --precision",
    "function": "-f --function",
    "batch": "--batch_count",
    **{name: f"--{name}" for name in ("lda", "ldb", "ldc", "ldd", "a_type", "b_type")},
}
_ROCBLAS_GEMM = re.compile(r"gemm(_strided)?(_batched)?(_ex)?(_64)?")


def hipblaslt_calls(words: Sequence[str]) -> list[Call]:
    flags = Flags(words, _FLAGS)
    grouped, batch = "--grouped_gemm" in words, flags.number("batch", 1)
    if grouped and batch != 1:
        raise NotCoveredError("a batched grouped product")
    return [_row_major_call(flags, "f16_r", grouped, batch)]


def rocblas_calls(words: Sequence[str]) -> list[Call]:
    flags = Flags(words, _FLAGS)
    function = flags.text("function", "gemm")
    if not _ROCBLAS_GEMM.fullmatch(function):
        raise NotCoveredError(f"the function {quoted(function)}")
    batch = flags.number("batch", 1) if "batched" in function else 1
    return [_row_major_call(flags, "f32_r", False, batch)]


def _row_major_call(flags: Flags, default_type: str, grouped: bool, batch: int) -> Call:
    """A column-major D = A B lies in memory as the row-major D' = B' A'."""
    precision = flags.text("precision", default_type)
    a_type, b_type = flags.text("a_type", precision), flags.text("b_type", precision)
    for name in (a_type, b_type):
        if name not in _TYPES:
            raise NotCoveredError(f"the type {quoted(name)}")
    if _TYPES[a_type] != _TYPES[b_type]:
        raise NotCoveredError(f"the mixed types {a_type} and {b_type}")

    def values(option: str, default: int | None = None) -> list[int]:
        return flags.numbers(option, default)[0 if grouped else -1 :]

    ldd = values("ldd", 0)
    leading = (values("ldb", 0), values("lda", 0), ldd if any(ldd) else values("ldc", 0))
    layouts = (_layout(flags, "transpose_b"), _layout(flags, "transpose_a"))
    sizes = (values("n"), values("m"), values("k"))
    return gemm_call(_TYPES[a_type], sizes, layouts, leading, grouped, batch)


def _layout(flags: Flags, option: str) -> str:
    letter = flags.text(option, "N").upper()
    if letter not in ("N", "T", "C"):
        raise ValueError(f"{_FLAGS[option].split()[0]}: {quoted(letter)} is not N, T or C")
    return "row" if letter == "N" else "col"
