"""Reads problem lists and logs into one list, in which repeats have become weights."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tilework.problems.aiter import read_shapes
from tilework.problems.commands import Skipped
from tilework.problems.lists import read_list
from tilework.problems.logs import FORMAT_NAMES, Assumed, has_calls, read_log
from tilework.problems.problem import Problem
from tilework.support.cells import quoted
from tilework.support.errors import InputError
from tilework.support.files import input_files, is_workbook, workbook_sheets
from tilework.support.sheets import SUFFIXES, NoHeaderError
from tilework.support.text import decode, read_bytes

_LOG_SUFFIXES = (".log", ".txt", ".out", ".sh", ".yaml", ".yml")


class ProblemSet(NamedTuple):
    problems: list[Problem]
    skipped: list[Skipped]


def problem_files(paths: Sequence[Path]) -> list[Path]:
    return input_files(paths, (*SUFFIXES, *_LOG_SUFFIXES), "problem list or log")


def load_problems(paths: Sequence[Path]) -> list[Problem]:
    """The problems of files or folders. Unread calls and assumed sizes are logged as warnings."""
    (problems, skipped), assumed = _read_files(paths)
    _warn(skipped, "lines skipped")
    _warn(assumed, "lines")
    return problems


def read_problems(paths: Sequence[Path]) -> ProblemSet:
    return _read_files(paths)[0]


def _warn(remarks: Sequence[Skipped | Assumed], what: str) -> None:
    first = {one.reason: one for one in reversed(remarks)}
    for reason, count in Counter(one.reason for one in remarks).items():
        logging.getLogger(__name__).warning("%s:%d: %s (%s: %d)", *first[reason], what, count)


def _read_files(paths: Sequence[Path]) -> tuple[ProblemSet, list[Assumed]]:
    assumed: list[Assumed] = []
    by_name: dict[str, Problem] = {}
    weights: dict[str, float] = {}
    skipped: list[Skipped] = []
    for path in problem_files(paths):
        item = None
        for item in _read_file(path):
            if isinstance(item, Skipped):
                skipped.append(item)
                continue
            if isinstance(item, Assumed):
                assumed.append(item)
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
    problems = [replace(one, weight=weights[name]) for name, one in by_name.items()]
    return ProblemSet(problems, skipped), assumed


def _identity(problem: Problem) -> tuple[object, ...]:
    return problem.family, problem.dtype, problem.fields


def _read_file(path: Path) -> Iterator[Problem | Skipped | Assumed]:
    data = read_bytes(path)
    text = _workbook_text(data, path) if is_workbook(data) else decode(data, path)
    is_log = has_calls(text)
    try:
        # A list may quote commands in its notes, and a log may hold lines that look like a header.
        if not is_log or path.suffix.lower() in SUFFIXES:
            with suppress(NoHeaderError):
                return read_shapes(data, path)
            return read_list(data, path)
    except NoHeaderError as error:
        if not is_log:
            cause = f"{error.cause}; nor is there a call in a format of {', '.join(FORMAT_NAMES)}"
            raise InputError(cause, path, 1) from None
    return read_log(text, str(path))


def _workbook_text(data: bytes, path: Path) -> str:
    """TunableOp's files have no header, and get saved as workbooks like any other CSV file."""
    sheets = workbook_sheets(data, path).values()
    return "\n".join(",".join(cells) for rows in sheets for _, cells in rows)
