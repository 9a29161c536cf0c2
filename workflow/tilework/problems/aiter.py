"""AITER's lists of GEMM shapes: an M x K input meets an N x K weight, both row-major."""

from collections.abc import Iterator
from pathlib import Path

from tilework.problems.commands import Call, NotCoveredError, Skipped, gemm_call, input_type
from tilework.problems.lists import parse_weight
from tilework.problems.problem import Problem, make_problem
from tilework.support.cells import folded, whole_number
from tilework.support.errors import InputError
from tilework.support.sheets import Record, Schema, read_records

# A table with one of these is another tool's, whose matrices may lie otherwise.
_OTHERS_HEADINGS = (
    *("transa", "transb", "transposea", "transposeb"),
    *("family", "layout", "a_layout", "b_layout"),
)
_SCHEMA = Schema(
    spellings={
        **{size.lower(): size for size in "MNKB"},
        **{folded(heading): heading for heading in ("dtype", "q_dtype_w", *_OTHERS_HEADINGS)},
        **{"batch": "B", "batchcount": "B", "count": "count"},
    },
    required=("M", "N", "K"),
    free_text=("note",),
    is_open=lambda _: False,
    is_foreign=True,
)


def read_shapes(data: bytes, path: Path) -> Iterator[Problem | Skipped]:
    return map(_problem, read_records(data, path, _SCHEMA))


def _problem(record: Record) -> Problem | Skipped:
    try:
        call = _call(dict.fromkeys(record.columns, "") | dict(record.items()))
        return make_problem(*call[:3], "", call.weight, record.file, record.line)
    except NotCoveredError as error:
        return Skipped(record.file, record.line, str(error))
    except ValueError as error:
        raise InputError(str(error), record.file, record.line) from None


def _call(cells: dict[str, str]) -> Call:
    if stated := cells.keys() & _OTHERS_HEADINGS:
        raise ValueError(
            f"the file has M, N and K, but the column {min(stated)} is not AITER's; "
            "pass the tool's command lines or YAML, or a problem list"
        )
    if not (name := cells.get("dtype") or cells.get("q_dtype_w")):
        raise ValueError("the file has M, N and K but no type; a dtype column would settle it")
    m, n, k, batch = (_size(column, cells.get(column, "1")) for column in "MNKB")
    packed = [[0]] * 3
    call = gemm_call(input_type(name, name), ([m], [n], [k]), ("row", "col"), packed, batch=batch)
    return call._replace(weight=parse_weight(cells.get("count", "")))


def _size(column: str, text: str) -> int:
    try:
        return whole_number(text)
    except ValueError as error:
        raise ValueError(f"{column}: {error}") from None
