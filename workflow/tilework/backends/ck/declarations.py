"""CK's kernel templates, as the checkout declares them."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from tilework.backends.ck.checkout import Checkout
from tilework.importer import roles, vocabulary
from tilework.importer.cpp.angles import template_uses
from tilework.importer.cpp.evaluate import Evaluator, Place
from tilework.importer.cpp.headers import Headers
from tilework.importer.cpp.preprocess import ways_through
from tilework.importer.cpp.source import read_source
from tilework.importer.cpp.syntax import UnreadableError, parse_parameter
from tilework.importer.cpp.terms import Compound, Term, Unbound, unbound_in
from tilework.importer.signatures import Arguments, Signature, Slot, Template, templates
from tilework.tables.columns import OTHER_FAMILY

_DECLARED = re.compile(rb"(?:struct|class|using)\s+(Device[A-Z]\w+)\s*(?:final\s*)?[:{=]")
_AFTER_PARAMETERS = re.compile(
    r"\s*(?:struct|class|using)\s+(\w+)\s*(?:final\s*)?(?:\{|:\s*(?:public\s+)?|(=)\s*)(?:\w*::)*"
)
_FAMILY_OF_NAME = {
    r"Conv(?:\w?[dD]|Nd)?Fwd": "conv_fwd",
    r"Conv\w*BwdData": "conv_bwd_data",
    r"Conv\w*BwdWeight": "conv_bwd_weight",
    "Contraction": "contraction",
    "GroupedGemm": "grouped_gemm",
    "Gemm": "gemm",
}


@dataclass(frozen=True, eq=False)
class Declaration:
    # The family, and the cells that the template implies.
    template: Template
    header: str
    signature: Signature
    # By the names that the header gives the parameters.
    role_of: Mapping[str, str]
    # The roles that take a type, where others take a value.
    type_roles: Collection[str]
    # The first base class, or what an alias stands for.
    base_text: str
    is_alias: bool

    def base(self, arguments: Arguments) -> Compound | None:
        values = {name: arguments[role] for name, role in self.role_of.items() if role in arguments}
        base = _evaluated(self.base_text, values)
        return base if isinstance(base, Compound) and not unbound_in(base) else None


class Declarations:
    def __init__(self, checkout: Checkout) -> None:
        self._checkout = checkout
        self._read = cache(self._read_once)

    def find(self, name: str, included: Collection[str] = ()) -> Declaration | None:
        """Of several headers that declare the name, one that is `included` comes first."""
        headers = sorted(self._headers.get(name, ()), key=lambda header: header not in included)
        return next(filter(None, (self._read(name, header) for header in headers)), None)

    @property
    def names(self) -> Collection[str]:
        return self._headers.keys()

    @cached_property
    def _headers(self) -> dict[str, list[str]]:
        headers = defaultdict(list)
        for header in self._checkout.library_headers:
            for name in set(_DECLARED.findall(self._checkout.read(header))):
                headers[name.decode()].append(header)
        return headers

    def _read_once(self, name: str, header: str) -> Declaration | None:
        source = read_source(self._checkout.root / header)
        # The `>=` of a constraint would seem to close the list of parameters.
        code = next(ways_through(source)).code.replace(" >= ", " == ")
        for head in template_uses(source, code, "template"):
            declared = _AFTER_PARAMETERS.match(code, head.end)
            if declared and declared[1] == name:
                base = next(template_uses(source, code[declared.end() :], r"\A\w+"), None)
                base_text = code[declared.end() :][: base.end] if base else ""
                texts = [text for _, text in head.arguments]
                return _declaration(name, header, texts, base_text, bool(declared[2]))
        return None


def family_of(name: str) -> str:
    found = (family for pattern, family in _FAMILY_OF_NAME.items() if re.search(pattern, name))
    return next(found, OTHER_FAMILY)


def _declaration(
    name: str, header: str, texts: Sequence[str], base: str, is_alias: bool
) -> Declaration:
    # The importer's record knows what no declaration says, such as a fixed padding.
    template = templates().get(name) or Template(name, family_of(name), (), {})
    role_of: dict[str, str] = {}
    slots, type_roles = [], set()
    for index, text in enumerate(texts):
        parameter = parse_parameter(text)
        role = roles.role_of(parameter.name, template.family)
        if template.k0_is_depth and role == "K0PerBlock":
            role = "KPerBlock"
        if role in role_of.values():
            role += str(index)
        if re.match(r"(?:typename|class)\s+\w+\s*(?:=|$)", text):
            type_roles.add(role)
        slots.append(Slot(role, _default(parameter.default, role_of)))
        role_of[parameter.name or role] = role
    return Declaration(template, header, tuple(slots), role_of, type_roles, base, is_alias)


def _default(text: str | None, role_of: Mapping[str, str]) -> Term | None:
    """An Unbound without a name stands for a default that only the compiler can work out."""
    if text is None:
        return None
    named = {word for word in re.findall(r"\w+", text) if word in role_of}
    if "UnpackDataType" in text and len(named) == 1:  # The first of a tuple, as in `Slot`.
        text = named.pop()
    term = _evaluated(text, {name: Unbound(role) for name, role in role_of.items()})
    if isinstance(term, Unbound):
        return term if term.name in role_of.values() else Unbound()
    return Unbound() if unbound_in(term) else term


def _evaluated(text: str, values: Mapping[str, Term]) -> Term:
    evaluator = Evaluator(Headers(()), vocabulary.library_name, vocabulary.usual_alias)
    try:
        return evaluator.arguments(text, Place(arguments=values))[0]
    except UnreadableError:
        return Unbound()
