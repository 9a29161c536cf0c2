"""Says how far a long loop has come, in plain lines that also suit a CI log."""

import sys
import time
from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

_Item = TypeVar("_Item")

INTERVAL_S = 3.0


def with_progress(items: Iterable[_Item], done: str) -> Iterator[_Item]:
    """`done` follows the count, as in "rows checked". A short loop prints nothing."""
    total = f" of {len(items):,}" if isinstance(items, Sized) else ""
    due = time.monotonic() + INTERVAL_S
    for count, item in enumerate(items, 1):
        yield item
        if time.monotonic() >= due:
            print(f"{count:,}{total} {done}", file=sys.stderr, flush=True)
            due = time.monotonic() + INTERVAL_S
