"""A line for each job that ends. It watches their files, so it sees a cluster's jobs too."""

import logging
import sys
import threading
import time
from collections import Counter
from collections.abc import Sequence

from tilework.jobs.job import Receipt
from tilework.jobs.tasks import Task
from tilework.jobs.workspace import Workspace, load

_INTERVAL_S = 1.0
_ROUTINE_EVENTS = ("job_info", "job_started", "job_finished", "progress")
_ROUTINE_TEXTS = (
    "Select jobs to execute",
    "Execute ",
    "Conda environments: ignored",
    "Touching output",
)


def mute_snakemake_routine() -> None:
    """Snakemake's own `--quiet` would also hide why a cluster job failed, and a dry run's jobs."""

    def worth_showing(record: logging.LogRecord) -> bool:
        event = str(getattr(record, "event", ""))
        if event == "job_error":
            return getattr(record, "rule_name", "") != "gate"
        text = str(record.msg)
        gate_traceback = text.startswith("RuleException") and "tilework.jobs gate" in text
        return not (event in _ROUTINE_EVENTS or text.startswith(_ROUTINE_TEXTS) or gate_traceback)

    for handler in logging.getLogger("snakemake.logging").handlers:
        if type(handler) is not logging.FileHandler and isinstance(handler, logging.StreamHandler):
            handler.addFilter(worth_showing)


class Progress(threading.Thread):
    def __init__(self, workspace: Workspace, tasks: Sequence[Task]) -> None:
        super().__init__(daemon=True)
        self._workspace = workspace
        self._waiting = [task for task in tasks if not task.done]
        self._totals = Counter(map(_title, self._waiting))
        self._done: Counter[str] = Counter()
        self._began = time.monotonic()
        self._over = threading.Event()

    def run(self) -> None:
        while not self._over.wait(_INTERVAL_S):
            self._show_ended_jobs()
        self._show_ended_jobs()

    def finish(self) -> None:
        self._over.set()
        self.join()

    def _show_ended_jobs(self) -> None:
        for task in [task for task in self._waiting if task.done]:
            self._waiting.remove(task)
            stage = _title(task)
            self._done[stage] += 1
            receipt = load(self._workspace.receipt(task.name), Receipt)
            if receipt and receipt.progress:
                minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
                stage = f"{stage} {self._done[stage]}/{self._totals[stage]}"
                print(f"{minutes:2}:{seconds:02}  {stage:16} {receipt.progress}", file=sys.stderr)


def _title(task: Task) -> str:
    return {"compile": "build", "measure": "benchmark"}.get(task.name.rule, task.name.rule)
