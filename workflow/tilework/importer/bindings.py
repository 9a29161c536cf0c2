"""The values given with `--set`, which may be written as in C++ or as in a table."""

import re
from collections.abc import Mapping
from contextlib import suppress

from tilework.importer import vocabulary
from tilework.importer.cpp.evaluate import Evaluator, Place
from tilework.importer.cpp.headers import Headers
from tilework.importer.cpp.syntax import UnreadableError
from tilework.importer.cpp.terms import Symbol, Term, Unbound, unbound_in
from tilework.importer.to_cells import Cells, reads_tensors
from tilework.support.cells import cell_text
from tilework.support.errors import InputError
from tilework.tables.rows import parse_cell


class Bindings:
    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = texts
        # Terms take part in C++ expressions such as `16 / sizeof(T)`. A value that only a table
        # would write stays unbound here, and `fill` puts it into the cell.
        self.terms = {name: _term(name, text) for name, text in texts.items()}

    def fill(self, cells: Cells) -> Cells:
        if not self.texts:
            return cells
        filled = {column: self._value(column, cell) for column, cell in cells.items()}
        if not reads_tensors(filled.get("out_op", "")):
            filled.pop("d_type", None)
        return filled

    def _value(self, column: str, cell: str) -> str:
        if not cell.startswith("$") or cell[1:] not in self.texts:
            return cell
        try:
            return cell_text(parse_cell(column, self.texts[cell[1:]]))
        except ValueError as error:
            raise InputError(f"--set {cell[1:]}, which is the {column}: {error}") from None


def _term(name: str, text: str) -> Term:
    if re.fullmatch(r"v\d", text):  # the parameter that takes it says which enumeration is meant
        return Symbol(text)
    with suppress(UnreadableError, ValueError):
        evaluator = Evaluator(Headers(()), vocabulary.library_name, vocabulary.usual_alias)
        (term,) = evaluator.arguments(text, Place())
        if not unbound_in(term):
            return term
    with suppress(ValueError):
        return Symbol(vocabulary.CK_TYPES[str(parse_cell("a_type", text))])
    return Unbound(name)
