"""The error that reaches users as one message and exit status 2, never as a traceback."""

from os import PathLike


class InputError(Exception):
    """Bad input or usage, located by file and line where it has them."""

    def __init__(
        self, cause: str, file: str | PathLike[str] | None = None, line: int | None = None
    ) -> None:
        self.cause = cause
        self.file = file
        self.line = line
        place = ":".join(str(part) for part in (file, line) if part is not None)
        super().__init__(f"{place}: {cause}" if place else cause)
