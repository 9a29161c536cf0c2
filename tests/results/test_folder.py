import csv
import errno
import json
import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tilework.results.folder import (
    LOG_LIMIT,
    check_destination,
    normalised,
    read_results,
    write_results,
)
from tilework.results.junit import merge_junit
from tilework.support import atomic
from tilework.support.errors import InputError

from .made_up import counted, idle, instance, problem, run, timed

FORMAT_1 = Path(__file__).parent / "data" / "format_1"
FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "  =1", "'=1", "'quoted"]


def mixed():
    instances = [
        instance("a"),
        instance("a", "sm_90"),
        instance("b", "gfx928", status="failed", log='two\n"lines", größe ✓'),
        idle("c", status="unsupported", reason="no f64"),
    ]
    benchmarks = [counted("a"), timed("a", peer="vendor", peer_time_us=99.5)]
    results = run(instances, benchmarks, [problem(text="m=64 n=64 k=64")])
    results.pruned = {"lds-limit": 3}
    results.junit = merge_junit([("x", '<testsuite name="s"><testcase name="a"/></testsuite>')])
    return results


@pytest.fixture
def folder(tmp_path):
    write_results(mixed(), tmp_path / "résultats here")
    return tmp_path / "résultats here"


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def test_results_read_back_unchanged(folder):
    assert read_results(folder) == normalised(mixed())


def test_a_folder_stored_in_format_1_opens_whole():
    assert read_results(FORMAT_1) == normalised(mixed())


def test_the_emulator_leaves_the_time_columns_empty(folder):
    with (folder / "benchmarks.csv").open() as stream:
        emulated, measured = csv.DictReader(stream)
    assert (emulated["time_us"], emulated["tflops"], emulated["instructions"]) == ("", "", "100000")
    assert (measured["time_us"], measured["instructions"]) == ("100", "")


@pytest.mark.parametrize("text", FORMULAS)
def test_cells_never_become_formulas_and_still_read_back(tmp_path, text):
    write_results(run([instance(text, reason=text)]), tmp_path)
    with (tmp_path / "instances.csv").open(newline="") as stream:
        (row,) = csv.DictReader(stream)
    assert row["instance"] == row["reason"] == f"'{text}"
    assert read_results(tmp_path).instances[0].reason == text


def test_a_huge_log_keeps_its_start_and_its_end(tmp_path):
    write_results(run([instance(log="first\r" + "x" * 10**6 + "last\udcff")]), tmp_path)
    log = read_results(tmp_path).instances[0].log
    assert log.startswith("first\n") and log.endswith("last?") and len(log) <= LOG_LIMIT


@pytest.mark.parametrize(
    ("encoding", "delimiter"), [("utf-8-sig", ","), ("utf-8", ";"), ("utf-16", "\t")]
)
def test_files_saved_by_a_spreadsheet_read_the_same(folder, encoding, delimiter):
    for name in ("instances.csv", "benchmarks.csv"):
        with (folder / name).open(newline="") as stream:
            rows = [row[::-1] for row in csv.reader(stream)]
        with (folder / name).open("w", newline="", encoding=encoding) as stream:
            csv.writer(stream, delimiter=delimiter).writerows([*rows, []])
    assert read_results(folder) == normalised(mixed())


@pytest.mark.parametrize("name", ["run.json", "instances.csv", "benchmarks.csv"])
def test_every_truncation_is_refused_by_name(folder, name):
    whole = (folder / name).read_bytes()
    lines = [at + 1 for at, byte in enumerate(whole[:-1]) if byte == ord("\n")]
    for length in {*range(0, len(whole) - 1, 17), *lines, len(whole) - 2}:
        (folder / name).write_bytes(whole[:length])
        with pytest.raises(InputError, match=name):
            read_results(folder)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("instances.csv", "passed", "fine", r"instances.csv:2: damaged: status.*'fine'"),
        ("instances.csv", "spills", "other", r"instances.csv:1: damaged: no column spills"),
        ("instances.csv", ",0,4,", ",0,nan,", r"instances.csv:2: .*occupancy"),
        ("benchmarks.csv", ",100,", ",0,", r"benchmarks.csv:3: a time must be a positive"),
        ("benchmarks.csv", ",100,", ",150,", r"benchmarks.csv:3: time_us is 150, but the median"),
        ("benchmarks.csv", "lds_write_bytes", "x", r"no column lds_write_bytes"),
        ("run.json", "tilework-results", "other", r"run.json: not a tilework-results file"),
        ("run.json", '"format_version": 1', '"format_version": 7', r"version 7 is newer than"),
        ("junit.xml", "</testsuites>", "", r"junit.xml: damaged"),
    ],
)
def test_damage_is_named(folder, name, old, new, message):
    edit(folder / name, old, new)
    with pytest.raises(InputError, match=message):
        read_results(folder)


def test_code_objects_travel_with_the_folder(tmp_path):
    built = tmp_path / "0123.hsaco"
    built.write_bytes(b"\x7fELF")
    write_results(run([instance("../a", code_object=str(built))]), tmp_path / "out")
    (record,) = read_results(tmp_path / "out").instances
    assert record.code_object == "objects/gfx90a/___a.hsaco"
    assert (tmp_path / "out" / record.code_object).read_bytes() == b"\x7fELF"


def test_rewriting_keeps_the_users_files_and_drops_stale_verdicts(folder):
    (folder / "notes").mkdir()
    (folder / "notes" / "gate.json").write_text("mine")
    (folder / "gate.json").write_text('{"format": "tilework-gate"}')
    write_results(run([instance("z")]), folder)
    assert (folder / "notes" / "gate.json").read_text() == "mine"
    assert not (folder / "gate.json").exists()
    assert list(folder.parent.iterdir()) == [folder]


def test_a_folder_of_other_things_is_not_taken_over(tmp_path):
    (tmp_path / "thesis.tex").write_text("years of work")
    with pytest.raises(InputError, match=r"holds thesis\.tex and no results"):
        write_results(mixed(), tmp_path)


def test_a_mount_point_is_refused_before_any_work():
    with pytest.raises(InputError, match="mount point"):
        check_destination(Path("/"))


def test_a_full_disk_leaves_the_old_results(folder, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(InputError, match="No space left on device"):
        write_results(run([instance("z")]), folder)
    assert read_results(folder) == normalised(mixed())
    assert list(folder.parent.iterdir()) == [folder]


DIES_BETWEEN_RENAMES = """
import os, pathlib, signal, sys
from tilework.support import atomic
atomic._RENAME_EXCHANGE = -1
rename = pathlib.Path.rename
pathlib.Path.rename = lambda *paths: (rename(*paths), os.kill(os.getpid(), signal.SIGKILL))
atomic.replace_folder(pathlib.Path(sys.argv[1]), {"run.json": "half"}, ["run.json"])
"""


def test_a_writer_killed_mid_swap_loses_nothing(folder, monkeypatch):
    (folder / "README.md").write_text("mine")
    died = subprocess.run([sys.executable, "-c", DIES_BETWEEN_RENAMES, folder])
    assert died.returncode == -signal.SIGKILL and not folder.exists()
    assert read_results(folder) == normalised(mixed())

    monkeypatch.setattr(atomic, "_RENAME_EXCHANGE", -1)
    write_results(replace(mixed(), pruned={}), folder)
    assert json.loads((folder / "run.json").read_text())["pruned"] == {}
    assert (folder / "README.md").read_text() == "mine"
    assert list(folder.parent.iterdir()) == [folder]
