"""The rows that instance sources register, found with the compiler and cached by content."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from tilework.backends.ck import sources as source_files
from tilework.backends.ck.arguments import cells_with_extras, in_order, other_cells, with_defaults
from tilework.backends.ck.checkout import Checkout
from tilework.backends.ck.declarations import Declarations
from tilework.backends.ck.expansion import Expander
from tilework.backends.ck.instance import CkInstance, template_name
from tilework.backends.ck.naming import instance_name
from tilework.backends.ck.printed import split_type, term_of
from tilework.backends.ck.probing import PROBE, Listing, Prober
from tilework.backends.ck.toolchain import ck_command
from tilework.backends.protocol import Target
from tilework.build.cache import ObjectCache
from tilework.importer.to_cells import Cells
from tilework.support import paths
from tilework.support.bulk import collector_paused
from tilework.support.digest import digest_of, digest_tree
from tilework.support.progress import with_progress
from tilework.tables.columns import OTHER_FAMILY
from tilework.tables.row import Row
from tilework.tables.rows import row_from_cells

_FILES_NAMED = 5


@dataclass(eq=False, kw_only=True)
class ListedRow(Row):
    """It keeps the compiler's type, which the row of a table must rebuild from its cells."""

    instance: CkInstance
    ck_name: str


@dataclass(eq=False, kw_only=True)
class BrokenSource(Row):
    """It stands for the instances of a source that does not compile, so that a run fails."""

    error: str


@dataclass
class Library:
    rows: list[Row] = field(default_factory=list)
    # The sources that gave no row, by the reason.
    without_rows: dict[str, list[str]] = field(default_factory=dict)

    @property
    def notes(self) -> list[str]:
        return [
            f"{len(files):,} CK source{'s' * (len(files) > 1)} gave no instance, as {reason}: "
            + ", ".join(Path(file).name for file in files[:_FILES_NAMED])
            + (", ..." if len(files) > _FILES_NAMED else "")
            for reason, files in self.without_rows.items()
        ]


@collector_paused()
def list_library(
    checkout: Checkout, sources: Sequence[str], targets: Sequence[Target], threads: int = 1
) -> Library:
    """Rows are in the order of the sources. Each is for the architectures that register it."""
    reasons = {source: _reason_to_skip(checkout, source, targets) for source in sources}
    lister = _Lister(checkout, threads)
    wanted = [source for source in sources if not reasons[source]]
    by_arch = {target.arch: lister.records(wanted, target) for target in targets}
    library = Library()
    for source in sources:
        records = {arch: found[source] for arch, found in by_arch.items() if source in found}
        rows = [*_rows(checkout, source, records)]
        library.rows += rows
        if not rows:
            reason = reasons[source] or "none is enabled on these architectures"
            library.without_rows.setdefault(reason, []).append(source)
    return library


def _reason_to_skip(checkout: Checkout, source: str, targets: Sequence[Target]) -> str:
    if not source_files.registers_instances(checkout, source):
        return "no add_..._instances is called"
    if source_files.is_left_out_by_cmake(checkout, source):
        return "CMakeLists.txt leaves them out"
    if not any(source_files.is_built_for(checkout, source, target.arch) for target in targets):
        return "CK builds them for other architectures"
    return ""


class _Lister:
    """Turning types into cells is cached too, since it takes longer than a user should wait."""

    def __init__(self, checkout: Checkout, threads: int) -> None:
        self._checkout, self._threads = checkout, threads
        self._cache = ObjectCache()
        self._expander = Expander(checkout)
        self._declarations = Declarations(checkout)
        self._describe = cache(self._name_and_cells)

    def records(self, sources: Sequence[str], target: Target) -> dict[str, Any]:
        command = ck_command(target)
        setup = digest_of(command.identity, target.arch, _own_digest())
        keys = {
            source: digest_of(setup, self._checkout.digest_with_headers(source))
            for source in sources
            if source_files.is_built_for(self._checkout, source, target.arch)
        }
        entries = {} if target.rebuild else {each: self._cache.fetch(keys[each]) for each in keys}
        records = {source: entry.facts for source, entry in entries.items() if entry}
        missing = [source for source in keys if source not in records]
        listings = Prober(self._expander, command, target.arch).listings(missing, self._threads)
        read = {file for each in missing for file in (each, *self._checkout.headers_of(each))}
        can_store = self._checkout.is_unchanged(read)
        for source, listing in with_progress(listings.items(), "CK sources turned into rows"):
            records[source] = self._record(source, listing)
            if can_store and not listing.error:
                self._cache.store(keys[source], [], records[source])
        return records

    def _record(self, source: str, listing: Listing) -> dict[str, Any]:
        headers = self._checkout.headers_of(source)
        instances = [[*each, *self._describe(each.type, headers)] for each in listing.instances]
        return {"preamble": listing.preamble, "error": listing.error, "instances": instances}

    def _name_and_cells(self, text: str, headers: frozenset[str]) -> tuple[str, Cells]:
        template, terms = template_name(text), [*map(term_of, split_type(text)[1])]
        declaration = self._declarations.find(template, headers)
        if declaration is None or len(terms) > len(declaration.signature):
            return instance_name(template, terms, {}), other_cells(template, terms)
        cells = cells_with_extras(declaration, terms)
        # Which defaults the compiler prints depends on what it met first.
        with suppress(KeyError):
            terms = in_order(declaration, with_defaults(declaration, terms))
        return instance_name(template, terms, cells), cells


@cache
def _own_digest() -> str:
    packages = ("backends/ck", "importer", "tables", "model")
    folders = [paths.PACKAGE / package for package in packages]
    code = [digest_tree(folder, pattern) for folder in folders for pattern in ("*.py", "*.yaml")]
    return digest_of(code, PROBE.read_text())


def _rows(checkout: Checkout, source: str, records: dict[str, Any]) -> Iterator[Row]:
    file = str(checkout.root / source)
    found: dict[tuple[str, int, str], ListedRow] = {}
    for arch, record in records.items():
        if record["error"]:
            values = {"family": OTHER_FAMILY}
            yield BrokenSource(
                values, file, 1, (arch,), instance_file=source, error=record["error"]
            )
        for text, interface, line, place, name, cells in record["instances"]:
            if row := found.get((name, line, place)):
                row.archs += () if arch in row.archs else (arch,)
                continue
            instance = CkInstance(
                type=text, interface=interface, preamble=record["preamble"], file=source
            )
            where = {"archs": (arch,), "source": place, "instance_file": source}
            fields = vars(row_from_cells(cells, file, line)) | where
            found[name, line, place] = ListedRow(**fields, instance=instance, ck_name=name)
    yield from found.values()
