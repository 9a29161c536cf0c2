"""What the first release stored opens whole. That release wrote every file in `release_1/`."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tilework.cli.main import main
from tilework.history.database import read_runs
from tilework.results.folder import read_results, write_results
from tilework.tables.api import instance_from_spec, lint, load_rows, resolve

RELEASE = Path(__file__).parent / "release_1"


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(RELEASE, tmp_path / "project"))


def rows_of(path):
    with Path(path).open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def holds(now, then):
    """Columns and keys may be added, but nothing may be lost or changed."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def history_rows():
    with closing(sqlite3.connect("history.sqlite")) as database:
        database.row_factory = sqlite3.Row
        queries = ("SELECT * FROM runs ORDER BY id", "SELECT * FROM best ORDER BY run")
        return [[*map(dict, database.execute(query))] for query in queries]


@pytest.mark.parametrize("folder", ["results", "baseline", "timed"])
def test_a_folder_that_is_read_and_written_again_loses_nothing(folder):
    write_results(read_results(Path(folder)), Path(folder))
    for name in ("instances.csv", "benchmarks.csv"):
        assert holds(rows_of(f"{folder}/{name}"), rows_of(RELEASE / folder / name))
    now, then = (json.loads(Path(at, folder, "run.json").read_text()) for at in (".", RELEASE))
    assert holds(now, then)


@pytest.mark.parametrize(
    "command",
    [
        "gate results --baseline baseline",
        "gate timed --baseline timed -o verdict",
        "report timed --history history.sqlite",
        "merge results timed -o both --baseline baseline --allow-mixed-commits",
        "select timed -o selected",
        "baseline accept results --baseline baseline",
    ],
)
def test_the_commands_take_them(command):
    assert main(command.split()) == 0


def test_the_baseline_still_stops_a_slowdown():
    results = read_results(Path("results"))
    for record in results.benchmarks:
        record.counters = {name: 2 * count for name, count in record.counters.items()}
    write_results(results, Path("slower"))
    assert main(["gate", "slower", "--baseline", "baseline"]) == 1


def test_the_history_opens_knows_its_runs_again_and_grows():
    timed, counted = read_runs(Path("history.sqlite"))
    assert (timed.passed, counted.passed) == (2, 3)
    assert [best.cost for best in timed.best.values()] == [
        min(float(row["time_us"]) for row in rows_of("timed/benchmarks.csv"))
    ]
    runs, best = history_rows()
    later = read_results(Path("timed"))
    later.provenance.created = "2030-01-01T00:00:00Z"
    write_results(later, Path("later"))
    assert main(["history", "add", "results", "timed", "later", "--history", "history.sqlite"]) == 0
    runs_now, best_now = history_rows()
    assert holds(runs_now[:-1], runs) and holds(best_now[:-1], best)


def test_an_imported_table_keeps_its_cells_and_its_names():
    rows = load_rows([Path("imported.csv")])
    stored = [
        {column: cell for column, cell in row.items() if cell} for row in rows_of("imported.csv")
    ]
    assert [row.cells() for row in rows] == stored
    # The release put each row's name in its note.
    assert [row.name for row in rows] == [row.note for row in rows]
    assert [finding for finding in lint(rows, ["gfx90a"]) if finding.severity == "error"] == []


def test_a_table_gives_the_instances_that_its_results_name():
    stored = [instance_from_spec(row["spec"]) for row in rows_of("results/instances.csv")]
    assert [resolve(row, "gfx90a").instance for row in load_rows([Path("mine.csv")])] == stored
