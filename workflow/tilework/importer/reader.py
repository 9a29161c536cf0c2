"""Read the instances of C++ files as table rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from tilework.importer import ck_tile, printed, vocabulary
from tilework.importer.annotations import annotated_cells
from tilework.importer.bindings import Bindings
from tilework.importer.cpp.evaluate import Evaluator, Place
from tilework.importer.cpp.headers import Declaration, Headers
from tilework.importer.cpp.outline import Outline, Scope
from tilework.importer.cpp.preprocess import conjunction, ways_through
from tilework.importer.cpp.source import Source
from tilework.importer.cpp.syntax import UnreadableError
from tilework.importer.cpp.terms import Compound, Term, Unbound
from tilework.importer.cutlass_kernels import KERNEL_TEMPLATES, kernel_cells
from tilework.importer.epilogue import EPILOGUE_TEMPLATE, epilogue_cells
from tilework.importer.finder import Site, find_sites
from tilework.importer.rows import instance_cells
from tilework.importer.signatures import (
    NotCoveredError,
    Signature,
    Template,
    declared_signature,
    templates,
)
from tilework.importer.to_cells import Cells
from tilework.support.errors import InputError
from tilework.tables.row import Row
from tilework.tables.rows import row_from_cells

# Its file and its name.
_Alias = tuple[Path, str]


@dataclass(frozen=True)
class Skipped:
    """An instance that did not become a row."""

    template: str
    reason: str
    file: str
    line: int


@dataclass
class Imported:
    rows: list[Row] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    # One for each file that is damaged; none of its rows is in `rows`.
    errors: list[InputError] = field(default_factory=list)
    # The names among the bindings that no row has.
    unused_bindings: list[str] = field(default_factory=list)


@dataclass
class _Reading:
    """What one site comes to on one way through the file's `#if` blocks."""

    site: Site
    outline: Outline | None
    conditions: list[str]
    outcome: Cells | str


class Reader:
    def __init__(self, tree: Sequence[Path], bindings: Bindings) -> None:
        self._bindings = bindings
        self._headers = Headers(tree)
        self._evaluator = self._new_evaluator()
        self._evaluator.bindings = bindings.terms
        self._declared = cache(self._declared_signature)
        # These two hold what is known about the file that is being read.
        self._terms: dict[tuple[Outline, tuple[Scope, int]], dict[str, tuple[Term, ...]]] = {}
        self._declarations: dict[str, Declaration | None] = {}
        # The open row of each alias template, by its id, and the aliases that some file has used.
        self._alias_rows: dict[int, tuple[Row, _Alias]] = {}
        self._aliases_used: set[_Alias] = set()

    @property
    def open_names(self) -> set[str]:
        return self._evaluator.open_names

    def read(self, source: Source, strict: bool) -> Imported:
        self._terms.clear()
        self._declarations.clear()
        readings: dict[int, list[_Reading]] = {}
        for way in ways_through(source):
            outline, sites = find_sites(source, way, self._headers, strict)
            for site in sites:
                outcome = site.obstacle or self._outcome(site, outline)
                alternatives = readings.setdefault(site.start, [])
                if outcome and all(each.outcome != outcome for each in alternatives):
                    alternatives.append(
                        _Reading(site, outline, way.conditions_at(site.start), outcome)
                    )
        imported = Imported()
        for _, alternatives in sorted(readings.items()):
            for reading in alternatives:
                if len(alternatives) > 1:
                    reading.conditions += self._conditions_of_arguments(reading)
                self._record(reading, source, imported)
        return imported

    def read_printed(self, source: Source) -> Imported:
        self._declarations.clear()
        imported, file = Imported(), str(source.path)
        for each in printed.printed_instances(source.text):
            try:
                cells = self._printed_cells(each) | {"source": f"{file}:{each.line}"}
                imported.rows.append(row_from_cells(cells, file, each.line))
            except (NotCoveredError, InputError) as error:
                reason = error.cause if isinstance(error, InputError) else str(error)
                imported.skipped.append(Skipped(each.template, reason, file, each.line))
        return imported

    def is_superseded(self, row: Row) -> bool:
        """Whether it is the open row of an alias whose uses in another file gave rows."""
        return id(row) in self._alias_rows and self._alias_rows[id(row)][1] in self._aliases_used

    def signatures(self, template: Template, source: Source | None) -> Sequence[Signature]:
        if template.form == "type_list":  # Its fixture takes one tuple, whose order it leaves open.
            return template.versions
        if template.name not in self._declarations:
            self._declarations[template.name] = self._headers.declaration(template.name, source)
        declaration = self._declarations[template.name]
        return [self._declared(template, declaration)] if declaration else template.versions

    def _printed_cells(self, each: printed.Printed) -> Cells:
        if not (template := templates().get(each.template)):
            raise NotCoveredError("not a template that tilework covers")
        if not each.is_closed:
            raise NotCoveredError("its argument list is never closed; is the line cut short?")
        if each.has_every_argument:
            signatures = self.signatures(template, None)
            terms = printed.instance_string_terms(each, template, signatures)
            return instance_cells(template, signatures, terms)
        return self._filled(printed.type_string_cells(each, template))

    def _filled(self, cells: Cells) -> Cells:
        self.open_names.update(cell[1:] for cell in cells.values() if cell.startswith("$"))
        return self._bindings.fill(cells)

    def _new_evaluator(self) -> Evaluator:
        return Evaluator(self._headers, vocabulary.library_name, vocabulary.usual_alias)

    def _declared_signature(self, template: Template, declaration: Declaration) -> Signature:
        return declared_signature(template, declaration, self._new_evaluator())

    def _outcome(self, site: Site, outline: Outline | None) -> Cells | str:
        """The cells, or why there are none; empty if the site is no instance."""
        assert outline is not None
        if site.struct:
            try:
                return (
                    self._filled(ck_tile.config_cells(site.struct, outline, self._evaluator)) or ""
                )
            except (NotCoveredError, UnreadableError) as error:
                return str(error)
        terms = self._evaluate(site, outline)
        if site.is_whole_type:
            self._note_aliases(outline)
            if len(terms) != 1 or not isinstance(terms[0], Compound):
                return "its entry does not resolve to a list of arguments"
            terms = terms[0].arguments
        if _only_forwards(terms):
            return ""
        try:
            if site.template == EPILOGUE_TEMPLATE:
                library = "hytlass" if "hytlass" in outline.way.code else "cutlass"
                return self._bindings.fill(epilogue_cells(terms, library))
            if site.template in KERNEL_TEMPLATES:
                return self._filled(kernel_cells(site.template, terms))
            template = templates()[site.template]
            self.open_names.update(cell[1:] for cell in template.cells.values() if cell[0] == "$")
            signatures = self.signatures(template, outline.source)
            return instance_cells(
                template, signatures, terms, self._evaluator.bound, self._bindings.fill
            )
        except NotCoveredError as error:
            declaration = self._declarations.get(site.template)
            where = f" (declared at {declaration.file}:{declaration.line})" if declaration else ""
            return f"{error}{where}"

    def _note_aliases(self, outline: Outline) -> None:
        for used in self._evaluator.definitions_used:
            if used.parameters and used.name not in outline.definitions:
                found = self._headers.definition(used.name, outline.source)
                self._aliases_used.update([(found[0].source.path, used.name)] if found else [])

    def _evaluate(self, site: Site, outline: Outline) -> tuple[Term, ...]:
        known = self._terms.setdefault((outline, outline.viewpoint(site.start)), {})
        terms: list[Term] = []
        for text in site.texts:
            if text not in known:
                try:
                    known[text] = self._evaluator.arguments(text, Place(outline, site.start))
                except UnreadableError as error:
                    cause = f"argument {len(terms) + 1} of {site.template}: {error}"
                    raise outline.source.error(cause, site.start) from None
            terms += known[text]
        return tuple(terms)

    def _conditions_of_arguments(self, reading: _Reading) -> list[str]:
        """The `#if`s inside a row, and those around the aliases that it uses."""
        site, outline = reading.site, reading.outline
        if outline is None:
            return []
        conditions = outline.way.conditions_over(site.start, site.end)
        for text in site.texts:
            self._evaluator.arguments(text, Place(outline, site.start))
            for definition in self._evaluator.definitions_used:
                if definition in outline.definitions.get(definition.name, ()):
                    conditions += outline.way.conditions_at(definition.start)
        return conditions

    def _record(self, reading: _Reading, source: Source, imported: Imported) -> None:
        file, line = str(source.path), source.line_of(reading.site.start)
        reason = reading.outcome
        if not isinstance(reason, str):
            cells = reason | annotated_cells(source, reading.site.end)
            cells |= {"condition": conjunction(reading.conditions), "source": f"{file}:{line}"}
            self.open_names.update(cell[1:] for cell in cells.values() if cell.startswith("$"))
            try:
                imported.rows.append(row := row_from_cells(cells, file, line))
                if reading.site.alias:
                    self._alias_rows[id(row)] = (row, (source.path.resolve(), reading.site.alias))
                return
            except InputError as error:
                reason = error.cause
        imported.skipped.append(Skipped(reading.site.template, reason, file, line))


def _only_forwards(terms: Sequence[Term]) -> bool:
    """A specialisation or an alias that passes every parameter on states no instance."""
    return bool(terms) and all(isinstance(term, Unbound) for term in terms)
