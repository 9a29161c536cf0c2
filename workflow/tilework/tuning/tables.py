"""The CSV files that `tilework tune` writes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from tilework.problems.api import Problem
from tilework.problems.lists import list_text
from tilework.results.records import parse_words
from tilework.support.outputs import Mark
from tilework.support.spreadsheet import csv_text
from tilework.tables.columns import PARAMETERS
from tilework.tables.row import Row
from tilework.tables.writer import table_text
from tilework.tuning.choice import Choice

PROBLEMS, CANDIDATES, KEEP, BEST = "problems.csv", "candidates.csv", "keep.csv", "best.csv"
_NOTE = "from tilework tune"
_NOTED = rf"(?:name,)?family,.*\n(?:.*,{_NOTE}\n|\Z)"
MARKS = {
    PROBLEMS: Mark.opening("a list of tuned problems", _NOTED),
    CANDIDATES: Mark.opening("a table of candidates", _NOTED),
    KEEP: Mark.opening("a table of kept rows", _NOTED),
    BEST: Mark.opening("a table of winners", "arch,problem,instance,basis,stand_in,verified,"),
}
_BEST_COLUMNS = (
    *("arch", "problem", "instance", "basis", "stand_in", "verified", "card", "time_us"),
    *("peer_time_us", "modelled_us", "family", "dtype", "shape", "reason"),
)


def input_tables(problems: Iterable[Problem], rows: Mapping[str, Sequence[Row]]) -> dict[str, str]:
    """For the workflow. `rows` are by architecture."""
    cells = ((arch, row.cells()) for arch, listed in rows.items() for row in listed)
    return {PROBLEMS: list_text(problems, _NOTE), CANDIDATES: _instance_table(cells)}


def result_tables(choices: Sequence[Choice]) -> dict[str, str]:
    kept = ((each.arch, parse_words(each.record.stated)) for each in choices if each.record)
    return {KEEP: _instance_table(kept), BEST: csv_text(_BEST_COLUMNS, map(_best_row, choices))}


def _instance_table(rows: Iterable[tuple[str, dict[str, str]]]) -> str:
    archs: dict[tuple[tuple[str, str], ...], set[str]] = defaultdict(set)
    for arch, cells in rows:
        archs[tuple((k, v) for k, v in sorted(cells.items()) if k in PARAMETERS)].add(arch)
    return table_text(
        dict(cells, archs=" ".join(sorted(names)), note=_NOTE) for cells, names in archs.items()
    )


def _best_row(choice: Choice) -> tuple[object, ...]:
    problem, record = choice.problem, choice.record
    instance, stand_in, card = (
        (record.instance, record.stand_in, record.card) if record else ("", False, "")
    )
    return (
        *(choice.arch, problem.name, instance, choice.basis, stand_in, choice.verified, card),
        *(choice.time_us, choice.peer_time_us, choice.modelled_us),
        *(problem.family, problem.dtype, problem.text, choice.reason),
    )
