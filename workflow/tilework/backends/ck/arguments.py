"""Between the arguments of any CK template and the cells of a row, both ways and without loss.

Columns hold what they can, and `ck_extra` the rest.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from tilework.backends.ck.declarations import Declaration
from tilework.importer import vocabulary
from tilework.importer.cpp.terms import Compound, Term, Unbound
from tilework.importer.extras import extras_text
from tilework.importer.signatures import Arguments
from tilework.importer.to_arguments import arguments_of
from tilework.importer.to_cells import Cells, cells_of, type_cell
from tilework.support.errors import InputError
from tilework.tables.columns import OTHER_FAMILY
from tilework.tables.rows import row_from_cells

# `cells_of` reads these in every template. In one that lacks them they give no cell.
_ABSENT = {
    role: Unbound(role)
    for operand in "ABE"
    for part in ("Layout", "DataType", "ElementOp", "VectorDim", "Cluster", "StoreWidth")
    if (role := operand + part) not in ("EElementOp", "EVectorDim")
} | {"CDEElementOp": Unbound("CDEElementOp")}


def with_defaults(declaration: Declaration, terms: Sequence[Term]) -> Arguments:
    arguments = {slot.role: term for slot, term in zip(declaration.signature, terms, strict=False)}
    for slot in declaration.signature[len(terms) :]:
        if (default := slot.default_in(arguments)) is not None:
            arguments[slot.role] = default
    return arguments


def columns_of(declaration: Declaration, arguments: Arguments) -> Cells:
    """The cells that the arguments give, without `ck_extra`."""
    template = declaration.template
    if template.family == OTHER_FAMILY or "ADataType" not in arguments:
        return other_cells(template.name, [*arguments.values()])
    cells = cells_of(template, _ABSENT | arguments)
    del cells["archs"]
    kept = {column: text for column, text in cells.items() if _is_cell(column, text)}
    return kept if "a_type" in kept else other_cells(template.name, [*arguments.values()])


def other_cells(template: str, terms: Sequence[Term]) -> Cells:
    """Of a template that is no matrix product, only the first data type has a column."""
    members = (each.arguments[0] if _is_tuple(each) else each for each in terms)  # type: ignore[union-attr]
    a_type = next((type_cell(each) for each in members if vocabulary.is_type(str(each))), "ck:void")
    return {"family": OTHER_FAMILY, "a_type": a_type, "template": template}


def cells_with_extras(declaration: Declaration, terms: Sequence[Term]) -> Cells:
    arguments = with_defaults(declaration, terms)
    cells = columns_of(declaration, arguments)
    derived = implied_arguments(declaration, cells)
    extras = {
        slot.role: arguments[slot.role]
        for slot in declaration.signature
        if slot.role in arguments
        and arguments[slot.role] != derived.get(slot.role, slot.default_in(arguments))
    }
    return cells | {"ck_extra": extras_text(extras)}


def implied_arguments(declaration: Declaration, cells: Mapping[str, str]) -> Arguments:
    if cells["family"] == OTHER_FAMILY:
        return {}
    derived = arguments_of(declaration.template, cells)
    width = derived.get("EStoreWidth")
    if isinstance(width, int) and "EStoreWidth" in declaration.type_roles:
        # One width for the output, and one for each tensor that the epilogue reads.
        derived["EStoreWidth"] = Compound("Sequence", (width,) * 3)
    return derived


def in_order(declaration: Declaration, known: Arguments) -> list[Term]:
    """Without the defaults at the end. Raises KeyError for a role that is needed and not known."""
    arguments: Arguments = {}
    needed = 0
    for index, slot in enumerate(declaration.signature):
        default = slot.default_in(arguments)
        if (term := known.get(slot.role, default)) is not None:
            arguments[slot.role] = term
        if slot.default is None or term != default:
            needed = index + 1
    return [arguments[slot.role] for slot in declaration.signature[:needed]]


def _is_tuple(term: Term) -> bool:
    return isinstance(term, Compound) and term.name == "Tuple" and bool(term.arguments)


@cache
def _is_cell(column: str, text: str) -> bool:
    try:
        row_from_cells({"family": "gemm", "a_type": "f16", "template": "any", column: text})
    except InputError:
        return False
    return not re.search(r"[$|]", text)
