"""Which files are instance sources, and for which architectures CK builds each."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path, PurePath

from tilework.backends.ck.checkout import Checkout
from tilework.model.architectures import ARCHITECTURES
from tilework.support.sheets import SUFFIXES as TABLE_SUFFIXES

CK_ARCHS = tuple(name for name, arch in ARCHITECTURES.items() if arch.vendor == "amd")
# Unless the user names others: the current generations, with both kinds of matrix instruction.
USUAL_ARCHS = ("gfx90a", "gfx942", "gfx1100")

# CMake splits a `.in` file into shards.
_SUFFIXES = (".cpp", ".cc", ".cxx", ".hip", ".in")
_REGISTERS = re.compile(rb"\badd_\w*instance\w*\s*[(<]")
_CMAKE_COMMENT = re.compile(r"#.*")
# CK's convention: words in a file's name choose its architectures.
_ARCHS_BY_NAME = {
    "wmma": "gfx1[12]",
    "_dpp": "gfx1[01]",
    r"_mx(?![a-z])": "gfx950",
    "_tf32_": "gfx942",
    "(gemm_xdl_universal|gemm_multiply_multiply|gemm_universal_preshuffle).*f8": "gfx9[45]|gfx12",
    "gemm_wmma_universal.*f8": "gfx12",
}


def sources_by_path(checkout: Checkout, paths: Iterable[Path]) -> tuple[list[Path], list[str]]:
    """Those of the files and folders that register instances, and their sources, each once."""
    found = {path: files for path in paths if (files := sources_in(checkout, path))}
    return [*found], [*dict.fromkeys(file for files in found.values() for file in files)]


def sources_in(checkout: Checkout, path: Path) -> list[str]:
    """The C++ sources that a path stands for; none unless at least one registers instances."""
    if path.is_dir() and any(file.suffix.lower() in TABLE_SUFFIXES for file in path.iterdir()):
        return []
    found = sorted(path.rglob("[!.]*")) if path.is_dir() else [path]
    files = [
        checkout.name_of(each) for each in found if each.suffix in _SUFFIXES and each.is_file()
    ]
    return files if any(registers_instances(checkout, file) for file in files) else []


def registers_instances(checkout: Checkout, file: str) -> bool:
    return bool(_REGISTERS.search(checkout.read(file)))


def cmake_file_of(checkout: Checkout, file: str) -> str | None:
    """The nearest one above the source, other than that of the checkout's root."""
    candidates = (f"{folder}/CMakeLists.txt" for folder in PurePath(file).parents[:-1])
    return next(filter(checkout.holds, candidates), None)


def is_left_out_by_cmake(checkout: Checkout, file: str) -> bool:
    """Such a file is dead, and often no longer compiles."""
    if not (cmake_file := cmake_file_of(checkout, file)):
        return False
    name, names = PurePath(file).name, _source_names(checkout, cmake_file)
    return name not in names and not any(fnmatchcase(name, each) for each in names)


def is_built_for(checkout: Checkout, name: str, arch: str) -> bool:
    """`name` is that of a source or of a template."""
    name = name.rpartition("/")[2].lower()
    if "xdl" in name and not arch.startswith("gfx9") and not _runs_xdl_on_wmma(checkout):
        return False
    return all(
        re.match(archs, arch) for word, archs in _ARCHS_BY_NAME.items() if re.search(word, name)
    )


@cache
def _source_names(checkout: Checkout, cmake_file: str) -> list[str]:
    """As patterns, in which a variable may stand for anything."""
    text = _CMAKE_COMMENT.sub("", checkout.read(cmake_file).decode(errors="replace"))
    text = re.sub(r"\$\{\w+\}", "*", text)
    return [name for name in re.findall(r"[\w*.-]+", text) if name.endswith(_SUFFIXES)]


@cache
def _runs_xdl_on_wmma(checkout: Checkout) -> bool:
    """CK has done so since late 2025."""
    header = checkout.find("ck/host_utility/device_prop.hpp")
    return header is not None and b"xdl_wmma" in checkout.read(header)
