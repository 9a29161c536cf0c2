"""Reads problem lists and logs into one list, in which repeats have become weights."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tilework.problems.lists import read_list
from tilework.problems.logs import TOOLS, Skipped, has_commands, read_log
from tilework.problems.problem import Problem
from tilework.support.cells import quoted
from tilework.support.errors import InputError
from tilework.support.files import input_files, is_workbook
from tilework.support.sheets import SUFFIXES, NoHeaderError
from tilework.support.text import decode, read_bytes

_LOG_SUFFIXES = (".log", ".txt", ".out", ".sh")


class ProblemSet(NamedTuple):
    problems: list[Problem]
    skipped: list[Skipped]


def problem_files(paths: Sequence[Path]) -> list[Path]:
    return input_files(paths, (*SUFFIXES, *_LOG_SUFFIXES), "problem list or log")


def load_problems(paths: Sequence[Path]) -> list[Problem]:
    """The problems of files or folders. Commands that are not covered are logged as warnings."""
    problems, skipped = read_problems(paths)
    first = {one.reason: one for one in reversed(skipped)}
    for reason, count in Counter(one.reason for one in skipped).items():
        logging.getLogger(__name__).warning(
            "%s:%d: %s (lines skipped: %d)", first[reason].file, first[reason].line, reason, count
        )
    return problems


def read_problems(paths: Sequence[Path]) -> ProblemSet:
    by_name: dict[str, Problem] = {}
    weights: dict[str, float] = {}
    skipped: list[Skipped] = []
    for path in problem_files(paths):
        item = None
        for item in _read_file(path):
            if isinstance(item, Skipped):
                skipped.append(item)
                continue
            first = by_name.setdefault(item.name, item)
            if first is not item and _identity(first) != _identity(item):
                place = f"{first.file}:{first.line}"
                cause = f"{place} gives the name {quoted(item.name)} to another problem"
                raise InputError(cause, item.file, item.line)
            weights[item.name] = weights.get(item.name, 0) + item.weight
        if item is None:
            raise InputError("the file holds no problems", path, 1)
    if skipped and not by_name:
        raise InputError(f"no problem is left: {skipped[0].reason}", *skipped[0][:2])
    return ProblemSet(
        [replace(one, weight=weights[name]) for name, one in by_name.items()], skipped
    )


def _identity(problem: Problem) -> tuple[object, ...]:
    return problem.family, problem.dtype, problem.fields


def _read_file(path: Path) -> Iterator[Problem | Skipped]:
    data = read_bytes(path)
    text = "" if is_workbook(data) else decode(data, path)
    is_log = has_commands(text)
    try:
        # A list may quote commands in its notes, and a log may hold lines that look like a header.
        if not is_log or path.suffix.lower() in SUFFIXES:
            return read_list(data, path)
    except NoHeaderError as error:
        if not is_log:
            cause = f"{error.cause}; nor is there a command line of {', '.join(TOOLS)}"
            raise InputError(cause, path, 1) from None
    return read_log(text, str(path))
