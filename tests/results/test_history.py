import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Barrier

import pytest

from tilework.cli.main import main
from tilework.history.database import add_run, read_runs, summarise
from tilework.report.publish import publish
from tilework.report.trends import trends
from tilework.results.folder import read_results, write_results
from tilework.support.errors import InputError

from .made_up import counted, instance, problem, run, timed

FORMAT_1 = Path(__file__).parent / "data" / "history_1.sql"


def on_day(day, time_us=100.0, **options):
    instances = [instance(), instance(arch="sm_90"), instance("b", "sm_90")]
    benchmarks = [counted(), timed(time_us=time_us), timed("b", time_us=500)]
    return run(instances, benchmarks, created=f"2026-01-{day:02}T00:00:00Z", **options)


def test_runs_come_back_by_date_and_once_each(tmp_path):
    path = tmp_path / "new" / "history.sqlite"
    assert [add_run(path, on_day(day, 100 + day)) for day in (3, 1, 2, 1)] == [True] * 3 + [False]
    assert read_runs(path, last=2) == [summarise(on_day(day, 100 + day)) for day in (2, 3)]


def test_a_published_run_is_known_again_from_its_folder(tmp_path):
    publish(on_day(1, 100 / 3), tmp_path / "out", history=tmp_path / "history.sqlite")
    assert not add_run(tmp_path / "history.sqlite", read_results(tmp_path / "out"))


def test_concurrent_writers_lose_nothing(tmp_path):
    path, start = tmp_path / "history.sqlite", Barrier(8)

    def job(first):
        start.wait()
        return sum(add_run(path, on_day(day)) for day in range(first, first + 5))

    with ThreadPoolExecutor(8) as pool:
        added = sum(pool.map(job, range(1, 17, 2)))
    runs = read_runs(path)
    assert added == len(runs) == 19
    assert all(len(past.best) == 2 for past in runs)


def test_a_history_stored_in_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as database:
        database.executescript(FORMAT_1.read_text())
    stored = on_day(1, problems=[problem(text="m=64 n=64 k=64")])
    assert read_runs(tmp_path / "old.sqlite") == [summarise(stored)]


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("PRAGMA user_version = 2", "tilework-history format version 2 is newer"),
        ("PRAGMA application_id = 5", "not a tilework-history file"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, statement, message):
    path = tmp_path / "history.sqlite"
    add_run(path, on_day(1))
    with closing(sqlite3.connect(path)) as database:
        database.execute(statement)
    before = path.read_bytes()
    for use in (read_runs, lambda path: add_run(path, on_day(2))):
        with pytest.raises(InputError, match=message):
            use(path)
    assert path.read_bytes() == before


def test_a_damaged_history_does_not_cost_the_run_its_results(tmp_path):
    (tmp_path / "history.sqlite").write_text("not a database, whatever its name says")
    outcome = publish(run([instance()]), tmp_path / "out", history=tmp_path / "history.sqlite")
    assert outcome.exit_status == 2 and "history.sqlite" in outcome.text
    assert read_results(tmp_path / "out").instances


def test_a_trend_follows_one_problem_on_one_setup():
    other_card = on_day(3, 10)
    other_card.benchmarks[1].card = other_card.benchmarks[2].card = "Another card"
    redefined = on_day(2, 20, problems=[problem(text="m=1 n=1 k=1")])
    past = [summarise(r) for r in (on_day(1, 100), redefined, other_card, on_day(9, 30))]
    (setup, (line,)), _ = trends(on_day(4, 110), past).by_setup.items()
    assert setup.basis == "measured"
    assert [point.value for point in line.points] == [100, 110]


def test_the_command_adds_and_lists(tmp_path, capsys):
    write_results(on_day(5), tmp_path / "out")
    history = ["--history", str(tmp_path / "history.sqlite")]
    assert main(["history", "list", *history]) == 2
    assert main(["history", "add", str(tmp_path / "out"), *history]) == 0
    assert main(["history", "list", *history]) == 0
    last = capsys.readouterr().out.splitlines()[-1]
    assert last.split() == ["2026-01-05T00:00:00Z", "c0ffeec0ff", "3", "0", "3.0"]
