import math
import os
import time

import pytest

from tilework.build.cache import ObjectCache
from tilework.cli.main import main


def store(cache, key, content=b"0123456789"):
    with cache.scratch() as folder:
        (folder / "object").write_bytes(content)
        return cache.store(key, [folder / "object"], {"key": key})


@pytest.mark.parametrize("file", ["object", "entry.json"])
def test_a_truncated_entry_is_reported_and_replaced(empty_cache, capsys, file):
    cache = ObjectCache()
    os.truncate(store(cache, "aa").folder / file, 4)
    assert cache.fetch("aa") is None
    assert "damaged cache entry" in capsys.readouterr().err
    assert (store(cache, "aa").folder / "object").read_bytes() == b"0123456789"


def test_the_loser_of_a_race_gets_the_winners_entry(empty_cache):
    cache = ObjectCache()
    winner = store(cache, "aa", b"first")
    assert store(cache, "aa", b"first") == winner == cache.fetch("aa")
    assert list((empty_cache / "scratch").iterdir()) == []


def test_pruning_removes_the_least_recently_used(empty_cache):
    cache = ObjectCache()
    for days, key in ((40, "aa"), (20, "bb"), (10, "cc"), (5, "dd")):
        then = time.time() - days * 86400
        os.utime(store(cache, key, bytes(1000)).folder, (then, then))
    cache.fetch("bb")
    assert [entry.folder.parent.name for entry in cache.prune(math.inf, 30 * 86400)] == ["aa"]
    assert main(["cache", "prune", "--max-size", "2.5k"]) == 0
    assert {entry.folder.parent.name for entry in cache.usage()} == {"bb", "dd"}
