"""What a piece of work read, so that its result is used again only while all of it is the same."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from tilework.support.digest import digest_bytes

# The digest of each file by its absolute path. It is empty where there was no file.
Footprint = Mapping[str, str]


def observe(files: Iterable[str | Path]) -> Footprint:
    return {str(file): _digest(Path(file)) for file in files}


def still_holds(footprint: Footprint) -> bool:
    return observe(footprint) == footprint


def _digest(file: Path) -> str:
    return digest_bytes(file.read_bytes()) if file.is_file() else ""
