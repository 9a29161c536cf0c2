"""A pytest plugin that keeps the running instance's name in a file, as the gtest program does."""

from pathlib import Path

RUNNING_FILE = "running.txt"


def instance_of(test_name: str) -> str:
    """gtest names a test after its instance, and pytest puts the instance in brackets."""
    return test_name.rpartition("[")[2].removesuffix("]")


def pytest_runtest_logstart(nodeid: str) -> None:
    Path(RUNNING_FILE).write_text(instance_of(nodeid))
