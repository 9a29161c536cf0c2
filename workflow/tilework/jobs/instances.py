"""From tables and suites to the instances that a run was asked for, on each architecture."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from tilework.backends.protocol import Backend, Recipe, Rejection, Sources, Target
from tilework.backends.registry import backends_for
from tilework.inspection.inputs import rows_of
from tilework.jobs.settings import Settings
from tilework.model.architectures import ARCHITECTURES
from tilework.results.records import FAILING_STATUSES, InstanceRecord, ProblemRecord, format_words
from tilework.support.errors import InputError
from tilework.support.paths import portable_path
from tilework.support.progress import with_progress
from tilework.tables.row import Row

_FINDINGS_SHOWN = 20

# An architecture and an instance's name.
Key = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Planned:
    record: InstanceRecord
    # The back end's name in the registry.
    backend: str
    # None for a row that cannot be built.
    recipe: Recipe | None
    file: str


@dataclass(slots=True)
class Instances:
    """What one side of a run is to build: the present one, or an earlier revision."""

    targets: Mapping[str, Target]
    planned: dict[Key, Planned] = field(default_factory=dict)
    # By table, the config that reads it.
    tables: dict[str, Mapping[str, str]] = field(default_factory=dict)
    problems: list[ProblemRecord] = field(default_factory=list)
    pruned: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    # What the revision of `changed_since` has, and this side does not.
    removed: set[Key] = field(default_factory=set)

    def keep(self, keys: set[Key]) -> None:
        self.planned = {key: each for key, each in self.planned.items() if key in keys}

    def recipes(self, arch: str) -> dict[str, list[Recipe]]:
        """By back end."""
        recipes: dict[str, list[Recipe]] = {}
        for (of, _), each in self.planned.items():
            if of == arch and each.recipe:
                recipes.setdefault(each.backend, []).append(each.recipe)
        return recipes


def find_instances(
    settings: Settings,
    targets: Mapping[str, Target],
    changed: frozenset[Path] | None = None,
    spell: Callable[[str], str] = portable_path,
) -> Instances:
    """`spell` gives a table's name in the results. `changed` lets back ends leave files unread."""
    instances = Instances(targets)
    backends = backends_for(suites=bool(settings.suites), ck=settings.ck is not None)
    spell = cache(spell)
    rows = _read_rows(settings, backends, instances, changed, spell)
    wanted = _instance_filter(settings)
    errors: dict[str, None] = {}
    for row in with_progress([row for row in rows if row.in_tier(settings.tier)], "rows planned"):
        for arch, target in targets.items():
            for name, resolved in _resolutions(row, target, backends, settings.backends):
                recipe = resolved if isinstance(resolved, Recipe) else None
                family = recipe.family if recipe else row.family
                if (arch, resolved.name) in instances.planned or not wanted(
                    resolved.name, family, arch
                ):
                    continue
                record = _record(row, spell(row.file), arch, family, backends[name], resolved)
                if isinstance(resolved, Rejection):
                    if resolved.status == "invalid" and row.swept:
                        instances.pruned[resolved.rule] += 1
                        continue
                    errors |= dict.fromkeys(resolved.errors)
                instances.planned[arch, resolved.name] = Planned(record, name, recipe, row.file)
    if errors and settings.invalid_rows == "stop":
        raise InputError(_invalid_rows_message(list(errors)))
    return instances


def _read_rows(
    settings: Settings,
    backends: Mapping[str, Backend],
    instances: Instances,
    changed: frozenset[Path] | None,
    spell: Callable[[str], str],
) -> list[Row]:
    sources = Sources(
        tables=settings.tables,
        suites=settings.suites,
        bind=settings.bind,
        changed=changed,
        threads=len(os.sched_getaffinity(0)),
    )
    known = [target for arch, target in instances.targets.items() if arch in ARCHITECTURES]
    found = [backend.find_rows(sources, known) for backend in backends.values()]
    left = [path for path in settings.tables if not any(path in each.taken for each in found)]
    rows = [*(rows_of(left, settings.bind) if left else ()), *(r for f in found for r in f.rows)]
    configs = {file: config for each in found for file, config in each.configs.items()}
    for file in {row.file for row in rows}:
        # An installed tilework's own tables lie elsewhere, and are the default.
        default = {"tables": spell(file)} if Path(spell(file)).exists() else {}
        instances.tables[spell(file)] = configs.get(file, default)
    instances.problems = [problem for each in found for problem in each.problems]
    instances.notes = [note for each in found for note in each.notes]
    if unknown := sorted({arch for row in rows for arch in row.archs} - ARCHITECTURES.keys()):
        instances.notes.append(
            f"Some rows are also for {', '.join(unknown)}, which tilework does not know."
        )
    return rows


def _resolutions(
    row: Row, target: Target, backends: Mapping[str, Backend], labels: Sequence[str]
) -> Iterator[tuple[str, Recipe | Rejection]]:
    """Of the first back end that takes the row, or of the first under each of `labels`."""
    if not row.is_for(target.arch):
        return
    if target.arch not in ARCHITECTURES:
        reason = f"tilework does not know {target.arch}; it knows {', '.join(ARCHITECTURES)}"
        yield [*backends][-1], Rejection(name=row.name, status="unsupported", reason=reason)
        return
    for label in labels or [""]:
        for name, backend in backends.items():
            if label in ("", backend.label) and (resolved := backend.resolve(row, target)):
                yield name, resolved
                break


def _record(
    row: Row, table: str, arch: str, family: str, backend: Backend, resolved: Recipe | Rejection
) -> InstanceRecord:
    """Until it is built and checked, an instance has not run."""
    record = InstanceRecord(
        instance=resolved.name,
        family=family,
        arch=arch,
        status="not_run",
        table=table,
        line=row.line,
        tier=row.tier,
        source=row.source,
        stated=format_words(row.values),
        backend=backend.label,
    )
    if isinstance(resolved, Rejection):
        record.status, record.reason = resolved.status, resolved.reason
    else:
        record.title = resolved.title
    return record


def _instance_filter(settings: Settings) -> Callable[[str, str, str], bool]:
    """Whether `families`, `names` and `only_failed` let a (name, family, arch) through."""
    failures = _last_failures(settings.out) if settings.only_failed else None

    def wanted(name: str, family: str, arch: str) -> bool:
        return (
            (not settings.families or family in settings.families)
            and (not settings.names or any(fnmatchcase(name, p) for p in settings.names))
            and (failures is None or (arch, name) in failures)
        )

    return wanted


def _last_failures(out: Path) -> set[Key]:
    from tilework.results.folder import read_results

    results = read_results(out)
    failures = {(r.arch, r.instance) for r in results.instances if r.status in FAILING_STATUSES}
    failures |= {(r.arch, r.instance) for r in results.benchmarks if r.status in FAILING_STATUSES}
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
