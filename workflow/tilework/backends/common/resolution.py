"""What became of a row on one architecture: an instance, or the reason that there is none."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, Protocol

from tilework.model.architectures import ARCHITECTURES, Architecture
from tilework.model.datatypes import FP8_TYPES
from tilework.model.instance import Instance, instance_from_parameters
from tilework.support.cells import Value
from tilework.tables.findings import Finding, Violation
from tilework.tables.row import Row

Status = Literal["valid", "invalid", "unsupported"]


class Tuning(Protocol):
    """The tuning columns that an engine derived, perhaps only some of them."""

    def values(self) -> Mapping[str, Value]: ...

    @property
    def lds_bytes(self) -> int | None:
        """None unless every column that it depends on was derived."""

    @property
    def accumulator_words(self) -> int | None:
        """The 32-bit sums of one wave; None where waves differ."""


class DerivedColumns(NamedTuple):
    """The tuning of an engine that has no wave tile."""

    columns: Mapping[str, Value]
    lds_bytes: int
    accumulator_words: None = None

    def values(self) -> Mapping[str, Value]:
        return self.columns

    def violations_on(self, arch: Architecture) -> tuple[Violation, ...]:
        fact = f"{self.lds_bytes} bytes of LDS are past the limit of {arch.lds_limit_bytes}"
        return (Violation("lds-size", fact),) if self.lds_bytes > arch.lds_limit_bytes else ()


class Outcome(NamedTuple):
    """A resolution without the row's file and line, so that equal rows can share it."""

    status: Status
    violations: tuple[Violation, ...]
    unsupported: str
    tuning: Tuning | None


class Columns(Protocol):
    def columns(self, tuning: Tuning | None) -> dict[str, Any]: ...

    def instance_columns(self, tuning: Tuning | None) -> dict[str, Any]: ...

    unknown: frozenset[str]


@dataclass(eq=False)
class Resolution:
    row: Row
    arch: str
    _read: Columns
    _outcome: Outcome

    @property
    def status(self) -> Status:
        return self._outcome.status

    @property
    def findings(self) -> list[Finding]:
        return [
            Finding(self.row.file, self.row.line, one.severity, one.rule, one.message)
            for one in self._outcome.violations
        ]

    @property
    def rule(self) -> str:
        """The first rule that the row breaks, by which pruned combinations are counted."""
        return next((one.rule for one in self._outcome.violations if one.severity == "error"), "")

    @property
    def reason(self) -> str:
        """Why there is no instance; empty for a valid row."""
        errors = (one for one in self._outcome.violations if one.severity == "error")
        return (
            ". ".join(f"{one.message} [{one.rule}]" for one in errors) or self._outcome.unsupported
        )

    @property
    def lds_bytes(self) -> int | None:
        """None unless every column that it depends on is known."""
        tuning = self._outcome.tuning
        return None if tuning is None or self._read.unknown else tuning.lds_bytes

    @property
    def accumulator_words(self) -> int | None:
        tuning = self._outcome.tuning
        return None if tuning is None else tuning.accumulator_words

    @cached_property
    def instance(self) -> Instance | None:
        if self.status != "valid":
            return None
        values = self._read.instance_columns(self._outcome.tuning)
        values["name"], values["arch"] = self.row.name, self.arch
        if values["compute_type"] in FP8_TYPES:
            values["fp8"] = ARCHITECTURES[self.arch].fp8
        return instance_from_parameters(values)

    def values(self) -> dict[str, Any]:
        """The stated columns and as many defaults as could be derived, whatever the status."""
        return self._read.columns(self._outcome.tuning)
