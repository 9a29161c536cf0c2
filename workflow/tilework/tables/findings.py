"""What the rules say about a row."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tilework.support.cells import Value, cell_text

Severity = Literal["error", "warning"]

_ADVICE = "; the nearest valid"


class Violation(NamedTuple):
    """A broken rule, not yet tied to a file and line, so that equal rows can share it."""

    rule: str
    message: str
    # What the verdict rests on: it is withheld while one of these is a placeholder.
    columns: tuple[str, ...] = ()
    severity: Severity = "error"
    # The row may simply be meant for another architecture's wave size or instruction.
    excusable: bool = False

    @property
    def fact(self) -> str:
        """The message without its advice."""
        return self.message.partition(_ADVICE)[0]


@dataclass(frozen=True, slots=True)
class Finding:
    file: str
    line: int
    severity: Severity
    rule: str
    message: str

    def as_dict(self) -> dict[str, str | int]:
        return {name: getattr(self, name) for name in self.__slots__}

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.message} [{self.rule}]"


@dataclass(frozen=True, slots=True, eq=False)
class Derived:
    """The values that one step gives a group of columns, and what it objects to."""

    values: Mapping[str, Value] = field(default_factory=dict)
    violations: tuple[Violation, ...] = ()
    lds_bytes: int = 0


def broken(
    rule: str,
    fact: str,
    column: str,
    nearest: Value | None,
    *others: str,
    excusable: bool = False,
) -> Violation:
    """An error that states `fact` and, where one exists, the nearest valid value of `column`."""
    advice = "" if nearest is None else f"{_ADVICE} {column} is {cell_text(nearest)}"
    return Violation(rule, fact + advice, (column, *others), "error", excusable)


def has_error(violations: Iterable[Violation]) -> bool:
    return any(violation.severity == "error" for violation in violations)
