"""What the Snakefile does first: make the plan or, inside a cluster job, read it back."""

import fcntl
import os
import socket
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any

import yaml

from tilework.planning.plan import Plan
from tilework.planning.tasks import Task
from tilework.stages.workspace import Workspace, read_json
from tilework.support import paths
from tilework.support.errors import InputError
from tilework.support.scratch import explain

_held_locks: list[IO[str]] = []


def start_run(config: Mapping[str, Any], workflow: Any) -> Plan:
    """Ends the process with status 2 on bad input, which Snakemake would report as status 1."""
    try:
        return (
            _plan(config, workflow) if workflow.is_main_process else _saved_plan(config, workflow)
        )
    except InputError as error:
        print(f"tilework: error: {error}", file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        sys.exit(f"tilework: error: {explain(error)}")


def _plan(config: Mapping[str, Any], workflow: Any) -> Plan:
    # Cluster jobs skip these imports.
    from tilework.planning.planner import plan_run
    from tilework.planning.settings import load_settings

    config_files = [Path(file) for file in workflow.config_settings.configfiles]
    settings = load_settings(config, config_files)
    workspace = Workspace.for_results(settings.out)
    dry_run = workflow.output_settings.dryrun
    if not dry_run:
        _claim(workspace, settings.out)
    tasks = plan_run(settings, config, workspace)
    if not dry_run:
        tasks.save()
    plan = Plan(workspace, tasks.tasks, workflow.resource_settings.cores)
    if plan.finished:  # With nothing to be done, Snakemake calls no handler.
        plan.print_summary()
    return plan


def _saved_plan(config: Mapping[str, Any], workflow: Any) -> Plan:
    """A node's own view of compilers and cards would give another plan."""
    out = config.get("out")
    if out is None:
        out = yaml.safe_load((paths.WORKFLOW / "config.yaml").read_bytes())["out"]
    workspace = Workspace.for_results(Path(os.path.expanduser(str(out))))  # noqa: PTH111
    saved = read_json(workspace.plan)
    if saved is None:
        raise InputError(
            "no plan: jobs must share the folder that the run started in", workspace.plan
        )
    tasks = [Task(**task) for task in saved["tasks"]]
    return Plan(workspace, tasks, workflow.resource_settings.cores)


def _claim(workspace: Workspace, out: Path) -> None:
    """Hold the workspace until this process ends, however it ends."""
    workspace.folder.mkdir(parents=True, exist_ok=True)
    (workspace.folder.parent / ".gitignore").write_text("*\n")
    lock = (workspace.folder / "run.lock").open("a+")
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as error:
        lock.seek(0)
        cause = f"another run ({lock.read()}) is writing here; wait for it, or choose another out="
        raise InputError(cause, out) from error
    except OSError as error:
        print(f"tilework: cannot guard against a second run here: {error}", file=sys.stderr)
    lock.truncate(0)
    lock.write(f"process {os.getpid()} on {socket.gethostname()}")
    lock.flush()
    _held_locks.append(lock)
