"""Which instances a run builds: the present ones, and those of the revisions it compares with."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from tilework.backends.protocol import Target
from tilework.backends.registry import backend
from tilework.jobs import budget
from tilework.jobs.instances import Instances, Key, find_instances
from tilework.jobs.revisions import Revision, find_revision
from tilework.jobs.settings import Settings
from tilework.jobs.workspace import ROOT as WORKSPACES
from tilework.support import paths
from tilework.support.errors import InputError
from tilework.support.sheets import SUFFIXES as TABLE_SUFFIXES


@dataclass(frozen=True, slots=True)
class Earlier:
    revision: Revision
    instances: Instances


@dataclass(slots=True)
class Sides:
    present: Instances
    # The revisions of `changed_since` and of `baseline=git:REV`, which may be one and the same.
    since: Earlier | None = None
    baseline: Earlier | None = None
    # Those that need no check if both sides build them into the same code.
    comparable: set[Key] = field(default_factory=set)

    @property
    def all(self) -> list[Instances]:
        earlier = [each.instances for each in (self.since, self.baseline) if each]
        return [self.present, *earlier]

    def keep(self, keys: set[Key]) -> None:
        for instances in self.all:
            instances.keep(keys)


def choose_sides(settings: Settings, targets: Mapping[str, Target]) -> Sides:
    if settings.changed_since:
        sides = _reached_by_changes(settings, targets, settings.changed_since)
    else:
        sides = Sides(find_instances(settings, targets))
    if settings.baseline_revision == settings.changed_since:
        sides.baseline = sides.since
    elif settings.baseline_revision is not None:
        revision = find_revision(settings.baseline_revision, _parts(settings))
        sides.baseline = Earlier(revision, _instances_at(revision, settings, targets, None))
        if sides.since:
            sides.baseline.instances.keep({*sides.present.planned, *sides.since.instances.planned})
    if settings.budget:
        _apply_budget(sides, settings.budget, settings.seed)
    return sides


def _reached_by_changes(settings: Settings, targets: Mapping[str, Target], since: str) -> Sides:
    revision = find_revision(since, _parts(settings), branch_point=True)
    outputs = [path.resolve() for path in (settings.out, WORKSPACES, Path(".snakemake"))]
    changed = frozenset(file for file in revision.changed_files() if not _is_in(file, outputs))
    # An edit to tilework itself can alter any outcome, with the kernels' code unchanged.
    reaches_all = any(_is_in(file, [paths.WORKFLOW, paths.EMULATOR]) for file in changed)
    known_changes = None if reaches_all else changed
    present = find_instances(settings, targets, known_changes)
    earlier = _instances_at(revision, settings, targets, known_changes)
    sides = Sides(present, Earlier(revision, earlier))
    # An edited row has a new name, which these would leave out as if the row were deleted.
    if not (settings.names or settings.only_failed):
        present.removed = earlier.planned.keys() - present.planned.keys()
    if not reaches_all:
        sides.comparable = _comparable(present, earlier, changed, revision)
        sides.keep(
            ({*present.planned, *earlier.planned} - sides.comparable)
            | _reached(present, changed)
            | _reached(earlier, revision.in_copy(changed))
        )
    present.notes.insert(
        0,
        f"Files changed since {since} ({revision.commit[:10]}): {len(changed):,}. "
        f"Instances that they reach: {len(present.planned):,}.",
    )
    return sides


def _instances_at(
    revision: Revision,
    settings: Settings,
    targets: Mapping[str, Target],
    changed: frozenset[Path] | None,
) -> Instances:
    def then(path: Path) -> Path:
        if not (twin := revision.counterpart(path)).exists():
            raise InputError(f"is not part of the revision {revision.commit[:10]}", path)
        return twin

    def sources_then(sources: list[Path]) -> list[Path]:
        """A table that is newer than the revision can still be built from its headers."""
        pairs = [(path, revision.counterpart(path)) for path in sources]
        kept = [
            (path, twin) for path, twin in pairs if twin.exists() or path.suffix in TABLE_SUFFIXES
        ]
        return [twin if twin.exists() else path for path, twin in kept]

    ck = settings.ck and then(settings.ck).resolve()
    kernels = then(settings.kernels).resolve()
    sources = {"tables": sources_then(settings.tables), "suites": sources_then(settings.suites)}
    instances = find_instances(
        settings.model_copy(update={**sources, "invalid_rows": "record"}),
        {a: replace(t, ck=ck, ck_configured=t.ck, kernels=kernels) for a, t in targets.items()},
        None if changed is None else revision.in_copy(changed),
        spell=lambda file: paths.portable_path(revision.original(file)),
    )
    instances.notes.clear()
    return instances


def _comparable(
    present: Instances, earlier: Instances, changed: frozenset[Path], revision: Revision
) -> set[Key]:
    """Those that the revision states alike. A row of a table that it lacks was never checked."""
    files = {each.file: Path(each.file).resolve() for each in present.planned.values()}
    new = {
        name
        for name, file in files.items()
        if file in changed and not revision.counterpart(file).exists()
    }
    return {
        key
        for key, now in present.planned.items()
        if (then := earlier.planned.get(key))
        and now.file not in new
        and (now.recipe and now.recipe.spec) == (then.recipe and then.recipe.spec)
    }


def _reached(instances: Instances, changed: frozenset[Path]) -> set[Key]:
    return {
        (arch, recipe.name)
        for arch, target in instances.targets.items()
        for name, recipes in instances.recipes(arch).items()
        for recipe in backend(name).reached(recipes, target, changed)
    }


def _apply_budget(sides: Sides, size: int, seed: int) -> None:
    planned = sides.present.planned
    traits = {key: each.recipe.traits for key, each in planned.items() if each.recipe}
    if len(traits) > size:
        chosen = budget.sample(traits, size, seed)
        sides.present.removed.clear()  # Their successors may be among those left out.
        sides.present.notes.append(budget.describe_left_out(traits, chosen, seed))
        sides.keep(
            chosen | {key for key, each in planned.items() if each.record.status == "invalid"}
        )


def _parts(settings: Settings) -> list[Path]:
    """What a revision must hold. The first says which repository is meant."""
    own_kernels = [settings.kernels] if settings.kernels != paths.KERNELS else []
    first = [*filter(None, [settings.ck]), *own_kernels, Path.cwd()][0]
    # A suite may include any file of its repository.
    everything = [*first.resolve().parents] if settings.suites else []
    return [first, settings.kernels, *settings.tables, *everything]


def _is_in(file: Path, folders: list[Path]) -> bool:
    return any(file.is_relative_to(folder) for folder in folders)
