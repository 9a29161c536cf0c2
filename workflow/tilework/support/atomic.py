"""Replace a file or a whole folder so that a reader sees the old or the new, never a mixture."""

import ctypes
import fcntl
import os
import shutil
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tilework.support.errors import InputError

_AT_FDCWD = -100
_RENAME_EXCHANGE = 2


def replace_file(path: Path, text: str) -> None:
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as scratch:
            staged = Path(scratch) / path.name
            _write_durably(staged, text)
            staged.replace(path)


def replace_folder(folder: Path, files: Mapping[str, str | Path], owned: Collection[str]) -> None:
    """Fill the folder with texts and copies of files. Entries that are not `owned` are kept."""
    folder = folder.resolve()
    staged = _sibling(folder, "new")
    with _explained(folder), locked(folder):
        _recover(folder)
        try:
            staged.mkdir()
            for name, content in files.items():
                if isinstance(content, Path):
                    (staged / name).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(content, staged / name)
                else:
                    _write_durably(staged / name, content)
            if folder.exists():
                _link_others(folder, staged, {*owned, *files})
                _swap(staged, folder)
            else:
                staged.rename(folder)
        finally:
            _recover(folder)


def readable_folder(folder: Path) -> Path:
    """The folder, or its last whole state if a writer died between the two renames of a swap."""
    previous = _sibling(folder.resolve(), "old")
    return previous if not folder.exists() and previous.is_dir() else folder


@contextmanager
def locked(folder: Path, purpose: str = "write") -> Iterator[None]:
    """Hold a lock that the system drops when its process dies, and that leaves no file behind."""
    path = _sibling(folder.resolve(), f"{purpose}.lock")
    path.parent.mkdir(parents=True, exist_ok=True)
    while True:
        with path.open("w") as stream:
            # Some cluster file systems have no locks.
            with suppress(OSError):
                fcntl.flock(stream, fcntl.LOCK_EX)
            # The holder before us may have unlinked the file that we were waiting on.
            try:
                if not os.path.samestat(path.stat(), os.fstat(stream.fileno())):
                    continue
            except FileNotFoundError:
                continue
            try:
                yield
            finally:
                path.unlink(missing_ok=True)
            return


def _sibling(folder: Path, suffix: str) -> Path:
    return folder.parent / f".{folder.name}.{suffix}"


def _write_durably(path: Path, text: str) -> None:
    with path.open("wb") as stream:
        stream.write(text.encode("utf-8", errors="replace"))
        stream.flush()
        os.fsync(stream.fileno())


def _link_others(folder: Path, staged: Path, ours: Collection[str]) -> None:
    def link_or_copy(source: str, target: str) -> None:
        try:
            os.link(source, target)
        except OSError:
            shutil.copy2(source, target)

    shutil.copytree(
        folder,
        staged,
        symlinks=True,
        ignore=lambda parent, _: ours if Path(parent) == folder else (),
        copy_function=link_or_copy,
        dirs_exist_ok=True,
    )


def _swap(staged: Path, folder: Path) -> None:
    exchange = getattr(ctypes.CDLL(None), "renameat2", None)
    paths = (_AT_FDCWD, os.fsencode(staged), _AT_FDCWD, os.fsencode(folder))
    if exchange is None or exchange(*paths, _RENAME_EXCHANGE) != 0:
        # Network file systems have no exchange; `readable_folder` covers the gap between these.
        folder.rename(_sibling(folder, "old"))
        staged.rename(folder)


def _recover(folder: Path) -> None:
    """Undo a swap that stopped halfway, and clear what any swap left behind."""
    previous = _sibling(folder, "old")
    if previous.is_dir() and not folder.exists():
        previous.rename(folder)
    for leftover in (previous, _sibling(folder, "new")):
        shutil.rmtree(leftover, ignore_errors=True)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or str(error)
        raise InputError(f"cannot write ({cause}); what was there is unchanged", path) from error
