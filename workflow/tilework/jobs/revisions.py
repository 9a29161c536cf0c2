"""An earlier git revision of the user's repository, and what has changed since."""

import os
import subprocess
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tilework.build.cache import ObjectCache
from tilework.support.digest import digest_of
from tilework.support.errors import InputError


@dataclass(frozen=True, slots=True)
class Revision:
    repository: Path
    commit: str
    # The commit's files, in the cache. Neither the user's checkout nor its `.git` is written to.
    copy: Path

    def counterpart(self, path: Path) -> Path:
        """Where the revision has this file, or would have it. What git does not follow stays."""
        real = path.resolve()
        if not real.is_relative_to(self.repository):
            return path
        twin = self.copy / real.relative_to(self.repository)
        return path if not twin.exists() and _is_ignored(self.repository, real) else twin

    def in_copy(self, files: Iterable[Path]) -> frozenset[Path]:
        return frozenset(self.copy / file.relative_to(self.repository) for file in files)

    def original(self, path: str | Path) -> Path:
        """The checkout's name for a file of the copy."""
        path = Path(path)
        inside = path.is_relative_to(self.copy)
        return self.repository / path.relative_to(self.copy) if inside else path

    def changed_files(self) -> frozenset[Path]:
        """Edited, added or removed since, committed or not."""
        edited = _git(
            self.repository, "diff", "--name-only", "--no-renames", "-z", self.commit, "--"
        )
        added = _git(self.repository, "ls-files", "--others", "--exclude-standard", "-z")
        return frozenset(self.repository / name for name in f"{edited}{added}".split("\0") if name)


def find_revision(name: str, parts: list[Path], *, branch_point: bool = False) -> Revision:
    """Of the repository that holds the first of `parts`. Only those parts of it are copied.

    With `branch_point` it is the last commit that HEAD shares with `name`, so that what others
    have merged since does not count as this branch's change.
    """
    try:
        repository = Path(_git(parts[0], "rev-parse", "--show-toplevel").rstrip("\n"))
    except InputError as error:
        raise InputError(f"a revision needs a git checkout: {error.cause}", parts[0]) from error
    try:
        spelled = f"{name}^{{commit}}"
        commit = _git(repository, "rev-parse", "--verify", "--end-of-options", spelled).strip()
        if branch_point:
            commit = _git(repository, "merge-base", commit, "HEAD").strip()
    except InputError as error:
        cause = f"git has no revision {name!r} in this history; a shallow clone must fetch it first"
        raise InputError(cause, repository) from error
    inside = [part.resolve() for part in parts if part.resolve().is_relative_to(repository)]
    tops = [part for part in inside if not any(other in part.parents for other in inside)]
    folders = sorted({str(part.relative_to(repository)) for part in tops})
    export = partial(_export, repository, commit, folders)
    return Revision(repository, commit, ObjectCache().tree(digest_of(commit, folders), export))


def _export(repository: Path, commit: str, folders: list[str], copy: Path) -> None:
    """Through an index of its own, since `git archive` leaves out and rewrites files."""
    with ObjectCache().scratch() as scratch:
        own = {"GIT_INDEX_FILE": str(scratch / "index"), "GIT_LITERAL_PATHSPECS": "1"}
        plain = ("-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false")
        _git(repository, *plain, "read-tree", commit, environment=own)
        names = _git(repository, "ls-files", "-z", "--", *folders, environment=own)
        words = ("checkout-index", f"--prefix={copy}/", "-z", "--stdin")
        _git(repository, *plain, *words, environment=own, given=names)


def _is_ignored(repository: Path, path: Path) -> bool:
    words = ("ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "--")
    return bool(_git(repository, *words, str(path)))


def _git(
    folder: Path, *words: str, environment: Mapping[str, str] | None = None, given: str = ""
) -> str:
    try:
        done = subprocess.run(
            ["git", "--no-optional-locks", "-C", str(folder), *words],
            input=os.fsencode(given),
            capture_output=True,
            env={**os.environ, **(environment or {})},
        )
    except FileNotFoundError as error:
        raise InputError("git is not installed") from error
    if done.returncode != 0:
        raise InputError(os.fsdecode(done.stderr).strip(), folder)
    return os.fsdecode(done.stdout)
