"""What a row of a table comes to in a checkout: an instance, or the reason for none."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from tilework.backends.ck.instance import CkInstance
from tilework.importer.cpp.syntax import UnreadableError
from tilework.importer.extras import parse_extras
from tilework.importer.signatures import Arguments
from tilework.tables.row import PLACEHOLDER, Row


@dataclass
class NoInstanceError(Exception):
    reason: str
    status: Literal["invalid", "unsupported"] = "unsupported"
    rule: str = ""


class Resolved(NamedTuple):
    name: str
    instance: CkInstance
    # Every column that the instance settles.
    values: Mapping[str, Any]


def extras_of(row: Row, parameters: Iterable[str]) -> Arguments:
    try:
        extras = parse_extras(row.ck_extra)
    except UnreadableError as error:
        raise NoInstanceError(f"ck_extra: {error}", "invalid", "ck-template") from None
    if unknown := sorted(extras.keys() - parameters):
        raise NoInstanceError(f"in this checkout, {row.template} has no parameter {unknown[0]}")
    return extras


def refuse_placeholders(values: Iterable[object]) -> None:
    names = [text for text in map(str, values) if text.startswith(PLACEHOLDER)]
    if listed := ", ".join(dict.fromkeys(names)):
        raise NoInstanceError(f"unbound {listed}: bind with --set, or a run's bind=NAME=VALUE")
