"""The gate's thresholds and waivers, read from a YAML file."""

from datetime import date
from fnmatch import fnmatchcase
from math import sqrt
from pathlib import Path
from statistics import NormalDist
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from tilework.gate.verdicts import Check, Finding
from tilework.results.tabular import first_problem
from tilework.support.errors import InputError
from tilework.support.yaml_input import line_of, read_yaml

Percent = Annotated[float, Field(ge=0, allow_inf_nan=False)]

# Compilers trade these classes against each other freely; `instructions` holds their sum.
_UNGATED_COUNTERS = frozenset(
    f"{kind}_instructions" for kind in ("salu", "valu", "smem", "branch", "wait", "other")
)


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)


class Thresholds(_Strict):
    slower_percent: Percent = 3
    short_slower_percent: Percent = 5
    short_below_us: Percent = 20
    p_value: Annotated[float, Field(gt=0, lt=1)] = 0.002
    min_rounds: Annotated[int, Field(ge=2)] = 10
    counter_percent: Percent = 2
    counters: dict[str, Percent | None] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        # Mann-Whitney's normal approximation, for two sets of rounds that do not overlap at all.
        n = self.min_rounds
        least = NormalDist().cdf(-(n * n - 1) / 2 / sqrt(n * n * (2 * n + 1) / 12))
        if least >= self.p_value:
            raise ValueError(f"{n} rounds can never reach a p_value of {self.p_value:g}")
        return self

    def time_percent(self, time_us: float) -> float:
        return self.short_slower_percent if time_us < self.short_below_us else self.slower_percent

    def percent_for(self, counter: str) -> float | None:
        """How far a counter may grow, or None if it is not gated."""
        default = None if counter in _UNGATED_COUNTERS else self.counter_percent
        return self.counters.get(counter, default)


class Waiver(_Strict):
    reason: Annotated[str, Field(min_length=1)]
    expires: date
    instance: str | None = None
    arch: str | None = None
    problem: str | None = None
    table: str | None = None
    check: Check | None = None
    up_to_percent: Percent | None = None
    # Only failures that the baseline has too.
    inherited: bool = False

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not (self.instance or self.arch or self.problem or self.table or self.inherited):
            raise ValueError(
                "a waiver needs an instance, an arch, a problem or a table, or `inherited: true`"
            )
        if self.inherited and (
            self.check not in (None, "result") or self.up_to_percent is not None
        ):
            raise ValueError("`inherited` is for failures, so it takes no other check or limit")
        return self

    def covers(self, finding: Finding) -> bool:
        if self.inherited and not finding.inherited:
            return False
        check = "result" if self.inherited else self.check
        # A waiver written for a slowdown must not go on to hide a wrong or an absent result.
        if check != finding.check and (check or finding.check == "result"):
            return False
        if self.up_to_percent is not None:
            change = finding.change_percent
            if change is None or abs(change) > self.up_to_percent:
                return False
        return all(
            pattern is None or fnmatchcase(name, pattern)
            for name, pattern in (
                (finding.instance, self.instance),
                (finding.arch, self.arch),
                (finding.problem, self.problem),
                (finding.table, self.table),
            )
        )


class Settings(_Strict):
    thresholds: Thresholds = Thresholds()
    waivers: list[Waiver] = Field(default_factory=list)


def load_settings(path: Path | None) -> Settings:
    if path is None:
        return Settings()
    document = read_yaml(path)
    try:
        # A key whose entries are all commented out reads as null.
        return Settings.model_validate({k: v for k, v in document.items() if v is not None})
    except ValidationError as error:
        line = line_of(path, error.errors()[0]["loc"])
        raise InputError(first_problem(error), path, line) from error
