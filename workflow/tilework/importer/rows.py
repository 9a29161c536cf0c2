"""From the evaluated arguments of one instance to its cells, `ck_extra` included."""

from collections.abc import Callable, Sequence

from tilework.importer import roles, vocabulary
from tilework.importer.cpp.terms import Symbol, Term, Unbound, unbound_in
from tilework.importer.extras import extras_text
from tilework.importer.signatures import Arguments, NotCoveredError, Signature, Template, bind
from tilework.importer.to_arguments import arguments_of
from tilework.importer.to_cells import Cells, cells_of


def instance_cells(
    template: Template,
    signatures: Sequence[Signature],
    terms: Sequence[Term],
    bound: Callable[[str], Term] = Unbound,
    fill: Callable[[Cells], Cells] = dict,
) -> Cells:
    """`bound` gives a parameter's value by its name, and `fill` binds placeholders in cells."""
    signature, arguments = bind(signatures, terms)
    for role, term in arguments.items():
        if isinstance(term, int):
            continue
        if unbound_in(term) and _needs_own_placeholder(role, term):
            arguments[role] = bound(role)
            if not roles.fits(role, arguments[role]):
                raise NotCoveredError(
                    f"{role} is set to something else than a {roles.kind_of(role)}"
                )
        elif role in roles.ENUMERATIONS and isinstance(term, Symbol) and "::" not in term.name:
            arguments[role] = Symbol(f"{roles.ENUMERATIONS[role]}::{term}")
    cells = fill(cells_of(template, arguments))
    return {**cells, "ck_extra": extras_text(_extras(template, signature, arguments, cells))}


def _needs_own_placeholder(role: str, term: Term) -> bool:
    """A cell is open as a whole, so an expression over an unbound name is named by its role."""
    if isinstance(term, Unbound):
        return not term.name
    is_sequence = roles.kind_of(role) in ("sequence", "store width")
    return any(is_sequence or not each.name for each in unbound_in(term))


def _stands_for_a_tuple(role: str, term: Term) -> bool:
    """`--set DsDataType=f32` gives every D tensor that type, where C++ would need their list."""
    is_member = {"DsDataType": vocabulary.is_type, "DsLayout": vocabulary.is_layout}.get(role)
    return bool(is_member and isinstance(term, Symbol) and is_member(term.name))


def _extras(
    template: Template, signature: Signature, arguments: Arguments, cells: Cells
) -> Arguments:
    derived = arguments_of(template, cells)
    is_bound = not any(cell.startswith("$") for cell in cells.values())
    extras = {}
    for slot in signature:
        term = arguments.get(slot.role)
        expected = derived.get(slot.role)
        if expected is None:
            expected = slot.default_in(arguments)
        if term is None or term == expected:
            continue
        if slot.role in derived and _stands_for_a_tuple(slot.role, term):
            continue
        # Once the cells are bound, a parameter that they settle need not stay open.
        if not (is_bound and slot.role in derived and unbound_in(term)):
            extras[slot.role] = term
    return extras
