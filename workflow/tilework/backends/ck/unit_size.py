"""How many instances share a unit. They share many templates, but each adds to the memory."""

import math
from collections import deque
from typing import TypeVar

from tilework.build.cache import ObjectCache

T = TypeVar("T")

# A compiler that passes it is stopped. With Python beside it, a job stays below 1.5 GB.
MEMORY_LIMIT_MB = 1300

# What the headers and the templates common to all instances take, and what is left to fill.
_FIXED_MB = 400
_ROOM_MB = 720
_FIRST_SIZE = 4
_LARGEST_SIZE = 12
# Instances of one template differ in size, so a large one is forgotten slowly.
_DECAY = 0.75


class UnitSize:
    """Learns from each unit, and leaves what it learned in the cache for other jobs."""

    def __init__(self, key: str) -> None:
        self._key = key
        entry = ObjectCache().fetch(key)
        self._instance_mb: float | None = entry.facts["instance_mb"] if entry else None

    def take_units(self, waiting: deque[T], count: int) -> list[list[T]]:
        """Up to `count` units from the front, of sizes that leave no small remainder."""
        fitting = int(_ROOM_MB / self._instance_mb) if self._instance_mb else _FIRST_SIZE
        needed = math.ceil(len(waiting) / min(max(fitting, 1), _LARGEST_SIZE))
        return [
            [waiting.popleft() for _ in range(math.ceil(len(waiting) / left))]
            for left in range(needed, max(needed - count, 0), -1)
        ]

    def note_built(self, size: int, peak_mb: float) -> None:
        seen_mb = (peak_mb - _FIXED_MB) / size
        self._learn(max(seen_mb, _DECAY * (self._instance_mb or 0), _ROOM_MB / _LARGEST_SIZE))

    def note_stopped(self, size: int) -> None:
        """How much more it needed is not known, and a second stop would cost as much again."""
        self._learn(_ROOM_MB / max(size // 3, 1))

    def _learn(self, instance_mb: float) -> None:
        self._instance_mb = instance_mb
        ObjectCache().store(self._key, [], {"instance_mb": round(instance_mb, -1)})
