"""Name each job by its content, and write down what it is to do."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from tilework.jobs.job import Receipt
from tilework.jobs.workspace import JobName, Workspace, as_json, load, save
from tilework.support import paths
from tilework.support.digest import digest_bytes, digest_of
from tilework.support.footprint import Snapshot
from tilework.support.scratch import remove_abandoned

# The stage that each rule belongs to. A named target runs its own stage and those before it.
STAGES = {
    "build": ("native", "compile"),
    "check": ("gtest", "pytest"),
    "benchmark": ("measure", "baseline"),
    "report": ("publish",),
    "gate": (),
}
# The parts of tilework that cannot affect a rule's result.
_PRESENTATION = ("cli", "deployment", "history", "report", "selection", "tuning")
_NOT_USED_TO_CHECK = (*_PRESENTATION, "benchmark", "gate")
_NOT_USED_TO_BUILD = (*_NOT_USED_TO_CHECK, "checks", "problems")
_CODE_NOT_USED_BY = {
    **dict.fromkeys(STAGES["build"], _NOT_USED_TO_BUILD),
    **dict.fromkeys(STAGES["check"], _NOT_USED_TO_CHECK),
    **dict.fromkeys(STAGES["benchmark"], _PRESENTATION),
    "publish": (),
}
_KEY_DIGITS = 14


@dataclass(frozen=True, slots=True, kw_only=True)
class Task:
    name: JobName
    output: str
    inputs: list[str]
    counterparts: list[str]
    # Snakemake resources. Memory and time are for one thread and the first attempt.
    resources: dict[str, int | str]

    @property
    def done(self) -> bool:
        return Path(self.output).exists()


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedPlan:
    tasks: list[Task]
    attempts: dict[str, int]
    forced_rules: list[str] = field(default_factory=list)


class TaskList:
    """Without `retry`, a job that asked to be tried again keeps its last result."""

    def __init__(
        self, workspace: Workspace, forced_rules: Collection[str] = (), *, retry: bool = True
    ) -> None:
        self.workspace = workspace
        self.tasks: list[Task] = []
        self._forced_rules = forced_rules
        self._retry = retry
        earlier = load(workspace.plan, SavedPlan)
        self._earlier_attempts = earlier.attempts if earlier else {}
        self._attempts: dict[str, int] = {}
        self._orders: dict[JobName, bytes] = {}

    def add(
        self,
        rule: str,
        arch: str,
        label: str,
        order: object,
        *,
        inputs: Sequence[Task] = (),
        counterparts: Sequence[Task] = (),
        depends_on: object = None,
        resources: dict[str, int | str] | None = None,
        files: Snapshot | None = None,
    ) -> Task:
        """Add a job. `files` saves looking again at what many jobs have read.

        It runs again when its order, an input, `depends_on`, a file that it read or tilework's
        code changes, and when its receipt asks for that.
        """
        text = as_json(order)
        outputs = [[task.output for task in tasks] for tasks in (inputs, counterparts)]
        key = digest_of(rule, arch, digest_bytes(text), outputs, depends_on, code_digest(rule))

        def name_of(attempt: int) -> JobName:
            return JobName(rule, arch, f"{label}-{digest_of(key, attempt)[:_KEY_DIGITS]}")

        attempt = self._earlier_attempts.get(key, 1)
        while self._is_spent(name_of(attempt), files or Snapshot()):
            attempt += 1
        self._attempts[key] = attempt
        name = name_of(attempt)
        task = Task(
            name=name,
            output=str(self.workspace.output(name)),
            inputs=outputs[0],
            counterparts=outputs[1],
            resources=resources or {},
        )
        if name not in self._orders:
            self._orders[name] = text
            self.tasks.append(task)
        return task

    def save(self) -> None:
        """Replace the last plan by this one. Only the holder of the run's lock may."""
        self.workspace.remove_jobs_other_than(self._orders)
        remove_abandoned(self.workspace.scratch)
        due = [task for task in self.tasks if not task.done]
        for task in due:
            save(self.workspace.order(task.name), self._orders[task.name])
        for stage in STAGES:
            if any(task.name.rule in rules_through(stage) for task in due):
                self.workspace.marker(stage).unlink(missing_ok=True)
        forced = sorted(self._forced_rules)
        plan = SavedPlan(tasks=self.tasks, attempts=self._attempts, forced_rules=forced)
        save(self.workspace.plan, as_json(plan))

    def _is_spent(self, name: JobName, files: Snapshot) -> bool:
        """Whether this attempt left a result that must not be used again."""
        if not self.workspace.output(name).exists():
            return False
        receipt = load(self.workspace.receipt(name), Receipt)
        if receipt is None or name.rule in self._forced_rules:
            return True
        if receipt.try_again:
            return self._retry
        try:
            intact = all(Path(file).stat().st_size == size for file, size in receipt.sizes.items())
        except OSError:
            return True
        return not (intact and files.holds(receipt.footprint))


def rules_through(stage: str) -> list[str]:
    stages = list(STAGES)
    return [rule for each in stages[: stages.index(stage) + 1] for rule in STAGES[each]]


@cache
def code_digest(rule: str) -> str:
    """Of the parts of tilework that the rule's jobs could run."""
    parts = sorted(file.parent.name for file in paths.PACKAGE.glob("*/__init__.py"))
    used = [part for part in parts if part not in _CODE_NOT_USED_BY[rule]]
    records = (paths.WORKFLOW / "architectures.yaml").read_bytes()
    return digest_of(*map(_digest_of_part, used), digest_bytes(records))


@cache
def _digest_of_part(part: str) -> str:
    files = sorted((paths.PACKAGE / part).rglob("*.*"))
    sources = (file for file in files if "__pycache__" not in file.parts)
    return digest_of([(file.name, digest_bytes(file.read_bytes())) for file in sources])
