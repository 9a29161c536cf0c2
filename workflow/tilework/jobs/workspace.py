"""The files through which the planner and its jobs talk: one folder per results folder.

A job is named by a digest of everything that decides its result, so an output that exists is up to
date, whatever the clocks and Snakemake's own records say.
"""

import os
import shutil
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from tilework.support.atomic import replace_file
from tilework.support.digest import digest_of

T = TypeVar("T")

ROOT = Path(".tilework")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
_JOB_FOLDERS = ("outputs", "orders", "receipts", "logs", "benchmarks")


@dataclass(frozen=True, slots=True)
class JobName:
    """The rule that runs a job, and its two wildcards."""

    rule: str
    arch: str
    shard: str

    @classmethod
    def of_file(cls, file: Path) -> "JobName":
        return cls(file.parent.parent.name, file.parent.name, file.name.partition(".")[0])


@dataclass(frozen=True, slots=True)
class Workspace:
    folder: Path

    @classmethod
    def for_results(cls, out: Path) -> "Workspace":
        return cls(ROOT / digest_of(os.path.relpath(out.resolve()))[:8])

    @classmethod
    def of_file(cls, file: Path) -> "Workspace":
        return cls(file.parents[3])

    @property
    def plan(self) -> Path:
        return self.folder / "plan.json"

    @property
    def scratch(self) -> Path:
        return self.folder.absolute() / "scratch"

    def output(self, job: JobName, suffix: str = ".json") -> Path:
        return self._file("outputs", job, suffix)

    def order(self, job: JobName) -> Path:
        """What the job is to do."""
        return self._file("orders", job, ".json")

    def receipt(self, job: JobName) -> Path:
        """Whether the job's output may be used by later runs."""
        return self._file("receipts", job, ".json")

    def log(self, job: JobName) -> Path:
        return self._file("logs", job, ".log")

    def benchmark(self, job: JobName) -> Path:
        """Snakemake's measure of the job's own time and memory."""
        return self._file("benchmarks", job, ".tsv")

    def marker(self, stage: str) -> Path:
        return self.folder / f"{stage}.done"

    def remembered(self, job: JobName, instance: str) -> Path:
        return self.folder / "passed" / job.rule / job.arch / f"{instance}.json"

    def remove_jobs_other_than(self, kept: Collection[JobName]) -> None:
        for path in (path for kind in _JOB_FOLDERS for path in self.folder.glob(f"{kind}/*/*/*")):
            if JobName.of_file(path) not in kept:
                shutil.rmtree(path, ignore_errors=True)
                path.unlink(missing_ok=True)

    def _file(self, kind: str, job: JobName, suffix: str) -> Path:
        return self.folder / kind / job.rule / job.arch / f"{job.shard}{suffix}"


def as_json(record: object, kind: Any = None) -> bytes:
    return _adapter(kind or type(record)).dump_json(record, exclude_defaults=True)


def load(path: Path, kind: type[T]) -> T | None:
    """None for a file that is absent, was cut short, or is of another version of tilework."""
    try:
        record: T = _adapter(kind).validate_json(path.read_bytes())
    except (FileNotFoundError, ValidationError):
        return None
    return record


def save(path: Path, data: bytes) -> None:
    replace_file(path, data.decode(), durable=False)
