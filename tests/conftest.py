import os

import pytest

from tilework.support.paths import user_cache

# Tests that start from an empty cache must not install the toolchains again.
os.environ.setdefault("TILEWORK_TOOLCHAINS", str(user_cache() / "toolchains"))

from tilework.environment.ck_release import ensure_ck_release
from tilework.runtime.host import Plan, Refused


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
