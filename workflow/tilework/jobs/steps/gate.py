"""The one job that fails because of what the others found."""

import sys
from pathlib import Path

from tilework.jobs.orders import PublishResult
from tilework.jobs.workspace import load
from tilework.support.errors import InputError


def enforce_gate(published: Path) -> None:
    if (result := load(published, PublishResult)) is None:
        published.unlink(missing_ok=True)
        raise InputError("is missing or damaged; run the same command again", published)
    print(result.summary)
    if result.exit_status != 0:
        sys.exit(f"tilework: the gate failed; see {result.report}")
