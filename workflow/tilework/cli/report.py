"""`tilework report RESULTS`"""

import argparse
from pathlib import Path

from tilework.gate.judge import judge
from tilework.gate.store import read_gate
from tilework.history.database import read_runs
from tilework.report.page import render_report
from tilework.report.trends import RUNS_SHOWN
from tilework.results.folder import GATE, REPORT, read_results
from tilework.support.atomic import replace_file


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
    replace_file(out, render_report(results, gate, past))
    print(f"Report: {out}")
    return 0
