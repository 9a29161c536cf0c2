"""Choose, for one table row, the template and arguments that import reads back as that row."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tilework.importer import roles
from tilework.importer.cpp.syntax import UnreadableError
from tilework.importer.cpp.terms import Term
from tilework.importer.extras import parse_extras
from tilework.importer.rows import instance_cells
from tilework.importer.signatures import (
    WMMA_ARCHS,
    XDL_ARCHS,
    Arguments,
    NotCoveredError,
    Signature,
    Template,
    templates,
)
from tilework.importer.to_arguments import arguments_of
from tilework.importer.to_cells import Cells
from tilework.support.cells import cell_text
from tilework.support.errors import InputError
from tilework.tables.api import resolve
from tilework.tables.columns import PARAMETERS
from tilework.tables.row import Row
from tilework.tables.rows import row_from_cells

CK_ARCHS = ("gfx90a", *XDL_ARCHS.split(), WMMA_ARCHS)

UNSWIZZLED = {"a_lds_swizzle": "false", "b_lds_swizzle": "false"}
# These say where a row is, not what it is.
_PLACE_COLUMNS = ("source", "instance_file", "condition")

Signatures = Callable[[Template], Sequence[Signature]]


@dataclass(frozen=True)
class Entry:
    template: Template
    # In order, by role; trailing defaults are left out.
    arguments: Arguments
    # The cells that these arguments do not convey.
    leftovers: Cells


def entry_for(row: Row, signatures: Signatures, arch: str | None) -> Entry:
    """Raises NotCoveredError if no template can hold the row."""
    try:
        extras = parse_extras(row.ck_extra)
    except UnreadableError as error:
        raise InputError(f"ck_extra: {error}", row.file, row.line) from None
    stated = stated_cells(row)
    own = templates().get(row.template)
    if own and own.family == row.family:
        candidates, cells = [own], stated
        if own.form == "device" and _lacks_tuning(own, stated):
            cells = completed_cells(row, arch)[1] | stated
    else:
        arch, completed = completed_cells(row, arch)
        cells, is_wmma = completed | stated, arch == WMMA_ARCHS
        candidates = [
            each
            for each in templates().values()
            if each.default
            and each.family == row.family
            and ("Wmma" in each.name) == is_wmma
            and resolve(row_from_cells(cells | {"template": each.name}), arch).status != "invalid"
        ]
    best: Entry | None = None
    for entry in _entries(candidates, signatures, cells, stated, extras):
        if not entry.leftovers:
            return entry
        if best is None or len(entry.leftovers) < len(best.leftovers):
            best = entry
    if best is None:
        raise NotCoveredError(f"no {row.family} template of CK can hold it")
    return best


def stated_cells(row: Row) -> Cells:
    return {column: cell for column, cell in row.cells().items() if column not in _PLACE_COLUMNS}


def completed_cells(row: Row, arch: str | None) -> tuple[str, Cells]:
    """An architecture and every column's value there, since C++ leaves none out."""
    usual = ("gfx928", *CK_ARCHS) if row.family == "epilogue" else CK_ARCHS
    if row.family != "epilogue":
        # CK has no column for a swizzle, and without one the default padding must avoid conflicts.
        row = row_from_cells(UNSWIZZLED | row.cells(), row.file, row.line)
    own = row.archs if row.template else ()  # Hygon's templates are for none of CK's.
    reasons = []
    for each in filter(row.is_for, [arch] if arch else dict.fromkeys((*usual, *own))):
        resolution = resolve(row, each)
        if resolution.instance:
            values = resolution.instance.parameters()
            for column in ("a_lds_padding", "b_lds_padding"):  # Many templates take a bool.
                values[column] = row.values.get(column, int(bool(values[column])))
            return each, {key: cell_text(values[key]) for key in PARAMETERS if key in values}
        reasons.append(f"its defaults cannot be derived on {each}: {resolution.reason}")
    raise NotCoveredError(next(iter(reasons), f"it is not for {arch or 'any architecture of CK'}"))


def leftovers(read_back: Cells, cells: Mapping[str, str], stated: Mapping[str, str]) -> Cells:
    """What the row states and the C++ lacks, and what the C++ would say differently."""
    seen = row_from_cells(read_back).cells()
    if "template" in stated and "archs" not in stated and "archs" in seen:
        cells = {**cells, "archs": "all"}
    return {
        column: cell
        for column, cell in cells.items()
        if seen.get(column, None if column in stated else cell) != cell
    }


def _lacks_tuning(template: Template, cells: Cells) -> bool:
    derived = arguments_of(template, cells)
    required = (slot.role for slot in template.versions[0] if slot.default is None)
    columns = {*roles.NUMBER_COLUMNS, *roles.LIST_COLUMNS, *roles.TYPE_COLUMNS}
    return any(role in columns and role not in derived for role in required)


def _entries(
    candidates: Sequence[Template],
    signatures: Signatures,
    cells: Cells,
    stated: Cells,
    extras: Arguments,
) -> Iterator[Entry]:
    # After a cell was edited, an extra argument may contradict it; the cell wins.
    trials = [extras] + [{k: v for k, v in extras.items() if k != left_out} for left_out in extras]
    for template in candidates:
        derived = arguments_of(template, cells)
        for trial in [*trials, {}] if extras else trials:
            for signature in signatures(template):
                if (arguments := _in_order(template, signature, derived | trial)) is None:
                    continue
                try:
                    read_back = instance_cells(
                        template, signatures(template), [*arguments.values()]
                    )
                except NotCoveredError:
                    continue
                left = leftovers(read_back, cells, stated)
                # Such as an operation that reads D tensors, in a template that has none.
                if not any(read_back.get(column, "").startswith("ck:") for column in left):
                    yield Entry(template, arguments, left)


def _in_order(template: Template, signature: Signature, known: Arguments) -> Arguments | None:
    arguments: dict[str, Term] = {}
    needed = 0
    for index, slot in enumerate(signature):
        default = slot.default_in(arguments)
        term = known.get(slot.role, default)
        if term is None:
            return None if slot.default is None else dict([*arguments.items()][:needed])
        arguments[slot.role] = term
        if term != default or template.form != "device":
            needed = index + 1
    return dict([*arguments.items()][:needed])
