"""Types for config values, which arrive as YAML or as one word of a command line."""

import os
import re
import shlex
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field


def _text(value: Any) -> Any:
    """Snakemake turns `out=2024` into a number."""
    return str(value) if type(value) in (int, float) else value


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _path(value: Any) -> Any:
    value = _text(value)
    return Path(os.path.expanduser(value)) if isinstance(value, str) else value  # noqa: PTH111


def _words(value: Any) -> Any:
    value = _text(value)
    return re.findall(r"[^,\s]+", value) if isinstance(value, str) else value


def _paths(value: Any) -> Any:
    value = _text(value)
    if not isinstance(value, str):
        return value
    if value.lower() == "none":
        return []
    # A comma separates paths, unless it is part of the name of one.
    whole = os.path.exists(value)  # noqa: PTH110  (Path.exists raises on an overlong name)
    return [value] if whole else [part.strip() for part in value.split(",") if part.strip()]


def _flags(value: Any) -> Any:
    return shlex.split(value.replace("\u00a0", " ")) if isinstance(value, str) else value


def _bindings(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    pairs = [word.partition("=") for word in _words(value)]
    if not all(name and bound for name, _, bound in pairs):
        raise ValueError(f"expected NAME=VALUE pairs; got {value!r}")
    return {name: bound for name, _, bound in pairs}


def existing(path: Path) -> Path:
    if not os.path.exists(path):  # noqa: PTH110
        raise ValueError(f"{path} does not exist")
    return path


AnyCase = BeforeValidator(_lower)
Listed = BeforeValidator(_words)

Text = Annotated[str, BeforeValidator(_text)]
UserPath = Annotated[Path, BeforeValidator(_path)]
ExistingPath = Annotated[UserPath, AfterValidator(existing)]
ExistingPaths = Annotated[list[ExistingPath], BeforeValidator(_paths)]
Flags = Annotated[list[Text], BeforeValidator(_flags)]
Bindings = Annotated[dict[str, Text], BeforeValidator(_bindings)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]
