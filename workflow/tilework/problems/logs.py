"""Finds the calls of known tools and libraries among other log text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tilework.problems.blas import hipblaslt_calls, rocblas_calls
from tilework.problems.blas_yaml import entry_calls
from tilework.problems.ck_profiler import ck_profiler_calls
from tilework.problems.commands import Call, NotCoveredError, Skipped
from tilework.problems.miopen import miopen_calls
from tilework.problems.problem import Problem, make_problem
from tilework.problems.tunable_op import tunable_op_calls
from tilework.support.errors import InputError
from tilework.support.sheets import MAX_LINE_CHARACTERS


class Assumed(NamedTuple):
    """A call that was read with its tool's default sizes."""

    file: str
    line: int
    reason: str


class _Format(NamedTuple):
    name: str
    # Ends where the call's own text starts.
    start: str
    read: Callable[[str], Iterable[Call]]


# `-#` is a flag of MIOpenDriver, so only a lone `#` counts.
_END_OF_COMMAND = re.compile(r"\s(?:#|\||&&|[12]?>)|;")


def _command(read: Callable[[Sequence[str]], list[Call]]) -> Callable[[str], list[Call]]:
    def read_words(text: str) -> list[Call]:
        words = _END_OF_COMMAND.split(text, maxsplit=1)[0].split()
        return read([word.strip("\"'`,[]") for word in words])

    return read_words


def _unknown(_: str) -> list[Call]:
    raise NotCoveredError("its format")


_AFTER_NAME = r"(?:\.exe)?[\"',]*\s+[\"']?"
_BENCH_FLAG = r"(?=-)(?!-h\b|--help|--version)"
_DRIVER_OPERATIONS = r"(?:conv|bnorm|pool|activ|softmax|lrn|gemm|rnn|reduce)(?:b?fp\d+|int8)*"
_KEY = r"""["']?(?:(?:rocblas_)?function|transA)["']?\s*:"""
# What follows a tool's name tells a command from prose that mentions the tool.
_FORMATS = (
    _Format("MIOpenDriver", rf"MIOpenDriver{_AFTER_NAME}(?=\w+\W+?-)", _command(miopen_calls)),
    _Format(
        "hipblaslt-bench", f"hipblaslt-bench{_AFTER_NAME}{_BENCH_FLAG}", _command(hipblaslt_calls)
    ),
    _Format("rocblas-bench", f"rocblas-bench{_AFTER_NAME}{_BENCH_FLAG}", _command(rocblas_calls)),
    _Format("ckProfiler", rf"ckProfiler{_AFTER_NAME}(?=\w+\W+\d)", _command(ck_profiler_calls)),
    # This comes before YAML, since such a line may end with the same call as YAML.
    _Format("TunableOp", r"\b(?=\w+TunableOp_\S+_[NT]{2}\b)", tunable_op_calls),
    _Format(
        "BLAS YAML", rf"(?=\{{[^{{]*?(?<!\w){_KEY})|^(?=\s*-\s[^{{]*?(?<!\w){_KEY})", entry_calls
    ),
    _Format(
        "MIOpenDriver",
        rf"^\s*(?:\d+\s+)?(?={_DRIVER_OPERATIONS}\s+(?:-\S+\s+[\w.]+\s+)*?-\S+[\s=]+\d)",
        _command(miopen_calls),
    ),
    _Format(
        "a line that looks like a call",
        r"(?:MIOpenDriver|ckProfiler|(?:hipblas\w*|rocblas)-bench)\b.*(?:\s-\w\s|\s\d+\s+\d|\$)"
        r"|cutlass_profiler\s+-|tile_example_\w+\s+-|TunableOp_|rocblas_function|function\W+matmul"
        r"|(?i:gemm\w* ?tunable ?op|\b[nt]{2}(?:_\d+){3})"
        r"|\b(?:roc|hip|cu)blas(?i:lt)?_?\w*(?i:gemm|matmul)\w*\W.*\d"
        r"|\b(?:miopen|cudnn)Convolution(?:Forward|Backward)\w*\("
        r"|\bM: *\d+, *N: *\d+",
        _unknown,
    ),
)
_STARTS = [re.compile(one.start) for one in _FORMATS]
# Most lines of a long log fail this, which is far cheaper than the patterns above.
_WORTH_A_LOOK = re.compile(
    r"MIOpenDriver|blas|[Pp]rofiler|function|transA|Convolution|tile_example|M:"
    r"|[Tt]unable|TUNABLE|[nt]{2}_\d"
    rf"|^\s*(?:\d+\s+)?{_DRIVER_OPERATIONS}\s"
)
_REPEATS = re.compile(r"\s*([1-9][0-9]{0,8})\s")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_YAML_ITEM = re.compile(r"""(\s*)-\s+(?:\{[^}]*$|["']?\w+["']?:)""")

FORMAT_NAMES = tuple(dict.fromkeys(one.name for one in _FORMATS[:-1]))


def has_calls(text: str) -> bool:
    return any(form.read is not _unknown for _, _, form, _ in _calls(text))


def read_log(text: str, file: str) -> Iterator[Problem | Skipped | Assumed]:
    """A problem for each call, weighted by the count that `uniq -c` put before it."""
    parsed: dict[tuple[_Format, str], list[Problem | Skipped | Assumed]] = {}
    for number, line, form, start in _calls(text):
        if len(line) > MAX_LINE_CHARACTERS:
            cause = f"the line is longer than the limit of {MAX_LINE_CHARACTERS:,} characters"
            raise InputError(cause, file, number)
        key = (form, line[start:])
        if key not in parsed:
            parsed[key] = list(_read_call(*key, file, number))
        repeats = _REPEATS.match(line)
        for item in parsed[key]:
            if not isinstance(item, Problem):
                yield item._replace(line=number)
            else:
                yield replace(item, weight=item.weight * int(repeats[1])) if repeats else item


def _calls(text: str) -> Iterator[tuple[int, str, _Format, int]]:
    for number, line in _logical_lines(_COLOUR.sub("", text)):
        if _WORTH_A_LOOK.search(line) and not line.lstrip().startswith("#"):
            for form, pattern in zip(_FORMATS, _STARTS, strict=True):
                if start := pattern.search(line, endpos=MAX_LINE_CHARACTERS):
                    yield number, line, form, start.end()
                    break


def _logical_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each with the number of its first line. A backslash and a YAML entry's indent join lines."""
    lines = text.split("\n")
    first = 0
    while first < len(lines):
        if (end := _end_of_entry(lines, first)) > first:
            joined = "\n".join(lines[first:end])
        else:
            end = first + 1
            while end < len(lines) and lines[end - 1].rstrip().endswith("\\"):
                end += 1
            joined = " ".join(line.rstrip().removesuffix("\\") for line in lines[first:end])
        yield first + 1, joined
        first = end


def _end_of_entry(lines: Sequence[str], first: int) -> int:
    """The line after a BLAS entry in block style; `first` if none starts there."""
    if not (item := _YAML_ITEM.match(lines[first])):
        return first
    inside = re.compile(rf"""{item[1]}\s+(?:["']?\w+["']?:|- \w+\s*$)|\s*(?:[#}}]|$)""")
    end = first + 1
    while end < len(lines) and inside.match(lines[end]):
        end += 1
    return end if re.search(_KEY, "\n".join(lines[first:end])) else first


def _read_call(
    form: _Format, text: str, file: str, line: int
) -> Iterator[Problem | Skipped | Assumed]:
    assumed = ""
    try:
        for call in form.read(text):
            yield make_problem(*call[:3], "", float(call.weight), file, line)
            assumed = call.assumed
    except NotCoveredError as error:
        yield Skipped(file, line, f"{form.name}: {error}")
    except ValueError as error:
        raise InputError(f"{form.name}: {error}", file, line) from None
    if assumed:
        yield Assumed(file, line, f"{form.name}: sizes are left out, so {assumed} is assumed")
