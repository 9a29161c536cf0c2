import os
from pathlib import Path

import pytest

from tilework.support.paths import user_cache

# Tests that start from an empty cache must not install the toolchains again.
os.environ.setdefault("TILEWORK_TOOLCHAINS", str(user_cache() / "toolchains"))

from tilework.environment.ck_release import ensure_ck_release
from tilework.jobs.__main__ import run_job
from tilework.jobs.orders import PublishResult
from tilework.jobs.planner import plan_run
from tilework.jobs.settings import load_settings
from tilework.jobs.tasks import TaskList
from tilework.jobs.workspace import Workspace, load
from tilework.runtime.host import Plan, Refused


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return without_hidden_skips((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return without_hidden_skips((yield))


def without_hidden_skips(report):
    """CI installs everything but a card, so any other skip there hides a test."""
    if os.environ.get("CI") and report.skipped and "needs a card" not in str(report.longrepr):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def ck_checkout():
    """A whole release of CK, shared by all tests: copy what you edit."""
    return ensure_ck_release()


@pytest.fixture(scope="session")
def takes():
    """Whether the planner finds an instance something to launch for a problem."""

    def ask(instance, problem):
        try:
            return bool(Plan(instance, problem).launches)
        except Refused:
            return False

    return ask


@pytest.fixture(scope="session")
def in_process():
    """The workflow without Snakemake, which takes seconds to start."""
    return InProcess()


class InProcess:
    def plan(self, config, forced=()):
        settings = load_settings(config)
        return plan_run(settings, config, TaskList(Workspace.for_results(settings.out), forced))

    def run_task(self, task, threads=1):
        inputs, counterparts = ([*map(Path, each)] for each in (task.inputs, task.counterparts))
        Path(task.output).parent.mkdir(parents=True, exist_ok=True)
        run_job(Path(task.output), inputs, counterparts, threads)

    def run(self, config, forced=(), threads=1):
        """Every job up to the gate. Returns those that were due, and what was published."""
        plan = self.plan(config, forced)
        plan.save()
        due = [task for task in plan.tasks if not task.done]
        for task in due:
            self.run_task(task, threads)
        return due, load(Path(plan.tasks[-1].output), PublishResult)
