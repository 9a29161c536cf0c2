"""`tilework init`: a working suite to start from."""

import argparse
import shlex
import shutil
from pathlib import Path

from tilework.support import paths
from tilework.support.errors import InputError

_SCAFFOLD = paths.PACKAGE / "backends" / "suite" / "scaffold"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path(), help="default: the working folder"
    )


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    files = [file.relative_to(_SCAFFOLD) for file in sorted(_SCAFFOLD.rglob("*")) if file.is_file()]
    try:
        for file in files:
            if (folder / file).exists() or (folder / file).is_symlink():
                raise InputError("exists already; nothing was written", folder / file)
        for file in files:
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(_SCAFFOLD / file, folder / file)
            print(f"Wrote {folder / file}")
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", error.filename) from error
    print(f"Run it with: tilework run --cores all --config {shlex.quote(f'suites={folder}')}")
    return 0
