"""Replace a file or a whole folder so that a reader sees the old or the new, never a mixture.

Nothing here asks whose file it is. For a path that a user names, see `outputs`.
"""

import ctypes
import os
import shutil
import uuid
from collections.abc import Collection, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from tilework.support.errors import InputError
from tilework.support.locks import locked

_AT_FDCWD = -100
_RENAME_EXCHANGE = 2


@contextmanager
def staged_file(path: Path) -> Iterator[Path]:
    """A name to write under, which takes the place of `path` if the block ends well."""
    with _explained(path):
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        staged = target.with_name(f".tilework-{uuid.uuid4().hex}")
        try:
            yield staged
            staged.replace(target)
        finally:
            staged.unlink(missing_ok=True)


def replace_file(path: Path, text: str, *, durable: bool = True) -> None:
    """A file that can be made again need not be `durable`, which waits for the disk."""
    with staged_file(path) as staged:
        _write(staged, text, durable)


def replace_folder(folder: Path, files: Mapping[str, str | Path], stale: Collection[str]) -> None:
    """Fill the folder with texts and copies of files. All else in it is kept, unless `stale`."""
    folder = folder.resolve()
    staged = _sibling(folder, "new")
    with _explained(folder), folder_lock(folder, "write"):
        _recover(folder)
        try:
            staged.mkdir()
            if folder.exists():
                _link_others(folder, staged, {*stale, *files})
            for name, content in files.items():
                (staged / name).parent.mkdir(parents=True, exist_ok=True)
                if isinstance(content, Path):
                    shutil.copyfile(content, staged / name)
                else:
                    _write(staged / name, content, durable=True)
            _remove_emptied_folders(staged, stale)
            if folder.exists():
                _swap(staged, folder)
            else:
                staged.rename(folder)
        finally:
            _recover(folder)


def readable_folder(folder: Path) -> Path:
    """The folder, or its last whole state if a writer died between the two renames of a swap."""
    previous = _sibling(folder.resolve(), "old")
    return previous if not folder.exists() and previous.is_dir() else folder


def folder_lock(folder: Path, purpose: str) -> AbstractContextManager[None]:
    """It lies beside the folder, which is swapped while the lock is held."""
    return locked(_sibling(folder.resolve(), f"{purpose}.lock"))


def _sibling(folder: Path, suffix: str) -> Path:
    return folder.parent / f".{folder.name}.tilework-{suffix}"


def _write(path: Path, text: str, durable: bool) -> None:
    with path.open("wb") as stream:
        stream.write(text.encode("utf-8", errors="replace"))
        if durable:
            stream.flush()
            os.fsync(stream.fileno())


def _link_others(folder: Path, staged: Path, ours: Collection[str]) -> None:
    def link_or_copy(source: str, target: str) -> None:
        try:
            os.link(source, target)
        except OSError:
            shutil.copy2(source, target)

    def left_out(parent: str, names: list[str]) -> list[str]:
        inside = Path(parent).relative_to(folder)
        return [name for name in names if str(inside / name) in ours]

    shutil.copytree(
        folder, staged, True, ignore=left_out, copy_function=link_or_copy, dirs_exist_ok=True
    )


def _remove_emptied_folders(root: Path, removed: Collection[str]) -> None:
    parents = {parent for name in removed for parent in Path(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):
            (root / parent).rmdir()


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
