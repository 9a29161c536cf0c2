"""The bytes and the text of a file, however it was saved."""

from pathlib import Path

from tilework.support.errors import InputError

MAX_FILE_BYTES = 64 * 2**20

# A note of a few words is too little to choose among every encoding there is.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "gb18030", "cp932", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# Such as a log's colour codes, which chardet would take for the sign of a binary file.
_CONTROLS = bytes((*range(1, 9), *range(14, 32)))
_CONTROLS_AS_SPACES = bytes.maketrans(_CONTROLS, b" " * len(_CONTROLS))


def read_bytes(path: Path, limit: int | None = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(limit + 1 if limit else -1)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None
    if limit and len(data) > limit:
        raise InputError(f"the file is larger than the limit of {limit >> 20} MiB", path)
    return data


def decode(data: bytes, path: Path) -> str:
    """The text of a file, with every line ending as a newline."""
    import chardet  # Most jobs read no text of a user's.

    encoding = chardet.detect(
        data.translate(_CONTROLS_AS_SPACES), max_bytes=len(data) + 1, include_encodings=_ENCODINGS
    )["encoding"]
    if encoding is None:
        raise InputError("this is not a text file", path)
    text = data.decode(encoding, "replace").replace("\ufeff", "").rstrip("\x1a\0")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int | None = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), path)
