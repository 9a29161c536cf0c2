"""The files of a results folder, how each is known to be ours, and where one may be written."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from tilework.support.errors import InputError
from tilework.support.outputs import Mark, check_not_input, check_output, is_ours
from tilework.support.spreadsheet import csv_table
from tilework.support.text import read_text

RUN = "run.json"
INSTANCES = "instances.csv"
BENCHMARKS = "benchmarks.csv"
REFERENCE = "reference.csv"
JUNIT = "junit.xml"
GATE = "gate.json"
SUMMARY = "summary.md"
REPORT = "index.html"
MAIN_LOOPS = "main_loops.json"
OBJECTS = "objects"


def _header_with(*columns: str) -> str:
    return "".join(rf"(?=.*\b{column}\b)" for column in ("instance", "stand_in", *columns))


MARKS = {
    RUN: Mark.json("the record of a run", "tilework-results"),
    INSTANCES: Mark.opening("a table of results", _header_with("status", "scratch_bytes")),
    BENCHMARKS: Mark.opening("a table of results", _header_with("status", "samples_us")),
    REFERENCE: Mark.opening("a table of results", _header_with("status", "samples_us")),
    JUNIT: Mark.opening("a JUnit file", r'(<\?xml.*?>\s*)?<testsuites [^>]*\bname="tilework"'),
    GATE: Mark.json("a gate's verdict", "tilework-gate"),
    SUMMARY: Mark.opening("a summary", r"## \S+ tilework: gate "),
    REPORT: Mark.opening(
        "a report", r"(?is)\s*<!doctype html>.{0,999}?<title>[^<]* · tilework( · \w+)?</title>"
    ),
    MAIN_LOOPS: Mark.json("a file of main loops", "tilework-main-loops"),
}


def check_destination(
    folder: Path, inputs: Iterable[Path | None] = (), *, for_baseline: bool = False
) -> None:
    """Refuse a folder in which writing results would cost the user anything but older results."""
    inputs = list(inputs)
    if folder.exists() and not folder.is_dir():
        raise InputError("is a file, but results go into a folder", folder)
    if folder.resolve().is_mount():
        raise InputError("is a mount point, which cannot be swapped; name a folder in it", folder)
    if not folder.is_dir():
        return
    if not for_baseline and holds_baseline(folder):
        cause = "the results would overwrite the baseline; use `tilework baseline accept` for that"
        raise InputError(cause, folder)
    for name, mark in MARKS.items():
        check_output(folder / name, mark, inputs)
    if not any((folder / name).exists() for name in (RUN, INSTANCES, BENCHMARKS)):
        names = sorted(entry.name for entry in folder.iterdir())
        if others := [name for name in names if name not in MARKS and name[0] != "."]:
            cause = f"holds {others[0]} and no results; name a new or an empty folder"
            raise InputError(cause, folder)
    if for_baseline and not holds_baseline(folder) and _holds_a_runs_work(folder):
        cause = "holds a run, whose report and objects a baseline would replace"
        raise InputError(f"{cause}; name another folder", folder)
    # Its other files are kept, so only an input that is itself a results folder is at risk.
    if (folder / RUN).exists():
        check_not_input(folder, (one for one in inputs if one and _is_results(one)))


def _is_results(folder: Path) -> bool:
    return is_ours(folder / RUN, MARKS[RUN])


def holds_baseline(folder: Path) -> bool:
    """Whether `tilework baseline accept` wrote it."""
    with suppress(InputError, ValueError, LookupError, TypeError):
        run = json.loads(read_text(folder / RUN, limit=None))
        if "acceptance" in run:
            return run["acceptance"] is not None
        # The first release marked a baseline only by what it left out.
        return not (run["provenance"]["command"] or run["scope"]["planned"] or run["merged_from"])
    return False


def _holds_a_runs_work(folder: Path) -> bool:
    return any((folder / name).exists() for name in (REPORT, JUNIT)) or bool(own_objects(folder))


def own_objects(folder: Path) -> set[str]:
    """The files under `objects/` that the folder's own results name."""
    path = folder / INSTANCES
    if not is_ours(path, MARKS[INSTANCES]):
        return set()
    names = set()
    with suppress(InputError):
        for _, cells in csv_table(read_text(path, limit=None), path, ["code_object"]):
            names.add(PurePosixPath(cells.get("code_object", "")))
    return {str(name) for name in names if name.parts[:1] == (OBJECTS,) and len(name.parts) == 3}
