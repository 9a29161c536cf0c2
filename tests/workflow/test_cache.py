import math
import os
import sys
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


def test_pruning_removes_old_revisions_and_nothing_that_is_not_marked(empty_cache):
    cache = ObjectCache()
    old, new = (cache.tree(key, lambda at: (at / "a.h").write_text("text")) for key in "ab")
    assert cache.tree("a", lambda _: pytest.fail("filled twice")) == old
    names = ("scratch/thesis/a", "revisions/thesis/files/a", "objects/aa/bb/cc/entry.json")
    foreign = [empty_cache / name for name in names]
    for file in foreign:
        file.parent.mkdir(parents=True)
        file.write_text("{}")
    then = time.time() - 60 * 86400
    for path in empty_cache.rglob("*"):
        os.utime(path, (then, then))
    cache.tree("b", lambda _: pytest.fail("filled twice"))
    assert main(["cache", "prune"]) == 0
    assert not old.exists() and (new / "a.h").read_text() == "text"
    assert main(["cache", "prune", "--max-size", "0"]) == 0
    assert not new.exists() and all(file.exists() for file in foreign)


def test_a_cache_that_cannot_be_written_is_refused_before_any_job(project, empty_cache):
    empty_cache.mkdir()
    (empty_cache / "scratch").touch()  # Permissions would not stop root.
    finished = project.snakemake()
    assert finished.returncode == 2 and "set TILEWORK_CACHE to a folder that can" in finished.stdout
    assert not (project.folder / ".tilework").exists()


@pytest.mark.parametrize("has_own_cache", [True, False])
def test_a_home_that_cannot_be_written_is_not_needed(project, has_own_cache):
    (project.folder / "home").touch()
    environment = {**os.environ, "HOME": str(project.folder / "home"), "TILEWORK_CACHE": ""}
    environment.pop("XDG_CACHE_HOME", None)
    if has_own_cache:
        environment["TILEWORK_CACHE"] = str(project.folder / "cache")
    command = [sys.executable, "-m", "tilework", "run", "--dry-run", *project.arguments()]
    finished = project.call(command, environment)
    assert finished.returncode == 0, finished.stdout
    cache = "cache" if has_own_cache else ".snakemake/cache/tilework"
    assert (project.folder / cache / "objects").is_dir()
