"""A run's jobs, in the forms that Snakemake's rules ask for."""

import os
import shlex
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tilework.planning.progress import Progress, mute_snakemake_routine
from tilework.planning.tasks import Task
from tilework.stages.workspace import Workspace, read_json
from tilework.support import paths

_RESOURCES = ("mem_mb", "runtime", "slurm_partition", "slurm_account", "gres", "constraint", "qos")
_MOST_NATIVE_THREADS = 4


class Plan:
    def __init__(self, workspace: Workspace, tasks: Sequence[Task], cores: int | None) -> None:
        self._workspace = workspace
        self._tasks = {task.name: task for task in tasks}
        self._progress: Progress | None = None
        # Three binaries and the first instances share the cores.
        self.native_threads = max(1, min(_MOST_NATIVE_THREADS, (cores or 1) // 2))

    def outputs(self) -> list[str]:
        return [task.output for task in self._tasks.values()]

    def output_pattern(self, stage: str) -> str:
        return str(self._workspace.output(stage, "{arch}", "{name}"))

    def inputs(self, wildcards: Any) -> list[str]:
        return self._tasks[wildcards.name].inputs

    @property
    def resources(self) -> dict[str, Callable[..., Any]]:
        return {name: partial(self._resource, name) for name in _RESOURCES}

    @property
    def command(self) -> str:
        """The shell command of every rule. Jobs import the package that made the plan."""
        inherited = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
        search_path = dict.fromkeys([str(paths.PACKAGE.parent), *inherited])
        words = ["env", "PYTHONPATH=" + os.pathsep.join(search_path), sys.executable]
        literal = shlex.join([*words, "-P", "-m", "tilework.stages"])
        return literal.replace("{", "{{").replace("}", "}}") + " {output:q} {threads}"

    @property
    def finished(self) -> bool:
        return all(Path(output).exists() for output in self.outputs())

    def show_progress(self, verbose: bool) -> None:
        if not verbose:
            mute_snakemake_routine()
        self._progress = Progress(self._workspace, list(self._tasks.values()))
        self._progress.start()

    def print_summary(self) -> None:
        if self._progress:
            self._progress.finish()
        publish = next(task for task in self._tasks.values() if task.stage == "publish")
        published = read_json(Path(publish.output))
        stopped = "tilework: the run stopped early, and the results folder is as it was before."
        print(f"\n{published['summary'] if published else stopped}", file=sys.stderr)

    def _resource(self, name: str, wildcards: Any, threads: int, attempt: int) -> Any:
        value = self._tasks[wildcards.name].resources.get(name)
        # A job that the cluster stopped for its memory or its time gets more on the next attempt.
        factor = {"mem_mb": threads * attempt, "runtime": attempt}.get(name)
        return value * factor if value and factor else value
