"""The covered templates, and how the arguments of a row are matched to their parameters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from tilework.importer import roles
from tilework.importer.cpp.evaluate import Evaluator, Place
from tilework.importer.cpp.headers import Declaration
from tilework.importer.cpp.syntax import UnreadableError
from tilework.importer.cpp.terms import Compound, Symbol, Term, Unbound, unbound_in
from tilework.support.yaml_input import read_yaml

Arguments = dict[str, Term]

XDL_ARCHS = "gfx908 gfx90a gfx942"
WMMA_ARCHS = "gfx1100"


class NotCoveredError(Exception):
    """A sound row that we cannot express; the text says why, and is the same for rows alike."""


class Slot(NamedTuple):
    role: str
    # An Unbound here names the earlier parameter whose value is taken.
    default: Term | None = None

    def default_in(self, arguments: Arguments) -> Term | None:
        if not isinstance(self.default, Unbound):
            return self.default
        value = arguments.get(self.default.name)
        is_tuple = isinstance(value, Compound) and value.name == "Tuple" and value.arguments
        return value.arguments[0] if isinstance(value, Compound) and is_tuple else value


Signature = tuple[Slot, ...]


@dataclass(frozen=True, eq=False)
class Template:
    name: str
    family: str
    versions: tuple[Signature, ...]
    cells: Mapping[str, str]
    form: str = "device"
    header: str = ""
    default: bool = False
    k0_is_depth: bool = False
    width_list: bool = False
    mmac_shuffle: bool = False
    rows_by_k: bool = False

    @property
    def archs(self) -> str:
        if self.form != "device":
            return ""
        return WMMA_ARCHS if "Wmma" in self.name else XDL_ARCHS


@cache
def templates() -> dict[str, Template]:
    data = read_yaml(Path(__file__).with_suffix(".yaml"))
    fragments = data.pop("fragments")
    found = {}
    for family, entries in data.items():
        for name, entry in entries.items():
            versions = tuple(_signature(version, fragments) for version in entry["versions"])
            found[name] = Template(name, family, **{"cells": {}, **entry, "versions": versions})
    return found


def bind(signatures: Sequence[Signature], terms: Sequence[Term]) -> tuple[Signature, Arguments]:
    """The first signature that `terms` fit, and every argument by role, with defaults filled in."""
    misfits = []
    for signature in signatures:
        if (misfit := _misfit(signature, terms)) is None:
            arguments = {slot.role: term for slot, term in zip(signature, terms, strict=False)}
            for slot in signature[len(terms) :]:
                if (default := slot.default_in(arguments)) is not None:
                    arguments[slot.role] = default
            return signature, arguments
        misfits.append(misfit)
    raise NotCoveredError(max(misfits)[1])


def declared_signature(
    template: Template, declaration: Declaration, evaluator: Evaluator
) -> Signature:
    """The signature that the user's tree gives to `template`."""
    names = [parameter.name for parameter in declaration.parameters]
    found = [roles.role_of(name, template.family) for name in names]
    if template.k0_is_depth:
        found = ["KPerBlock" if role == "K0PerBlock" else role for role in found]
    found = _with_renamed_parameters(found, template)
    # Without these a row would be filled with our defaults, which would be a guess.
    needed = set.intersection(*(_required_roles(version) for version in template.versions))
    offered = {*found, *(("K1",) if {"AK1", "BK1"} <= set(found) else ())}
    offered |= {"AK1", "BK1"} if "K1" in offered else set()
    offered |= {"KPerBlock", "K0PerBlock"} if offered & {"KPerBlock", "K0PerBlock"} else set()
    if missing := sorted(needed - offered - {"NumPrefetch", "CShuffleDataType"}):
        raise NotCoveredError(f"we find no {missing[0]} in its declaration")
    built_in = {slot.role: slot.default for version in template.versions[::-1] for slot in version}
    place = Place(arguments={name: Unbound(role) for name, role in zip(names, found, strict=True)})
    slots = []
    for parameter, role in zip(declaration.parameters, found, strict=True):
        default = built_in.get(role) if declaration.is_forward else None
        if parameter.default is not None:
            default = _declared_default(parameter.default, place, evaluator)
            if default is None:
                # An Unbound with no name leaves the parameter optional and without a value.
                default = Unbound() if built_in.get(role) is None else built_in[role]
        slots.append(Slot(role, default))
    return tuple(slots)


def _signature(text: str, fragments: Mapping[str, str]) -> Signature:
    slots: list[Slot] = []
    for word in text.split():
        role, _, default = word.partition("=")
        if word.startswith("+"):
            slots += _signature(fragments[word[1:]], fragments)
        elif default:
            slots.append(
                Slot(role, Unbound(default) if roles.kind_of(default) else _plain(default))
            )
        else:
            slots.append(Slot(role))
    return tuple(slots)


def _plain(text: str) -> Term:
    return int(text) if text.isdigit() else Symbol(text)


def _required_roles(signature: Signature) -> set[str]:
    return {slot.role for slot in signature if slot.default is None}


def _with_renamed_parameters(found: list[str], template: Template) -> list[str]:
    """Unknown names take the roles of a version that agrees with all the known ones."""
    for version in template.versions:
        pairs = list(zip(found, (slot.role for slot in version), strict=False))
        if all(role == expected or not roles.kind_of(role) for role, expected in pairs):
            required = _required_roles(version)
            renamed = [expected if expected in required else role for role, expected in pairs]
            return renamed + found[len(pairs) :]
    return found


def _declared_default(text: str, place: Place, evaluator: Evaluator) -> Term | None:
    try:
        (term,) = evaluator.arguments(text, place)
    except (UnreadableError, ValueError):
        return None
    names_a_parameter = isinstance(term, Unbound) and term in place.arguments.values()
    return term if names_a_parameter or not unbound_in(term) else None


def _misfit(signature: Signature, terms: Sequence[Term]) -> tuple[int, str] | None:
    """How many arguments fit, and what is wrong with the next one."""
    for index, (slot, term) in enumerate(zip(signature, terms, strict=False)):
        if not _fits(slot.role, term):
            kind = roles.kind_of(slot.role)
            return index, f"argument {index + 1} ({slot.role}) is {str(term)[:40]}, not a {kind}"
    if len(terms) > len(signature):
        return len(signature), f"it has {len(terms)} arguments, and takes at most {len(signature)}"
    if missing := [slot.role for slot in signature[len(terms) :] if slot.default is None]:
        return len(terms), f"it ends after {len(terms)} arguments, before {missing[0]}"
    return None


@lru_cache(maxsize=2**14)
def _fits(role: str, term: Term) -> bool:
    is_open_sequence = isinstance(term, Compound) and term.name == "Sequence" and unbound_in(term)
    return roles.fits(role, Compound("Sequence", (1,)) if is_open_sequence else term)
