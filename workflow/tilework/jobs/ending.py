"""What a run says last."""

import sys
from collections.abc import Sequence
from pathlib import Path

from tilework.jobs.job import Receipt
from tilework.jobs.orders import PublishResult
from tilework.jobs.tasks import Task
from tilework.jobs.workspace import Workspace, load

_FAILURES_SHOWN = 20
_STOPPED = "tilework: the run stopped early, and the results folder is as it was before."


def conclude(workspace: Workspace, tasks: Sequence[Task], *, succeeded: bool) -> bool:
    """Returns whether there are failures that no report holds."""
    for task in tasks:
        if task.name.rule == "publish" and (published := load(Path(task.output), PublishResult)):
            _say(published.summary)
            return False
    if not succeeded:
        _say(_STOPPED)
        return True
    receipts = [load(workspace.receipt(task.name), Receipt) for task in tasks if task.done]
    failures = [line for receipt in receipts if receipt for line in receipt.failures]
    found = f"{len(failures):,} failed" if failures else "Nothing failed"
    _say(
        f"Stopped before the report, as asked. {found}; the logs are in {workspace.folder}/logs.",
        *(f"  {line}" for line in failures[:_FAILURES_SHOWN]),
    )
    return bool(failures)


def _say(*lines: str) -> None:
    print("", *lines, sep="\n", file=sys.stderr)
