"""The constants of a struct, with those that it inherits."""

from tilework.importer.cpp.angles import head_of
from tilework.importer.cpp.evaluate import MAX_ALIAS_DEPTH, Evaluator, Place
from tilework.importer.cpp.outline import Outline, Struct
from tilework.importer.cpp.syntax import UnreadableError
from tilework.importer.cpp.terms import Compound, Term

Members = dict[str, Term]

_MAX_BASES = MAX_ALIAS_DEPTH


def members_of(
    struct: Struct, outline: Outline, evaluator: Evaluator
) -> tuple[Members, Term | None]:
    """Also the first template argument: its own, or else that of its nearest base."""
    visited = 0

    def read(
        struct: Struct, outline: Outline, given: tuple[Term, ...]
    ) -> tuple[Members, Term | None]:
        nonlocal visited
        if (visited := visited + 1) > _MAX_BASES:
            raise UnreadableError(f"it has more than {_MAX_BASES} bases")
        names = [parameter.name for parameter in struct.definition.parameters or ()]
        inside = Place(outline, struct.definition.start)
        terms = [*given, *(evaluator.constant(name, inside) for name in names[len(given) :])]
        arguments = dict(zip(names, terms, strict=False))
        members: Members = {}
        first = terms[0] if names else None
        for text in struct.bases:
            if found := _base(head_of(text), struct, outline, evaluator):
                base = evaluator.constant(text, Place(outline, inside.offset, arguments))
                inherited, its_first = read(
                    *found, base.arguments if isinstance(base, Compound) else ()
                )
                members |= inherited
                first = its_first if first is None else first
        for member in struct.members:
            place = Place(outline, member.start, members | arguments)
            members[member.name] = evaluator.constant(member.value or "", place)
        return members, first

    return read(struct, outline, ())


def _base(
    name: str, heir: Struct, outline: Outline, evaluator: Evaluator
) -> tuple[Struct, Outline] | None:
    definition = outline.find(name, heir.definition.start - 1)
    if definition is None and (found := evaluator.headers.definition(name, outline.source)):
        outline, definition = found
    return (outline.structs[definition], outline) if definition in outline.structs else None
