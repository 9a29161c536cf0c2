"""The schema of the workflow's config. Its defaults are in `workflow/config.yaml`."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from tilework.build.compilers import find_program
from tilework.model.arch_name import ArchName
from tilework.support import paths
from tilework.support.errors import InputError
from tilework.support.values import (
    AnyCase,
    Bindings,
    ExistingPath,
    ExistingPaths,
    Flags,
    Listed,
    Seconds,
    Text,
    UserPath,
)
from tilework.support.yaml_input import first_complaint, line_of, read_yaml

DEFAULT_ARCHS = {
    "quick": ("gfx90a", "gfx942", "gfx1100", "gfx928"),
    "full": ("gfx908", "gfx90a", "gfx942", "gfx1100", "gfx928"),
}
# Used where they exist in the working folder; `none` turns them off.
_CONVENTIONAL_PATHS = {"baseline": Path("reports/baseline"), "site": Path("site.yaml")}
_OPTIONAL_PATHS = ("baseline", "site", "gate", "history")
COMPILER_NAMES = ("auto", "hipcc", "clang")


def _compiler(choice: str) -> str:
    if choice in COMPILER_NAMES:
        return choice
    program = find_program(os.path.expanduser(choice))  # noqa: PTH111  (Path would drop a ./)
    if program is None:
        raise ValueError(f"{choice!r} is neither a program nor one of {', '.join(COMPILER_NAMES)}")
    return str(program)


CompilerChoice = Annotated[str, AfterValidator(_compiler)]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    tables: ExistingPaths
    problems: ExistingPaths
    suites: ExistingPaths
    bind: Bindings
    archs: Annotated[list[ArchName], Listed] | None
    tier: Annotated[Literal["quick", "full"], AnyCase]
    families: Annotated[list[Annotated[Text, AnyCase]], Listed]
    names: Annotated[list[Text], Listed]
    only_failed: bool
    invalid_rows: Annotated[Literal["stop", "record"], AnyCase]

    compiler: CompilerChoice
    flags: Flags
    kernels: ExistingPath
    device: Annotated[Literal["auto", "gpu", "emulator"], AnyCase]
    checkers: bool
    site: ExistingPath | None
    build_timeout_s: Seconds
    test_timeout_s: Seconds
    benchmark_timeout_s: Seconds

    out: UserPath
    baseline: ExistingPath | None
    gate: ExistingPath | None
    history: UserPath | None


def load_settings(config: Mapping[str, Any], config_files: Sequence[Path] = ()) -> Settings:
    """`config_files` are the files behind `config`, searched for the line of a bad key."""
    given = {k: v for k, v in config.items() if v is not None or k not in Settings.model_fields}
    values = {**read_yaml(paths.WORKFLOW / "config.yaml"), **given}
    for key, default in _derived_defaults(values).items():
        if values[key] is None:
            values[key] = default
    for key in _OPTIONAL_PATHS:
        if str(values[key]).lower() == "none":
            values[key] = None
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        keys, cause = first_complaint(error, Settings.model_fields)
        for file in reversed(config_files):
            if read_yaml(file).get(str(keys[0]), ...) == config.get(str(keys[0])):
                raise InputError(cause, file, line_of(file, keys)) from error
        raise InputError(cause, "--config") from error


def _derived_defaults(values: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "tables": [] if values["suites"] else sorted(paths.INSTANCE_TABLES.glob("*.csv")),
        "problems": sorted(paths.INSTANCE_TABLES.glob("problems/*.csv")),
        "kernels": paths.KERNELS,
        **{key: path for key, path in _CONVENTIONAL_PATHS.items() if path.exists()},
    }
