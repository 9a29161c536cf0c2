"""Write where a user says, but only over tilework's own earlier output, and never over an input.

A file is known by a mark in its content. Its name says nothing of who wrote it.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from tilework.support.atomic import replace_file
from tilework.support.errors import InputError

_OPENING_BYTES = 8192


@dataclass(frozen=True, slots=True)
class Mark:
    """How to know one kind of output, as this release or any earlier one wrote it."""

    # For messages, such as "a report".
    kind: str
    is_on: Callable[[Path], bool]

    @classmethod
    def opening(cls, kind: str, pattern: str) -> "Mark":
        """For files whose text starts with a match of `pattern`."""

        def is_on(path: Path) -> bool:
            with path.open(encoding="utf-8-sig", errors="replace") as stream:
                return re.match(pattern, stream.read(_OPENING_BYTES)) is not None

        return cls(kind, is_on)

    @classmethod
    def json(cls, kind: str, format_name: str) -> "Mark":
        """For JSON objects whose first key is `format`."""
        return cls.opening(kind, rf'\s*\{{\s*"format":\s*"{re.escape(format_name)}"')


def is_ours(path: Path, mark: Mark) -> bool:
    """An empty file counts too: it holds nothing to lose, and `mktemp` makes them."""
    try:
        return path.is_file() and (path.stat().st_size == 0 or mark.is_on(path))
    except (OSError, InputError):
        return False


def check_not_input(path: Path, inputs: Iterable[Path | None]) -> None:
    """Links are seen through. A folder stands for itself, not for what it holds."""
    for one in inputs:
        if one and _is_same(path, one):
            raise InputError("is an input of this command, so it is not written over", path)


def check_output(path: Path, mark: Mark, inputs: Iterable[Path | None] = ()) -> None:
    """Raise an `InputError` unless `path` is free, or ours and no input."""
    check_not_input(path, inputs)
    try:
        if path.is_dir():
            raise InputError(f"is a folder, but {mark.kind} is a file", path)
        is_taken = path.exists()
    except OSError as error:
        raise InputError(f"cannot write ({error.strerror})", path) from None
    if is_taken and not is_ours(path, mark):
        cause = f"is not {mark.kind} as tilework wrote it, so it is not written over"
        raise InputError(f"{cause}; move it away, or name another place", path)


def write_output(path: Path, text: str, mark: Mark, inputs: Iterable[Path | None] = ()) -> None:
    check_output(path, mark, inputs)
    replace_file(path, text)


def write_outputs(
    folder: Path,
    texts: Mapping[str, str],
    marks: Mapping[str, Mark],
    inputs: Iterable[Path | None] = (),
) -> None:
    """Several files by name. If one is refused, none is written."""
    inputs = list(inputs)
    for name in texts:
        check_output(folder / name, marks[name], inputs)
    for name, text in texts.items():
        replace_file(folder / name, text)


def _is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except FileNotFoundError:
        return one.resolve() == other.resolve()
    except OSError:
        return False
