"""Which of a baseline's rows and problems a run was asked for, whether or not they still exist."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path, PurePath

from tilework.results.records import InstanceRecord, ProblemRecord, Results, Scope
from tilework.support import paths
from tilework.support.sheets import SUFFIXES

_SHEET = re.compile(r"(?i)(?<=\.xlsx)\[.*\]$")
# Filters that can be applied to a baseline's rows. Under any other, an absent row may still exist.
_FILTER_COLUMNS = {"families": "family", "backends": "backend"}


def selects(scope: Scope, record: InstanceRecord) -> bool:
    """Whether the row's architecture, tier, family and back end were asked for."""
    return (
        record.arch in scope.archs
        and (scope.tier == "full" or record.tier != "full")
        and all(
            getattr(record, column) in scope.filters[key].split(",")
            for key, column in _FILTER_COLUMNS.items()
            if key in scope.filters
        )
    )


def is_exhaustive(scope: Scope) -> bool:
    """Whether the run planned every row that it selects, so that one which it lacks is gone."""
    return scope.filters.keys() <= _FILTER_COLUMNS.keys()


def reads_table(scope: Scope, record: InstanceRecord) -> bool:
    key = "suites" if record.backend == "suite" else "tables"
    sources = tuple(scope.sources.get(key, ()))
    return _is_read(record.table, sources, key == "suites") or record.table in scope.tables


def reads_problem_file(scope: Scope, problem: ProblemRecord) -> bool:
    # A suite's problems are its benchmark commands, which have no type.
    key = "problems" if problem.dtype else "suites"
    return _is_read(problem.file, tuple(scope.sources.get(key, ())), key == "suites")


@lru_cache(maxsize=4096)
def _is_read(file: str, sources: tuple[str, ...], in_suites: bool) -> bool:
    """A folder stands for the tables in it, but for the suites and C++ at any depth."""
    path = PurePath(_SHEET.sub("", file))
    folders = path.parents if in_suites or path.suffix.lower() not in SUFFIXES else [path.parent]
    return not {path, *folders}.isdisjoint(map(PurePath, sources))


def deleted_tables(run: Results, baseline: Results) -> frozenset[str]:
    """The baseline's tables that are no longer on disk. None if the run's own are absent too."""
    present = {table for part in run.parts() for table in part.scope.tables}
    absent = _absent({record.table for record in baseline.instances} - present)
    return frozenset() if absent and _absent(present) else absent


def _absent(tables: Iterable[str]) -> frozenset[str]:
    return frozenset(
        table
        for table in tables
        if not any((base / _SHEET.sub("", table)).exists() for base in (Path(), paths.ROOT))
    )
