"""The CSV files that `tilework tune` writes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from tilework.backends.ck.listing import ListedRow
from tilework.problems.api import Problem
from tilework.problems.lists import list_text
from tilework.support.outputs import Mark
from tilework.support.spreadsheet import csv_text
from tilework.tables.columns import PARAMETERS
from tilework.tables.writer import table_text
from tilework.tuning.choice import Choice
from tilework.tuning.proposals import Offer

PROBLEMS, CANDIDATES, KEEP, BEST = "problems.csv", "candidates.csv", "keep.csv", "best.csv"
RESULTS = "results"
_NOTE = "from tilework tune"
_NOTED = rf"(?:name,)?family,.*\n(?:.*,{_NOTE}[,\n]|\Z)"
MARKS = {
    PROBLEMS: Mark.opening("a list of tuned problems", _NOTED),
    CANDIDATES: Mark.opening("a table of candidates", _NOTED),
    KEEP: Mark.opening("a table of kept rows", _NOTED),
    BEST: Mark.opening("a table of winners", "arch,problem,instance,basis,stand_in,verified,"),
}
_CK_COLUMNS = ("template", "ck_extra", "source", "instance_file")
_BEST_COLUMNS = (
    *("arch", "problem", "instance", "basis", "stand_in", "verified", "card", "time_us"),
    *("peer_time_us", "modelled_us", "family", "dtype", "shape", "reason"),
)


def input_tables(
    problems: Iterable[Problem], offers: Mapping[str, Sequence[Offer]]
) -> dict[str, str]:
    """For the workflow. `offers` are by architecture."""
    listed = ((offer, arch) for arch in offers for offer in offers[arch])
    return {PROBLEMS: list_text(problems, _NOTE), CANDIDATES: _instance_table(listed)}


def result_tables(choices: Sequence[Choice]) -> dict[str, str]:
    kept = ((each.offer, each.arch) for each in choices if each.offer)
    return {KEEP: _instance_table(kept), BEST: csv_text(_BEST_COLUMNS, map(_best_row, choices))}


def _instance_table(offers: Iterable[tuple[Offer, str]]) -> str:
    archs: dict[tuple[tuple[str, str], ...], set[str]] = defaultdict(set)
    for (_, row, _), arch in offers:
        columns = (*PARAMETERS, *(_CK_COLUMNS if isinstance(row, ListedRow) else ()))
        archs[tuple((k, v) for k, v in row.cells().items() if k in columns)].add(arch)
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
