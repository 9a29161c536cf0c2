"""The top of the page: what changed, the status grid and the failures."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import zip_longest
from typing import Generic, TypeVar, get_args

from tilework.gate.verdicts import Finding, Gate
from tilework.results.folder import shortened
from tilework.results.records import FAILING_STATUSES, InstanceRecord, Results, Status
from tilework.results.setups import Setup, setup_of

Item = TypeVar("Item")

_CHANGES_SHOWN = 300
_FAILURES_SHOWN = 60
_LOG_SHOWN = 8000
_REASONS_SHOWN = 6
_ERROR = re.compile(r"\b(?:error|fault|race)\b.{0,300}", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Excerpt(Generic[Item]):
    """The head of a list that could be too long for the page."""

    shown: list[Item]
    total: int


@dataclass(frozen=True, slots=True)
class StatusGrid:
    columns: list[Setup]
    # By family, a count of statuses for each column.
    rows: dict[str, list[dict[str, int]]]
    idle_reasons: list[tuple[tuple[str, str], int]]


@dataclass(frozen=True, slots=True)
class Failure:
    record: InstanceRecord
    # The reason, and the wrong element or the log's first error where the reason lacks it.
    cause: str
    log: str


def changes(gate: Gate) -> Excerpt[Finding]:
    """New and unchanged results are counted, not listed."""
    found = [f for f in gate.findings if f.verdict not in ("same", "new")]
    return Excerpt(found[:_CHANGES_SHOWN], len(found))


def status_grid(results: Results) -> StatusGrid:
    setups: dict[str, set[Setup]] = defaultdict(set)
    for record in results.instances:
        setups[record.arch].add(setup_of(record))
    order = [*results.scope.archs, *sorted(setups)]
    columns: list[Setup] = []
    # A row that never ran belongs to its architecture's first column.
    home = {}
    for arch in sorted(setups, key=order.index):
        ran = sorted(setup for setup in setups[arch] if setup.device) or [max(setups[arch])]
        columns += ran
        home[arch] = ran[0]

    counts: dict[str, dict[Setup, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for record in results.instances:
        column = setup_of(record) if record.device else home[record.arch]
        counts[record.family][column][record.status] += 1
    rows = {
        family: [{s: n for s in get_args(Status) if (n := cells[column][s])} for column in columns]
        for family, cells in sorted(counts.items())
    }
    idle = Counter((r.arch, r.reason[:300]) for r in results.instances if r.status == "not_run")
    return StatusGrid(columns, rows, idle.most_common(_REASONS_SHOWN))


def failures(results: Results) -> Excerpt[Failure]:
    groups = defaultdict(list)
    for record in results.instances:
        if record.status in FAILING_STATUSES:
            groups[record.family, record.arch, record.status].append(record)
    # Taking from each group in turn keeps one widespread fault from crowding out the rest.
    mixed = [record for turn in zip_longest(*groups.values()) for record in turn if record]
    shown = [Failure(r, _cause(r), shortened(r.log, _LOG_SHOWN)) for r in mixed[:_FAILURES_SHOWN]]
    return Excerpt(shown, len(mixed))


def _cause(record: InstanceRecord) -> str:
    error = _ERROR.search(record.log)
    detail = record.first_wrong_element or (error[0].strip() if error else "")
    if detail in record.reason or (not record.first_wrong_element and _ERROR.search(record.reason)):
        return record.reason
    return ": ".join(filter(None, (record.reason, detail)))
