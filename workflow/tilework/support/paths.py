"""Where tilework's own sources lie, in a checkout and in an installed wheel, and its cache."""

import os
import tempfile
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLED = PACKAGE / "bundled"

ROOT = _BUNDLED if _BUNDLED.is_dir() else PACKAGE.parent.parent
WORKFLOW = ROOT / "workflow"
KERNELS = ROOT / "kernels"
EMULATOR = ROOT / "emulator"
INSTANCE_TABLES = ROOT / "instance_tables"


def user_cache() -> Path:
    if chosen := os.environ.get("TILEWORK_CACHE"):
        return Path(chosen).expanduser().absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tilework"


def portable_path(file: str | Path) -> str:
    """Relative to the working folder or to tilework's own files, where it lies below one."""
    path = Path(file).absolute()
    bases = (base for base in (Path.cwd(), ROOT) if path.is_relative_to(base))
    return str(next((path.relative_to(base) for base in bases), path))


def can_write_in(folder: Path) -> bool:
    """Whether the folder takes new files, or could be made. For root, only trying tells."""
    existing = next(filter(os.path.exists, (folder, *folder.parents)))
    try:
        tempfile.TemporaryFile(dir=existing).close()
    except OSError:
        return False
    return True
