"""Check users' YAML against a model, with errors that name the file, the line and the cause."""

import difflib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from tilework.support.errors import InputError

Keys = Sequence[str | int]


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        document = yaml.safe_load(path.read_bytes())
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(f"not valid YAML: {error.problem}", path, line) from error
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError("not a YAML text file", path) from error
    if document is not None and not isinstance(document, dict):
        raise InputError("expected lines of the form `key: value`", path, 1)
    return document or {}


def line_of(path: Path, keys: Keys) -> int | None:
    """The line of the innermost of these nested keys that the file has."""
    try:
        node = yaml.compose(path.read_bytes())
    except (OSError, yaml.YAMLError):
        return None
    line = None
    for key in keys:
        pairs = node.value if isinstance(node, yaml.MappingNode) else []
        for name, value in pairs:
            if name.value == key:
                line, node = name.start_mark.line + 1, value
    return line


def first_complaint(error: ValidationError, known_keys: Iterable[str]) -> tuple[Keys, str]:
    """The keys that lead to the first fault, and its cause in plain words."""
    fault = error.errors()[0]
    keys = [key for key in fault["loc"] if key != "[key]"]
    place = ".".join(key for key in keys if isinstance(key, str))
    if fault["type"] == "extra_forbidden":
        return keys, unknown_name("key", str(keys[-1]), known_keys)
    if fault["type"] == "value_error":
        return keys, f"{place}: {fault['ctx']['error']}"
    cause = fault["msg"].replace("Input should be", "expected")
    if fault["type"] in ("model_type", "dict_type"):
        cause = "expected `key: value` pairs"
    return keys, f"{place}: {cause}; got {fault['input']!r}"


def unknown_name(kind: str, name: str, known: Iterable[str]) -> str:
    choices = list(known)
    nearest = difflib.get_close_matches(name.lower(), choices, n=1)
    hint = f"did you mean {nearest[0]}? " if nearest else ""
    return f"unknown {kind} {name!r}; {hint}known: {', '.join(choices)}"
