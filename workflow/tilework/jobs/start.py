"""What the Snakefile does first: read the config, or inside a cluster job the saved plan."""

import atexit
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tilework.build.cache import ObjectCache
from tilework.build.compilers import Unavailable
from tilework.jobs.plan import Plan
from tilework.jobs.tasks import STAGES, SavedPlan, Task, TaskList, rules_through
from tilework.jobs.workspace import Workspace, load
from tilework.support import paths
from tilework.support.errors import InputError
from tilework.support.locks import BusyError, locked
from tilework.support.scratch import explain
from tilework.support.yaml_input import read_yaml

if TYPE_CHECKING:
    from tilework.jobs.settings import Settings

# What is set for a target, as in `--set-threads build=8`, holds for the rule that does its work.
_RULE_OF_TARGET = {"build": "compile", "benchmark": "measure"}
_until_exit = ExitStack()
atexit.register(_until_exit.close)


def start_run(config: Mapping[str, Any], workflow: Any) -> Plan:
    resources = workflow.resource_settings
    for overrides in (resources.overwrite_threads, resources.overwrite_resources):
        for target in _RULE_OF_TARGET.keys() & overrides.keys():
            overrides[_RULE_OF_TARGET[target]] = overrides.pop(target)
    with _exit_on_bad_input():
        config = {**config, **_as_typed(config, workflow.config_settings.config_args)}
        if not workflow.is_main_process:
            workspace = Workspace.for_results(_results_folder(config))
            return Plan(workspace, partial(_saved_tasks, workspace), resources.cores)
        from tilework.jobs.settings import load_settings  # Cluster jobs skip this import.

        files = [Path(file) for file in workflow.config_settings.configfiles]
        settings = load_settings(config, files)

    def list_tasks() -> list[Task]:
        with _exit_on_bad_input():
            tasks = _plan(settings, config, workflow)
        if _runs_jobs(workflow):
            _until_exit.callback(plan.conclude_if_idle)
        return tasks

    plan = Plan(Workspace.for_results(settings.out), list_tasks, resources.cores)
    return plan


def _plan(settings: "Settings", config: Mapping[str, Any], workflow: Any) -> list[Task]:
    from tilework.jobs.planner import plan_run

    workspace = Workspace.for_results(settings.out)
    if _runs_jobs(workflow):
        ObjectCache().require_writable()
        _claim(workspace, settings.out)
        _keep_out_of_git(workspace, settings)
    # `--report` and `--summary` tell of the last run, failures and all.
    retry = workflow.execution_settings is not None
    tasks = plan_run(settings, config, TaskList(workspace, _forced(workflow), retry=retry))
    if _runs_jobs(workflow):
        tasks.save()
    return tasks.tasks


def _runs_jobs(workflow: Any) -> bool:
    """False for the commands that only look: `-n`, `--dag`, `--summary` and their like."""
    return workflow.execution_settings is not None and not workflow.dryrun


def _forced(workflow: Any) -> set[str]:
    """The rules that `--forceall` or `--forcerun` names, by themselves or by their target."""
    if workflow.dag_settings.forceall:
        return set(rules_through("gate"))
    named = workflow.dag_settings.forcerun
    return {rule for name in named for rule in STAGES.get(name, (name,))}


def _saved_tasks(workspace: Workspace) -> list[Task]:
    """A node's own view of compilers and cards would give another plan."""
    with _exit_on_bad_input():
        if (saved := load(workspace.plan, SavedPlan)) is None:
            cause = "no plan: jobs must share the folder that the run started in"
            raise InputError(cause, workspace.plan)
    return saved.tasks


def _results_folder(config: Mapping[str, Any]) -> Path:
    out = config.get("out")
    default = read_yaml(paths.WORKFLOW / "config.yaml")["out"]
    return Path(str(default if out is None else out)).expanduser()


def _as_typed(config: Mapping[str, Any], words: Any) -> dict[str, str]:
    """Snakemake drops the last quote of `-DA="x"`, and takes a commit `012e4` for a number."""
    typed = {}
    for key, _, text in (str(word).partition("=") for word in words or ()):
        value = config.get(key)
        lost_quote = text[:1] not in "'\"" and text != value == text.rstrip("'\"")
        misread = type(value) in (int, float) and text != str(value)
        if lost_quote or misread:
            typed[key] = text
    return typed


def _claim(workspace: Workspace, out: Path) -> None:
    """Hold the workspace until this process ends, however it ends."""
    try:
        _until_exit.enter_context(locked(workspace.folder / "run.lock", wait=False))
    except BusyError as holder:
        cause = f"another run ({holder}) is writing here; wait for it, or choose another out="
        raise InputError(cause, out) from holder


def _keep_out_of_git(workspace: Workspace, settings: "Settings") -> None:
    """A run in the user's checkout leaves `git status` there as it was."""
    patterns = {workspace.folder.parent: "*", Path(".snakemake"): "*"}
    if settings.ck and not settings.out.parent.exists():
        patterns[settings.out.parent] = f"/.gitignore\n/{settings.out.name}/"
    for folder, pattern in patterns.items():
        if not (folder / ".gitignore").exists():
            folder.mkdir(parents=True, exist_ok=True)
            (folder / ".gitignore").write_text(f"{pattern}\n")


@contextmanager
def _exit_on_bad_input() -> Iterator[None]:
    """With status 2, where Snakemake would give 1, which means a failed gate."""
    try:
        yield
    except (InputError, Unavailable) as error:  # Listing CK's instances takes a compiler.
        print(f"tilework: error: {error}", file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        sys.exit(f"tilework: error: {explain(error)}")
