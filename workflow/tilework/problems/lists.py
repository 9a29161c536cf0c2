"""Problem lists: tables with the columns name, family, dtype, problem and weight."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from tilework.model.datatypes import parse_type
from tilework.model.families import parse_family
from tilework.problems.problem import Problem, make_problem
from tilework.support.cells import quoted
from tilework.support.errors import InputError
from tilework.support.sheets import NOTE_HEADINGS, Record, Schema, read_records
from tilework.support.spreadsheet import csv_text

_Parsed = TypeVar("_Parsed")

_MAX_NAME_CHARACTERS = 200
_OPEN_EXPRESSION = re.compile(r"expr\s*=\s*[a-z]+$", re.IGNORECASE)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")

_SCHEMA = Schema(
    spellings={
        **{column: column for column in ("name", "family", "dtype", "problem", "weight", "note")},
        **{"type": "dtype", "datatype": "dtype", "count": "weight"},
        **dict.fromkeys(NOTE_HEADINGS, "note"),
    },
    required=("family", "dtype", "problem"),
    free_text=("name", "note"),
    is_open=lambda parts: len(parts) == 1 and _OPEN_EXPRESSION.search(parts[0]) is not None,
)


def read_list(data: bytes, path: Path) -> Iterator[Problem]:
    return map(_problem, read_records(data, path, _SCHEMA))


def list_text(problems: Iterable[Problem], note: str) -> str:
    rows = (
        (one.name, one.family, one.dtype, one.text, f"{one.weight:.15g}", note) for one in problems
    )
    return csv_text(("name", "family", "dtype", "problem", "weight", "note"), rows)


def _problem(record: Record) -> Problem:
    cells = dict(record.items())

    def parsed(column: str, parse: Callable[[str], _Parsed]) -> _Parsed:
        try:
            return parse(cells.get(column, ""))
        except ValueError as error:
            raise ValueError(f"{column}: {error}") from None

    try:
        if missing := [column for column in _SCHEMA.required if not cells.get(column)]:
            raise ValueError(f"the row has no {', '.join(missing)}")
        return make_problem(
            parsed("family", parse_family),
            parsed("dtype", parse_type),
            cells["problem"],
            parsed("name", _name),
            parsed("weight", parse_weight),
            record.file,
            record.line,
        )
    except ValueError as error:
        raise InputError(str(error), record.file, record.line) from None


def _name(text: str) -> str:
    name = " ".join(text.split())
    if len(name) > _MAX_NAME_CHARACTERS or _CONTROL_CHARACTER.search(name):
        raise ValueError(f"{quoted(text)} is not up to {_MAX_NAME_CHARACTERS} printable characters")
    return name


def parse_weight(text: str) -> float:
    if _THOUSANDS_OR_DECIMALS.fullmatch(text):
        whole, rest = text[:-4], text[-3:]
        raise ValueError(f"{text} is ambiguous; write {whole}{rest} or {whole}.{rest}0")
    try:
        weight = float("".join(text.split()).replace(",", ".") or 1)
    except ValueError:
        weight = math.nan
    if not 0 <= weight < math.inf:
        raise ValueError(f"{quoted(text)} is not a number of 0 or more")
    return weight
