"""What `./run` calls when its environment is missing or out of date."""

from __future__ import annotations

import sys
from pathlib import Path

from tilework.environment.conda import SetupError, exclusive
from tilework.environment.install import install_offline, install_online, install_test_tools


def set_up(prefix: Path, wanted: str, offline: str) -> None:
    """`wanted` is stamped on the environment last, so an interrupted set-up starts again."""
    stamp = prefix / "tilework.stamp"
    with exclusive(prefix):
        if stamp.exists() and stamp.read_text() == wanted:
            return
        stamp.unlink(missing_ok=True)
        if offline:
            install_offline(prefix, Path(offline))
        else:
            install_online(prefix)
        stamp.write_text(wanted)


if __name__ == "__main__":
    try:
        if sys.argv[2] == "--test-tools":
            install_test_tools(Path(sys.argv[1]).absolute())
        else:
            set_up(Path(sys.argv[1]).absolute(), sys.argv[2], sys.argv[3])
    except (SetupError, OSError) as error:
        sys.exit(f"tilework: error: cannot set up the environment: {error}")
