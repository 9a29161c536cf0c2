"""A run's jobs, in the forms that Snakemake's rules ask for."""

import os
import shlex
import sys
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from tilework.jobs.ending import conclude
from tilework.jobs.progress import Progress, mute_snakemake_routine
from tilework.jobs.tasks import STAGES, Task, rules_through
from tilework.jobs.workspace import JobName, Workspace
from tilework.support import paths

InputFunction = Callable[[Any], list[str]]

_RESOURCES = ("mem_mb", "runtime", "slurm_partition", "slurm_account", "gres", "constraint", "qos")
_MOST_NATIVE_THREADS = 4


class Plan:
    """`list_tasks` is first called when Snakemake needs a job, so `--lint` reads no table."""

    def __init__(
        self, workspace: Workspace, list_tasks: Callable[[], list[Task]], cores: int | None
    ) -> None:
        self._workspace = workspace
        self._list_tasks = list_tasks
        self._progress: Progress | None = None
        self._stages_asked: set[str] = set()
        # Three binaries and the first instances share the cores.
        self.native_threads = max(1, min(_MOST_NATIVE_THREADS, (cores or 1) // 2))

    def output(self, rule: str, suffix: str = ".json") -> str:
        return str(self._workspace.output(_any_job(rule), suffix))

    def log(self, rule: str) -> str:
        return str(self._workspace.log(_any_job(rule)))

    def benchmark(self, rule: str) -> str:
        return str(self._workspace.benchmark(_any_job(rule)))

    def marker(self, stage: str, suffix: str = ".done") -> str:
        return str(self._workspace.marker(stage).with_suffix(suffix))

    def inputs(self, rule: str, *, of: str) -> InputFunction:
        """The outputs of the jobs of rule `of` that a job of `rule` waits for."""

        def select(wildcards: Any) -> list[str]:
            inputs = (self._by_output[path] for path in self._task(rule, wildcards).inputs)
            return [task.output for task in inputs if task.name.rule == of]

        return select

    def counterparts(self, rule: str) -> InputFunction:
        """What the other revision built, in a run with `changed_since`."""
        return lambda wildcards: self._task(rule, wildcards).counterparts

    def outputs_of(self, rule: str) -> InputFunction:
        return lambda _: [t.output for t in self._by_output.values() if t.name.rule == rule]

    def through(self, stage: str) -> InputFunction:
        """The outputs of this stage and of those before it."""

        def select(_: Any) -> list[str]:
            self._stages_asked.add(stage)
            return [task.output for task in self._tasks_asked(stage)]

        return select

    def resources(self, rule: str) -> dict[str, Callable[..., Any]]:
        return {name: partial(self._resource, rule, name) for name in _RESOURCES}

    def program(self, _wildcards: Any) -> str:
        """Starts a job with the package that made the plan."""
        inherited = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
        search_path = dict.fromkeys([str(paths.PACKAGE.parent), *inherited])
        words = ["env", "PYTHONPATH=" + os.pathsep.join(search_path), sys.executable]
        return shlex.join([*words, "-P", "-m", "tilework.jobs"])

    def show_progress(self, verbose: bool) -> None:
        if not verbose:
            mute_snakemake_routine()
        self._progress = Progress(self._workspace, self._tasks_asked())
        self._progress.start()

    def conclude(self, *, succeeded: bool) -> None:
        """Print the closing summary. A run that stops before the gate exits 1 for its failures."""
        if self._progress:
            self._progress.finish()
        failed = conclude(self._workspace, self._tasks_asked(), succeeded=succeeded)
        if failed and succeeded:
            sys.exit(1)

    def conclude_if_idle(self) -> None:
        """With nothing to be done, Snakemake calls no handler."""
        if self._stages_asked and not self._progress and all(t.done for t in self._tasks_asked()):
            conclude(self._workspace, self._tasks_asked(), succeeded=True)

    @cached_property
    def _by_output(self) -> dict[str, Task]:
        return {task.output: task for task in self._list_tasks()}

    def _task(self, rule: str, wildcards: Any) -> Task:
        name = JobName(rule, wildcards.arch, wildcards.shard)
        return self._by_output[str(self._workspace.output(name))]

    def _tasks_asked(self, stage: str | None = None) -> list[Task]:
        last = stage or max(self._stages_asked, key=list(STAGES).index, default="gate")
        rules = rules_through(last)
        return [task for task in self._by_output.values() if task.name.rule in rules]

    def _resource(self, rule: str, name: str, wildcards: Any, threads: int, attempt: int) -> Any:
        value = self._task(rule, wildcards).resources.get(name)
        # A job that the cluster stopped for its memory or its time gets more on the next attempt.
        factor = {"mem_mb": threads * attempt, "runtime": attempt}.get(name)
        return value * factor if value and factor else value


def _any_job(rule: str) -> JobName:
    return JobName(rule, "{arch}", "{shard}")
