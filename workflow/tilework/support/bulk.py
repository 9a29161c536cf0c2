"""What keeps large tables quick: their rows repeat groups of cells, and make no garbage."""

import gc
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, wraps
from operator import itemgetter
from typing import Any, TypeVar

_Result = TypeVar("_Result")
_Step = Callable[[Mapping[str, Any]], _Result]


def depends_on(*columns: str) -> Callable[[_Step[_Result]], _Step[_Result]]:
    """Remembers a function of a row's values by two or more columns, the only ones it is shown."""
    key_of = itemgetter(*columns)

    def decorate(step: _Step[_Result]) -> _Step[_Result]:
        @lru_cache(maxsize=1 << 14)
        def remembered(key: tuple[Any, ...]) -> _Result:
            return step(dict(zip(columns, key, strict=True)))

        return wraps(step)(lambda values: remembered(key_of(values)))

    return decorate


@contextmanager
def collector_paused() -> Iterator[None]:
    """The cycle collector would otherwise walk a large table's rows again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
