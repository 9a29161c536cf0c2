"""Command lines that repeat a run, or one instance of it, in a fresh shell."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tilework.support import paths

# These decide how one instance is built and checked, so the command that repeats it keeps them.
_REPRODUCED_KEYS = (
    *("ck", "backends", "bind", "problems"),
    *("compiler", "flags", "kernels", "device", "emulator_limit", "site"),
)


def run_command(config: Mapping[str, Any]) -> list[str]:
    words = [f"{key}={_word(key, value)}" for key, value in config.items() if value != []]
    return [*_program(), "--cores", "all", *(["--config", *words] if words else [])]


def case_command(config: Mapping[str, Any], source: Mapping[str, str]) -> list[str]:
    """Runs the rows of `source` alone, and leaves the run's results as they are."""
    kept = {key: value for key, value in config.items() if key in _REPRODUCED_KEYS}
    return run_command(
        {**kept, "tier": "full", "out": "reports/case", "baseline": "none", **source}
    )


def _program() -> list[str]:
    if Path.cwd() == paths.ROOT:
        return ["./run", "snakemake"]
    if paths.PACKAGE.is_relative_to(paths.ROOT):
        # A checkout's commands are on the PATH only inside its `run`.
        return [str(paths.ROOT / "run"), "tilework", "run"]
    return ["tilework", "run"]


def _word(key: str, value: Any) -> str:
    if isinstance(value, dict):
        return ",".join(f"{name}={bound}" for name, bound in value.items())
    if isinstance(value, list):
        return shlex.join(map(str, value)) if key == "flags" else ",".join(map(str, value))
    return "" if value is None else str(value)
