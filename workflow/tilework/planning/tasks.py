"""Name each job by its content, and write down what it is to do."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from tilework.stages.workspace import Workspace, read_json, write_json
from tilework.support import paths
from tilework.support.digest import digest_of, digest_tree
from tilework.support.scratch import remove_abandoned


@dataclass(frozen=True, slots=True, kw_only=True)
class Task:
    stage: str  # The rule that runs it.
    arch: str
    name: str
    output: str
    inputs: list[str]
    # Snakemake resources. Memory and time are for one thread and the first attempt.
    resources: dict[str, Any] = field(default_factory=dict)


class TaskList:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.tasks: list[Task] = []
        self._code = digest_of(
            [digest_tree(paths.PACKAGE, f"*.{kind}") for kind in ("py", "html", "css", "js")],
            digest_tree(paths.WORKFLOW, "architectures.yaml"),
        )
        self._earlier_attempts = (read_json(workspace.plan) or {}).get("attempts", {})
        self._attempts: dict[str, int] = {}
        self._orders: dict[str, dict[str, Any]] = {}

    def add(
        self,
        stage: str,
        arch: str,
        order: dict[str, Any],
        *,
        inputs: Sequence[Task] = (),
        depends_on: object = None,
        resources: dict[str, Any] | None = None,
        module: str | None = None,
    ) -> Task:
        """Add a job that calls `run(job)` of `module`, by default the stage's own.

        It runs again when its order, an input, `depends_on` or tilework's code changes, and when
        its last outcome asked for that.
        """
        outputs = [task.output for task in inputs]
        base = digest_of(stage, arch, order, outputs, depends_on, self._code)[:16]
        attempt = self._earlier_attempts.get(base, 1)
        while self._is_spent(stage, arch, f"{base}-{attempt}"):
            attempt += 1
        self._attempts[base] = attempt
        name = f"{base}-{attempt}"
        module = module or f"tilework.stages.{stage}"
        self._orders[name] = {"module": module, "order": order, "inputs": outputs}
        output = str(self.workspace.output(stage, arch, name))
        self.tasks.append(
            Task(
                stage=stage,
                arch=arch,
                name=name,
                output=output,
                inputs=outputs,
                resources=resources or {},
            )
        )
        return self.tasks[-1]

    def save(self) -> None:
        """Replace the last plan by this one. Only the holder of the run's lock may."""
        for file in self.workspace.job_files():
            if file.name.partition(".")[0] not in self._orders:
                file.unlink(missing_ok=True)
        remove_abandoned(self.workspace.scratch)
        for task in self.tasks:
            if not self.workspace.order(task.name).exists():
                write_json(self.workspace.order(task.name), self._orders[task.name])
        tasks = [asdict(task) for task in self.tasks]
        write_json(self.workspace.plan, {"tasks": tasks, "attempts": self._attempts})

    def _is_spent(self, stage: str, arch: str, name: str) -> bool:
        """Whether this attempt left a result that must not be used again."""
        if not self.workspace.output(stage, arch, name).exists():
            return False
        receipt = read_json(self.workspace.receipt(name))
        if receipt is None or receipt["try_again"]:
            return True
        try:
            return any(Path(file).stat().st_size != n for file, n in receipt["sizes"].items())
        except OSError:
            return True
