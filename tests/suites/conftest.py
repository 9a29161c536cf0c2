import os
import shutil
from pathlib import Path

import pytest

from tilework.planning.planner import plan_run
from tilework.planning.settings import load_settings
from tilework.results.folder import read_results
from tilework.stages.__main__ import run_job
from tilework.stages.workspace import Workspace, read_json
from tilework.support import paths

SUITE = "template: test.hip.j2\ntable: rows.csv\n"


class Project:
    """A user's working folder, with a suite in `mine/`."""

    def write(self, name, text):
        path = Path("mine", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def plan(self, **config):
        config = {"suites": "mine", "archs": "gfx90a", "device": "emulator", **config}
        settings = load_settings(config)
        return plan_run(settings, config, Workspace.for_results(settings.out))

    def sources(self, **config):
        """The rendered rows by architecture and name."""
        plan = self.plan(**config)
        plan.save()
        builds = [task for task in plan.tasks if task.stage == "suite_build"]
        return {
            (task.arch, name): source
            for task in builds
            for name, source in read_json(plan.workspace.order(task.name))["order"][
                "sources"
            ].items()
        }

    def run(self, **config):
        """Runs every job up to the gate in this process; `ran` then holds their progress lines."""
        plan = self.plan(**config)
        plan.save()
        self.ran = []
        for task in plan.tasks:
            if task.stage != "gate" and not Path(task.output).exists():
                run_job(Path(task.output), threads=2)
                if task.stage.startswith("suite"):
                    self.ran.append(read_json(plan.workspace.receipt(task.name))["progress"])
        self.results = read_results(Path(config.get("out", "reports/latest")))
        return read_json(Path(plan.tasks[-2].output))["exit_status"]


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = tmp_path / "our kernels"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYTHONPATH", str(paths.PACKAGE.parent), prepend=os.pathsep)
    project = Project()
    project.write("suite.yaml", SUITE)
    project.write("test.hip.j2", "Kernel<{{ type }}, {{ width }}>\n")
    project.write("rows.csv", "type,width\nfloat,4\n")
    return project


@pytest.fixture(scope="session")
def hipcc():
    if not shutil.which("hipcc"):
        pytest.skip("whole HIP programs need hipcc")
