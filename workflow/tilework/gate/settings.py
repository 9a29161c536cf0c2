"""The gate's thresholds and waivers, read from a YAML file."""

from collections.abc import Sequence
from datetime import date
from fnmatch import fnmatchcase
from math import sqrt
from pathlib import Path
from statistics import NormalDist
from typing import Annotated, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from tilework.gate.verdicts import Check, Finding
from tilework.results.folder import read_text
from tilework.results.tabular import first_problem
from tilework.support.errors import InputError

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
    check: Check | None = None
    up_to_percent: Percent | None = None

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not (self.instance or self.arch or self.problem):
            raise ValueError("a waiver needs an instance, an arch or a problem")
        return self

    def covers(self, finding: Finding) -> bool:
        # A waiver written for a slowdown must not go on to hide a wrong or an absent result.
        if self.check != finding.check and (self.check or finding.check == "result"):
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
            )
        )


class Settings(_Strict):
    thresholds: Thresholds = Thresholds()
    waivers: list[Waiver] = Field(default_factory=list)


def load_settings(path: Path | None) -> Settings:
    if path is None:
        return Settings()
    text = read_text(path)
    try:
        tree = yaml.compose(text, yaml.SafeLoader)
        _refuse_repeated_keys(tree, path, set())
        document = yaml.safe_load(text) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(f"not valid YAML: {error.problem}", path, line) from error
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"not valid YAML: {error}", path) from error
    if not isinstance(document, dict):
        raise InputError("expected the keys `thresholds` and `waivers`", path, 1)
    try:
        # A key whose entries are all commented out reads as null.
        return Settings.model_validate({k: v for k, v in document.items() if v is not None})
    except ValidationError as error:
        line = _line_of(tree, error.errors()[0]["loc"])
        raise InputError(first_problem(error), path, line) from error


def _refuse_repeated_keys(node: yaml.Node | None, path: Path, visited: set[int]) -> None:
    """YAML keeps only the last of two equal keys, which would drop a threshold unseen."""
    if not isinstance(node, yaml.CollectionNode) or id(node) in visited:
        return
    visited.add(id(node))
    children, seen = node.value, set()
    if isinstance(node, yaml.MappingNode):
        children = [value for _, value in node.value]
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise InputError(f"`{key.value}` is given twice", path, key.start_mark.line + 1)
            seen.add(key.value)
    for child in children:
        _refuse_repeated_keys(child, path, visited)


def _line_of(node: yaml.Node | None, place: Sequence[str | int]) -> int | None:
    for step in place:
        if isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if key.value == step), node)
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step]
    return int(node.start_mark.line) + 1 if node else None
