"""The schema of the workflow's config. Its defaults are in `workflow/config.yaml`."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PositiveInt, ValidationError

from tilework.build.compilers import find_program
from tilework.model.architectures import split_architectures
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
    existing,
)
from tilework.support.yaml_input import first_complaint, line_of, read_yaml

DEFAULT_ARCHS = {
    "quick": ("gfx90a", "gfx942", "gfx1100", "gfx928"),
    "full": ("gfx908", "gfx90a", "gfx942", "gfx1100", "gfx928"),
}
# Used where they exist in the working folder; `none` turns them off.
_CONVENTIONAL_PATHS = {"baseline": Path("reports/baseline"), "site": Path("site.yaml")}
_OPTIONAL = ("baseline", "site", "gate", "history", "ck", "changed_since", "budget")
_CK_LIBRARY = Path("library/src/tensor_operation_instance")
_REVISION = "git:"
COMPILER_NAMES = ("auto", "hipcc", "clang")


def _compiler(choice: str) -> str:
    if choice in COMPILER_NAMES:
        return choice
    program = find_program(os.path.expanduser(choice))  # noqa: PTH111  (Path would drop a ./)
    if program is None:
        raise ValueError(f"{choice!r} is neither a program nor one of {', '.join(COMPILER_NAMES)}")
    return str(program)


def _architectures(names: list[str]) -> list[str]:
    try:
        known, unknown = split_architectures(names) if names else ((), ())
    except InputError as error:
        raise ValueError(error.cause) from error
    return [*known, *unknown]


def _folder_or_revision(path: Path) -> Path:
    return path if str(path).startswith(_REVISION) else existing(path)


CompilerChoice = Annotated[str, AfterValidator(_compiler)]
BackendLabel = Annotated[Literal["tilework", "ck", "suite"], AnyCase]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    tables: ExistingPaths
    problems: ExistingPaths
    suites: ExistingPaths
    ck: ExistingPath | None
    backends: Annotated[list[BackendLabel], Listed]
    bind: Bindings
    archs: Annotated[list[Text], Listed, AfterValidator(_architectures)] | None
    tier: Annotated[Literal["quick", "full"], AnyCase]
    families: Annotated[list[Annotated[Text, AnyCase]], Listed]
    names: Annotated[list[Text], Listed]
    only_failed: bool
    changed_since: Text | None
    budget: PositiveInt | None
    seed: int
    invalid_rows: Annotated[Literal["stop", "record"], AnyCase]

    compiler: CompilerChoice
    flags: Flags
    kernels: ExistingPath
    device: Annotated[Literal["auto", "gpu", "emulator"], AnyCase]
    checkers: bool
    emulator_limit: Annotated[float, Field(gt=0, allow_inf_nan=False)]
    cutoff: Annotated[float, Field(ge=1, allow_inf_nan=False)] | None
    timing: Annotated[Literal["full", "brief"], AnyCase]
    site: ExistingPath | None
    build_timeout_s: Seconds
    test_timeout_s: Seconds
    benchmark_timeout_s: Seconds

    out: UserPath
    baseline: Annotated[UserPath, AfterValidator(_folder_or_revision)] | None
    gate: ExistingPath | None
    history: UserPath | None

    @property
    def baseline_revision(self) -> str | None:
        """The REV of `baseline=git:REV`."""
        text = str(self.baseline)
        return text.removeprefix(_REVISION) if text.startswith(_REVISION) else None

    @property
    def stored_baseline(self) -> Path | None:
        return self.baseline if self.baseline_revision is None else None


def load_settings(config: Mapping[str, Any], config_files: Sequence[Path] = ()) -> Settings:
    """`config_files` are the files behind `config`, searched for the line of a bad key."""
    for file in config_files:
        read_yaml(file)  # Snakemake has read it, but lets a repeated key pass.
    given = {k: v for k, v in config.items() if v is not None or k not in Settings.model_fields}
    values = {**read_yaml(paths.WORKFLOW / "config.yaml"), **given}
    for key, default in _derived_defaults(values).items():
        if values[key] is None:
            values[key] = default
    for key in _OPTIONAL:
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
    def given(key: str) -> bool:
        return str(values[key]).lower() != "none"

    defaults = {
        "tables": [] if values["suites"] else sorted(paths.INSTANCE_TABLES.glob("*.csv")),
        "problems": sorted(paths.INSTANCE_TABLES.glob("problems/*.csv")),
        "kernels": paths.KERNELS,
        **{key: path for key, path in _CONVENTIONAL_PATHS.items() if path.exists()},
    }
    if given("ck") and not values["suites"]:
        defaults["tables"] = [Path(str(values["ck"])).expanduser() / _CK_LIBRARY]
    if given("changed_since"):
        defaults["baseline"] = f"{_REVISION}{values['changed_since']}"
    return defaults


def config_schema() -> dict[str, Any]:
    """For config files. Any value may also be empty, or one word as on a command line."""
    schema = Settings.model_json_schema()
    defaults = read_yaml(paths.WORKFLOW / "config.yaml")
    properties = {}
    for key, field in schema["properties"].items():
        forms = [form for form in field.get("anyOf", [field]) if form.get("type") != "null"]
        typed = {word: rule for word, rule in forms[0].items() if word not in ("title", "format")}
        listed = typed["type"] in ("array", "object")
        others = [{"type": ["string", "null"] if listed else "null"}]
        properties[key] = {"anyOf": [typed, *others], "default": defaults[key]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "description": "The config of tilework's workflow; docs/workflow.md explains each key.",
        "type": "object",
        "additionalProperties": False,
        "properties": properties,
    }


if __name__ == "__main__":
    print("# Written by `python -m tilework.jobs.settings`.")
    print(yaml.safe_dump(config_schema(), sort_keys=False, default_flow_style=None), end="")
