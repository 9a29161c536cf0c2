"""Read YAML and check it against a model, with errors that name the file, line and cause."""

import difflib
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from tilework.support.errors import InputError
from tilework.support.text import read_text

Keys = Sequence[str | int]


class _Loader(yaml.SafeLoader):
    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        """PyYAML keeps the last of two equal keys, which would drop a setting unseen."""
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(
                    problem=f"`{key.value}` is given twice", problem_mark=key.start_mark
                )
            seen.add(key.value)
        return node

    def construct_yaml_int(self, node: yaml.ScalarNode) -> Any:
        """YAML 1.1 reads the account `0123` as 83 and `1:30` as 90, so these stay text."""
        if re.match(r"[-+]?0\d|.*:", node.value):
            return node.value
        return super().construct_yaml_int(node)


_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.construct_yaml_int)


def parse_yaml(text: str, path: Path | str, first_line: int = 1) -> Any:
    """Any one document. `first_line` is where the text starts in the file."""
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + first_line if error.problem_mark else None
        raise InputError(f"not valid YAML: {error.problem}", path, line) from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"not valid YAML: {error}", path) from error


def read_yaml(path: Path) -> dict[str, Any]:
    document = parse_yaml(_text_of(path), path)
    if document is not None and not isinstance(document, dict):
        raise InputError("expected lines of the form `key: value`", path, 1)
    return document or {}


def _text_of(path: Path) -> str:
    """Lines that are pasted from a web page come with no-break spaces."""
    return read_text(path).replace("\u00a0", " ")


def line_of(path: Path, keys: Keys) -> int | None:
    """The line of the innermost of these nested keys and list places that the file has."""
    try:
        node = yaml.compose(_text_of(path), _Loader)
    except (InputError, yaml.YAMLError):
        return None
    line = None
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                if name.value == key:
                    line, node = name.start_mark.line + 1, value
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key]
            line = node.start_mark.line + 1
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
