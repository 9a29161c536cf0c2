"""Checks rows on their architectures, and finds duplicates."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from tilework.backends.common.resolution import Outcome, Status
from tilework.backends.engines import engine_of
from tilework.model.architectures import (
    ARCHITECTURES,
    DISTINCT_ARCHITECTURES,
    Architecture,
    architecture_names,
)
from tilework.support.bulk import collector_paused
from tilework.support.progress import with_progress
from tilework.tables.columns import PARAMETERS
from tilework.tables.findings import Finding, Violation
from tilework.tables.row import Row

_REMEMBERED_OUTCOMES = 1 << 14


@dataclass
class LintReport:
    findings: list[Finding] = field(default_factory=list)
    # Rows by their best status on any architecture; pruned combinations are not among them.
    rows: Counter[Status] = field(default_factory=Counter)
    # Combinations of sweeps that are valid nowhere, by the first rule they break.
    pruned: Counter[str] = field(default_factory=Counter)


def lint(rows: Iterable[Row], archs: Sequence[str] | None = None) -> list[Finding]:
    return lint_report(rows, archs).findings


@collector_paused()
def lint_report(rows: Iterable[Row], archs: Sequence[str] | None = None) -> LintReport:
    """Checks each row on those of `archs` (by default all) that it is for."""
    names = architecture_names(archs or DISTINCT_ARCHITECTURES)
    linter = _Linter([ARCHITECTURES[name] for name in names])
    rows = with_progress(rows, "rows checked")
    # The combinations of a sweep follow each other, and are reported together.
    for place, group in itertools.groupby(rows, lambda row: row.swept and (row.file, row.line)):
        if place:
            linter.check_sweep(group)
        else:
            for row in group:
                linter.check_row(row)
    return linter.report


class _Linter:
    def __init__(self, archs: list[Architecture]) -> None:
        self.archs = archs
        self.report = LintReport()
        self.outcomes: dict[object, dict[str, Outcome]] = {}
        self.seen: dict[object, list[Row]] = {}

    def check_row(self, row: Row) -> None:
        outcomes = self._outcomes(row)
        statuses = {outcome.status for outcome in outcomes.values()}
        status: Status = "valid" if "valid" in statuses else "unsupported"
        self.report.rows["invalid" if "invalid" in statuses else status] += 1
        self.report.findings += _findings(row, outcomes)
        if twin := self._twin(row):
            self._add(row, "duplicate", f"the same instance as {_place(twin, row)}")

    def check_sweep(self, combinations: Iterable[Row]) -> None:
        rows = []
        first_pruned: list[Finding] = []
        pruned = 0
        warnings: dict[str, list[str]] = defaultdict(list)
        for row in combinations:
            rows.append(row)
            outcomes = self._outcomes(row)
            statuses = {outcome.status for outcome in outcomes.values()}
            if "invalid" in statuses and "valid" not in statuses:
                errors = (one for outcome in outcomes.values() for one in outcome.violations)
                self.report.pruned[next(e.rule for e in errors if e.severity == "error")] += 1
                first_pruned = first_pruned or _findings(row, outcomes)
                pruned += 1
                continue
            self.report.rows["valid" if "valid" in statuses else "unsupported"] += 1
            kept = {arch: one for arch, one in outcomes.items() if one.status != "invalid"}
            messages = {finding.rule: finding.message for finding in _findings(row, kept)}
            if twin := self._twin(row):
                messages["duplicate"] = f"the same instance as {_place(twin, row)}"
            for rule, message in messages.items():
                warnings[rule].append(message)
        for rule, found in warnings.items():
            self._add(rows[0], rule, f"in {len(found)} of {len(rows)} combinations: {found[0]}")
        if pruned == len(rows):
            cause = next(one.message for one in first_pruned if one.severity == "error")
            message = f"none of the {len(rows)} combinations is valid; in the first, {cause}"
            self.report.findings.append(
                Finding(rows[0].file, rows[0].line, "error", "empty-sweep", message)
            )

    def _outcomes(self, row: Row) -> dict[str, Outcome]:
        read = engine_of(row.values.get("pipeline"))(row)
        key = read.outcome_key()
        if key not in self.outcomes:
            if len(self.outcomes) >= _REMEMBERED_OUTCOMES:
                self.outcomes.clear()
            archs = [arch for arch in self.archs if not row.archs or arch.name in row.archs]
            self.outcomes[key] = {arch.name: read.outcome(arch) for arch in archs}
        return self.outcomes[key]

    def _twin(self, row: Row) -> Row | None:
        key = (tuple(map(row.values.get, PARAMETERS)), row.template, row.condition, row.ck_extra)
        earlier = self.seen.setdefault(key, [])
        for other in earlier:
            if not row.archs or any(map(other.is_for, row.archs)):
                return other
        earlier.append(row)
        return None

    def _add(self, row: Row, rule: str, message: str) -> None:
        self.report.findings.append(Finding(row.file, row.line, "warning", rule, message))


def _findings(row: Row, outcomes: dict[str, Outcome]) -> list[Finding]:
    """Each violation once, with its architectures unless it holds on all that matter."""
    where: dict[str, tuple[Violation, list[str]]] = {}
    for arch, outcome in outcomes.items():
        for violation in outcome.violations:
            where.setdefault(violation.fact, (violation, []))[1].append(arch)
    if not where:
        return []
    candidates = sum(outcome.status != "unsupported" for outcome in outcomes.values())
    origin = f" (from {row.source})" if row.source and not _is_own_source(row) else ""
    return [
        Finding(
            row.file,
            row.line,
            violation.severity,
            violation.rule,
            ("" if len(archs) >= candidates else f"on {', '.join(archs)}: ")
            + violation.message
            + origin,
        )
        for violation, archs in where.values()
    ]


def _is_own_source(row: Row) -> bool:
    return row.source == f"{row.file}:{row.line}"


def _place(twin: Row, row: Row) -> str:
    place = f"line {twin.line}" if twin.file == row.file else f"{twin.file}:{twin.line}"
    return place + (f" (from {twin.source})" if twin.source and not _is_own_source(twin) else "")
