"""Read what compilers, linkers and the loader print about the files that they use."""

import os
import re
import shutil
import string
from functools import cache
from pathlib import Path

from tilework.support.process import run_program

_LDD_TIMEOUT_S = 60
_WORD = re.compile(r'"((?:\\.|[^"\\])*)"|(\S+)')
_SEARCH_LIST = re.compile(r"((?:^(?:ignoring |  as it is |#include | ).*\n)+)End of search", re.M)


def prerequisites(makefile: str) -> list[str]:
    """The files in what a compiler writes for `-M`, over all its rules."""
    rules = makefile.replace("\\\n", " ").splitlines()
    words = (re.findall(r"(?:\\[ #]|\S)+", rule.partition(": ")[2]) for rule in rules)
    return list(dict.fromkeys(tidy(_unescaped(word)) for rule in words for word in rule))


def linked_files(makefile: str) -> list[str]:
    """A linker's dependency file. GNU ld escapes nothing, but gives each file a rule of its own."""
    return [tidy(_unescaped(name)) for name in re.findall(r"^(\S.*):$", makefile, re.M)]


def search_paths(log: str) -> list[list[str]]:
    """For each pass in the log of `-v`, the folders of headers, the first searched first."""
    paths = []
    for block in _SEARCH_LIST.findall(log):
        searched = [tidy(line[1:]) for line in block.partition("#include")[2].splitlines()[1:]]
        searched = [folder for folder in searched if not folder.startswith("include <...>")]
        # A link that repeats another folder today may lead elsewhere tomorrow.
        repeats = map(tidy, re.findall(r'ignoring duplicate directory "(.*)"', block))
        paths.append([*(folder for folder in repeats if folder not in searched), *searched])
    return paths


def missing_folders(log: str) -> list[str]:
    return [tidy(name) for name in re.findall(r'ignoring nonexistent directory "(.*)"', log)]


def commands(log: str) -> list[list[str]]:
    """The lines of the log of `-v` or `-###` as words, with each program's full path."""
    variables = dict(re.findall(r"^#\$ (\w+)=(.*)$", log, re.M))  # nvcc's
    lines = []
    for line in log.splitlines():
        matches = _WORD.findall(line.removeprefix("#$ "))
        if words := [bare or re.sub(r"\\(.)", r"\1", quoted) for quoted, bare in matches]:
            program = string.Template(words[0]).safe_substitute(variables)
            is_command = line.startswith((" ", "#$ ")) and len(words) > 1
            found = is_command and shutil.which(program, path=variables.get("PATH"))
            lines.append([found or program, *words[1:]])
    return lines


def named_paths(words: list[str]) -> list[str]:
    """Whatever in a command could be a file's name, as in `@FILE` and `-Wl,--option=FILE`."""
    parts = (part for word in words for part in (word, *re.split("[=,]", word)))
    return [tidy(part.removeprefix("@")) for part in parts if part.strip("@") and part[0] != "-"]


def loaded_libraries(program: str | Path, folder: Path | None = None) -> list[str]:
    """The shared libraries that the loader finds for a program that is started in `folder`."""
    listed = run_program(["ldd", program], timeout_s=_LDD_TIMEOUT_S, cwd=folder)
    return [tidy(name) for name in re.findall(r"^\s*(?:.* => )?(.*/.*) \(0x", listed.log, re.M)]


def tidy(name: str) -> str:
    """Without the detours that drivers leave in their paths, where it is still the same file."""
    folder, slash, file = name.rpartition("/")
    if file in (".", "..", ""):
        return _tidy_folder(name)
    return f"{_tidy_folder(folder)}/{file}".removeprefix("./") if folder else slash + file


@cache
def _tidy_folder(folder: str) -> str:
    short = os.path.normpath(folder)
    if ".." not in folder.split("/"):
        return short
    is_same = folder.startswith("/") and os.path.realpath(short) == os.path.realpath(folder)
    return short if is_same else folder.rstrip("/")


def _unescaped(word: str) -> str:
    return re.sub(r"\\([ #])", r"\1", word).replace("$$", "$")
