import os
from pathlib import Path

import pytest

from tilework.jobs.job import Receipt
from tilework.jobs.orders import CompileOrder
from tilework.jobs.workspace import Workspace, load
from tilework.results.folder import read_results
from tilework.support import paths

SUITE = "template: test.hip.j2\ntable: rows.csv\n"
CONFIG = {"suites": "mine", "archs": "gfx90a", "device": "emulator"}


class Project:
    """A user's working folder, with a suite in `mine/`."""

    def __init__(self, in_process):
        self.in_process = in_process

    def write(self, name, text):
        path = Path("mine", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def plan(self, **config):
        return self.in_process.plan(CONFIG | config)

    def sources(self, **config):
        """The rendered rows by architecture and name."""
        plan = self.plan(**config)
        plan.save()
        return {
            (task.name.arch, recipe.name): recipe.details["source"]
            for task in plan.tasks
            if task.name.rule == "compile"
            for recipe in load(plan.workspace.order(task.name), CompileOrder).recipes
        }

    def run(self, **config):
        """Runs every job up to the gate in this process.

        `built` then has the family of each row whose build was due, and `build_lines` what those
        jobs said. The cache is the user's, so an earlier run of the tests may have filled it.
        """
        due, published = self.in_process.run(CONFIG | config, threads=2)
        out = Path(config.get("out", "reports/latest"))
        workspace = Workspace.for_results(out)
        builds = [task.name for task in due if task.name.rule == "compile"]
        orders = [load(workspace.order(job), CompileOrder) for job in builds]
        self.built = [recipe.family for order in orders for recipe in order.recipes]
        self.build_lines = [load(workspace.receipt(job), Receipt).progress for job in builds]
        self.results = read_results(out)
        return published.exit_status


@pytest.fixture
def project(tmp_path, monkeypatch, in_process):
    folder = tmp_path / "our kernels"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYTHONPATH", str(paths.PACKAGE.parent), prepend=os.pathsep)
    project = Project(in_process)
    project.write("suite.yaml", SUITE)
    project.write("test.hip.j2", "Kernel<{{ type }}, {{ width }}>\n")
    project.write("rows.csv", "type,width\nfloat,4\n")
    return project
