"""`tilework merge RESULTS... -o RESULTS`"""

import argparse
from pathlib import Path

from tilework.report.publish import publish
from tilework.results.destination import check_destination
from tilework.results.folder import locate_objects, read_results
from tilework.results.merge import merge


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", type=Path, nargs="+", help="results folders")
    parser.add_argument("-o", "--out", type=Path, required=True, help="the joined results folder")
    parser.add_argument("--baseline", type=Path, help="gate against this; else on failures alone")
    parser.add_argument("--settings", type=Path, help="a YAML file of thresholds and waivers")
    parser.add_argument("--history", type=Path, help="add the joined run to this history file")
    parser.add_argument(
        "--allow-mixed-commits", action="store_true", help="join runs of different commits"
    )


def run(arguments: argparse.Namespace) -> int:
    check_destination(arguments.out, (*arguments.results, arguments.settings, arguments.history))
    runs = {str(path): locate_objects(read_results(path), path) for path in arguments.results}
    merged = merge(runs, allow_mixed_commits=arguments.allow_mixed_commits)
    outcome = publish(
        merged, arguments.out, arguments.baseline, arguments.settings, arguments.history
    )
    print(outcome.text)
    return outcome.exit_status
