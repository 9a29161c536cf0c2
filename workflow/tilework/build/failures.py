"""A failed compile or link, and the line of its log that names the cause."""

import re
from typing import Self

from tilework.support.process import Finished

# GNU ld does not call its findings errors; the driver's own last line names no cause.
_CAUSE = re.compile(
    r"(?:undefined reference to|multiple definition of|cannot find -l|relocation \S+ against).*"
    r"|^.*\b(?:error|fatal)\s*(?:#\S+)?:.*"
    r"|^\S*\bld(?:\.\w+)?: (?!.*(?:warning|in function|undefined ref|multiple def|find -l)).*",
    re.MULTILINE | re.IGNORECASE,
)
_HEAD_CHARACTERS = 260
_TAIL_CHARACTERS = 140


class BuildError(Exception):
    """The message is the cause, in one line."""

    def __init__(self, cause: str, finished: Finished | None = None) -> None:
        super().__init__(cause)
        self.finished = finished or Finished(1, "")

    @classmethod
    def of(cls, finished: Finished) -> Self:
        return cls(first_error(finished), finished)

    @property
    def log(self) -> str:
        return self.finished.log or str(self)


def first_error(finished: Finished) -> str:
    found = _CAUSE.search(finished.log)
    if not found or finished.returncode < 0:
        return f"the compiler {finished.ending}"
    line = found[0].strip()
    if len(line) <= _HEAD_CHARACTERS + _TAIL_CHARACTERS:
        return line
    # A failed static assertion ends with its message, after types of any length.
    return f"{line[:_HEAD_CHARACTERS]} ... {line[-_TAIL_CHARACTERS:]}"
