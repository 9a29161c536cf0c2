"""Content digests, from which cache keys and job names are made."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path


def digest_bytes(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def digest_of(*parts: object) -> str:
    """A digest of anything that JSON can hold; paths count as their text."""
    return digest_bytes(json.dumps(parts, sort_keys=True, default=str).encode())


def digest_tree(folder: Path, pattern: str = "*") -> str:
    """A digest of the names and contents of a folder's files, wherever the folder lies."""
    files = (path for path in sorted(folder.rglob(pattern)) if path.is_file())
    return digest_of(
        [(path.relative_to(folder), digest_bytes(path.read_bytes())) for path in files]
    )
