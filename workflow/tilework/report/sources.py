"""Links from the page to the files that hold the rows."""

import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from tilework.results.records import Results

# https://user:token@host/owner/name.git, ssh://git@host:22/owner/name and git@host:owner/name.
_REMOTE = re.compile(
    r"(?:https://(?:[^@/]+@)?([\w.:-]+)/|ssh://\w+@([\w.-]+)(?::\d+)?/|\w+@([\w.-]+):)"
    r"([\w./-]+?)(?:\.git)?/?"
)


def source_links(results: Results, page_folder: Path | None) -> dict[str, str]:
    """By file: its page on the repository's host at the run's commit, else the file on disk."""
    places = {place for record in results.instances for place in (record.table, record.source)}
    files = {re.sub(r":\d+$", "", place) for place in places if place}
    links = {
        file: quote(os.path.relpath(file, page_folder))
        for file in files
        # A shared page must not give away more of its author's folders than the results do.
        if page_folder
        and (file.startswith("/") or page_folder.resolve().is_relative_to(Path.cwd()))
        if os.path.isfile(file)  # noqa: PTH113 (Path.is_file raises on a name that is too long)
    }
    commit = results.provenance.commit
    if commit.isalnum() and (remote := _REMOTE.fullmatch(_git("remote", "get-url", "origin"))):
        host = remote[1] or remote[2] or remote[3]
        root = (
            f"https://{host}/{remote[4]}/blob/{commit}/{quote(_git('rev-parse', '--show-prefix'))}"
        )
        committed = set(_git("ls-tree", "-rz", "--name-only", commit).split("\0"))
        if results.provenance.dirty:
            committed -= set(_git("diff", "-z", "--relative", "--name-only", commit).split("\0"))
        # GitHub shows a CSV file as a table, which has no lines to go to.
        links |= {file: f"{root}{quote(file)}?plain=1" for file in files & committed}
    return links


def _git(*words: str) -> str:
    with suppress(OSError, subprocess.SubprocessError):
        command = ["git", "--no-optional-locks", *words]
        output = subprocess.run(command, capture_output=True, check=True, timeout=30).stdout
        return os.fsdecode(output).strip()
    return ""
