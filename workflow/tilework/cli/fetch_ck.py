"""`tilework fetch-ck`: a git checkout of a release of Composable Kernel."""

import argparse
import shlex
import shutil
from pathlib import Path

from tilework.support.errors import InputError

_COMMITTER = ("-c", "user.name=tilework", "-c", "user.email=", "-c", "commit.gpgsign=false")
_SMALL_FOLDER = "library/src/tensor_operation_instance/gpu/gemm_add_relu"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path("composable_kernel"), help="a new or empty one"
    )


def run(arguments: argparse.Namespace) -> int:
    from tilework.environment.ck_release import WHEEL, ensure_ck_release
    from tilework.environment.conda import SetupError, call

    folder: Path = arguments.folder
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError("exists already; name a new or empty folder", folder)
    try:
        shutil.copytree(ensure_ck_release(), folder, dirs_exist_ok=True)
        # With one commit, `changed_since=HEAD` finds the user's edits.
        for words in (["init", "-q"], ["add", "-f", "."], ["commit", "-qnm", f"CK of {WHEEL}"]):
            call(["git", *_COMMITTER, *words], cwd=folder)
    except SetupError as error:
        raise InputError(f"CK could not be fetched: {error}") from None
    settings = shlex.join([f"ck={folder}", f"tables={folder / _SMALL_FOLDER}", "archs=gfx942"])
    print(f"Wrote {folder}\nTry: tilework run --cores all --config {settings}")
    return 0
