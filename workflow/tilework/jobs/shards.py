"""Split instances into jobs: few enough for Snakemake, and the same when a row is added."""

import zlib
from collections import defaultdict
from collections.abc import Iterable

from tilework.backends.protocol import Recipe

_MOST_SHARDS = 64
# A check starts more slowly than a build and then runs faster.
SHARDS_PER_CHECK = 4


def shard_numbers(recipes: Iterable[Recipe], per_job: int) -> dict[str, int]:
    """By name. A batch gets neighbouring shards, as many as keep them near `per_job` recipes."""
    batches: dict[str, dict[str, str]] = defaultdict(dict)
    for recipe in recipes:
        batches[recipe.batch][recipe.name] = recipe.siblings or recipe.name
    # Every piece of a batch has its own start-up cost, and two for each shard keep them level.
    per_job = max(per_job, sum(map(len, batches.values())) // (2 * _MOST_SHARDS))
    numbers: dict[str, int] = {}
    for batch, keys in batches.items():
        pieces = 1
        while pieces < _MOST_SHARDS and pieces * per_job < len(keys):
            pieces *= 2
        first = zlib.crc32(batch.encode())
        for name, key in keys.items():
            numbers[name] = (first + zlib.crc32(key.encode()) % pieces) % _MOST_SHARDS
    return numbers
