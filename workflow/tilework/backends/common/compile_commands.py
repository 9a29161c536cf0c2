"""The flags with which CMake builds a checkout, from its `compile_commands.json`."""

import os
import re
import shlex
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path, PurePath

from pydantic import BaseModel, TypeAdapter, ValidationError

from tilework.support.errors import InputError
from tilework.support.footprint import file_state

_NAME = "compile_commands.json"
_LIBRARY = "/library/"
_TAKES_A_VALUE = ("-o", "-x", "-MF", "-MT", "-MQ", "-mllvm", "-Xclang", "-D", "-U", "-include")
_INCLUDE_FLAG = re.compile(r"(-I|-isystem|-iquote|-idirafter)(.*)")
# Outputs, warnings, and what chooses the language, the architectures and the toolchain.
_LEFT_OUT = re.compile(
    r"-(?:[cox]|M[A-Z]*|x\w+|W(?!p,).*|-?save-temps.*|f.*color.*|-(?:offload|rocm|hip|cuda-gpu)-.*)"
)


class _Entry(BaseModel):
    directory: str
    file: str
    command: str = ""
    arguments: list[str] = []

    def builds_for(self, arch: str) -> bool:
        """`gfx11-generic` stands for every gfx11."""
        text = self.command or " ".join(self.arguments)
        return any(arch.startswith(name) for name in re.findall(r"-arch=(gfx\w+)", text))


def database_places(checkout: Path) -> list[Path]:
    """The first that exists is used: in the checkout's root, else in one of its build folders."""
    return [folder / _NAME for folder in (checkout, *sorted(checkout.glob("build*/")))]


def recorded_flags(configured: Path, file: str, arch: str, checkout: str) -> list[str] | None:
    """Those of `file`, else of the library at large; None if nothing is built for `arch`.

    Folders of the sources are named from `checkout`, so the flags also serve another revision.
    """
    database = next((place for place in database_places(configured) if place.is_file()), None)
    entries = _library_entries(database, file_state(database), arch) if database else []
    if not (database and entries):
        return None
    entry = next((each for each in entries if file and each.file.endswith(f"/{file}")), entries[0])
    try:
        words = (entry.arguments or shlex.split(entry.command))[1:]
    except ValueError as error:
        raise InputError(f"the command for {entry.file} is not valid: {error}", database) from None
    return list(_portable_flags(words, entry, checkout))


@lru_cache(maxsize=16)
def _library_entries(database: Path, digest: str, arch: str) -> list[_Entry]:
    """The one with the fewest flags of its own comes first."""
    try:
        content = database.read_text(encoding="utf-8-sig", errors="replace")
        entries = TypeAdapter(list[_Entry]).validate_json(content)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = " ".join([*map(str, fault["loc"]), fault["msg"]])
        raise InputError(f"not a compilation database: {cause}", database) from None
    wanted = [entry for entry in entries if _LIBRARY in entry.file and entry.builds_for(arch)]
    return sorted(wanted, key=lambda entry: len(entry.arguments) or entry.command.count(" "))


def _portable_flags(words: list[str], entry: _Entry, checkout: str) -> Iterator[str]:
    source = os.path.normpath(PurePath(entry.directory, entry.file))
    # CMake may have run in a container, where the checkout had another path.
    root = source.rpartition(_LIBRARY)[0]
    remaining = iter(words)
    for word in remaining:
        if include := _INCLUDE_FLAG.fullmatch(word):
            folder = PurePath(entry.directory, include[2] or next(remaining, ""))
            below = os.path.relpath(folder, root)
            # Other folders hold CMake's generated headers and its ROCm; we bring our own.
            if not below.startswith(("..", "build")):
                yield f"{include[1]}{checkout}/{below}"
        elif word.startswith("-"):
            value = [next(remaining, "")] if word in _TAKES_A_VALUE else []
            if not _LEFT_OUT.fullmatch(word):
                yield from (word, *value)
