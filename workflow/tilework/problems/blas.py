"""hipblaslt-bench and rocblas-bench command lines."""

import re
from collections.abc import Sequence

from tilework.problems.commands import Call, Flags, NotCoveredError, column_major_call, input_type
from tilework.support.cells import quoted

_DEFAULT_SIZE = 128
_TYPE_LETTERS = {"h": "f16_r", "s": "f32_r", "d": "f64_r"}
_FLAGS = {
    "m": "-m --sizem",
    "n": "-n --sizen",
    "k": "-k --sizek",
    "transpose_a": "--transA --transposeA",
    "transpose_b": "--transB --transposeB",
    "precision": "-r --precision",
    "function": "-f --function",
    "batch": "--batch_count",
    **{name: f"--{name}" for name in ("lda", "ldb", "ldc", "ldd", "a_type", "b_type", "yaml")},
}
_ROCBLAS_GEMM = re.compile(r"(?:rocblas_)?([hsd]?)gemm(_strided)?(_batched)?(_ex)?(_64)?")


def hipblaslt_calls(words: Sequence[str]) -> list[Call]:
    flags = Flags(words, _FLAGS)
    grouped, batch = "--grouped_gemm" in words, flags.number("batch", 1)
    if grouped and batch != 1:
        raise NotCoveredError("a batched grouped product")
    return [_call(flags, "f16_r", grouped, batch)]


def rocblas_calls(words: Sequence[str]) -> list[Call]:
    flags = Flags(words, _FLAGS)
    function = flags.text("function", "gemm")
    if not (gemm := _ROCBLAS_GEMM.fullmatch(function)):
        raise NotCoveredError(f"the function {quoted(function)}")
    batch = flags.number("batch", 1) if "batched" in function else 1
    return [_call(flags, gemm[1] or "f32_r", False, batch)]


def _call(flags: Flags, default_type: str, grouped: bool, batch: int) -> Call:
    if flags.text("yaml", ""):
        raise NotCoveredError("a line with its sizes in a --yaml file", "pass that file too")
    precision = flags.text("precision", default_type)
    names = (flags.text(option, precision) for option in ("a_type", "b_type"))
    dtype = input_type(*(_TYPE_LETTERS.get(name, name) for name in names))
    used = slice(0 if grouped else -1, None)
    sizes = [flags.sizes(option, _DEFAULT_SIZE)[used] for option in "mnk"]
    lda, ldb, ldc, ldd = (flags.numbers(f"ld{matrix}", 0)[used] for matrix in "abcd")
    transposes = [_transpose(flags, option) for option in ("transpose_a", "transpose_b")]
    leading = (lda, ldb, ldd if any(ldd) else ldc)
    call = column_major_call(dtype, sizes, transposes, leading, grouped, batch)
    return call._replace(assumed=flags.assumed)


def _transpose(flags: Flags, option: str) -> str:
    letter = flags.text(option, "N").upper()
    if letter not in ("N", "T", "C"):
        raise ValueError(f"{flags.flag(option)}: {quoted(letter)} is not N, T or C")
    return letter
