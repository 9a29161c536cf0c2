"""`tilework report RESULTS`"""

import argparse
from contextlib import suppress
from pathlib import Path

from tilework.gate.judge import judge
from tilework.gate.store import read_gate
from tilework.gate.verdicts import Gate
from tilework.history.database import read_runs
from tilework.report.machine_code.loops import with_main_loops
from tilework.report.page import render_report
from tilework.report.trends import RUNS_SHOWN
from tilework.results.destination import GATE, MARKS, REPORT
from tilework.results.folder import locate_objects, read_results
from tilework.results.records import Results
from tilework.support.errors import InputError
from tilework.support.outputs import write_output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, help="a results folder")
    parser.add_argument("--history", type=Path, help="a history file, for the trends")
    parser.add_argument(
        "--baseline", type=Path, help="results to show side by side (default: those of its gate)"
    )
    parser.add_argument("-o", "--out", type=Path, help=f"default: RESULTS/{REPORT}")


def run(arguments: argparse.Namespace) -> int:
    folder = arguments.results
    results = _read(folder)
    gate = read_gate(folder) if (folder / GATE).exists() else judge(results, None)
    past = read_runs(arguments.history, RUNS_SHOWN) if arguments.history else []
    baseline = _read(arguments.baseline) if arguments.baseline else _baseline_of(gate)
    results, baseline = with_main_loops(results, baseline)
    out = arguments.out or folder
    out = out / REPORT if out.is_dir() else out
    write_output(out, render_report(results, gate, past, baseline, out.parent), MARKS[REPORT])
    print(f"Report: {out}")
    return 0


def _read(folder: Path) -> Results:
    return locate_objects(read_results(folder), folder)


def _baseline_of(gate: Gate) -> Results:
    """Empty if it has since been moved, or replaced by that of another commit."""
    with suppress(InputError):
        baseline = _read(Path(gate.baseline)) if gate.baseline else Results()
        if baseline.provenance.commit == gate.baseline_commit:
            return baseline
    return Results()
