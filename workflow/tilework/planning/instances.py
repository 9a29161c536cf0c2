"""From tables to the instances that a run was asked for, on each architecture."""

import shlex
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from tilework.inspection.api import Row, load_rows, resolve
from tilework.planning.settings import Settings
from tilework.results.records import FAILING_STATUSES, BenchmarkRecord, InstanceRecord
from tilework.support import paths
from tilework.support.cells import cell_text
from tilework.support.errors import InputError

_FINDINGS_SHOWN = 20


@dataclass(slots=True)
class Selection:
    """`records` and `specs` are by architecture; only instances to be built have a spec."""

    records: dict[str, list[dict[str, Any]]]
    specs: dict[str, dict[str, str]]
    tables: list[str] = field(default_factory=list)
    pruned: Counter[str] = field(default_factory=Counter)


def select_instances(settings: Settings, archs: Sequence[str]) -> Selection:
    rows = load_rows(settings.tables, settings.bind) if settings.tables else []
    wanted = instance_filter(settings)
    spell = cache(portable_path)
    selection = Selection({arch: [] for arch in archs}, {arch: {} for arch in archs})
    selection.tables = sorted({spell(row.file) for row in rows})
    errors: dict[str, None] = {}
    seen = set()
    for row, arch in product(rows, archs):
        asked = row.in_tier(settings.tier) and row.is_for(arch)
        if not asked or (row.name, arch) in seen or not wanted(row.name, row.family, arch):
            continue
        resolution = resolve(row, arch)
        if resolution.status == "invalid" and row.swept:
            selection.pruned[resolution.rule] += 1
            continue
        seen.add((row.name, arch))
        record = _record(row, spell(row.file))
        if resolution.instance:
            selection.specs[arch][row.name] = resolution.instance.spec()
        else:
            record |= {"status": resolution.status, "reason": resolution.reason}
        errors |= {str(f): None for f in resolution.findings if f.severity == "error"}
        selection.records[arch].append(record)
    if errors and settings.invalid_rows == "stop":
        raise InputError(_invalid_rows_message(list(errors)))
    return selection


def instance_filter(settings: Settings) -> Callable[[str, str, str], bool]:
    """Whether `families`, `names` and `only_failed` let a (name, family, arch) through."""
    failures = _last_failures(settings.out) if settings.only_failed else None

    def wanted(name: str, family: str, arch: str) -> bool:
        return (
            (not settings.families or family in settings.families)
            and (not settings.names or any(fnmatchcase(name, p) for p in settings.names))
            and (failures is None or (name, arch) in failures)
        )

    return wanted


def portable_path(file: str | Path) -> str:
    """Relative to the working folder or to tilework's own files, where it lies below one."""
    path = Path(file).absolute()
    bases = (base for base in (Path.cwd(), paths.ROOT) if path.is_relative_to(base))
    return str(next((path.relative_to(base) for base in bases), path))


def _record(row: Row, table: str) -> dict[str, Any]:
    stated = (f"{column}={shlex.quote(cell_text(value))}" for column, value in row.values.items())
    return {
        "instance": row.name,
        "family": row.family,
        "table": table,
        "line": row.line,
        "tier": row.tier,
        "source": row.source,
        "stated": " ".join(stated),
    }


def _last_failures(out: Path) -> set[tuple[str, str]]:
    from tilework.results.folder import read_results

    results = read_results(out)
    records: list[InstanceRecord | BenchmarkRecord] = [*results.instances, *results.benchmarks]
    failures = {(r.instance, r.arch) for r in records if r.status in FAILING_STATUSES}
    if not failures:
        raise InputError("only_failed has nothing to run: the last run had no failure", out)
    return failures


def _invalid_rows_message(errors: list[str]) -> str:
    more = len(errors) - _FINDINGS_SHOWN
    return "\n".join(
        [
            "the tables have invalid rows",
            *errors[:_FINDINGS_SHOWN],
            *([f"... and {more} more; `tilework lint` lists them all"] if more > 0 else []),
            "Mend them, or run the other rows with invalid_rows=record.",
        ]
    )
