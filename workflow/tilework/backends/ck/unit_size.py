"""Which instances share a unit. They share many templates, but each adds to the memory.

Siblings have one template and the same numbers, such as the tile, and differ in a padding, a
scheduler or a layout. They share nearly all that they instantiate, so they stay together.
"""

import math
import re
from collections import deque
from collections.abc import Sequence
from typing import TypeVar

from tilework.backends.ck.instance import CkInstance, template_name
from tilework.build.cache import ObjectCache
from tilework.results.records import parse_words
from tilework.support.digest import digest_of

T = TypeVar("T")

# A compiler that passes it with several instances is stopped. It is in MiB, and leaves 220 MB of
# a job's 1.5 GB for Python, and for what the compiler takes between two looks at it.
MEMORY_LIMIT_MB = 1220
MOST_SIBLINGS = 8

# What the headers and the templates common to all instances take, and what is left to fill.
_FIXED_MB = 480
_ROOM_MB = 680
_FIRST_INSTANCES = 4
_MOST_SETS = 14


def sibling_key(instance: CkInstance) -> str:
    return digest_of(template_name(instance.type), re.findall(r"\b\d+\b", instance.type))


def unrolled_work(spec: str) -> int:
    """A lane's multiplications for one slab. All are unrolled, so memory grows with them."""
    words = parse_words(spec)
    m, n, k, lanes = (words.get(key, "") for key in ("tile_m", "tile_n", "tile_k", "block_size"))
    return int(m) * int(n) * int(k) // int(lanes) if all(map(str.isdigit, (m, n, k, lanes))) else 0


class UnitSize:
    """Counts sets of siblings, which come largest first, and learns from each unit.

    The most that a set has taken is left in the cache, for other jobs to start from.
    """

    def __init__(self, key: str) -> None:
        self._key = key
        entry = ObjectCache().fetch(key)
        self._most_mb: float = entry.facts["set_mb"] if entry else 0
        self._set_mb = self._most_mb

    def take_units(self, waiting: deque[Sequence[T]], count: int) -> list[list[Sequence[T]]]:
        """Up to `count` units from the front, of sizes that leave no small remainder."""
        if not waiting:
            return []
        fitting = _ROOM_MB / self._set_mb if self._set_mb else _FIRST_INSTANCES / len(waiting[0])
        needed = math.ceil(len(waiting) / max(int(fitting), 1))
        return [
            [waiting.popleft() for _ in range(math.ceil(len(waiting) / left))]
            for left in range(needed, max(needed - count, 0), -1)
        ]

    def note_built(self, sets: int, peak_mb: float) -> None:
        self._learn(max((peak_mb - _FIXED_MB) / sets, _ROOM_MB / _MOST_SETS))

    def note_stopped(self, sets: int) -> None:
        """How much more it needed is not known, and a second stop would cost as much again."""
        self._learn(_ROOM_MB / max(sets // 3, 1))

    def _learn(self, set_mb: float) -> None:
        self._set_mb = set_mb
        if set_mb > self._most_mb:
            self._most_mb = set_mb
            ObjectCache().store(self._key, [], {"set_mb": round(set_mb, -1)})
