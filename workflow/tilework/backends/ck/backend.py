"""Composable Kernel's own templates as a back end."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from tilework.backends.ck import interfaces, tile_rows
from tilework.backends.ck.building import batch_of, build_instances
from tilework.backends.ck.changes import Changes
from tilework.backends.ck.checkout import Checkout
from tilework.backends.ck.editing import Defaults, Editor
from tilework.backends.ck.instance import CkInstance
from tilework.backends.ck.listing import BrokenSource, ListedRow, list_library
from tilework.backends.ck.naming import instance_title, row_name, source_name
from tilework.backends.ck.resolved import NoInstanceError, Resolved
from tilework.backends.ck.sources import CK_ARCHS, USUAL_ARCHS, sources_by_path
from tilework.backends.ck.toolchain import ck_command
from tilework.backends.ck.unit_size import sibling_key
from tilework.backends.protocol import Built, Cost, Found, Recipe, Rejection, Sources, Target
from tilework.runtime.runnable import KernelFile
from tilework.tables.columns import OTHER_FAMILY
from tilework.tables.row import Row


class CkBackend:
    label = "ck"
    cost = Cost(seconds=20.0, memory_mb=1500, per_job=32)

    def __init__(self, defaults: Defaults) -> None:
        self._defaults = defaults

    def find_rows(self, sources: Sources, targets: Sequence[Target]) -> Found:
        _checkout.cache_clear()  # A new plan reads the files anew.
        if not targets:
            return Found()
        checkout = _checkout_of(targets[0])
        # Taken even if no target builds CK: the importer would hand them to our engine.
        taken, files = sources_by_path(checkout, sources.tables)
        lacking = [target.arch for target in targets if target.arch not in CK_ARCHS]
        notes = [f"CK's sources are left out: {_lacks(lacking)}."] if files and lacking else []
        targets = [target for target in targets if target.arch in CK_ARCHS]
        if not targets:
            return Found(taken=taken, notes=notes)
        if files and sources.changed is not None:
            reached = [*filter(Changes(checkout, sources.changed).may_relist, files)]
            notes.append(f"The change reaches {len(reached):,} of {len(files):,} CK sources.")
            files = reached
        library = list_library(checkout, files, targets, sources.threads)
        return Found(rows=library.rows, taken=taken, notes=notes + library.notes)

    def resolve(self, row: Row, target: Target) -> Recipe | Rejection | None:
        if isinstance(row, BrokenSource):
            name, details = source_name(row.instance_file), {"error": row.error}
            return Recipe(
                name=name, family=OTHER_FAMILY, spec="", title=row.instance_file, details=details
            )
        if isinstance(row, ListedRow):
            return _recipe(row.ck_name, row.instance, row.template, row.values, target.arch)
        if not (row.template in tile_rows.TEMPLATES or row.template.startswith("Device")):
            return None
        checkout = _checkout_of(target)
        try:
            name, instance, values = self._instance(row, checkout, target.arch)
        except NoInstanceError as error:
            is_invalid = error.status == "invalid"
            return Rejection(
                name=row_name(row) if is_invalid else self._name_elsewhere(row, checkout),
                status=error.status,
                reason=error.reason,
                rule=error.rule,
                errors=[f"{row.file}:{row.line}: {error.reason}"] * is_invalid,
            )
        return _recipe(name, instance, row.template, values, target.arch)

    def _instance(self, row: Row, checkout: Checkout, arch: str) -> Resolved:
        if arch not in CK_ARCHS:
            advice = "backends=tilework builds the row from our kernels"
            raise NoInstanceError(f"{_lacks([arch])}; {advice}")
        if row.template in tile_rows.TEMPLATES:
            return tile_rows.tile_instance(row, arch)
        return _editor(checkout, self._defaults).instance(row, arch)

    def _name_elsewhere(self, row: Row, checkout: Checkout) -> str:
        """So that results show one instance, which some architectures lack."""
        for arch in USUAL_ARCHS:
            with suppress(NoInstanceError):
                return self._instance(row, checkout, arch).name
        return row_name(row)

    def reached(
        self, recipes: Sequence[Recipe], target: Target, changed: frozenset[Path]
    ) -> Iterable[Recipe]:
        if any(path.is_relative_to(target.kernels) for path in changed):
            return recipes
        changes = Changes(_checkout_of(target), changed)

        def is_reached(details: Mapping[str, Any]) -> bool:
            if "error" in details or changes.reach_text(details["preamble"]):
                return True
            return bool(details["file"]) and changes.reach_source(details["file"])

        return [recipe for recipe in recipes if is_reached(recipe.details)]

    def toolchain(self, target: Target) -> str:
        return ck_command(target).identity

    def build(self, recipes: Sequence[Recipe], target: Target, threads: int) -> Iterable[Built]:
        for recipe in recipes:
            if error := recipe.details.get("error"):
                compiler = ck_command(target).compiler.label
                yield Built(
                    name=recipe.name,
                    compiler=compiler,
                    machine=target.arch,
                    log=error,
                    reason=error,
                )
        if sound := [recipe for recipe in recipes if "error" not in recipe.details]:
            yield from build_instances(sound, target, threads)

    def open(self, recipe: Recipe, built: Built) -> KernelFile:
        assert built.file
        return KernelFile(name=recipe.name, spec=recipe.spec, file=built.file)


def _lacks(archs: Sequence[str]) -> str:
    return f"CK is not built for {', '.join(archs)}"


def _checkout_of(target: Target) -> Checkout:
    assert target.ck
    return _checkout(target.ck)


_checkout = cache(Checkout)
_editor = cache(Editor)


def _recipe(
    name: str, instance: CkInstance, template: str, values: Mapping[str, Any], arch: str
) -> Recipe:
    description = interfaces.describe(instance, values, name=name, arch=arch)
    return Recipe(
        name=name,
        family=description.family,
        spec=description.spec,
        title=instance_title(template, values),
        details=instance.details(),
        batch=batch_of(instance),
        siblings=sibling_key(instance),
        traits=(template, str(values["a_type"]).removeprefix("ck:"), instance.interface_name),
        not_runnable=description.not_runnable,
    )
