"""`tilework baseline accept [RESULTS]`"""

import argparse
import sys
from pathlib import Path

from tilework.gate.accept import RefusedError, accept
from tilework.gate.settings import load_settings
from tilework.gate.summary import terminal_text
from tilework.gate.verdicts import plural
from tilework.results.destination import check_destination
from tilework.results.folder import read_results


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    summary = "promote a run: its results replace their counterparts in the baseline"
    action = actions.add_parser("accept", help=summary, description=summary)
    action.add_argument(
        "results", type=Path, nargs="?", default="reports/latest", help="default: %(default)s"
    )
    action.add_argument(
        "--baseline", type=Path, default="reports/baseline", help="default: %(default)s"
    )
    action.add_argument("--settings", type=Path, help="a YAML file of thresholds and waivers")
    action.add_argument(
        "--allow-regressions",
        action="store_true",
        help="accept slower and missing results, as the new reference (failures are still refused)",
    )
    action.add_argument(
        "--allow-failures",
        metavar="REASON",
        default="",
        help="accept what passed in a run with failures; the baseline records them and the reason",
    )
    action.add_argument(
        "--fresh",
        action="store_true",
        help="drop the old results of other architectures, cards, compilers and tables",
    )


def run(arguments: argparse.Namespace) -> int:
    inputs = (arguments.results, arguments.settings)
    check_destination(arguments.baseline, inputs, for_baseline=True)
    try:
        done = accept(
            read_results(arguments.results),
            arguments.baseline,
            load_settings(arguments.settings),
            allow_regressions=arguments.allow_regressions,
            fresh=arguments.fresh,
            allow_failures=arguments.allow_failures,
        )
    except RefusedError as refusal:
        print(f"{terminal_text(refusal.gate)}\nNot accepted: {refusal}.", file=sys.stderr)
        return 1
    print(f"Accepted {plural(done.accepted, 'result')} into {arguments.baseline}.")
    if done.kept:
        print(f"Kept {done.kept:,} that this run does not cover; --fresh would drop them.")
    return 0
