"""Keeps a public import path working for names that live in a higher layer."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any


def forwarded(module_of_name: Mapping[str, str]) -> Callable[[str], Any]:
    """A module's `__getattr__`. The import waits for first use, so it makes no import cycle."""

    def attribute(name: str) -> Any:
        if name not in module_of_name:
            raise AttributeError(name)
        return getattr(import_module(module_of_name[name]), name)

    return attribute
