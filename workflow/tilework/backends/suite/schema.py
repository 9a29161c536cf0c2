"""The schema of `suite.yaml`, and finding those files."""

import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    ValidationInfo,
)

from tilework.model.arch_name import ArchNames
from tilework.support.errors import InputError
from tilework.support.values import Flags, Text
from tilework.support.yaml_input import first_complaint, line_of, read_yaml

SUITE_FILE = "suite.yaml"

_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")


def _name(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise ValueError(f"{name!r} is not up to 40 lower-case letters, digits and underscores")
    return name


def _beside_suite(path: str, info: ValidationInfo) -> str:
    path = os.path.expanduser(os.path.expandvars(path))  # noqa: PTH111
    assert info.context is not None
    if not os.path.exists(info.context["folder"] / path):  # noqa: PTH110
        raise ValueError(f"{path} does not exist")
    return path


def _one_or_more(value: Any) -> Any:
    return [value] if isinstance(value, str) else [] if value is None else value


def _named_commands(value: Any) -> Any:
    return value if isinstance(value, dict) else {"default": value} if value else {}


def _command(words: list[str]) -> list[str]:
    if not words:
        raise ValueError("the command is empty")
    return words


def _split_command(value: Any) -> Any:
    """Split before rendering, so that no cell can add a word."""
    if not isinstance(value, str):
        return value
    kept: list[str] = []

    def hold(match: re.Match[str]) -> str:
        kept.append(match[0])
        return "\0"

    words = shlex.split(re.sub(r"\{\{.*?\}\}", hold, value.replace("\0", "")))
    return [re.sub("\0", lambda _: kept.pop(0), word) for word in words]


Name = Annotated[Text, AfterValidator(_name)]
# Relative to the suite's folder, in which the compiler and the tests run.
SuitePath = Annotated[Text, AfterValidator(_beside_suite)]
SuitePaths = Annotated[list[SuitePath], BeforeValidator(_one_or_more)]
Command = Annotated[list[Text], BeforeValidator(_split_command), AfterValidator(_command)]


class Suite(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Name
    # Without both, the suite is the one program that `sources` make.
    template: SuitePath | None = None
    table: SuitePath | None = None
    archs: ArchNames = []
    include_dirs: SuitePaths = []
    sources: SuitePaths = []
    flags: Flags = []
    link_flags: Flags = []
    # Build with the headers and flags of the checkout that `ck=` names.
    ck: bool = False
    # For the program, when it runs its tests.
    arguments: Flags = []
    data: SuitePaths = []
    pytest: SuitePath | None = None
    benchmark: Annotated[dict[Name, Command], BeforeValidator(_named_commands)] = {}


def read_suite(file: Path) -> Suite:
    given = {key: value for key, value in read_yaml(file).items() if value is not None}
    missing = [key for key in ("template", "table") if key not in given]
    if len(missing) == 1 or (missing and not given.get("sources")):
        raise InputError(f"the key `{missing[0]}` is missing", file, 1)
    values = {"name": name_for(file.resolve().parent), **given}
    try:
        return Suite.model_validate(values, context={"folder": file.parent})
    except ValidationError as error:
        keys, cause = first_complaint(error, Suite.model_fields)
        raise InputError(cause, file, line_of(file, keys)) from error


def name_for(folder: Path) -> str:
    words = re.findall(r"[a-z0-9]+", folder.name.lower())
    name = "_".join(words)
    return (name if name[:1].isalpha() else "_".join(["suite", *words]))[:40]


def suite_files(paths: Sequence[Path]) -> list[Path]:
    """The files themselves, and every `suite.yaml` in or below the folders, each once."""
    found: dict[Path, Path] = {}
    for path in paths:
        below = [path] if path.is_file() else [f for f in files_below(path) if f.name == SUITE_FILE]
        if not below:
            raise InputError(f"holds no {SUITE_FILE}; `tilework init` writes one", path)
        for file in below:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def files_below(folder: Path) -> list[Path]:
    """Leaves out hidden folders and Python environments, which can be huge and are not sources."""
    files = []
    for parent, folders, names in os.walk(folder):
        is_environment = "pyvenv.cfg" in names or "conda-meta" in folders
        folders[:] = [name for name in folders if not name.startswith(".") and not is_environment]
        files += [Path(parent, name) for name in names]
    return sorted(file for file in files if file.is_file())
