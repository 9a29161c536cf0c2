"""Finds the command lines of known benchmark tools among other log text."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tilework.problems.blas import hipblaslt_calls, rocblas_calls
from tilework.problems.ck_profiler import ck_profiler_calls
from tilework.problems.commands import Call, NotCoveredError
from tilework.problems.miopen import miopen_calls
from tilework.problems.problem import Problem, make_problem
from tilework.support.errors import InputError
from tilework.support.sheets import MAX_LINE_CHARACTERS

TOOLS: dict[str, Callable[[Sequence[str]], list[Call]]] = {
    "MIOpenDriver": miopen_calls,
    "hipblaslt-bench": hipblaslt_calls,
    "rocblas-bench": rocblas_calls,
    "ckProfiler": ck_profiler_calls,
}

# What follows the name tells a command from prose that mentions the tool.
_COMMAND = re.compile(
    r"(?:(MIOpenDriver)(?:\.exe)?[^\S\n]+(?=\w+[^\S\n]+-)"
    r"|(hipblaslt-bench|rocblas-bench)(?:\.exe)?[^\S\n]+(?=-)(?!-h\b|--help|--version)"
    r"|(ckProfiler)(?:\.exe)?[^\S\n]+(?=\w+[^\S\n]+\d))"
)
_REPEATS = re.compile(r"\s*([1-9][0-9]{0,8})\s")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# What a script puts after a command. `-#` is a flag of MIOpenDriver, so only a lone `#` counts.
_END_OF_COMMAND = re.compile(r"\s(?:#|\||&&|[12]?>)|;")


class Skipped(NamedTuple):
    """A command that is sound, but not for anything that tilework computes."""

    file: str
    line: int
    reason: str


def has_commands(text: str) -> bool:
    return any(tool in text for tool in TOOLS) and _COMMAND.search(text) is not None


def read_log(text: str, file: str) -> Iterator[Problem | Skipped]:
    """A problem for each command, weighted by the count that `uniq -c` put before it."""
    parsed: dict[tuple[str, str], list[Problem] | str] = {}
    for number, line in _logical_lines(_COLOUR.sub("", text)):
        command = _COMMAND.search(line)
        if command is None or line.lstrip().startswith("#"):
            continue
        if len(line) > MAX_LINE_CHARACTERS:
            cause = f"the line is longer than the limit of {MAX_LINE_CHARACTERS:,} characters"
            raise InputError(cause, file, number)
        key = (command[command.lastindex or 0], line[command.end() :])
        if key not in parsed:
            parsed[key] = _problems(*key, file, number)
        found, repeats = parsed[key], _REPEATS.match(line)
        if isinstance(found, str):
            yield Skipped(file, number, found)
        elif repeats:
            yield from (replace(problem, weight=float(repeats[1])) for problem in found)
        else:
            yield from found


def _logical_lines(text: str) -> Iterator[tuple[int, str]]:
    """Lines joined where they end in a backslash, each with the number of its first."""
    pending: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if (trimmed := line.rstrip()).endswith("\\"):
            pending.append(trimmed[:-1])
        elif pending:
            yield number - len(pending), " ".join([*pending, line])
            pending = []
        else:
            yield number, line


def _problems(tool: str, arguments: str, file: str, line: int) -> list[Problem] | str:
    """The problems of one command, or the reason why it is skipped."""
    command = _END_OF_COMMAND.split(arguments, maxsplit=1)[0]
    words = [word.strip("\"'`,") for word in command.split()]
    try:
        return [make_problem(*call, file=file, line=line) for call in TOOLS[tool](words)]
    except NotCoveredError as error:
        return f"{tool}: {error} is not covered"
    except ValueError as error:
        raise InputError(f"{tool}: {error}", file, line) from None
