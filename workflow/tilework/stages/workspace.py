"""The files through which the planner and its jobs talk: one folder per results folder.

A job is named by a digest of everything that decides its result, so an output that exists is up to
date, whatever the clocks and Snakemake's own records say.
"""

import json
import os
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tilework.support.digest import digest_of

_ROOT = Path(".tilework")


@dataclass(frozen=True, slots=True)
class Workspace:
    folder: Path

    @classmethod
    def for_results(cls, out: Path) -> "Workspace":
        return cls(_ROOT / digest_of(os.path.relpath(out.resolve()))[:8])

    @classmethod
    def of_output(cls, output: Path) -> "Workspace":
        return cls(output.parents[3])

    @property
    def plan(self) -> Path:
        return self.folder / "plan.json"

    @property
    def scratch(self) -> Path:
        return self.folder.absolute() / "scratch"

    def output(self, stage: str, arch: str, name: str) -> Path:
        return self.folder / "outputs" / stage / arch / f"{name}.json"

    def order(self, name: str) -> Path:
        """What the job is to do."""
        return self.folder / "orders" / f"{name}.json"

    def receipt(self, name: str) -> Path:
        """Whether the job's output may be used by later runs."""
        return self.folder / "receipts" / f"{name}.json"

    def remembered(self, stage: str, arch: str, instance: str) -> Path:
        return self.folder / "passed" / stage / arch / f"{instance}.json"

    def job_files(self) -> list[Path]:
        patterns = ("outputs/*/*/*", "orders/*", "receipts/*")
        return [file for pattern in patterns for file in self.folder.glob(pattern)]


def read_json(path: Path) -> Any:
    """None for a file that is absent or was cut short."""
    try:
        return json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return None


def write_json(path: Path, document: object) -> None:
    """Whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.stem}.{uuid.uuid4().hex}.partial")
    try:
        partial.write_text(json.dumps(document, default=str))
        partial.replace(path)
    except OSError as error:
        error.filename = path
        raise
    finally:
        partial.unlink(missing_ok=True)
