"""`tilework gate RESULTS --baseline RESULTS`"""

import argparse
from pathlib import Path

from tilework.gate.judge import compare
from tilework.gate.settings import load_settings
from tilework.gate.summary import terminal_text
from tilework.history.database import read_runs
from tilework.report.machine_code.loops import with_main_loops
from tilework.report.publish import verdict_files
from tilework.report.trends import RUNS_SHOWN
from tilework.results.destination import MARKS, REPORT, RUN
from tilework.results.folder import locate_objects, read_results
from tilework.support.errors import InputError
from tilework.support.outputs import write_outputs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, help="the results folder to judge")
    parser.add_argument("--baseline", type=Path, required=True, help="the results to compare with")
    parser.add_argument("--settings", type=Path, help="a YAML file of thresholds and waivers")
    parser.add_argument("--history", type=Path, help="a history file, for the report's trends")
    parser.add_argument(
        "-o",
        "--out",
        type=Path,
        help="where gate.json, junit.xml, summary.md and index.html go (default: the results)",
    )


def run(arguments: argparse.Namespace) -> int:
    out = arguments.out or arguments.results
    if (out / RUN).exists() and out.resolve() != arguments.results.resolve():
        raise InputError("holds other results, which this verdict is not about", out)
    settings = load_settings(arguments.settings)
    results = read_results(arguments.results, allow_lost_rows=True)
    past = read_runs(arguments.history, RUNS_SHOWN) if arguments.history else []
    gate, baseline = compare(results, arguments.baseline, settings)
    if not gate.error:
        print(terminal_text(gate))
    results, baseline = with_main_loops(locate_objects(results, arguments.results), baseline)
    # These are written on an error too, so that an earlier pass does not stay on show.
    inputs = (arguments.settings, arguments.history)
    write_outputs(out, verdict_files(results, gate, past, baseline, out), MARKS, inputs)
    if gate.error:
        raise InputError(gate.error)
    print(f"Report: {out / REPORT}")
    return gate.exit_status
