"""Import C++ instances from Python. `tilework.importer.export` goes the other way."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from tilework.importer import tile_engine
from tilework.importer.bindings import Bindings
from tilework.importer.cpp.source import read_source
from tilework.importer.finder import may_hold_instances
from tilework.importer.printed import is_printed
from tilework.importer.reader import Imported, Reader, Skipped
from tilework.support.errors import InputError
from tilework.support.progress import with_progress
from tilework.tables.row import Row

__all__ = ["Imported", "Skipped", "import_rows", "import_sources", "is_source", "source_files"]

SOURCE_SUFFIXES = frozenset(
    (
        ".cpp",
        ".cc",
        ".cxx",
        ".hpp",
        ".hh",
        ".hxx",
        ".h",
        ".cu",
        ".cuh",
        ".hip",
        ".inc",
        ".inl",
        tile_engine.SUFFIX,
    )
)


def is_source(path: Path) -> bool:
    return path.suffix.lower() in SOURCE_SUFFIXES


def import_sources(
    paths: Sequence[Path],
    bindings: Mapping[str, str] | None = None,
    declarations: Sequence[Path] = (),
) -> Imported:
    """Every instance in the files and folders, in order. Damaged files are listed, not raised.

    `declarations` are further files or folders in which to look for the templates.
    """
    files = source_files(paths)
    named = set(paths)
    settings = Bindings(bindings or {})
    reader = Reader([*files, *source_files(declarations)], settings)
    imported = Imported()
    for path in with_progress(files, "files read"):
        try:
            if path.suffix.lower() == tile_engine.SUFFIX:
                found, open_names = tile_engine.read_config(path, settings)
                reader.open_names.update(open_names)
            elif not is_source(path) and is_printed((source := read_source(path)).text):
                found = reader.read_printed(source)
            elif may_hold_instances(source := read_source(path)) or path in named:
                found = reader.read(source, strict=path in named)
            else:
                continue
            imported.rows += found.rows
            imported.skipped += found.skipped
        except InputError as error:
            if error.file is None:  # a wrong binding, which is no fault of this file
                raise
            imported.errors.append(error)
    imported.rows = [row for row in imported.rows if not reader.is_superseded(row)]
    imported.unused_bindings = [name for name in settings.texts if name not in reader.open_names]
    return imported


def import_rows(paths: Sequence[Path], bindings: Mapping[str, str] | None = None) -> list[Row]:
    """The rows alone. Raises InputError for a damaged file, or if there is no row."""
    imported = import_sources(paths, bindings)
    if imported.errors:
        raise imported.errors[0]
    if not imported.rows:
        raise nothing_found(paths, imported)
    return imported.rows


def nothing_found(paths: Sequence[Path], imported: Imported) -> InputError:
    if not imported.skipped:
        return InputError("no instance was found", paths[0] if len(paths) == 1 else None, None)
    first = imported.skipped[0]
    cause = f"no instance could be imported; the first is a {first.template}: {first.reason}"
    return InputError(cause, first.file, first.line)


def source_files(paths: Sequence[Path]) -> list[Path]:
    """The files, and the C++ files and tile_engine configs below the folders, each once."""
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.is_dir() and not path.is_file():
            raise InputError(
                "is not a file or a folder" if path.exists() else "does not exist", path
            )
        for file in _files_below(path) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def _files_below(folder: Path) -> list[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"cannot be read: {error.strerror}", error.filename)

    files = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [Path(parent, name) for name in names if not name.startswith(".")]
    sources = (file for file in files if is_source(file) and file.is_file())
    return sorted(
        file
        for file in sources
        if file.suffix.lower() != tile_engine.SUFFIX or tile_engine.is_config(file)
    )
