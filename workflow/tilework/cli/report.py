"""`tilework report RESULTS`"""

import argparse
from pathlib import Path

from tilework.gate.judge import judge
from tilework.gate.store import read_gate
from tilework.history.database import read_runs
from tilework.report.page import render_report
from tilework.report.trends import RUNS_SHOWN
from tilework.results.destination import GATE, MARKS, REPORT
from tilework.results.folder import read_results
from tilework.support.outputs import write_output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, help="a results folder")
    parser.add_argument("--history", type=Path, help="a history file, for the trends")
    parser.add_argument("-o", "--out", type=Path, help=f"default: RESULTS/{REPORT}")


def run(arguments: argparse.Namespace) -> int:
    folder = arguments.results
    results = read_results(folder)
    gate = read_gate(folder) if (folder / GATE).exists() else judge(results, None)
    past = read_runs(arguments.history, RUNS_SHOWN) if arguments.history else []
    out = arguments.out or folder
    out = out / REPORT if out.is_dir() else out
    write_output(out, render_report(results, gate, past), MARKS[REPORT])
    print(f"Report: {out}")
    return 0
