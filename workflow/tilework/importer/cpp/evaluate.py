"""Resolve a template argument as the compiler would at one place in a file."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from tilework.importer.cpp.headers import Headers
from tilework.importer.cpp.intrinsics import instantiate, operate
from tilework.importer.cpp.outline import Definition, Outline
from tilework.importer.cpp.syntax import (
    Expression,
    Name,
    NotAnArgumentError,
    Operation,
    Parameter,
    UnreadableError,
    parse_arguments,
)
from tilework.importer.cpp.terms import Compound, Symbol, Term, Unbound

MAX_ALIAS_DEPTH = 48
_MAX_STEPS = 50_000

# A parameter pack, or a macro that stands for several arguments.
_PACK = "..."
_ENUMERATION = re.compile(r"\w*(?:Specialization|Scheduler|Version)")
# Names in these belong to the library; there is no need to look into its headers.
_LIBRARY_NAMESPACES = re.compile(
    r"ck|ck_tile|std|cutlass|hytlass|element_wise|convolution|gemm|layout|arch|device|thread|warp"
)


@dataclass(frozen=True, slots=True)
class Place:
    outline: Outline | None = None
    offset: int = 0
    # The arguments of the alias template that is being expanded.
    arguments: Mapping[str, Term] = field(default_factory=dict)


@dataclass
class Evaluator:
    headers: Headers
    # The library's own names, which no header of the user's can redefine.
    library_name: Callable[[str], Term | None]
    # The aliases that everyone uses, for when the header that has them is not at hand.
    usual_alias: Callable[[str], Term | None]
    bindings: Mapping[str, Term] = field(default_factory=dict)
    # The parameters and undefined names that were met, bound or not.
    open_names: set[str] = field(default_factory=set)
    definitions_used: list[Definition] = field(default_factory=list)
    _steps: int = 0

    def arguments(self, text: str, place: Place) -> tuple[Term, ...]:
        """The arguments that `text` stands for: one, unless it is a pack or a macro."""
        self._steps = 0
        self.definitions_used.clear()
        try:
            return self._expand(parse_arguments(text), place, 0)
        except RecursionError:
            raise UnreadableError("an argument nests too deeply") from None

    def constant(self, text: str, place: Place) -> Term:
        """The value of an initialiser. It is unbound if it needs more, such as a function."""
        self._steps = 0
        try:
            return self._value_of_text(text, place, 0)
        except (UnreadableError, RecursionError):
            return Unbound()

    def bound(self, name: str) -> Term:
        self.open_names.add(name)
        return self.bindings.get(name, Unbound(name))

    def _expand(
        self, expressions: Sequence[Expression], place: Place, depth: int
    ) -> tuple[Term, ...]:
        terms: list[Term] = []
        for expression in expressions:
            term = self._evaluate(expression, place, depth)
            terms += term.arguments if isinstance(term, Compound) and term.name == _PACK else [term]
        return tuple(terms)

    def _evaluate(self, expression: Expression, place: Place, depth: int) -> Term:
        self._steps += 1
        if depth > MAX_ALIAS_DEPTH or self._steps > _MAX_STEPS:
            raise UnreadableError(
                f"aliases nest deeper than {MAX_ALIAS_DEPTH} levels "
                f"or take more than {_MAX_STEPS:,} steps to resolve"
            )
        if isinstance(expression, int):
            return expression
        if isinstance(expression, Operation):
            operands = [self._evaluate(each, place, depth) for each in expression.operands]
            return (
                operands[0]
                if expression.operator == _PACK
                else operate(expression.operator, operands)
            )
        last = expression.parts[-1]
        arguments = None if last.arguments is None else self._expand(last.arguments, place, depth)
        if len(expression.parts) == 1:
            return self._unqualified(last.name, arguments, place, depth)
        return self._qualified(expression, arguments, place, depth)

    def _unqualified(
        self, name: str, arguments: tuple[Term, ...] | None, place: Place, depth: int
    ) -> Term:
        if name in place.arguments:
            return place.arguments[name]
        if place.outline and (definition := place.outline.find(name, place.offset)):
            return self._value_of(definition, place.outline, arguments, depth)
        known = self.library_name(name)
        if known is not None:
            return _applied(known, arguments)
        defined = self._defined_elsewhere(name, arguments, place, depth)
        if defined is not None:
            return defined
        return self.bound(name) if arguments is None else instantiate(name, arguments)

    def _qualified(
        self, expression: Name, arguments: tuple[Term, ...] | None, place: Place, depth: int
    ) -> Term:
        *qualifiers, last = expression.parts
        owner, outline = qualifiers[-1].name, place.outline
        is_defined = owner in place.arguments or (outline and outline.find(owner, place.offset))
        if qualifiers[-1].arguments is not None or (len(qualifiers) == 1 and is_defined):
            value = self._evaluate(Name(tuple(qualifiers)), place, depth + 1)
            if not isinstance(value, Symbol):
                return value if last.name in ("value", "type", "Type") else Unbound()
            owner = value.name
        if _ENUMERATION.fullmatch(owner):
            return Symbol(f"{owner}::{last.name}")
        if outline and (definition := outline.find(last.name, place.offset, owner)):
            return self._value_of(definition, outline, arguments, depth)
        known = self.library_name(last.name)
        if known is not None:
            return _applied(known, arguments)
        if not _LIBRARY_NAMESPACES.fullmatch(owner):
            defined = self._defined_elsewhere(last.name, arguments, place, depth)
            if defined is not None:
                return defined
        return _applied(Symbol(last.name), arguments)

    def _defined_elsewhere(
        self, name: str, arguments: tuple[Term, ...] | None, place: Place, depth: int
    ) -> Term | None:
        if place.outline and (found := self.headers.definition(name, place.outline.source)):
            return self._value_of(found[1], found[0], arguments, depth)
        usual = self.usual_alias(name)
        return None if usual is None else _applied(usual, arguments)

    def _value_of(
        self,
        definition: Definition,
        outline: Outline,
        arguments: tuple[Term, ...] | None,
        depth: int,
    ) -> Term:
        self.definitions_used.append(definition)
        if definition.kind == "parameter":
            bound = self.bound(definition.name)
            if definition.value is None or definition.name in self.bindings:
                return bound
        if definition.value is None:
            return _applied(Symbol(definition.name), arguments)
        place = Place(outline, definition.start)
        if definition.parameters is None:
            return _applied(self._value_of_text(definition.value, place, depth), arguments)
        named = self._name_arguments(definition.parameters, arguments or (), place, depth)
        return self._value_of_text(definition.value, Place(outline, definition.start, named), depth)

    def _name_arguments(
        self, parameters: Sequence[Parameter], arguments: tuple[Term, ...], place: Place, depth: int
    ) -> dict[str, Term]:
        named: dict[str, Term] = {}
        for index, parameter in enumerate(parameters):
            if parameter.variadic:
                named[parameter.name] = Compound(_PACK, arguments[index:])
            elif index < len(arguments):
                named[parameter.name] = arguments[index]
            elif parameter.default is not None:
                so_far = Place(place.outline, place.offset, named)
                named[parameter.name] = self._value_of_text(parameter.default, so_far, depth)
        return named

    def _value_of_text(self, text: str, place: Place, depth: int) -> Term:
        # A constant such as `a > b` needs parentheses to be an argument.
        for form in (text, f"({text})"):
            with suppress(NotAnArgumentError):
                terms = self._expand(parse_arguments(form), place, depth + 1)
                return terms[0] if len(terms) == 1 else Compound(_PACK, terms)
        return Unbound()


def _applied(term: Term, arguments: tuple[Term, ...] | None) -> Term:
    if arguments is None:
        return term
    return instantiate(term.name, arguments) if isinstance(term, Symbol) else Unbound()
