"""From the row of a table, however it was edited, to an instance of the checkout's template."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from tilework.backends.ck.arguments import columns_of, implied_arguments, in_order, with_defaults
from tilework.backends.ck.checkout import Checkout
from tilework.backends.ck.declarations import Declaration, Declarations
from tilework.backends.ck.expansion import Expander
from tilework.backends.ck.instance import CkInstance
from tilework.backends.ck.naming import instance_name
from tilework.backends.ck.printed import DEVICE_NAMESPACE, spelled
from tilework.backends.ck.resolved import NoInstanceError, Resolved, extras_of, refuse_placeholders
from tilework.backends.ck.sources import is_built_for
from tilework.backends.common.ck_rules import binds_ck, in_terms_of
from tilework.backends.common.resolution import Resolution
from tilework.importer.cpp.terms import Compound, Term, unbound_in
from tilework.importer.signatures import Arguments
from tilework.importer.vocabulary import CK_OUT_OPS
from tilework.support.cells import cell_text, folded, nearest_name
from tilework.tables.row import FOREIGN, Row
from tilework.tables.rows import row_from_cells

# Our engine's resolution of a row on an architecture, for the cells that the row leaves empty.
Defaults = Callable[[Row, str], Resolution]

# With the template's own header, these declare all that columns can name.
_COMMON_HEADERS = (
    "ck/ck.hpp",
    "ck/tensor_operation/gpu/device/tensor_layout.hpp",
    "ck/tensor_operation/gpu/element/element_wise_operation.hpp",
)
# CK has no parameter for these, or works them out from others.
_IMPLIED_COLUMNS = frozenset(
    ("split_k", "prefetch_stages", "compute_type", "d_type", "epilogue_type")
)
_NEUTRAL_VALUES = (0, 1, "identity", "none", "default")
_NO_SWIZZLE = {"a_lds_swizzle": False, "b_lds_swizzle": False}


class Editor:
    def __init__(self, checkout: Checkout, defaults: Defaults) -> None:
        self._checkout, self._defaults = checkout, defaults
        self._declarations = Declarations(checkout)
        self._expander = Expander(checkout)

    def builds(self, row: Row, arch: str) -> bool:
        return is_built_for(self._checkout, row.template, arch)

    def instance(self, row: Row, arch: str) -> Resolved:
        """Raises NoInstanceError."""
        if not self.builds(row, arch):
            raise NoInstanceError(f"CK does not build {row.template} for {arch}")
        file = row.instance_file if self._checkout.holds(row.instance_file) else ""
        included = self._checkout.headers_of(file) if file else frozenset()
        declaration = self._declaration(row.template, included)
        if row.swept:
            self._prune(row, arch)
        terms = self._terms(row, declaration, arch)
        arguments = with_defaults(declaration, terms)
        while (base := declaration.base(arguments)) and declaration.is_alias:
            declaration = self._declaration(base.name, included)
            arguments = with_defaults(declaration, base.arguments)
        template, terms = declaration.template.name, in_order(declaration, arguments)
        if declaration.header in included:
            preamble = self._expander.expand(file).preamble_text
        else:
            headers = (*_COMMON_HEADERS, declaration.header.removeprefix("include/"))
            preamble = "\n".join(f'#include "{header}"' for header in headers)
        instance = CkInstance(
            type=spelled(Compound(template, tuple(terms))),
            interface=spelled(base) if base else f"{DEVICE_NAMESPACE}::BaseOperator",
            preamble=preamble,
            file=file,
        )
        cells = columns_of(declaration, arguments)
        if row.values.get("split_k", 1) != 1:  # CK takes it at run time.
            cells["split_k"] = str(row.values["split_k"])
        name = instance_name(template, terms, cells)
        return Resolved(name, instance, row_from_cells(cells).values)

    def _declaration(self, template: str, included: frozenset[str]) -> Declaration:
        if found := self._declarations.find(template, included):
            return found
        names = {folded(name): name for name in self._declarations.names}
        advice = f"; the nearest is {nearest_name(template, names)}" if names else ""
        raise NoInstanceError(f"the checkout declares no template {template}{advice}")

    def _prune(self, row: Row, arch: str) -> None:
        """Most combinations of a sweep cannot compile, and trying each would take long."""
        for finding in self._resolved(row, arch).findings:
            if finding.severity == "error" and binds_ck(finding.rule, row.values):
                raise NoInstanceError(finding.message, "invalid", finding.rule)

    def _resolved(self, row: Row, arch: str) -> Resolution:
        # Our engine lacks most of CK's operations, and no tiling depends on them.
        foreign = {"out_op", "d_type"} if "out_op" in row.unknown else set()
        values = {k: v for k, v in {**_NO_SWIZZLE, **row.values}.items() if k not in foreign}
        unknown = tuple(column for column in row.unknown if column not in foreign)
        plain = replace(row, values=values, unknown=unknown, archs=(), instance_file="")
        return self._defaults(plain, arch)

    def _terms(self, row: Row, declaration: Declaration, arch: str) -> list[Term]:
        cells = {column: cell_text(value) for column, value in row.values.items()}
        extras = _extras(row, declaration, cells)
        try:
            return _conveying(row, declaration, cells, extras)
        except KeyError:
            resolution = self._resolved(row, arch)
        values = in_terms_of(row.template, resolution.values())
        derived = {column: cell_text(value) for column, value in values.items()}
        if "out_op" in row.unknown:  # Such an operation reads a tensor only if the row types one.
            derived.pop("d_type", None)
        for column in ("a_lds_padding", "b_lds_padding"):  # Many templates take a bool.
            derived[column] = "0" if derived.get(column, "0") == "0" else "1"
        try:
            return _conveying(row, declaration, derived | cells, extras)
        except KeyError as missing:
            why = f", and none can be derived: {resolution.reason}" if resolution.reason else ""
            cause = f"{row.template} needs a value for {missing.args[0]}{why}"
            raise NoInstanceError(cause, "invalid", resolution.rule or "ck-template") from None


def _extras(row: Row, declaration: Declaration, cells: Mapping[str, str]) -> Arguments:
    extras = extras_of(row, (slot.role for slot in declaration.signature))
    # Binding a row's cells also settles the parameters that follow from them.
    settled = implied_arguments(declaration, cells)
    extras = {k: term for k, term in extras.items() if not (unbound_in(term) and k in settled)}
    open_names = (name for term in extras.values() for name in unbound_in(term))
    refuse_placeholders([*cells.values(), *open_names])
    return extras


def _conveying(
    row: Row, declaration: Declaration, cells: Mapping[str, str], extras: Arguments
) -> list[Term]:
    """The arguments that say what the row says. Raises KeyError for one that it does not give."""
    implied = implied_arguments(declaration, cells)
    terms = in_order(declaration, implied | extras)
    lost = [*_lost_columns(row, declaration, terms)]
    # An edited cell wins over an extra argument that contradicts it.
    for role in sorted(extras.keys() & implied.keys()) if lost else ():
        fewer = {other: term for other, term in extras.items() if other != role}
        trial = in_order(declaration, implied | fewer)
        if len(still := [*_lost_columns(row, declaration, trial)]) < len(lost):
            extras, terms, lost = fewer, trial, still
    if lost:
        stated = ", ".join(f"{column}={cells[column]}" for column in lost)
        raise NoInstanceError(f"{row.template} cannot state {stated}")
    return terms


def _lost_columns(row: Row, declaration: Declaration, terms: list[Term]) -> Iterator[str]:
    read = row_from_cells(columns_of(declaration, with_defaults(declaration, terms))).values
    for column, value in row.values.items():
        is_neutral = value is not True and value in _NEUTRAL_VALUES  # True equals 1.
        is_said = value == read[column] if column in read else is_neutral
        if column == "out_op" and (ours := CK_OUT_OPS.get(read.get(column, ""))):
            is_said |= value == FOREIGN + ours[0]
        if not is_said and column not in _IMPLIED_COLUMNS:
            yield column
