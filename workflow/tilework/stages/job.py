"""What a stage is given, and what it hands back."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tilework.stages.workspace import Workspace, read_json, write_json
from tilework.support.errors import InputError
from tilework.support.scratch import scratch_folder


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    result: dict[str, Any]
    progress: str = ""
    # A failure, or something that could not run: the next run tries this job again.
    try_again: bool = False
    # The result holds only as long as these files keep their sizes.
    files: Sequence[Path] = field(default_factory=tuple)


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    workspace: Workspace
    stage: str
    arch: str
    name: str
    order: dict[str, Any]
    inputs: Sequence[Path]
    threads: int = 1
    # The user asked Snakemake to run a finished job again, so nothing remembered is used.
    forced: bool = False

    def results_of(self, stage: str, arch: str | None = None) -> list[dict[str, Any]]:
        """The results of the jobs of `stage` that this one waited for."""
        results = []
        for path in self.inputs:
            if path.parent.parent.name == stage and arch in (None, path.parent.name):
                if (result := read_json(path)) is None:
                    self.workspace.receipt(path.stem).unlink(missing_ok=True)
                    raise InputError("is missing or damaged; run the same command again", path)
                results.append(result)
        return results

    def reject_inputs(self, stage: str) -> None:
        """Have the next run repeat the jobs of `stage` that this one waited for."""
        for path in self.inputs:
            if path.parent.parent.name == stage:
                self.workspace.receipt(path.stem).unlink(missing_ok=True)

    def recall(self, instance: str, key: str) -> Any:
        """What `remember` was given for this instance under the same key, else None."""
        path = self.workspace.remembered(self.stage, self.arch, instance)
        memory = None if self.forced else read_json(path)
        if memory and memory["key"] == key:
            return memory["value"]
        path.unlink(missing_ok=True)  # Or an old pass could outlive the failure that follows.
        return None

    def remember(self, instance: str, key: str, value: object) -> None:
        """Keep a pass, so that editing one row does not check its whole shard again."""
        path = self.workspace.remembered(self.stage, self.arch, instance)
        write_json(path, {"key": key, "value": value})

    def scratch(self) -> AbstractContextManager[Path]:
        return scratch_folder(self.workspace.scratch)
